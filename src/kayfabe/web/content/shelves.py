"""The library page: everything that a table plays with, and its packs."""

from collections.abc import Sequence

from msgspec import Struct

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.table import Table
from kayfabe.engine.views import View
from kayfabe.rules import labels
from kayfabe.rules.editing import SECTIONS, Section
from kayfabe.web.content import drafts, library
from kayfabe.web.http.paging import mentions, paged

TILES_A_PAGE = 60

Users = dict[tuple[Section, str], list[str]]


class Tile(Struct):
    """One entry. The table's `own` says who it is `used` by, and has a `warning` for deleting it."""

    key: str
    name: str
    eyebrow: str
    text: str
    own: bool = False
    replaces: bool = False
    used: str = ""
    warning: str = ""


class Shelf(Struct):
    """One section. `own` is one `page` of the table's entries that mention `query`."""

    section: Section
    one: str
    many: str
    own: list[Tile]
    built_in: list[Tile]
    query: str
    page: int
    pages: int
    showing: str


class PackCard(Struct):
    id: str
    name: str
    text: str
    holdings: list[library.Holdings]
    renaming: Offer
    deletion: str
    """The id of its offer."""
    warning: str


class Library(Struct):
    shelves: list[Shelf]
    packs: list[PackCard]
    undo: Offer | None
    renaming: Offer
    offers_example: bool
    house_gimmicks_hidden: bool | None
    """None while the table has no Gimmick of its own to offer in their place."""


class Asked(Struct):
    """`query` and `page` apply to one `section`. `show`, such as `moves.low_blow`, turns to its page."""

    section: str
    query: str
    page: int
    show: str


class Librarian:
    """Builds the library page.

    It copies what it needs from the table first, so that the slow part can run in a thread.
    """

    def __init__(self, table: Table, seat: Seat) -> None:
        self.state: State = table.state
        self.view: View = table.view(seat)
        self.deletions = {offer.item: offer for offer in table.offers_of(seat, "delete_pack")}
        self.renamings = {offer.item: offer for offer in table.offers_of(seat, "rename_pack")}
        self.undo = next(iter(table.offers_of(seat, "undo_content")), None)
        [self.stat_names] = table.offers_of(seat, "label_stats")

    def gather(self, asked: Asked) -> Library:
        state = self.state
        users = drafts.users(self.view, state.book)
        has_own = any(pack.gimmicks for pack in state.packs)
        return Library(
            shelves=[self._shelf(section, asked, users) for section in SECTIONS],
            packs=[self._pack(each, users) for each in library.summaries(state.packs, state.promotion.edition)],
            undo=self.undo,
            renaming=self.stat_names,
            offers_example="ladder_match" not in self.deletions,
            house_gimmicks_hidden=state.settings.hide_house_gimmicks if has_own else None,
        )

    def _shelf(self, section: Section, asked: Asked, users: Users) -> Shelf:
        query, number = (asked.query, asked.page) if section == asked.section else ("", 1)
        listed = library.listing(self.state.book, self.state.packs, section)
        own = [each for each in listed if each.pack]
        if query:
            own = [each for each in own if mentions(f"{each.name} {each.kind} {each.text} {each.pack}", query)]
        holding = next((at for at, each in enumerate(own) if f"{section}.{each.key}" == asked.show), None)
        page = paged(own, TILES_A_PAGE, number, holding=holding)
        return Shelf(
            section,
            *labels.SECTIONS[section],
            own=[_own_tile(each, users.get((section, each.key), ())) for each in page.items],
            built_in=[Tile(each.key, each.name, each.kind, each.text) for each in listed if not each.pack],
            query=query,
            page=page.number,
            pages=page.last,
            showing=f"{page.start + 1:,} to {page.start + len(page.items):,} of {page.total:,}",
        )

    def _pack(self, pack: library.Summary, users: Users) -> PackCard:
        inside = {each.name for each in pack.holds}
        found = (name for each in pack.holds for name in users.get((each.section, each.key), ()))
        outside = [name for name in dict.fromkeys(found) if name not in inside]
        deletion = self.deletions[pack.id]
        holdings = [*library.holdings(pack), *library.replacements(pack)]
        warning = f"{deletion.warning}{_used_by(outside)}"
        return PackCard(
            id=pack.id,
            name=pack.name,
            text=pack.text,
            holdings=holdings,
            renaming=self.renamings[pack.id],
            deletion=deletion.id,
            warning=warning,
        )


def _own_tile(entry: library.Listed, users: Sequence[str]) -> Tile:
    question = f"Go back to the built-in version of {entry.name}?" if entry.replaces else f"Delete {entry.name}?"
    return Tile(
        entry.key,
        entry.name,
        " · ".join(filter(None, (entry.kind, "Replaces the built-in" if entry.replaces else entry.pack))),
        entry.text,
        own=True,
        replaces=entry.replaces,
        used=", ".join(users),
        warning=f"{question}{_used_by(users)} Past Episodes stay as they were.",
    )


def _used_by(users: Sequence[str]) -> str:
    return f" It is used by {', '.join(users)}." if users else ""
