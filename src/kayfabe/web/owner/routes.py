"""The owner's routes. The server opens a browser with the owner's key, which is new at each start."""

import asyncio

from litestar import Response, delete, get, post, put
from litestar.datastructures import Cookie
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from kayfabe.web.http.api import REFUSED, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.http.templating import page
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest, Seated, Visit, enter, rooms_of
from kayfabe.web.network.tunnel import NotInstalled, Sharing
from kayfabe.web.seats.api import Link, link_to
from kayfabe.web.seats.session import Opening


class Welcomed(Struct):
    go: str


class Owned(Struct):
    """`problem` says why it cannot be opened, if it cannot. One that is `hosted` has an automated Creative."""

    code: str
    name: str
    problem: str
    hosted: bool


def _check_owner(request: HttpRequest) -> None:
    if not access.is_owner(request):
        raise Denied(403, "Only the browser that Kayfabe opened can do that. Start Kayfabe again to open it.")


@get("/owner", include_in_schema=False)
async def owner_link() -> Response[str]:
    return page("seats/key.html", session="/api/owner/session", preview="", otherwise="/")


@post("/owner/session", status_code=200, responses=REFUSED)
async def open_owner_link(request: HttpRequest, data: JSONBody[Opening]) -> Response[Welcomed]:
    """Keep the owner's key in this browser's cookie."""
    if not access.is_owner_key(request, data.token):
        raise Denied(401, "That link is from an earlier start. Start Kayfabe again, and it opens a new one.")
    cookie = Cookie(
        key=access.owner_cookie(request),
        value=data.token,
        max_age=access.COOKIE_SECONDS,
        httponly=True,
        secure=access.is_secure(request),
        samesite="lax",
    )
    return Response(Welcomed("/"), cookies=[cookie])


@get("/owner/promotions", responses=REFUSED)
async def every_promotion(request: HttpRequest) -> list[Owned]:
    """Every promotion on this server."""
    _check_owner(request)
    return await owned(request)


async def owned(request: HttpRequest) -> list[Owned]:
    found = await asyncio.to_thread(rooms_of(request).folder.promotions)
    return [Owned(*each) for each in sorted(found, key=lambda each: each.name.casefold())]


@post("/owner/promotions/{code:str}/session", status_code=200, responses=REFUSED)
async def take_founders_seat(request: HttpRequest, code: FromPath[str]) -> Response[Seated]:
    """Take Creative's seat, or the host's."""
    _check_owner(request)
    visit = await enter(request, code)
    if visit.seat != visit.room.founder:
        visit = await access.issue(visit.room, visit.room.founder)
    return access.seated(request, visit)


@post("/owner/promotions/{code:str}/links", responses=REFUSED)
async def link_for_founder(request: HttpRequest, code: FromPath[str]) -> Link:
    """A link to Creative's seat, or the host's, for someone at another device."""
    _check_owner(request)
    room = (await enter(request, code)).room
    return await link_to(request, Visit(room, None), room.founder)


@put("/owner/sharing", responses=REFUSED)
async def share(request: HttpRequest) -> Sharing:
    """Start opening a Cloudflare quick tunnel. Invitations take its address once it is open."""
    _check_owner(request)
    try:
        (reach := rooms_of(request).reach).share()
    except NotInstalled as problem:
        raise Denied(409, str(problem)) from None
    return reach.sharing


@delete("/owner/sharing", status_code=200, responses=REFUSED)
async def stop_sharing(request: HttpRequest) -> Sharing:
    """Close the tunnel."""
    _check_owner(request)
    await (reach := rooms_of(request).reach).stop_sharing()
    return reach.sharing


ROUTES: list[ControllerRouterHandler] = [
    owner_link,
    api("Owner", open_owner_link, every_promotion, take_founders_seat, link_for_founder, share, stop_sharing),
]
