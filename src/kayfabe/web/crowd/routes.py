"""A reaction goes to every screen as an event. It changes no number, and is never saved."""

from litestar import post
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler

from kayfabe.engine.errors import Illegal
from kayfabe.engine.views import Show
from kayfabe.web.http.api import REFUSED, Body, Done, api
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest, enter, rooms_of
from kayfabe.web.live.events import Noise, Reaction
from kayfabe.web.live.followers import PatchFollower
from kayfabe.web.live.part import Part
from kayfabe.web.live.screen import Screen


class Reacting(Body):
    """`lets_go` is chanted for `who`, a wrestler on screen."""

    noise: Noise
    who: str | None = None


class Watching(Part, frozen=True):
    """A spectator is shown only what is public."""


def _on_screen(show: Show) -> tuple[str, ...]:
    return show.match.in_ring if show.match else show.episode.segment.who if show.episode.segment else ()


@post("/rooms/{code:str}/reactions", status_code=200, responses=REFUSED)
async def react(request: HttpRequest, code: FromPath[str], data: JSONBody[Reacting]) -> Done:
    """Cheer, boo or start a chant. It needs no seat."""
    visit, rooms = await enter(request, code), rooms_of(request)
    room, show = visit.room, visit.room.moment.show
    if not show.promotion.settings.reactions:
        raise Illegal("Crowd reactions are switched off at this table.")
    if not show.episode.on_air:
        raise Illegal("The show is not on the air.")
    named = data.noise == "lets_go"
    if named and data.who not in _on_screen(show):
        raise Illegal("Chant for someone who is on screen.")
    rooms.voices.spend(room.code + access.client(request) if visit.seat.kind == "spectator" else visit.sender)
    rooms.arenas.spend(room.code)
    frame = {"events": [Reaction(data.noise, data.who if named else None)]}
    for watcher in room.watchers:
        if isinstance(watcher, PatchFollower):
            watcher.send(frame)
    return Done()


SCREEN = Screen("watch", "Watching", lambda context, before: Watching(), public=True)
ROUTES: list[ControllerRouterHandler] = [api("Crowd", react)]
