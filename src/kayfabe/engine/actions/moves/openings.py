"""Whether a wrestler can make a move now, and at whom. If they cannot, why not."""

from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.moves.reach import Reach
from kayfabe.engine.model.forms import Choice
from kayfabe.engine.model.roster import Owed, Wrestler
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast, Weigh, Window
from kayfabe.engine.play import conditions, move_start, repertoire
from kayfabe.engine.play.repertoire import StandingRule
from kayfabe.engine.resolve import idle_moves, rolling
from kayfabe.engine.show import finishes
from kayfabe.rules.book import bends_roll
from kayfabe.rules.schema import Move
from kayfabe.rules.vocabulary import FINISHER

ABSENT = "You are not on tonight's show."
_PERIODS = {"match": "this match", "episode": "tonight", "season": "this season"}
_ANSWERS = {
    "kick_out": "Only a move that takes control or changes the finish can kick out.",
    "false_finish": "Only an Interrupt can stop the finisher from winning.",
    "stay_in": "Only an Interrupt can keep you in.",
    "bad_shit": "First pay to stop short of the Bad Shit, or go in.",
    "answer": "First go along with their move, or refuse it.",
}


class Opening(NamedTuple):
    """A move that can be made. `cast` aims it at the likeliest target."""

    cast: Cast
    move: Move
    owed: Owed | None
    standing: list[StandingRule]
    """The patches that bear on it."""
    targets: tuple[str, ...]
    idle: dict[str | None, str]
    """Why it would do nothing to some of those."""
    payments: tuple[Choice, ...]


def opening(
    state: State, wrestler: Wrestler, key: str, owed: Owed | None, standing: list[StandingRule], reach: Reach
) -> Opening | str:
    """The move as it can be made, or the reason why it cannot."""
    me, move = wrestler.id, repertoire.move_of(state.book, wrestler, key)
    if standing:
        standing = [each for each in standing if repertoire.bears_on(each.patch, wrestler, key)]
    if standing:
        move = _as_it_stands(state, Cast(me, key), move, standing)
    if why_not := _why_not_now(state, wrestler, key, move, owed, standing):
        return why_not
    name = (key == FINISHER and wrestler.finisher_name) or move.name
    if owed:
        targets = owed.targets or reach.targets(move)
        cast = Cast(me, key, name, targets[0] if len(owed.targets) == 1 else reach.likeliest(move, targets))
        return Opening(cast, move, owed, standing, targets, {}, ())

    by_target = conditions.ask_about_target(move.needs)
    if move.needs and not by_target and (why_not := conditions.why_not(state, Cast(me, key), move.needs)):
        return why_not
    targets = reach.targets(move)
    must_override = lacks_control(state, wrestler, key, move)
    cast = Cast(me, key, name, reach.likeliest(move, targets), must_override=must_override)
    if by_target:
        targets = tuple(who for who in targets if conditions.hold(state, replace(cast, target=who), move.needs))
        if why_not := conditions.why_not(state, cast, move.needs):
            if not targets:
                return why_not
            cast = replace(cast, target=targets[0])

    if must_override and (wrestler.npw or key not in state.book.overriding):
        return _no_control(state)
    payments = _payments(state, cast, move, standing) if standing else ()
    if (why_not := move_start.cannot_pay(state, me, move.cost)) and all(each.why_not for each in payments):
        return why_not
    if move.target and not targets and not move.target_optional:
        return "There is nobody to aim it at."
    idle = idle_moves.by_target(state, cast, move, targets)
    if cast.target in idle:
        cast = replace(cast, target=next((who for who in targets if who not in idle), None))
        if cast.target is None:
            return idle[targets[0] if targets else None]
    if must_override and move.swerve:
        winners = new_winners(state, cast, move)
        if winners and all(each.why_not for each in winners):
            return winners[0].why_not or ""
    return Opening(cast, move, None, standing, targets, idle, payments)


def why_no_moves(state: State, wrestler: Wrestler) -> str | None:
    """Why this wrestler can make no move at all."""
    if not wrestler.active:
        return "You are no longer with the promotion."
    if not state.episode.on_air:
        return "The show is not on the air."
    if state.flow.stack and not isinstance(state.prompt, Window) and not _may_change_roll(state, wrestler):
        return fields.BUSY
    if not wrestler.available and not (state.match and state.match.has_in_ring(wrestler.id)):
        return ABSENT
    return None


