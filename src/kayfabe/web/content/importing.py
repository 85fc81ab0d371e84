"""The ways in which a pack can join a table, and what each would change."""

import re
from collections.abc import Iterator
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from kayfabe.engine.errors import Stale
from kayfabe.formats.problems import FileError
from kayfabe.formats.yamlfile import Document
from kayfabe.rules.checking import checked
from kayfabe.rules.editing import HOUSE, Packs
from kayfabe.rules.schema import Pack
from kayfabe.rules.vocabulary import FIRST, EditionId
from kayfabe.web.content.library import Summary, summary


class Way(Struct):
    """Keeping both, or putting the pack `instead_of` one of the table's. It has a `summary`, or else a `why_not`."""

    instead_of: Pack | None
    summary: Summary | None = None
    why_not: str = ""


def placed(pack: Pack, packs: Packs, *, keep_both: bool = False, instead_of: str = "", name: str = "") -> Pack:
    """The pack under the id and name that it will have here."""
    if instead_of:
        if (old := next((each for each in packs if each.id == instead_of), None)) is None:
            raise Stale("Nothing was imported: the pack that it was to replace has been deleted.")
        return replace(pack, id=old.id, name=old.name)
    taken = {each.id for each in packs} | ({HOUSE.id} if name else set())
    if not keep_both or pack.id not in taken:
        return replace(pack, name=name or pack.name)
    number = next(number for number in count(2) if f"{pack.id[:44]}_{number}" not in taken)
    return replace(pack, id=f"{pack.id[:44]}_{number}", name=name or free_name(pack, packs))


def free_name(pack: Pack, packs: Packs) -> str:
    """What the table writes goes into the house rules, so that name is taken even before there are any."""
    taken = {HOUSE.name, *(each.name for each in packs)}
    names = (pack.name if number == 1 else f"{pack.name[:74]} ({number})" for number in count(1))
    return next(name for name in names if name not in taken)


def ways(pack: Pack, packs: Packs, document: Document, edition: EditionId = FIRST) -> Iterator[Way]:
    """Each way to import the pack: beside the others, then in place of each that came from a file with the same id."""
    kin = [each for each in packs if each.id == pack.id or re.fullmatch(f"{pack.id[:44]}_[0-9]+", each.id)]
    for old in (None, *kin):
        here = placed(pack, packs, keep_both=True, instead_of=old.id if old else "", name=free_name(pack, packs))
        try:
            yield Way(old, summary(checked(here, packs, document, edition), packs, edition))
        except FileError as error:
            yield Way(old, why_not=error.problems[0].message)
