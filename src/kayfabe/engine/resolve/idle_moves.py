"""Moves that would take their cost, or a turn without control, and change nothing."""

from collections.abc import Sequence

from msgspec.structs import replace

from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.resolve import forecast, picking
from kayfabe.rules.book import everyday_effects, overrides
from kayfabe.rules.schema import Cost, Move

_FREE = Cost()


def by_target(state: State, cast: Cast, move: Move, targets: Sequence[str]) -> dict[str | None, str]:
    """Why the move is pointless against each target for whom it is. None stands for aiming at nobody."""
    if move.swerve or not (cast.must_override or (move.result and move.cost != _FREE)):
        return {}
    if (unaimed := _why_pointless(state, replace(cast, target=None), move)) is None:
        return {}
    aimed = {who: _why_pointless(state, replace(cast, target=who), move) for who in targets}
    return {None: unaimed, **{who: reason for who, reason in aimed.items() if reason}}


def why_no_swerve(state: State, cast: Cast, move: Move, winner: str) -> str | None:
    """Why naming this winner would change nothing."""
    return _why_no_override(state, replace(cast, winner=winner), move)


def _why_pointless(state: State, cast: Cast, move: Move) -> str | None:
    if move.result is None:
        return _why_no_override(state, cast, move)
    ahead = forecast.rehearse(state, cast, (*move.before, *move.result.do), cast.me)
    if ahead.happenings:
        return None
    if not move.result.options:
        return ahead.idle[0].reason if ahead.idle else None
    return picking.why_none_open(state, picking.laid_out(state, cast, move.result, 0))


def _why_no_override(state: State, cast: Cast, move: Move) -> str | None:
    reason = None
    for effect in filter(overrides, everyday_effects(move)):
        # Whom an option names, and whether a condition holds, are not known until the dice are down.
        if effect.when or effect.who in ("named", "helper"):
            return None
        ahead = forecast.rehearse(state, cast, (effect,), cast.me)
        if ahead.happenings:
            return None
        reason = reason or ahead.idle[0].reason
    return reason
