"""Finding the effects and patches in a list that read better as one clause."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from kayfabe.rules.schema import Effect, Patch

Rule = TypeVar("Rule", Effect, Patch)


class Run(NamedTuple, Generic[Rule]):
    """`rule` happens once for each of `counters` that is held. With none, it stands alone."""

    rule: Rule
    counters: tuple[str, ...] = ()


def _asks_for(rule: Effect | Patch) -> str:
    """The counter's name, if holding one of it is the rule's only condition."""
    name, counter, amount = (*rule.when[0].split(":"), "", "")[:3] if len(rule.when) == 1 else ("", "", "")
    return counter if name == "counter" and amount in ("", "1") else ""


def per_counter(rules: Iterable[Rule]) -> Iterator[Run[Rule]]:
    """Joins neighbours that differ only in the counter that they ask for."""
    for (plain, asks), group in groupby(rules, lambda each: (replace(each, when=()), bool(_asks_for(each)))):
        alike = list(group)
        if asks and len(alike) > 1:
            yield Run(plain, tuple(map(_asks_for, alike)))
        else:
            yield from map(Run, alike)


def fresh_momentum(pair: Sequence[Effect]) -> int | None:
    """What the mover is left with, if these two take all of their Momentum and then give them some."""
    if (
        len(pair) == 2
        and pair[1].amount > 0
        and list(pair) == [Effect("drain"), Effect("momentum", amount=pair[1].amount)]
    ):
        return pair[1].amount
    return None


def without_idle_condition(effect: Effect) -> Effect:
    """The effect without a needless condition: emptying a counter only if it is held is the same as emptying it."""
    idle = effect.effect == "clear_counter" and effect.who == "me" and _asks_for(effect) == effect.what
    return replace(effect, when=()) if idle else effect
