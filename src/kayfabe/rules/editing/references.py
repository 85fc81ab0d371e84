"""What one entry names, and so what a pack must carry to work at another table."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from kayfabe.rules.book import Rulebook, house_rules, rulebook
from kayfabe.rules.checking import size_fault
from kayfabe.rules.checking.pack_problems import problems
from kayfabe.rules.editing import SECTIONS, Packs, Section, entries
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import (
    Crowd,
    Effect,
    Gimmick,
    LastingResult,
    Move,
    Option,
    Pack,
    Patch,
    Role,
    Stakes,
    Stipulation,
)
from kayfabe.rules.vocabulary import CONDITIONS, FIRST, EditionId, parse_condition

Reference = tuple[Section, str]

_SECTION_OF: dict[str, Section] = {
    "move": "moves",
    "todo": "stipulations",
    "lasting": "lasting",
    "method": "methods",
    "crowd": "crowds",
    "stipulation": "stipulations",
    "role": "roles",
}


def self_contained(pack: Pack, packs: Packs, edition: EditionId = FIRST) -> Pack:
    """The pack, with the entries that it needs from the table's other packs. If those would not fit, it is unchanged.

    The table's version of a built-in entry is carried only if the pack does not work without it.
    """
    book = rulebook(packs, edition)
    pack = pack if edition == FIRST else replace(pack, rules=edition)
    for replacements in (False, True):
        whole = _carrying(pack, book, replacements=replacements)
        if not size_fault(whole) and not problems(whole, Rulebook((whole,), edition)):
            return whole
    return pack


def _carrying(pack: Pack, book: Rulebook, *, replacements: bool) -> Pack:
    held = {section: dict(entries(pack, section)) for section in SECTIONS}
    unread = [entry for section in held.values() for entry in section.values()]
    while unread:
        for section, key in references(unread.pop()):
            entry, built_in = entries(book, section).get(key), entries(house_rules(book.edition_id), section).get(key)
            if key not in held[section] and entry not in (None, built_in) and (replacements or not built_in):
                held[section][key] = entry
                unread.append(entry)
    return replace(pack, **held)


def references(entry: Struct) -> Iterator[Reference]:
    """Every id that an entry names, at any depth. Some are empty, or are words such as `finishing_move`."""
    return (reference for part in parts(entry) for reference in _named_by(part))


def parts(entry: Struct) -> Iterator[Struct]:
    """An entry, and each result, option, effect and patch inside it."""
    unread: list[object] = [entry]
    while unread:
        part = unread.pop()
        if isinstance(part, Struct):
            yield part
            unread += filter(None, astuple(part))
        elif isinstance(part, dict):
            unread += part.values()
        elif isinstance(part, tuple):
            unread += part


def _named_by(part: object) -> list[Reference]:
    match part:
        case Effect():
            section = _SECTION_OF.get(EFFECTS[part.effect].what)
            return (_all(section, part.what) if section else []) + _asked(part.when)
        case Option():
            return _asked(part.needs)
        case Patch():
            return _all("moves", part.move) + _asked(part.when)
        case Move():
            return _all("moves", *part.answered_by, *part.grants) + _asked((*part.needs, *part.requires))
        case Gimmick():
            return _all("moves", *part.moves, *part.optional, part.finisher, part.injured)
        case Stipulation():
            named = _all("moves", *part.moves) + _all("stipulations", *part.conflicts)
            return named + _all("methods", part.format.method)
        case Stakes():
            return _all("methods", part.method)
        case Role():
            return _all("moves", *part.moves) + _all("roles", part.turns_to, part.plain)
        case LastingResult() | Crowd():
            return _all("moves", *part.moves)
    return []


def _all(section: Section, *keys: str) -> list[Reference]:
    return [(section, key) for key in keys]


def _asked(conditions: Sequence[str]) -> list[Reference]:
    asked = (
        (CONDITIONS[name].argument, argument)
        for _, name, argument in map(parse_condition, conditions)
        if name in CONDITIONS
    )
    return [(_SECTION_OF[kind], argument) for kind, argument in asked if kind in _SECTION_OF]
