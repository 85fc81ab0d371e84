"""The library of a table's content, the editor, and the page for pasting from a book."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Annotated

import msgspec
from litestar import Response, get
from litestar.params import FromPath, FromQuery, QueryParameter
from litestar.types import ControllerRouterHandler
from msgspec import Struct
from msgspec.structs import replace

from kayfabe.engine.model.state import State
from kayfabe.engine.show.promos import board_is_open
from kayfabe.engine.views import View
from kayfabe.pasting.reader import MOST_CHARACTERS
from kayfabe.rules import editing, labels
from kayfabe.rules.book import house_rules
from kayfabe.rules.editing import Draft, Section
from kayfabe.web.content import drafts
from kayfabe.web.content.shelves import Asked, Librarian, Library
from kayfabe.web.content.vocabulary import Vocabulary, vocabulary
from kayfabe.web.http.templating import page
from kayfabe.web.live.access import HttpRequest, Visit, enter
from kayfabe.web.live.roles import RUNNERS

PageNumber = Annotated[int, QueryParameter(name="page")]

_UNTOUCHED: dict[Section, str] = {
    "gimmicks": "Wrestlers who exist already keep their stats and their list of moves.",
    "stipulations": "A running match keeps the rules that it started with.",
}


class EditorSetup(Struct):
    """`own_moves` are the table's moves that the entry names, and `learners` the wrestlers who could be given it."""

    heading: str
    warning: str
    draft: Draft
    vocabulary: Vocabulary
    own_moves: list[str]
    learners: dict[str, str]


class PasteSetup(Struct):
    vocabulary: Vocabulary
    limit: int


async def _page(visit: Visit, script: str, title: str, setup: Callable[[], Struct]) -> Response[str]:
    """Renders an editor's page. With many packs `setup` is slow, so it runs in a thread."""
    inputs = {"room_code": visit.room.code, "promotion_name": visit.room.name, "creative": visit.seat.is_creative}
    inputs["board_open"] = board_is_open(visit.room.table.state)
    return await asyncio.to_thread(
        lambda: page(
            "content/page.html", **inputs, script=script, title=title, setup=msgspec.json.encode(setup()).decode()
        )
    )


@get("/r/{code:str}/content", include_in_schema=False)
async def library_page(
    request: HttpRequest,
    code: FromPath[str],
    section: FromQuery[str] = "",
    q: FromQuery[str] = "",
    number: PageNumber = 1,
    show: FromQuery[str] = "",
) -> Response[str]:
    visit = await enter(request, code, *RUNNERS)
    librarian = Librarian(visit.room.table, visit.seat)
    return await _page(visit, "library", "Content", lambda: librarian.gather(Asked(section, q, number, show)))


@get("/r/{code:str}/data/content", include_in_schema=False)
async def library_data(
    request: HttpRequest,
    code: FromPath[str],
    section: FromQuery[str] = "",
    q: FromQuery[str] = "",
    number: PageNumber = 1,
    show: FromQuery[str] = "",
) -> Library:
    visit = await enter(request, code, *RUNNERS)
    return await asyncio.to_thread(Librarian(visit.room.table, visit.seat).gather, Asked(section, q, number, show))


@get("/r/{code:str}/content/edit", include_in_schema=False)
async def editor(
    request: HttpRequest,
    code: FromPath[str],
    section: FromQuery[Section],
    key: FromQuery[str] = "",
    copy: FromQuery[bool] = False,
) -> Response[str]:
    visit = await enter(request, code, *RUNNERS)
    state, view = visit.room.table.state, visit.room.table.view(visit.seat)
    draft = replace(drafts.start(state.book, section, key, copy=copy), id=secrets.token_hex(8))
    existing = draft.key == key
    heading = f"{'Edit' if existing else 'New'} {labels.SECTIONS[section].one}"

    def setup() -> EditorSetup:
        players = (each for each in view.show.wrestlers.values() if each.active and not each.npw)
        named = drafts.moves_of(editing.entries(state.book, section)[key]) if existing else ()
        return EditorSetup(
            heading,
            _warning(state, view, section, key) if existing else "",
            replace(draft, opened=draft.content) if existing else draft,
            vocabulary(state.book),
            [move for move in named if editing.holder_of("moves", move, state.packs)],
            {each.id: each.name for each in players if draft.key not in each.moves},
        )

    return await _page(visit, "editor", heading, setup)


def _warning(state: State, view: View, section: Section, key: str) -> str:
    """Who would notice a change to an entry."""
    said = []
    if key in editing.entries(house_rules(state.book.edition_id), section):
        said.append("Saving replaces the built-in one at this table. You can restore it later.")
    if users := drafts.users(view, state.book).get((section, key)):
        said.append(f"Used by {', '.join(users)}.")
    untouched = _UNTOUCHED.get(section, "Past Episodes, and a move in progress, stay as they are.")
    return " ".join((*said, untouched)) if said else ""


@get("/r/{code:str}/content/paste", include_in_schema=False)
async def paste_page(request: HttpRequest, code: FromPath[str]) -> Response[str]:
    visit = await enter(request, code, *RUNNERS)
    book = visit.room.table.state.book
    return await _page(visit, "paste", "Paste from your book", lambda: PasteSetup(vocabulary(book), MOST_CHARACTERS))


ROUTES: list[ControllerRouterHandler] = [library_page, library_data, editor, paste_page]
