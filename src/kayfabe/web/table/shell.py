"""The page that holds a live screen, and the socket that fills it."""

from functools import cache
from typing import Any
from urllib.parse import urlencode

import msgspec
from litestar import Response, get, websocket
from litestar.params import FromPath
from litestar.response import Redirect
from litestar.types import ControllerRouterHandler

from kayfabe.rules.odds import odds
from kayfabe.web.http.errors import Denied
from kayfabe.web.http.guard import content_policy
from kayfabe.web.http.templating import fingerprint, page
from kayfabe.web.live import access
from kayfabe.web.live.access import Connection, HttpRequest, Visit, enter
from kayfabe.web.live.followers import Follower, ScreenFollower
from kayfabe.web.live.part import Part
from kayfabe.web.live.screen import Screen
from kayfabe.web.live.sockets import Socket, serve
from kayfabe.web.table.public import public

_BONUSES = range(-6, 9)
"""Beyond these, every roll has the same tier."""


class Chances(Part, frozen=True):
    """In percent."""

    bonus: int
    full: int
    partial: int
    botch: int


@cache
def _odds_table() -> str:
    def chances(bonus: int) -> Chances:
        exact = odds(bonus, 0, False)
        full, botch = round(exact.full * 100), round(exact.botch * 100)
        return Chances(bonus=bonus, full=full, partial=100 - full - botch, botch=botch)

    return msgspec.json.encode([chances(bonus) for bonus in _BONUSES]).decode()


def _version(screen: Screen[Any]) -> str:
    return fingerprint(f"bundle/{screen.name}.js")


async def _open(connection: Connection, code: str, name: str) -> tuple[Screen[Any], Visit]:
    screen: Screen[Any] | None = connection.app.state.screens.get(name)
    if screen is None:
        raise Denied(404, "There is no page at that address.")
    return screen, await enter(connection, code, *(() if screen.public else screen.roles), public=screen.public)


@get("/r/{code:str}/{name:str}", include_in_schema=False)
async def screen_page(request: HttpRequest, code: FromPath[str], name: FromPath[str]) -> Response[Any]:
    screen, visit = await _open(request, code, name)
    room, params = visit.room, access.params(request)
    if request.scope["raw_path"].endswith(b"/"):
        return Redirect(f"/r/{room.code}/{name}{f'?{urlencode(params)}' if params else ''}", status_code=303)
    response = page(
        "table/shell.html",
        screen=screen,
        room_code=room.code,
        promotion_name=room.name,
        version=_version(screen),
        odds=_odds_table(),
    )
    if screen.overlays and params.get("overlay"):
        policy = content_policy(request.headers.get("host", ""), any_styles=True)
        response.set_header("content-security-policy", policy)
    if visit.token:
        response.set_cookie(access.cookie(request, visit))  # Renewed, so that it never expires.
    return response


@websocket("/r/{code:str}/{name:str}/live")
async def screen_socket(socket: Socket, code: FromPath[str], name: FromPath[str]) -> None:
    async def arrive() -> Follower:
        screen, visit = await _open(socket, code, name)
        return ScreenFollower(screen, public, _version(screen), access.context(socket, visit))

    await serve(socket, arrive())


ROUTES: list[ControllerRouterHandler] = [screen_page, screen_socket]
