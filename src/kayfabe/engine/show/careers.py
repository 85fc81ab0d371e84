"""The big changes in a wrestler's life: joining, changing Role and leaving."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import Play, conditions, durations, move_start, numbers
from kayfabe.engine.show import ring
from kayfabe.text.slugs import short_slug


def _new_id(play: Play, wrestler: Wrestler) -> str:
    """A number in an id would tell of a namesake, so one that a hidden NPW has is varied by the Gimmick or Role."""
    everyone = play.whole.wrestlers | play.state.wrestlers
    known = {
        who for who, each in everyone.items() if not each.hidden or (wrestler.hidden and who in play.state.wrestlers)
    }
    wanted = short_slug(wrestler.name, known, "w")
    if wanted not in everyone:
        return wanted
    return short_slug(f"{wanted[:15]} {wrestler.gimmick or wrestler.role}", everyone, "w")


def sign(play: Play, wrestler: Wrestler) -> str:
    """Adds a wrestler under a new id. A player's who joins during the show is in it at once."""
    wrestler = replace(wrestler, id=_new_id(play, wrestler))
    if not wrestler.npw and play.state.episode.on_air:
        wrestler = replace(wrestler, present=True, played=True, debuted=True, momentum=1)
    play.emit(f.Signed(wrestler))
    return wrestler.id


def across_the_aisle(play: Play, who: str) -> list[str]:
    """The player wrestlers on the other side."""
    state = play.state
    return [each.id for each in state.player_wrestlers() if state.is_face(each.id) != state.is_face(who)]


def take_role(play: Play, who: str, key: str) -> None:
    wrestler, roles = play.wrestler(who), play.book.roles
    if key not in roles:
        return
    if roles[key].side:
        play.set_sheet(who, role=key)
    else:
        plain = roles[wrestler.role].plain if wrestler.role in roles else ""
        play.set_sheet(who, advanced_role=key, role=plain or wrestler.role, icon_move=None)
    play.note(f"{wrestler.name} takes the {roles[key].name} Role.", who)


def why_not_learn(state: State, who: str, key: str) -> str | None:
    move = state.book.moves[key]
    holders = (each for each in state.player_wrestlers() if each.id != who and key in each.moves)
    if move.unique and (holder := next(holders, None)):
        return f"Only one wrestler may have {move.name}, and {holder.name} does."
    return conditions.why_not(state, Cast(who), move.requires)


def learnt(play: Play, who: str, keys: Iterable[str]) -> None:
    """Makes the changes that come with moves that are new to a wrestler."""
    for move in (play.book.moves[key] for key in keys if key in play.book.moves):
        for effect in move.on_learning:
            if effect.stat:
                numbers.shift_stat(play, who, effect.stat, effect.amount)
            else:
                numbers.shift(play, who, "base", effect.amount)


def drop_mic(play: Play, who: str) -> None:
    if play.state.match and play.match.announcer == who:
        play.set_match(announcer=None)
        play.announce(f"{play.state.name(who)} leaves the mic to Creative.")


def depart(play: Play, who: str, status: Literal["fired", "retired", "left"]) -> None:
    if not play.wrestler(who).active:
        return
    if (match := ring.live(play)) and match.side_of(who) and who not in match.out:
        ring.eliminate(play, who, None)
    drop_mic(play, who)
    move_start.forgive(play, who)
    numbers.leave_top_spot(play, who)
    durations.drop(play, lambda each: each.who == who)
    play.set_sheet(who, claims=())
    play.emit(f.Departed(who, status))
    for title in play.state.titles.values():
        if who in title.holders:
            play.emit(f.TitleWon(title.id, ()))
    for todo in play.state.office.todos or play.whole.office.todos:
        if todo.who == who and todo.kind in ("book_match", "stipulation", "substitute"):
            play.emit(f.TodoDone(todo.id))
    for each in play.state.lasting:
        rule = play.book.lasting.get(each.kind)
        if who in (each.who, each.other) and not (rule and rule.until == "forever" and not rule.moves):
            play.emit(f.LastingEnded(each))
