"""The rulebook in force at a table: the built-in packs, then the table's own."""

import threading
from collections.abc import Iterable, Iterator
from functools import cache
from typing import get_args

from kayfabe.rules.editions import built_in_packs, editions
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import (
    CreativeMove,
    Crowd,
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
from kayfabe.rules.vocabulary import FIRST, STATS, EditionId, Tier, Trigger


class Rulebook:
    """Every piece of content by id, and what the engine needs to know about each move in advance."""

    def __init__(self, packs: Iterable[Pack], edition: EditionId = FIRST) -> None:
        self.edition_id = edition
        self.edition = editions()[edition]
        self.labels: dict[str, str] = {basis: basis.title() for basis in (*STATS, "heat", "audience", "flat")}
        self.moves: dict[str, Move] = {}
        self.gimmicks: dict[str, Gimmick] = {}
        self.stipulations: dict[str, Stipulation] = {}
        self.stakes: dict[str, Stakes] = {}
        self.methods: dict[str, Method] = {}
        self.roles: dict[str, Role] = {}
        self.lasting: dict[str, LastingResult] = {}
        self.creative_moves: dict[str, CreativeMove] = {}
        self.crowds: dict[str, Crowd] = {}
        for pack in (*built_in_packs(edition), *packs):
            self.labels.update(pack.stats.items())
            self.moves.update(pack.moves)
            self.gimmicks.update(pack.gimmicks)
            self.stipulations.update(pack.stipulations)
            self.stakes.update(pack.stakes)
            self.methods.update(pack.methods)
            self.roles.update(pack.roles)
            self.lasting.update(pack.lasting)
            self.creative_moves.update(pack.creative_moves)
            self.crowds.update(pack.crowds)

        moves = self.moves.items()
        self.basic = tuple(key for key, move in moves if move.kind == "basic")
        self.mythic_boxes = tuple(key for key in self.basic if self.moves[key].mythic)
        self.standing = frozenset(key for key, move in moves if move.standing)
        self.declared = frozenset(key for key, move in moves if (move.roll or move.result) and not move.trigger)
        self.in_ring_only = frozenset(key for key, move in moves if "in_match" in move.needs)
        self.triggered = {
            trigger: frozenset(key for key, move in moves if move.trigger == trigger) for trigger in get_args(Trigger)
        }
        self.overriding = frozenset(key for key, move in moves if any(map(overrides, everyday_effects(move))))
        self.taking_control = frozenset(key for key, move in moves if not move.needs_control and _takes_control(move))
        self.interrupts = frozenset(key for key in self.taking_control if not self.moves[key].roll)
        self.patching_others = frozenset(
            key for key, move in moves if any(patch.whom != "me" for patch in move.standing)
        )
        """Moves that change other wrestlers' rules."""
        self.granting = frozenset(key for key, move in moves if move.grants)
        self.changing_rolls = frozenset(key for key, move in moves if any(map(bends_roll, _unrolled_results(move))))
        """Moves that change an open roll, or let another do so."""
        self.asking_first_time = frozenset(
            key for key, move in moves if any("first_time" in each for each in _result_conditions(move))
        )
        """Moves whose results ask whether it is the first time tonight."""

    def awards_contract(self, stakes: Iterable[str]) -> bool:
        return any(self.stakes[key].contract for key in stakes if key in self.stakes)

    def method(self, key: str) -> Method:
        """A way to win. One whose pack has since been deleted still reads sensibly."""
        words = key.replace("_", " ")
        return self.methods.get(key) or Method(words.capitalize(), f"by {words}")


def overrides(effect: Effect) -> bool:
    return EFFECTS[effect.effect].overrides


def bends_roll(result: Outcome | Option) -> bool:
    options = result.options.values() if isinstance(result, Outcome) else ()
    return any(EFFECTS[effect.effect].bends_roll for each in (result, *options) for effect in each.do)


def _unrolled_results(move: Move) -> Iterator[Outcome]:
    return filter(None, (move.result, *(patch.result for patch in move.standing)))


def _result_conditions(move: Move) -> Iterator[str]:
    yield from move.needs
    for effect in (*move.before, *everyday_effects(move)):
        yield from effect.when
    for outcome in outcomes(move):
        for option in outcome.options.values():
            yield from option.needs


def outcomes(move: Move) -> Iterator[Outcome]:
    """The results that a move has short of a Mythic Moment."""
    return filter(None, (move.result, move.outcome("full"), move.outcome("partial"), move.outcome("botch")))


def option_lists(book: Rulebook) -> Iterator[tuple[str, str, dict[str, Option]]]:
    """Every list of options: the move or stipulation that it is written in, its tier, and the list."""
    owners: list[tuple[str, Tiers]] = [
        (key, each) for key, move in book.moves.items() for each in (move, *move.standing)
    ]
    owners += [(key, patch) for key, stipulation in book.stipulations.items() for patch in stipulation.patches]
    owners += [(key, patch) for key, crowd in book.crowds.items() for patch in crowd.patches]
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
def house_rules(edition: EditionId = FIRST) -> Rulebook:
    return Rulebook((), edition)


# Packs hold dicts and so cannot be hashed. Each entry keeps its key alive, which makes the id safe to go by.
_composed: dict[tuple[int, EditionId], tuple[tuple[Pack, ...], Rulebook]] = {}
_composing = threading.Lock()  # Previews, imports and recaps run in threads.
_MOST_COMPOSED = 256


def rulebook(packs: tuple[Pack, ...] = (), edition: EditionId = FIRST) -> Rulebook:
    """An edition's built-in content with `packs` laid over it, in order."""
    if not packs:
        return house_rules(edition)
    if (known := _composed.get((id(packs), edition))) is None:
        with _composing:
            if len(_composed) >= _MOST_COMPOSED:
                del _composed[next(iter(_composed))]
            known = _composed[id(packs), edition] = (packs, Rulebook(packs, edition))
    return known[1]
