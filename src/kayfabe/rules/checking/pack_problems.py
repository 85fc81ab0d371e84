"""Everything about a pack that its types cannot say."""

import re
from collections.abc import Collection, Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import asdict

from kayfabe.formats.problems import MOST_PROBLEMS, Path, shown, unknown
from kayfabe.rules.book import Rulebook
from kayfabe.rules.checking.move_problems import TARGET, Found, MoveChecker, known
from kayfabe.rules.schema import PACK_FORMAT, Gimmick, Pack, Role, Stipulation
from kayfabe.rules.vocabulary import CHOSEN, FINISHER, HIGHEST_STAT, HOUSE_FINISHER, STATS

MOST_ENTRIES = 500
"""In each section of a pack."""
MOST_ITEMS = 50
"""In any list inside an entry."""


def problems(pack: Pack, book: Rulebook) -> list[tuple[Path, str]]:
    """What is wrong and where, up to `MOST_PROBLEMS`. `book` is the rulebook with the pack in it."""
    if fault := format_fault(pack.format):
        return [(("format",), fault)]
    return list(islice(_too_many((), pack), MOST_PROBLEMS)) or list(islice(_entries(pack, book), MOST_PROBLEMS))


def format_fault(number: int) -> str:
    if number > PACK_FORMAT:
        return f"this pack is in a newer format than this Kayfabe reads, which is {PACK_FORMAT}: update Kayfabe"
    return "" if number >= 1 else f"there is no such format: use format: {PACK_FORMAT}"


def _too_many(path: Path, value: object) -> Found:
    if isinstance(value, Struct):
        for field, inner in asdict(value).items():
            yield from _too_many((*path, field), inner)
    elif isinstance(value, dict | tuple):
        if len(value) > (most := MOST_ENTRIES if len(path) == 1 else MOST_ITEMS):
            yield path, f"there are {len(value)} of these: the limit is {most}"
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _too_many((*path, key), inner)


def _entries(pack: Pack, book: Rulebook) -> Found:
    checker = MoveChecker(book)
    theirs = (gimmick for key, gimmick in book.gimmicks.items() if key not in pack.gimmicks)
    finishers = {HOUSE_FINISHER, *(gimmick.finisher for gimmick in theirs)}
    for key, move in pack.moves.items():
        if key in (FINISHER, CHOSEN):
            yield ("moves", key), f"{key} has a meaning of its own: give this move another id"
        if key in finishers and move.kind != "finisher":
            yield ("moves", key), f"{key} replaces a finisher, so it must have kind: finisher"
        yield from checker.move(("moves", key), move)
    for key, gimmick in pack.gimmicks.items():
        yield from _gimmick(("gimmicks", key), gimmick, book)
        for box, advance in gimmick.advances.items():
            yield from checker.effects(("gimmicks", key, "advances", box, "do"), advance.do, frozenset())
            if advance.times and not (advance.buys or advance.do):
                yield ("gimmicks", key, "advances", box), "this box gives nothing: say what it buys, or give it effects"
    for key, crowd in pack.crowds.items():
        yield from _moves(("crowds", key, "moves"), crowd.moves, book)
        for index, patch in enumerate(crowd.patches):
            yield from checker.patch(("crowds", key, "patches", index), patch)
    for key, stipulation in pack.stipulations.items():
        yield from _stipulation(("stipulations", key), stipulation, checker)
    for key, role in pack.roles.items():
        yield from _role(("roles", key), role, book)
    for key, stakes in pack.stakes.items():
        if stakes.method:
            yield from known(("stakes", key, "method"), stakes.method, "method", book.methods)
        yield from _placeholders(("stakes", key, "consequence"), stakes.consequence, ("winners", "losers"))
        yield from checker.effects(("stakes", key, "losers"), stakes.losers, TARGET)
    for key, result in pack.lasting.items():
        yield from _placeholders(("lasting", key, "text"), result.text, ("who", "other"))
        yield from _moves(("lasting", key, "moves"), result.moves, book)
    for key, creative_move in pack.creative_moves.items():
        yield from checker.effects(("creative_moves", key, "do"), creative_move.do, TARGET)


