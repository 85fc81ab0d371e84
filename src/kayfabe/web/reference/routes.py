"""The rules reference, as a page and as JSON."""

import asyncio
from functools import lru_cache
from typing import Annotated
from urllib.parse import urlencode

from litestar import Response, get
from litestar.params import FromPath, FromQuery, QueryParameter
from litestar.types import ControllerRouterHandler
from markupsafe import Markup

from kayfabe.engine.model.state import Settings
from kayfabe.engine.show.promos import board_is_open
from kayfabe.rules.book import Rulebook, house_rules
from kayfabe.rules.vocabulary import FIRST, EditionId
from kayfabe.web.http.api import REFUSED, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.http.templating import page, render
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest
from kayfabe.web.live.roles import SEATED
from kayfabe.web.reference import chapters
from kayfabe.web.reference.articles import Chapter
from kayfabe.web.reference.paging import Wanted, is_long, page_of
from kayfabe.web.reference.searching import ALIASES, ENDING


@lru_cache(maxsize=8)
def _drawn(book: Rulebook, settings: Settings, wanted: Wanted) -> Markup:
    found = chapters(book, settings)
    pages = {each.id: page_of(each, wanted) for each in found}
    here = {article.id for each in pages.values() for article in each.items}
    long = {each.id for each in found if is_long(each)}
    search = {"query": wanted.query, "aliases": ALIASES, "ending": ENDING}
    return Markup(render("reference/chapters.html", chapters=found, pages=pages, here=here, long=long, **search))


@get("/rules", include_in_schema=False)
async def house_page(edition: FromQuery[EditionId] = FIRST) -> Response[str]:
    book = house_rules(edition)
    body = await asyncio.to_thread(_drawn, book, Settings.of(book.edition), Wanted())
    return page("reference/page.html", body=body, room_code=None, edition=edition)


@get("/r/{code:str}/rules", include_in_schema=False)
async def table_page(
    request: HttpRequest,
    code: FromPath[str],
    chapter: FromQuery[str] = "",
    number: Annotated[int, QueryParameter(name="page")] = 1,
    article: FromQuery[str] = "",
    q: FromQuery[str] = "",
) -> Response[str]:
    visit = await access.enter(request, code)
    context = access.context(request, visit)
    state, wanted = context.table.state, Wanted(chapter=chapter, page=number, article=article, query=q)
    if visit.role not in SEATED:
        # A friend who was sent a rule's address reads it among the built-in rules. The browser keeps the #.
        query = urlencode({"edition": state.promotion.edition} | ({"q": q} if q else {}))
        raise Denied(401, "This table's own rules are for those with a seat.", go=f"/rules?{query}")
    return page(
        "reference/page.html",
        body=await asyncio.to_thread(_drawn, state.book, state.settings, wanted),
        room_code=context.room.code,
        promotion_name=context.room.name,
        creative=context.seat.is_creative,
        board_open=board_is_open(state),
        me=context.me,
    )


@get("/rules")
async def house_reference(edition: FromQuery[EditionId] = FIRST) -> list[Chapter]:
    """The rules reference, with an edition's built-in content and its default settings."""
    book = house_rules(edition)
    return list(chapters(book, Settings.of(book.edition)))


@get("/rooms/{code:str}/rules", responses=REFUSED)
async def table_reference(request: HttpRequest, code: FromPath[str]) -> list[Chapter]:
    """The rules reference, with this table's packs and settings."""
    context = access.context(request, await access.enter(request, code, *SEATED))
    return list(await asyncio.to_thread(chapters, context.table.state.book, context.show.promotion.settings))


ROUTES: list[ControllerRouterHandler] = [house_page, table_page, api("Rules", house_reference, table_reference)]
