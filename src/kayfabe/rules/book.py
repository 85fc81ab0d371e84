"""The rulebook in force at a table: the built-in packs, then the table's own."""

import threading
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import get_args

import msgspec
import yaml

from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import (
    CreativeMove,
    Effect,
    Gimmick,
    LastingResult,
    Method,
    Move,
    Option,
    Outcome,
    Pack,
    Role,
    Stakes,
    Stipulation,
    Tiers,
)
from kayfabe.rules.vocabulary import STATS, Tier, Trigger

_FastLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Rulebook:
    """Every piece of content by id, and what the engine needs to know about each move in advance."""

    def __init__(self, packs: Iterable[Pack]) -> None:
        self.labels: dict[str, str] = {basis: basis.title() for basis in (*STATS, "heat", "audience", "flat")}
        self.moves: dict[str, Move] = {}
        self.gimmicks: dict[str, Gimmick] = {}
        self.stipulations: dict[str, Stipulation] = {}
        self.stakes: dict[str, Stakes] = {}
        self.methods: dict[str, Method] = {}
        self.roles: dict[str, Role] = {}
        self.lasting: dict[str, LastingResult] = {}
        self.creative_moves: dict[str, CreativeMove] = {}
        for pack in packs:
            self.labels.update(pack.stats.items())
            self.moves.update(pack.moves)
            self.gimmicks.update(pack.gimmicks)
            self.stipulations.update(pack.stipulations)
            self.stakes.update(pack.stakes)
            self.methods.update(pack.methods)
            self.roles.update(pack.roles)
            self.lasting.update(pack.lasting)
            self.creative_moves.update(pack.creative_moves)

        moves = self.moves.items()
        self.basic = tuple(key for key, move in moves if move.kind == "basic")
        self.mythic_boxes = tuple(key for key in self.basic if self.moves[key].mythic)
        self.standing = frozenset(key for key, move in moves if move.standing)
        self.declared = frozenset(key for key, move in moves if (move.roll or move.result) and not move.trigger)
        self.triggered = {
            trigger: frozenset(key for key, move in moves if move.trigger == trigger) for trigger in get_args(Trigger)
        }
        self.overriding = frozenset(key for key, move in moves if any(map(overrides, everyday_effects(move))))
        self.seizing = frozenset(key for key, move in moves if not move.needs_control and _takes_control(move))
        self.interrupts = frozenset(key for key in self.seizing if not self.moves[key].roll)

    def method(self, key: str) -> Method:
        """A way to win. One whose pack has since been deleted still reads sensibly."""
        words = key.replace("_", " ")
        return self.methods.get(key) or Method(words.capitalize(), f"by {words}")


def overrides(effect: Effect) -> bool:
    return EFFECTS[effect.effect].overrides


def outcomes(move: Move) -> Iterator[Outcome]:
    """The results that a move has short of a Mythic Moment."""
    return filter(None, (move.result, move.outcome("full"), move.outcome("partial"), move.outcome("botch")))


def option_lists(book: Rulebook) -> Iterator[tuple[str, str, dict[str, Option]]]:
    """Every list of options: the move or stipulation that it is written in, its tier, and the list."""
    owners: list[tuple[str, Tiers]] = [
        (key, each) for key, move in book.moves.items() for each in (move, *move.standing)
    ]
    owners += [(key, patch) for key, stipulation in book.stipulations.items() for patch in stipulation.patches]
    for key, tiers in owners:
        for tier in ("result", *get_args(Tier)):
            if (outcome := getattr(tiers, tier, None)) and outcome.options:
                yield key, tier, outcome.options


def everyday_effects(move: Move) -> Iterator[Effect]:
    for outcome in outcomes(move):
        yield from outcome.do
        for option in outcome.options.values():
            yield from option.do


def _takes_control(move: Move) -> bool:
    return any(effect.effect == "control" and effect.who == "me" for effect in everyday_effects(move))


@cache
def built_in_packs() -> tuple[Pack, ...]:
    sources = sorted((files("kayfabe.rules") / "packs").iterdir(), key=lambda source: source.name)
    return tuple(
        msgspec.convert(yaml.load(source.read_text(encoding="utf-8"), _FastLoader), Pack)
        for source in sources
        if source.name.endswith(".yaml")
    )


@cache
def house_rules() -> Rulebook:
    return Rulebook(built_in_packs())


# Packs hold dicts and so cannot be hashed. Each entry keeps its key alive, which makes the id safe to go by.
_composed: dict[int, tuple[tuple[Pack, ...], Rulebook]] = {}
_composing = threading.Lock()  # Previews, imports and recaps run in threads.
_MOST_COMPOSED = 256


def rulebook(packs: tuple[Pack, ...] = ()) -> Rulebook:
    """The built-in content with `packs` laid over it, in order."""
    if not packs:
        return house_rules()
    if (known := _composed.get(id(packs))) is None:
        with _composing:
            if len(_composed) >= _MOST_COMPOSED:
                del _composed[next(iter(_composed))]
            known = _composed[id(packs)] = (packs, Rulebook((*built_in_packs(), *packs)))
    return known[1]
