"""Combining stipulations into the rules of one match."""

from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct
from msgspec.structs import asdict

from kayfabe.rules.book import Rulebook
from kayfabe.rules.schema import Format, Patch, Stipulation

_STANDARD = asdict(Format())


class MatchRules(Struct, frozen=True, omit_defaults=True):
    """A match keeps its own copy, so that editing a stipulation cannot change it half-way."""

    format: Format = Format()
    moves: tuple[str, ...] = ()
    patches: tuple[Patch, ...] = ()
    counters: dict[str, str] = {}
    asks: dict[str, str] = {}


def conflict(book: Rulebook, ids: Sequence[str]) -> str | None:
    """Why these stipulations cannot all hold, naming the first two that clash."""
    for one, other in combinations(ids, 2):
        if reason := _clash(book, one, other):
            return f"{book.stipulations[one].name} and {book.stipulations[other].name} cannot be combined: {reason}."
    return None


def combine(book: Rulebook, ids: Sequence[str]) -> MatchRules:
    chosen = [book.stipulations[key] for key in ids]
    return MatchRules(
        Format(**{slot: value for each in chosen for slot, value in _filled(each).items()}),  # type: ignore[arg-type]
        tuple(dict.fromkeys(move for each in chosen for move in each.moves)),
        tuple(patch for each in chosen for patch in each.patches),
        {name: label for each in chosen for name, label in each.counters.items()},
        {name: question for each in chosen for name, question in each.asks.items()},
    )


def _filled(stipulation: Stipulation) -> dict[str, object]:
    return {slot: value for slot, value in asdict(stipulation.format).items() if value != _STANDARD[slot]}


def _replaced(stipulation: Stipulation, beside: str) -> set[str]:
    """The moves whose results it replaces, apart from those for which it gives way to that other stipulation."""
    gives_way = f"not stipulation:{beside}"
    return {patch.move for patch in stipulation.patches if patch.patch == "replace" and gives_way not in patch.when}


def _clash(book: Rulebook, one_id: str, other_id: str) -> str | None:
    one, other = book.stipulations[one_id], book.stipulations[other_id]
    if shared := sorted(_replaced(one, other_id) & _replaced(other, one_id)):
        move = book.moves.get(shared[0])
        return f"each replaces the results of {move.name if move else 'the same move'}"
    if one.decides_ending and other.decides_ending:
        return "each decides how the match ends"
    if other_id in one.conflicts or one_id in other.conflicts:
        return "they are won in different ways"
    theirs = _filled(other)
    for slot, value in _filled(one).items():
        if theirs.get(slot, value) != value:
            return f"they disagree about the match's {slot.replace('_', ' ')}"
    return None
