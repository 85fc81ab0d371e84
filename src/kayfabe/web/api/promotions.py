"""The JSON API for a promotion: founding it, playing in it and deleting it."""

from typing import Annotated

from litestar import Response, delete, get, post
from litestar.params import FromPath, JSONBody, QueryParameter
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.forms import Command
from kayfabe.engine.table import Table
from kayfabe.rules.vocabulary import FIRST, EditionId
from kayfabe.web.api.frames import SeatView, seat_view
from kayfabe.web.http.api import REFUSED, Body, api
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest, Seated, Visit, cookie, enter, enter_to_act, rooms_of
from kayfabe.web.live.context import Context
from kayfabe.web.live.roles import FOUNDERS, SEATED


class Founding(Body):
    name: str
    edition: EditionId = FIRST
    host_key: str = ""


class Confirmation(Body):
    name: str


class Deleted(Struct):
    go: str


class Accepted(Struct):
    """`repeat` says that this id had already counted, so nothing was done again."""

    ack: str
    repeat: bool


@post("/rooms", responses=REFUSED)
async def found_promotion(request: HttpRequest, data: JSONBody[Founding]) -> Response[Seated]:
    """Found a promotion, and take Creative's seat."""
    table = Table.new(data.name, edition=data.edition, shows_odds=False)
    return await access.found(request, table.entries, host_key=data.host_key)


@delete("/rooms/{code:str}/promotion", status_code=200, responses=REFUSED)
async def delete_promotion(
    request: HttpRequest, code: FromPath[str], data: JSONBody[Confirmation]
) -> Response[Deleted]:
    """Delete the promotion and its backups for good. Send its `name` to confirm. Creative or the host only."""
    room = (await enter(request, code, *FOUNDERS)).room
    if data.name.casefold().split() != room.name.casefold().split():
        raise Illegal(f"Nothing was deleted. To confirm, type the promotion's name: {room.name}")
    await rooms_of(request).delete(room.code)
    return Response(Deleted("/"), cookies=[cookie(request, Visit(room, None))])


@get("/rooms/{code:str}/view", responses=REFUSED)
async def view(
    request: HttpRequest, code: FromPath[str], act_for: Annotated[str, QueryParameter(name="for")] = ""
) -> SeatView:
    """What this seat knows, what it can do, and the Episode's log. With no token it is a spectator's.

    Creative or the host can ask `for` a wrestler, and get that wrestler's offers.
    """
    visit = await enter(request, code)
    return seat_view(Context(visit.room, visit.key, {}), act_for or None)


@post("/rooms/{code:str}/commands", status_code=200, responses=REFUSED)
async def command(request: HttpRequest, code: FromPath[str], data: JSONBody[Command]) -> Accepted:
    """Answer an offer. It is on the disk before the reply. Give it an `id`, and sending it twice is safe."""
    visit = await enter_to_act(request, code, *SEATED)
    return Accepted(data.id, await visit.room.submit(visit.seat, data) is None)


ROUTES: list[ControllerRouterHandler] = [api("Play", found_promotion, delete_promotion, view, command)]
