"""The seat that a browser holds, and the second one on a phone that two players share."""

from litestar import Response, delete, post
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from kayfabe.engine.model.seats import Seat
from kayfabe.journal.keys import key_id
from kayfabe.web.http.api import REFUSED, Body, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.live import access
from kayfabe.web.live.access import SECOND_COOKIE, HttpRequest, Seated, Visit, enter
from kayfabe.web.live.part import Part
from kayfabe.web.live.room import Room
from kayfabe.web.seats import switching

SESSION = "/rooms/{code:str}/session"


class Opening(Body):
    token: str


class Sitting(Opening):
    """With `keep_both`, the player's seat that this browser holds becomes its second seat."""

    keep_both: bool = False


class LinkPreview(Part, frozen=True):
    """Whose seat a link `opens`, and whose it `replaces` in this browser, if that is another's."""

    opens: str
    replaces: str | None
    can_keep_both: bool


class Left(Struct):
    go: str


def holder(room: Room, seat: Seat) -> str:
    player = room.table.state.players.get(seat.own.player or "")
    return player.name if player else "Creative"


def second_visit(request: HttpRequest, room: Room) -> Visit:
    """The visit for the browser's second cookie. It has no key unless that opens a player's seat, or asks for one."""
    key = room.keys.get(key_id(token := access.second_token(request, room)))
    return Visit(room, key, token) if key and key.seat.player else Visit(room, None)


async def _opened(request: HttpRequest, code: str, token: str) -> Visit:
    """The visit that a token opens. `token` may be a whole seat link, whatever address it was made for."""
    if not (token := token.rpartition("#")[2].strip()) or "/" in token:
        raise Denied(400, "That link is cut short. Copy all of it, including what follows the #.")
    return await enter(request, code, token=token)


def _held(request: HttpRequest, room: Room) -> Visit:
    return access.visit_with(room, request.cookies.get(access.COOKIE + room.code, ""))


@post(f"{SESSION}/preview", status_code=200, responses=REFUSED)
async def preview_link(request: HttpRequest, code: FromPath[str], data: JSONBody[Opening]) -> LinkPreview:
    """What keeping a token in this browser would do. It changes nothing."""
    new = await _opened(request, code, data.token)
    room = new.room
    held, second = _held(request, room).seat, second_visit(request, room).seat
    replaces = holder(room, held) if held.kind != "spectator" and held.own != new.seat.own else None
    can_keep_both = bool(held.player and new.seat.player) and second.player in (None, held.player, new.seat.player)
    return LinkPreview(holder(room, new.key.seat if new.key else new.seat), replaces, can_keep_both)


@post(SESSION, status_code=200, responses=REFUSED)
async def open_link(request: HttpRequest, code: FromPath[str], data: JSONBody[Sitting]) -> Response[Seated]:
    """Keep a token in this browser's cookie."""
    new = await _opened(request, code, data.token)
    response = access.seated(request, new)
    if data.keep_both:
        if not ((held := _held(request, new.room)).seat.player and new.seat.player):
            raise Denied(409, "Only two players' seats can share a browser.")
        response.set_cookie(access.cookie(request, held, SECOND_COOKIE))
    return response


@delete(SESSION, status_code=200, responses=REFUSED)
async def leave(request: HttpRequest, code: FromPath[str]) -> Response[Left]:
    """Forget the seat in this browser, and withdraw a claim that is still waiting."""
    room, key, _ = await enter(request, code)
    if key and key.pending:
        await room.store(room.journal.revoke, key)
        await room.reload_keys()
    if (spare := access.spare_visit(request, room)).key:
        forgotten = access.cookie(request, Visit(room, None), access.SPARE_COOKIE)
        return Response(Left(spare.home), cookies=[access.cookie(request, spare), forgotten])
    return Response(Left(f"/r/{room.code}"), cookies=[access.cookie(request, Visit(room, None))])


@post(f"{SESSION}/swap", status_code=200, responses=REFUSED)
async def swap(request: HttpRequest, code: FromPath[str]) -> Response[Left]:
    """Change this browser's seat with its second one. With no second, it goes to the invitation to get one."""
    first = await enter(request, code)
    if first.seat.is_creative:
        raise Denied(403, "Creative's seat sees every secret, so it cannot share a browser.")
    if access.spare_visit(request, first.room).seat.is_creative:
        raise Denied(403, "This browser holds Creative's seat too, so it cannot be shared.")
    second = second_visit(request, first.room)
    cookies = [access.cookie(request, second), access.cookie(request, first, SECOND_COOKIE)]
    return Response(Left(second.home), cookies=cookies)


@delete(f"{SESSION}/second", status_code=200, responses=REFUSED)
async def forget_second(request: HttpRequest, code: FromPath[str]) -> Response[Left]:
    """Forget this browser's second seat."""
    visit = await enter(request, code)
    return Response(Left(visit.home), cookies=[access.cookie(request, Visit(visit.room, None), SECOND_COOKIE)])


ROUTES: list[ControllerRouterHandler] = [
    api("Seats", preview_link, open_link, leave, swap, forget_second),
    *switching.ROUTES,
]