def _moves(path: Path, keys: Sequence[str], book: Rulebook, *, npw: bool = False) -> Found:
    for index, key in enumerate(keys):
        yield from known((*path, index), key, "move", book.moves)
        if key in keys[:index]:
            yield (*path, index), f"{key} is listed twice"
        elif key in book.moves and book.moves[key].kind == "finisher":
            yield (*path, index), f"{key} is a finisher, which only a Gimmick's finisher can name"
        elif key in book.moves and book.moves[key].kind == "npw" and not npw:
            yield (*path, index), f"{key} is for NPWs, so only a stipulation can list it"


def _gimmick(path: Path, gimmick: Gimmick, book: Rulebook) -> Found:
    yield from _moves((*path, "moves"), gimmick.moves, book)
    yield from _moves((*path, "optional"), gimmick.optional, book)
    yield from known((*path, "finisher"), gimmick.finisher, "move", book.moves)
    if gimmick.finisher in book.moves and book.moves[gimmick.finisher].kind != "finisher":
        yield (*path, "finisher"), f"{gimmick.finisher} is not a finisher: give it kind: finisher"
    if gimmick.injured:
        yield from (((*path, "injured"), fault) for _, fault in _moves(path, [gimmick.injured], book))
    for key in sorted(set(gimmick.moves) & set(gimmick.optional)):
        yield (*path, "optional"), f"{key} is in both moves and optional"
    if gimmick.choose > len(gimmick.optional):
        yield (*path, "choose"), f"choose is {gimmick.choose}, but optional lists only {len(gimmick.optional)}"
    if len(gimmick.adjustments) > len(STATS):
        yield (*path, "adjustments"), f"each adjustment is to a different stat, so there can be only {len(STATS)}"
    elif gimmick.adjustments:
        if not gimmick.ways_to_adjust():
            yield (*path, "adjustments"), "these cannot all be made, each to a different stat, within -2 to +3"
    elif not gimmick.ways_to_adjust():
        yield (*path, "adjust"), f"adjust needs a stat below +{HIGHEST_STAT}, for a new wrestler to raise"


def _stipulation(path: Path, stipulation: Stipulation, checker: MoveChecker) -> Found:
    book = checker.book
    yield from _moves((*path, "moves"), stipulation.moves, book, npw=True)
    yield from known((*path, "format", "method"), stipulation.format.method, "method", book.methods)
    if stipulation.format.starters == 1:
        yield (*path, "format", "starters"), "a match needs at least 2 starters, or 0 for everyone"
    for index, key in enumerate(stipulation.conflicts):
        yield from known((*path, "conflicts", index), key, "stipulation", book.stipulations)
    for index, patch in enumerate(stipulation.patches):
        yield from checker.patch((*path, "patches", index), patch)


def _role(path: Path, role: Role, book: Rulebook) -> Found:
    yield from _moves((*path, "moves"), role.moves, book)
    if role.side and not role.turns_to:
        yield path, "a Role with a side needs turns_to, naming a Role of the other side"
    for field, key, same in (("turns_to", role.turns_to, False), ("plain", role.plain, True)):
        if not key:
            continue
        yield from known((*path, field), key, "Role", book.roles)
        other = book.roles.get(key)
        if role.side is None:
            yield (*path, field), f"{field} needs a side: an Advanced Role has neither"
        elif other and (other.side is None or (other.side == role.side) != same):
            yield (*path, field), f"{field} must name a Role of the {'same' if same else 'other'} side"


def _placeholders(path: Path, text: str, names: Collection[str]) -> Found:
    for found in re.finditer(r"\{([^{}]*)\}|[{}]", text):
        if found[1] is None:
            yield path, f"a {shown(found[0])} stands alone: braces are only for {' and '.join(names)}"
        elif found[1] not in names:
            yield path, unknown(found[1], "placeholder", names)
