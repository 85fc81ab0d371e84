"""The front page, and the way into a room."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import quote

from litestar import Response, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, FromQuery
from litestar.response import Redirect
from litestar.types import ControllerRouterHandler

from kayfabe.journal import Folder, StorageError, is_code
from kayfabe.web.http.errors import Denied
from kayfabe.web.http.templating import page
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest, enter, rooms_of
from kayfabe.web.live.roles import Role, role_of
from kayfabe.web.owner.routes import owned
from kayfabe.web.seats import seating, session


class Membership(NamedTuple):
    code: str
    name: str
    role: Role


@get("/", include_in_schema=False)
async def front(request: HttpRequest) -> Response[str]:
    rooms = rooms_of(request)
    mine = await asyncio.to_thread(_memberships, rooms.folder, request.cookies)
    every = await owned(request) if access.is_owner(request) else []
    if every:  # A promotion that they run is listed once.
        mine = [each for each in mine if each.role in ("player", "claimant")]
    return page("front/front.html", mine=mine, owned=every, needs_host_key=access.needs_host_key(request))


def _memberships(folder: Folder, cookies: dict[str, str]) -> list[Membership]:
    found = []
    for name, token in cookies.items():
        if name.startswith(access.COOKIE):
            code = name.removeprefix(access.COOKIE)
            with suppress(StorageError), folder.open(code) as journal:
                if key := journal.key(token):
                    found.append(Membership(code, journal.setting("name"), role_of(key)))
    return sorted(found, key=lambda each: each.name.casefold())


@get("/r", include_in_schema=False)
async def typed_code(code: FromQuery[str] = "") -> Redirect:
    if not is_code(code := code.strip().upper()):
        raise Denied(404, "A room code is five letters, with no vowels. Check it with whoever invited you.")
    return Redirect(f"/r/{code}", status_code=303)


@get("/{code:str}", include_in_schema=False)
async def short_link(code: FromPath[str]) -> Redirect:
    if not is_code(code.upper()):
        raise NotFoundException
    return Redirect(f"/r/{code.upper()}", status_code=303)


@get("/r/{code:str}", include_in_schema=False)
async def invitation(request: HttpRequest, code: FromPath[str]) -> Response[Any]:
    visit = await enter(request, code)
    if visit.key:
        return Redirect(visit.home, status_code=303)
    room = visit.room
    second = session.second_visit(request, room).key
    response = page(
        "front/join.html",
        room_code=room.code,
        promotion_name=room.name,
        locked=room.locked,
        members=seating.members(room),
        runner=seating.runner(room),
        returning=room.table.state.episode.phase != "first_night",
        on_iphone="iPhone" in request.headers.get("user-agent", ""),
        second=session.holder(room, second.seat) if second else None,
        was_seated=access.COOKIE + room.code in request.cookies,
    )
    if ticket := access.ticket(request, room.code):
        response.set_cookie(access.TICKET_COOKIE + room.code, ticket, httponly=True, secure=access.is_secure(request))
    return response


@get("/r/{code:str}/key", include_in_schema=False)
async def seat_link(code: FromPath[str]) -> Response[str]:
    """The token follows a # in the link, so no proxy's log and no link preview ever sees it."""
    code = quote(code, safe="")
    url = f"/api/rooms/{code}/session"
    return page("seats/key.html", session=url, preview=f"{url}/preview", otherwise=f"/r/{code}")


ROUTES: list[ControllerRouterHandler] = [
    front,
    typed_code,
    short_link,
    invitation,
    seat_link,
]
