"""Serves the screens that are still drawn as HTML panels."""

from typing import Any
from urllib.parse import urlencode

from litestar import Response
from markupsafe import Markup

from kayfabe.web.http.templating import page
from kayfabe.web.live import access
from kayfabe.web.live import context as live
from kayfabe.web.live.access import Connection, HttpRequest, Visit
from kayfabe.web.live.followers import Follower
from kayfabe.web.panels import Context, Screen
from kayfabe.web.panels.drawing import Drawing


def context(connection: Connection, visit: Visit) -> Context:
    return Context(visit.room, visit.key, access.params(connection), access.caller(connection).addresses)


def screen_page(request: HttpRequest, screen: Screen, visit: Visit) -> Response[str]:
    room, now = visit.room, context(request, visit)
    query = f"?{urlencode(now.params)}" if now.params else ""
    inputs = {
        "room_code": room.code,
        "live_url": f"/r/{room.code}/{screen.name}/live{query}",
        "panels": {panel.id: Markup(panel.draw(now)) for panel in screen.panels},
        "promotion_name": room.name,
        "screen": screen.name,
        "seat": visit.seat,
        "params": now.params,
    }
    return page(screen.template, **(inputs | (screen.inputs(now) if screen.inputs else {})))


class PanelFollower(Follower):
    binary = True

    def __init__(self, screen: Screen, first: live.Context) -> None:
        super().__init__(first.room, first.key, first.params, first.caller)
        self._drawing = Drawing(screen.panels)

    def changes(self) -> dict[str, Any]:
        changed = self._drawing.changes(Context(self.room, self.key, self.params, self.caller.addresses))
        return {"panels": changed} if changed else {}
