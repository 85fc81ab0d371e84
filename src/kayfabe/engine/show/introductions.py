"""The Heat that a new wrestler starts with: from their questions, and with everyone on the other side."""

from typing import get_args

from msgspec.structs import replace

from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import FirstNightStep, State
from kayfabe.engine.play import Play, numbers
from kayfabe.engine.show import careers

STEPS: tuple[FirstNightStep, ...] = get_args(FirstNightStep)


def steps_past_heat(state: State) -> int:
    """How many steps the first night is past the Heat step: 0 at it, and negative before it."""
    return STEPS.index(state.episode.step) - STEPS.index("heat")


def before_heat(state: State) -> bool:
    return state.episode.phase == "first_night" and steps_past_heat(state) < 0


def answerers(state: State, me: Wrestler) -> list[str]:
    everyone = not state.episode.on_air
    return [each.id for each in state.player_wrestlers() if each.id != me.id and (everyone or each.present)]


def questions_left(state: State, me: Wrestler) -> int:
    """How many Heat questions they have yet to ask. They get one for each other player."""
    return max(len(answerers(state, me)) - len(me.asked), 0) if me.may_ask else 0


def introduce(play: Play, who: str) -> None:
    """Once only, they gain 1 Heat each way with everyone on the other side who has been introduced."""
    if (me := play.wrestler(who)).introduced:
        return
    others = tuple(other for other in careers.across_the_aisle(play, who) if play.wrestler(other).introduced)
    for other in others:
        numbers.shift_heat(play, who, other, 1)
        numbers.shift_heat(play, other, who, 1)
    play.set_sheet(who, introduced=True, asking=me.may_ask, introductions=others)


def follow_the_step(play: Play) -> None:
    """Gives or takes back the sides' Heat, so that they have it exactly while the first night is past the Heat step."""
    for each in play.state.player_wrestlers():
        if steps_past_heat(play.state) > 0:
            introduce(play, each.id)
        elif each.introductions is not None:
            play.set_sheet(each.id, introduced=False, introductions=None)
            for other in each.introductions:
                take_back_heat(play, each.id, other)
                take_back_heat(play, other, each.id)


def take_back_heat(play: Play, who: str, toward: str) -> None:
    """Takes back a point of Heat, unless the cap withheld it. Call it after removing the cause from the sheet."""
    me, other = play.wrestler(who), play.wrestler(toward)
    introduced = toward in (me.introductions or ()) or who in (other.introductions or ())
    earned = sum(each.who == toward for each in me.answers) + introduced
    if earned < play.state.settings.heat_cap:
        numbers.shift_heat(play, who, toward, -1)


def open_the_show(play: Play) -> None:
    """Finishes introductions as the show starts.

    Questions stay open unless the table has skipped the Heat step. The answers of those who are done become final.
    """
    first_night = play.state.episode.phase == "first_night"
    for who in (each.id for each in play.state.player_wrestlers()):
        if first_night:
            introduce(play, who)
            me = play.wrestler(who)
            waived = before_heat(play.state)
            play.set_sheet(who, asking=not waived and questions_left(play.state, me) > 0)
        if not play.wrestler(who).may_ask:
            play.set_sheet(who, answers=tuple(replace(each, final=True) for each in play.wrestler(who).answers))
