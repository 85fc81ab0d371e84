"""The library of a table's content, the editor, and the quick Custom Move dialog."""

import asyncio
import secrets
from typing import Annotated, Any, NamedTuple

from litestar import Response, get
from litestar.params import FromPath, FromQuery, QueryParameter
from litestar.types import ControllerRouterHandler
from msgspec.structs import replace

from kayfabe.engine.model.state import State
from kayfabe.engine.views import View
from kayfabe.rules import editing, labels
from kayfabe.rules.book import house_rules
from kayfabe.rules.editing import SECTIONS, Section
from kayfabe.web.content import drafts, library
from kayfabe.web.content.vocabulary import vocabulary
from kayfabe.web.http.paging import Page, mentions, paged
from kayfabe.web.http.templating import page
from kayfabe.web.live.access import HttpRequest, enter
from kayfabe.web.live.roles import RUNNERS

TILES_A_PAGE = 60


class Shelf(NamedTuple):
    """One section of the library. The table's `own` entries are narrowed by `query`."""

    own: Page[library.Listed]
    built_in: list[library.Listed]
    query: str


@get("/r/{code:str}/content", include_in_schema=False)
async def shelves(
    request: HttpRequest,
    code: FromPath[str],
    section: FromQuery[str] = "",
    q: FromQuery[str] = "",
    number: Annotated[int, QueryParameter(name="page")] = 1,
    show: FromQuery[str] = "",
) -> Response[str]:
    """`q` and `page` apply to one `section`. `show`, such as `moves.low_blow`, turns to the page with that entry."""
    visit = await enter(request, code, *RUNNERS)
    table, seat = visit.room.table, visit.seat
    state, view = table.state, table.view(seat)
    inputs = {
        "room_code": visit.room.code,
        "promotion_name": visit.room.name,
        "seat": seat,
        "deletions": {offer.item: offer for offer in table.offers_of(seat, "delete_pack")},
        "namings": {offer.item: offer for offer in table.offers_of(seat, "rename_pack")},
        "undos": table.offers_of(seat, "undo_content"),
        "renaming": table.offer(seat, "label_stats"),
    }

    def draw() -> Response[str]:
        found = {each: _shelf(state, each, show, *((q, number) if each == section else ())) for each in SECTIONS}
        packs, users = library.summaries(state.packs, state.promotion.edition), drafts.users(view, state.book)
        return page(
            "content/library.html",
            **inputs,
            sections=labels.SECTIONS,
            shelves=found,
            packs=packs,
            users=users,
            pack_users={pack.id: _outside_users(pack, users) for pack in packs},
        )

    return await asyncio.to_thread(draw)


def _shelf(state: State, section: Section, show: str, query: str = "", number: int = 1) -> Shelf:
    listed = library.listing(state.book, state.packs, section)
    own = [each for each in listed if each.pack]
    if query:
        own = [each for each in own if mentions(f"{each.name} {each.kind} {each.text} {each.pack}", query)]
    holding = next((at for at, each in enumerate(own) if f"{section}.{each.key}" == show), None)
    return Shelf(paged(own, TILES_A_PAGE, number, holding=holding), [each for each in listed if not each.pack], query)


def _outside_users(pack: library.Summary, users: dict[tuple[Section, str], list[str]]) -> list[str]:
    inside = {each.name for each in pack.holds}
    found = (name for each in pack.holds for name in users.get((each.section, each.key), ()))
    return [name for name in dict.fromkeys(found) if name not in inside]


@get("/r/{code:str}/content/edit", include_in_schema=False)
async def editor(
    request: HttpRequest,
    code: FromPath[str],
    section: FromQuery[Section],
    key: FromQuery[str] = "",
    copy: FromQuery[bool] = False,
) -> Response[str]:
    visit = await enter(request, code, *RUNNERS)
    table = visit.room.table
    inputs = {"room_code": visit.room.code, "promotion_name": visit.room.name, "seat": visit.seat}
    return await asyncio.to_thread(_editor, table.state, table.view(visit.seat), section, key, copy, inputs)


def _editor(state: State, view: View, section: Section, key: str, copy: bool, inputs: dict[str, Any]) -> Response[str]:
    book, packs = state.book, state.packs
    draft = drafts.start(book, section, key, copy=copy)
    existing = draft.key == key
    draft = replace(draft, id=secrets.token_hex(8), opened=draft.content if existing else {})
    players = [each for each in view.show.wrestlers.values() if each.active and not each.npw]
    setup = {
        "draft": editing.plain(draft),
        "vocabulary": vocabulary(book),
        "own": {each: [key for pack in packs for key in editing.entries(pack, each)] for each in SECTIONS},
        "learners": {each.id: each.name for each in players if draft.key not in each.moves},
    }
    return page(
        "content/editor.html",
        **inputs,
        section=section,
        words=labels.SECTIONS[section],
        key=key,
        existing=existing,
        built_in=existing and key in editing.entries(house_rules(book.edition_id), section),
        users=drafts.users(view, book).get((section, key), []) if existing else [],
        setup=setup,
    )


@get("/r/{code:str}/content/quick-move", include_in_schema=False)
async def quick_move(request: HttpRequest, code: FromPath[str]) -> Response[str]:
    visit = await enter(request, code, *RUNNERS)
    offer = visit.room.table.offer(visit.seat, "add_custom_move")
    return page("content/quick_move.html", offer=offer, room_code=visit.room.code)


ROUTES: list[ControllerRouterHandler] = [shelves, editor, quick_move]