def _may_change_roll(state: State, wrestler: Wrestler) -> bool:
    """Whether a roll is open, and they have a move that could change it."""
    changing_rolls = state.book.changing_rolls
    return (
        bool(changing_rolls)
        and isinstance(state.prompt, Weigh)
        and not changing_rolls.isdisjoint(repertoire.held(state, wrestler))
    )


def _as_it_stands(state: State, cast: Cast, move: Move, standing: list[StandingRule]) -> Move:
    """The move with the cost and the options that it has now."""
    if move.result and any(patch.result and patch.move == cast.move for _, patch in standing):
        move = rolling.as_patched(state, cast, move)
    return move_start.priced(state, cast, move, standing)[0]


def _why_not_now(
    state: State, wrestler: Wrestler, key: str, move: Move, owed: Owed | None, standing: list[StandingRule]
) -> str | None:
    window = state.prompt
    bends = isinstance(window, Weigh) and move.result is not None and bends_roll(move.result)
    if window is not None and not bends and not _answers_window(state, wrestler.id, key):
        return _ANSWERS[window.kind] if isinstance(window, Window) and wrestler.id in window.open_to else fields.BUSY
    if owed:
        return None
    if state.episode.phase != "live":
        return "The rolls that open the show come first." if state.episode.phase == "opening" else "The show is ending."
    if key == FINISHER:
        # A finisher that is due can always be rolled, or the match could not end.
        return finishes.why_no_finisher(state, wrestler.id)
    if barred := repertoire.why_barred(state, wrestler, key, standing):
        return barred
    if not bends and move.result and not move.result.options and bends_roll(move.result):
        return "It is for when the dice are down, before the spend."
    if move.limit and repertoire.spent(state, wrestler, key, move):
        return f"You have used it up for {_PERIODS[move.limit.per]}."
    if (match := state.match) and match.earned and key not in state.book.overriding:
        kicks_out = wrestler.npw and key in state.book.interrupts and wrestler.id in match.opponents(match.earned)
        if match.has_in_ring(wrestler.id) and not kicks_out:
            return f"{state.name(match.earned)} has a finisher to roll."
    return None


def _answers_window(state: State, who: str, key: str) -> bool:
    window, book = state.prompt, state.book
    if not isinstance(window, Window):
        return False
    if window.kind == "kick_out":
        return (who in window.open_to and key in book.taking_control) or (
            who != window.cast.me and key in book.overriding
        )
    if window.kind == "answer":
        return who in window.open_to and key in window.moves
    return window.kind != "bad_shit" and who in window.open_to and key in book.interrupts


def lacks_control(state: State, wrestler: Wrestler, key: str, move: Move) -> bool:
    match = state.match
    if match is None or not match.bell or not move.needs_control or key == FINISHER or isinstance(state.prompt, Weigh):
        return False
    # Creative may always give an NPW control.
    return match.has_in_ring(wrestler.id) and (match.stopped or (match.control != wrestler.id and not wrestler.npw))


def _no_control(state: State) -> str:
    stopped = state.match is not None and state.match.stopped
    return "An injury has stopped the match. Only the finish is left." if stopped else "You do not have control."


def _payments(state: State, cast: Cast, move: Move, standing: list[StandingRule]) -> tuple[Choice, ...]:
    """The ways to pay, if there is more than one. One with a hint should be confirmed first."""
    wrestler = state.wrestlers[cast.me]
    others = [
        Choice(
            patch.counter,
            f"{conditions.counter_label(state, patch.counter)} +1",
            move_start.counter_warning(state, cast.me, patch.counter),
        )
        for _, patch in standing
        if patch.patch == "pay_with"
        and patch.move == cast.move
        and not wrestler.npw
        and conditions.hold(state, cast, patch.when)
    ]
    if not others:
        return ()
    short = move_start.cannot_pay(state, cast.me, move.cost)
    return (Choice("momentum", f"{move.cost.momentum} Momentum", why_not=short), *others)


def new_winners(state: State, cast: Cast, move: Move) -> tuple[Choice, ...]:
    contenders = finishes.contenders(state.match) if state.match else ()
    return tuple(
        Choice(who, state.name(who), why_not=idle_moves.why_no_swerve(state, cast, move, who)) for who in contenders
    )
