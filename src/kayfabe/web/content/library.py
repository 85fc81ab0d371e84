"""What a table has: its packs, and every entry with where it came from."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from kayfabe.formats.shipped import read_shipped
from kayfabe.rules import labels
from kayfabe.rules.book import Rulebook, house_rules
from kayfabe.rules.checking import pack_from_data
from kayfabe.rules.editing import SECTIONS, Packs, Section, entries
from kayfabe.rules.schema import Pack
from kayfabe.rules.vocabulary import FIRST, EditionId
from kayfabe.text.phrases import fill


class Holding(Struct):
    """One entry of a pack. `replaces` names the entry that it stands in for."""

    section: Section
    key: str
    name: str
    replaces: str | None = None


class Override(Struct):
    """Something in force that would give way to `by`. `pack` names where it is from, unless it is built in."""

    section: Section | Literal["stats"]
    key: str
    name: str
    pack: str | None
    by: str


class Summary(Struct):
    """What a pack holds. If it would update one that the table has, `updates` names that and `drops` what it loses."""

    id: str
    name: str
    text: str
    holds: list[Holding]
    stats: dict[str, str]
    updates: str | None = None
    drops: list[Holding] = []
    overrides: list[Override] = []


class Holdings(Struct):
    """One line of what a pack holds or would change, as the library shows it."""

    label: str
    names: list[str]
    tone: str = ""
    between: str = ", "


class Listed(Struct):
    """An entry in force. `pack` names the table's pack that holds it."""

    key: str
    name: str
    text: str
    kind: str
    pack: str | None
    replaces: bool


def summaries(packs: Packs, edition: EditionId = FIRST) -> list[Summary]:
    """A summary of each of the table's own packs."""
    found, under = [], _in_force((), edition)
    for pack in packs:
        stats = {labels.STATS[stat]: name for stat, name in pack.stats.items()}
        found.append(Summary(pack.id, pack.name, pack.text, _holdings(pack, under), stats))
        for section in SECTIONS:
            under[section].update(entries(pack, section))
    return found


def summary(pack: Pack, packs: Packs, edition: EditionId = FIRST) -> Summary:
    """A summary of a pack that is about to be laid over `packs`, or to replace the one with its id."""
    old = next((each for each in packs if each.id == pack.id), None)
    under = _in_force(packs[: packs.index(old)] if old else packs, edition)
    stats = {labels.STATS[stat]: name for stat, name in pack.stats.items()}
    drops = [each for each in _holdings(old, under) if each.key not in entries(pack, each.section)] if old else []
    overrides = list(_overrides(packs, tuple(({each.id: each for each in packs} | {pack.id: pack}).values()), edition))
    return Summary(
        id=pack.id,
        name=pack.name,
        text=pack.text,
        holds=_holdings(pack, under),
        stats=stats,
        updates=old.name if old else None,
        drops=drops,
        overrides=overrides,
    )


def holdings(pack: Summary) -> list[Holdings]:
    rows = [
        Holdings(labels.SECTIONS[section].many, [each.name for each in pack.holds if each.section == section])
        for section in SECTIONS
    ]
    return _filled(*rows, Holdings("Renames", [f"{old} to {new}" for old, new in pack.stats.items()]))


def replacements(pack: Summary) -> list[Holdings]:
    return _filled(Holdings("Replaces", [each.replaces for each in pack.holds if each.replaces], "gold"))


def changes(pack: Summary) -> list[Holdings]:
    """What importing it would override and remove."""
    overrides = [
        f"{each.name} ({each.pack or 'built in'}){f', by {each.by}' if each.by != each.name else ''}"
        for each in pack.overrides
    ]
    drops = [each.name for each in pack.drops]
    return _filled(Holdings("Overrides", overrides, "gold", "\n"), Holdings("Removes", drops, "danger"))


def _filled(*rows: Holdings) -> list[Holdings]:
    return [row for row in rows if row.names]


def _in_force(packs: Packs, edition: EditionId) -> dict[Section, dict[str, Any]]:
    holders: tuple[Pack | Rulebook, ...] = (house_rules(edition), *packs)
    return {
        section: {key: entry for holder in holders for key, entry in entries(holder, section).items()}
        for section in SECTIONS
    }


def _holders(packs: Packs, section: Section) -> dict[str, str]:
    return {key: pack.name for pack in packs for key in entries(pack, section)}


def _overrides(before: Packs, after: Packs, edition: EditionId) -> Iterator[Override]:
    were, are = _in_force(before, edition), _in_force(after, edition)
    for section in SECTIONS:
        holders = _holders(before, section)
        changed = [key for key, entry in were[section].items() if are[section].get(key, entry) != entry]
        for key in sorted(changed, key=lambda key: key not in holders):
            yield Override(section, key, were[section][key].name, holders.get(key), are[section][key].name)
    for stat in labels.STATS:
        usual = house_rules(edition).labels[stat]
        namer = next((pack for pack in reversed(before) if stat in pack.stats), None)
        was = namer.stats[stat] if namer else usual
        if (name := next((pack.stats[stat] for pack in reversed(after) if stat in pack.stats), usual)) != was:
            yield Override("stats", stat, was, namer.name if namer else None, name)


def _holdings(pack: Pack, under: dict[Section, dict[str, Any]]) -> list[Holding]:
    return [
        Holding(section, key, entry.name, old.name if (old := under[section].get(key)) else None)
        for section in SECTIONS
        for key, entry in entries(pack, section).items()
    ]


def listing(book: Rulebook, packs: Packs, section: Section) -> list[Listed]:
    found, holders = [], _holders(packs, section)
    for key, entry in entries(book, section).items():
        holder = holders.get(key)
        if section == "moves":
            text, kind = entry.when, labels.MOVE_KINDS[entry.kind]
        else:
            text, kind = getattr(entry, "text", None) or getattr(entry, "phrase", ""), ""
        text = fill(text, {"who": "someone", "other": "another"}) if section == "lasting" else text
        built_in = key in entries(house_rules(book.edition_id), section)
        found.append(Listed(key, entry.name, text, kind, holder, bool(holder) and built_in))
    return found


def ladder_match() -> Pack:
    """The example's stipulation and what it needs, without its Gimmick."""
    pack = example()
    moves = {key: pack.moves[key] for each in pack.stipulations.values() for key in each.moves}
    return replace(pack, moves=moves, gimmicks={})


def example() -> Pack:
    """The ladder match, without the stat that its file renames as a demonstration."""
    # A wheel carries the examples inside the package, and a checkout keeps them at its root.
    inside = files("kayfabe") / "examples"
    folder = inside if inside.is_dir() else Path(__file__).parents[4] / "examples"
    return replace(pack_from_data(read_shipped(folder / "packs" / "ladder-match.yaml")), stats={})
