"""The first night's steps, and the Heat questions that any newcomer asks."""

from collections.abc import Iterator
from typing import get_args

from kayfabe.engine import careers, making, numbers
from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.forms import Args, Field, Offer
from kayfabe.engine.play import Play
from kayfabe.engine.roster import Wrestler
from kayfabe.engine.seats import Seat
from kayfabe.engine.state import FirstNightStep, State

STEPS: tuple[FirstNightStep, ...] = get_args(FirstNightStep)
STEP_NAMES = dict(zip(STEPS, ("Gimmicks", "Introductions", "Heat", "Last week", "Booking"), strict=True))


def _step_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.episode.phase != "first_night":
        return
    now = STEPS.index(state.episode.step)
    for place, step in enumerate(STEPS):
        if place != now:
            why_not = None if state.player_wrestlers() else "Nobody has a wrestler yet."
            yield Offer(
                f"go_to_step:{step}", "go_to_step", STEP_NAMES[step], step, why_not=why_not, urgent=place == now + 1
            )


@action("go_to_step", "show", "table", _step_offers)
def _go_to_step(play: Play, offer: Offer, args: Args) -> None:
    play.set_episode(step=next(step for step in STEPS if step == offer.item))
    if STEPS.index(play.state.episode.step) > STEPS.index("heat"):
        careers.introduce(play, [each.id for each in play.state.player_wrestlers() if not each.introduced])
    play.label = f"the step to {offer.label}"


def _answerers(state: State, me: Wrestler) -> list[str]:
    everyone = not state.episode.on_air
    return [each.id for each in state.player_wrestlers() if each.id != me.id and (everyone or each.present)]


def questions_left(state: State, me: Wrestler) -> int:
    """One for each other player."""
    return 0 if me.introduced or not me.active else max(len(_answerers(state, me)) - len(me.asked), 0)


def _is_newcomer(state: State, me: Wrestler) -> bool:
    return me.active and not me.introduced and state.episode.phase != "first_night"


def _question_offers(state: State, seat: Seat) -> Iterator[Offer]:
    me = state.wrestlers[seat.wrestler or ""]
    if not (left := questions_left(state, me)) or not (_is_newcomer(state, me) or state.episode.step == "heat"):
        return
    gimmick = state.book.gimmicks.get(me.gimmick)
    unasked = fields.suggestions(text for text in (gimmick.questions if gimmick else ()) if text not in me.asked)
    form = (
        Field("question", "text", "Ask aloud", unasked, unasked[0].id if unasked else None, True, high=1000),
        Field("answerer", "choice", "Who answered", fields.people(state, _answerers(state, me)), required=True),
    )
    hint = f"{left} to go. You gain +1 Heat with whoever answers."
    yield Offer(f"ask_heat:{len(me.asked)}", "ask_heat", "Ask a Heat question", "", me.id, hint, form, urgent=True)


@action("ask_heat", "sheet", "wrestler", _question_offers)
def _ask_heat(play: Play, offer: Offer, args: Args) -> None:
    me, answerer = play.wrestler(offer.by or ""), args["answerer"]
    line = play.say(me.id, args["question"])
    play.set_sheet(me.id, asked=(*me.asked, args["question"]), asked_lines=(*me.asked_lines, line))
    play.note(f"{play.state.name(answerer)} answers.", answerer)
    numbers.shift_heat(play, me.id, answerer, 1)
    making.meet(play, (me.id, answerer))
    if _is_newcomer(play.state, me) and not questions_left(play.state, play.wrestler(me.id)):
        careers.introduce(play, [me.id])
    play.label = f"{me.name}'s Heat question"


def _done_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if _is_newcomer(state, state.wrestlers[seat.wrestler or ""]):
        hint = "You and everyone on the other side gain +1 Heat each way."
        yield Offer("done_asking", "done_asking", "Skip my other questions", by=seat.wrestler, hint=hint)


@action("done_asking", "sheet", "wrestler", _done_offers)
def _done_asking(play: Play, offer: Offer, args: Args) -> None:
    careers.introduce(play, [offer.by or ""])
    play.label = f"{play.state.name(offer.by)}'s introduction"


def _last_week_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.episode.phase == "first_night" and state.episode.step == "last_week":
        me = state.wrestlers[seat.wrestler or ""]
        text = Field(
            "line", "text", "Your highlight", default=me.last_week or None, required=True, high=fields.LONGEST_LINE
        )
        hint = "What did the fans last see you do? Tell the table; typing it is optional."
        yield Offer("last_week", "last_week", "Save my highlight", "", me.id, hint, (text,), urgent=not me.last_week)


@action("last_week", "sheet", "wrestler", _last_week_offers, "sheet")
def _last_week(play: Play, offer: Offer, args: Args) -> None:
    play.set_sheet(offer.by or "", last_week=args["line"], last_week_line=play.say(offer.by, args["line"]))
