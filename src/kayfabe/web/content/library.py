"""What a table has: its packs, and every entry with where it came from."""

from importlib.resources import files
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from kayfabe.rules import labels
from kayfabe.rules.book import Rulebook, built_in_packs, house_rules
from kayfabe.rules.checking import read_pack
from kayfabe.rules.editing import SECTIONS, Packs, Section, entries, holder_of
from kayfabe.rules.schema import Pack
from kayfabe.text.phrases import fill


class Holding(Struct):
    """One entry of a pack. `replaces` names the entry that it stands in for."""

    section: Section
    key: str
    name: str
    replaces: str | None = None


class Summary(Struct):
    """What a pack holds. If it would update one that the table has, `updates` names that and `drops` what it loses."""

    id: str
    name: str
    text: str
    holds: list[Holding]
    stats: dict[str, str]
    updates: str | None = None
    drops: list[Holding] = []


class Listed(Struct):
    """An entry in force. `pack` names the table's pack that holds it."""

    key: str
    name: str
    text: str
    kind: str
    pack: str | None
    replaces: bool


def summary(pack: Pack, packs: Packs) -> Summary:
    """For one of `packs`, or for one about to be laid over them."""
    old = next((each for each in packs if each.id == pack.id), None)
    under = Rulebook((*built_in_packs(), *(packs[: packs.index(old)] if old else packs)))
    holds = _holdings(pack, under)
    stats = {labels.STATS[stat]: name for stat, name in pack.stats.items()}
    if old is None or old is pack:
        return Summary(pack.id, pack.name, pack.text, holds, stats)
    drops = [each for each in _holdings(old, under) if each.key not in entries(pack, each.section)]
    return Summary(pack.id, pack.name, pack.text, holds, stats, old.name, drops)


def beside(pack: Pack, packs: Packs) -> Pack:
    """The pack under an id that is free. Every table's own writing has the same one, so shared packs often clash."""
    taken = {each.id for each in packs}
    if pack.id not in taken:
        return pack
    number = next(number for number in count(2) if f"{pack.id[:44]}_{number}" not in taken)
    return replace(pack, id=f"{pack.id[:44]}_{number}", name=f"{pack.name[:74]} ({number})")


def _holdings(pack: Pack, under: Rulebook) -> list[Holding]:
    return [
        Holding(section, key, entry.name, old.name if (old := entries(under, section).get(key)) else None)
        for section in SECTIONS
        for key, entry in entries(pack, section).items()
    ]


def listing(book: Rulebook, packs: Packs, section: Section) -> list[Listed]:
    found = []
    for key, entry in entries(book, section).items():
        holder = holder_of(section, key, packs)
        if section == "moves":
            text, kind = entry.when, labels.MOVE_KINDS[entry.kind]
        else:
            text, kind = getattr(entry, "text", None) or getattr(entry, "phrase", ""), ""
        text = fill(text, {"who": "someone", "other": "another"}) if section == "lasting" else text
        built_in = key in entries(house_rules(), section)
        found.append(Listed(key, entry.name, text, kind, holder.name if holder else None, bool(holder) and built_in))
    return found


def example() -> Pack:
    """The ladder match, without the stat that its file renames as a demonstration."""
    # A wheel carries the examples inside the package, and a checkout keeps them at its root.
    inside = files("kayfabe") / "examples"
    folder = inside if inside.is_dir() else Path(__file__).parents[4] / "examples"
    return replace(read_pack((folder / "packs" / "ladder-match.yaml").read_bytes()), stats={})
