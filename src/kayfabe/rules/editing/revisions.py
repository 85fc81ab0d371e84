"""The way back from a change to a table's packs. It keeps only the entries that differed, so it stays small."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kayfabe.rules.editing import SECTIONS, Packs, Section, entries
from kayfabe.rules.schema import Pack


class Earlier(Struct, frozen=True, omit_defaults=True):
    """One pack before a change. `was` has its name, and the entries that were altered or removed; None if it is new."""

    id: str
    was: Pack | None = None
    place: int = 0
    """Among the table's packs."""
    places: dict[Section, dict[str, int]] = {}
    """Of the entries in `was`."""
    added: dict[Section, tuple[str, ...]] = {}


def way_back(before: Packs, after: Packs) -> Iterator[Earlier]:
    now = {pack.id: pack for pack in after}
    for place, old in enumerate(before):
        if (new := now.pop(old.id, None)) != old:
            yield _earlier(old, new or Pack(old.id, old.name, old.format), place)
    yield from (Earlier(key) for key in now)


def _earlier(old: Pack, new: Pack, place: int) -> Earlier:
    differing: dict[str, Any] = {}
    places, added = {}, {}
    for section in SECTIONS:
        were, are = entries(old, section), entries(new, section)
        differing[section] = {key: entry for key, entry in were.items() if are.get(key) != entry}
        if differing[section]:
            places[section] = {key: at for at, key in enumerate(were) if key in differing[section]}
        if keys := tuple(key for key in are if key not in were):
            added[section] = keys
    return Earlier(old.id, replace(old, **differing), place, places, added)


def reverted(packs: Packs, way: tuple[Earlier, ...]) -> Packs:
    now, changed = {pack.id: pack for pack in packs}, {each.id for each in way}
    result = [pack for pack in packs if pack.id not in changed]
    for each in way:
        if each.was:
            sections = {section: _section(now.get(each.id, each.was), each.was, each, section) for section in SECTIONS}
            result.insert(each.place, replace(each.was, **sections))
    return tuple(result)


def _section(pack: Pack, was: Pack, earlier: Earlier, section: Section) -> dict[str, Any]:
    restored, places = entries(was, section), earlier.places.get(section, {})
    gone = {*restored, *earlier.added.get(section, ())}
    pairs = [pair for pair in entries(pack, section).items() if pair[0] not in gone]
    for key, entry in restored.items():
        pairs.insert(places.get(key, len(pairs)), (key, entry))
    return dict(pairs)
