"""What the JSON API tells a program about its seat."""

from typing import Any

import msgspec
from litestar import websocket
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.views import View
from kayfabe.engine.views.log import Line
from kayfabe.web.live import access
from kayfabe.web.live.context import Context
from kayfabe.web.live.followers import Follower, PatchFollower
from kayfabe.web.live.sockets import Socket, serve

LOG_LINES = 100


class SeatView(msgspec.Struct):
    """All that a seat knows and can do. Creative's `view` also has `office`, `roster`, `card`, `booked` and `cues`."""

    view: View
    offers: list[Offer]
    log: tuple[Line, ...]


def seat_view(context: Context, act_for: str | None) -> SeatView:
    return SeatView(context.view, context.table.offers(context.seat, act_for=act_for), context.log)


def _parts(context: Context) -> dict[str, Any]:
    now = seat_view(context, context.act_for)
    return {"view": now.view, "offers": now.offers, "log": now.log[-LOG_LINES:]}


class WholeFollower(Follower):
    """A socket that is sent each changed part whole, and no patches."""

    _sent: dict[str, Any] = {}

    def changes(self) -> dict[str, Any]:
        before, self._sent = self._sent, _parts(self.context())
        return {name: part for name, part in self._sent.items() if before.get(name) != part}


class JsonPatchFollower(PatchFollower):
    def parts(self) -> dict[str, Any]:
        return _parts(self.context())


@websocket("/api/rooms/{code:str}/live")
async def json_socket(socket: Socket, code: FromPath[str]) -> None:
    async def arrive() -> Follower:
        visit, params = await access.enter(socket, code), access.params(socket)
        kind = JsonPatchFollower if params.get("frames") == "patches" else WholeFollower
        return kind(visit.room, visit.key, params)

    await serve(socket, arrive())


ROUTES: list[ControllerRouterHandler] = [json_socket]
