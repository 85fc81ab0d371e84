"""Results that leave Creative owing a match or a stipulation, and saying which one."""

from collections.abc import Sequence

from msgspec.structs import replace

from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.rules.schema import Effect, Option


def asks_for_stipulation(do: Sequence[Effect]) -> bool:
    return any(_owes(effect, "stipulation") for effect in do)


def asks_for_opponent(state: State, cast: Cast, option: Option) -> bool:
    """Whether the option needs an opponent named. It does not if the move already has a target."""
    move = state.book.moves.get(cast.move)
    unaimed = cast.target is None or (move is not None and move.target_optional)
    return unaimed and not option.names and any(_owes(effect, "book_match") for effect in option.do)


def with_stipulation(state: State, do: Sequence[Effect], key: str) -> tuple[Effect, ...]:
    name = state.book.stipulations[key].name
    return tuple(
        replace(effect, what=key, text=f"Add the stipulation {name}") if _owes(effect, "stipulation") else effect
        for effect in do
    )


def against_named(do: Sequence[Effect]) -> tuple[Effect, ...]:
    return tuple(replace(effect, other="named") if _owes(effect, "book_match") else effect for effect in do)


def _owes(effect: Effect, what: str) -> bool:
    return effect.effect == "todo" and effect.what == what
