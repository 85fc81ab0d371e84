"""Opening the season's pages to the public, and closing them again."""

from litestar import Response, delete, get, put
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from kayfabe.web.http.api import REFUSED, Done, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import Connection, HttpRequest, caller, enter_to_act, rooms_of
from kayfabe.web.live.roles import FOUNDERS
from kayfabe.web.live.room import Room
from kayfabe.web.portraits.pictures import media_type
from kayfabe.web.season.changes import FANS
from kayfabe.web.season.readers import reader_of

PATH = "/rooms/{code:str}/season/public"


class Published(Struct):
    url: str


def public_address(connection: Connection, room: Room) -> str:
    """The address of the fans' pages, on the same host as the invitation. Empty unless they are public."""
    key, asker = rooms_of(connection).folder.fans.key_of(room.code), caller(connection)
    host = (asker.invitation(room.code, room.address) or asker.origin).removesuffix(f"/r/{room.code}")
    return f"{host}/fans/{key}" if key else ""


@put(PATH, responses=REFUSED)
async def publish_season(request: HttpRequest, code: FromPath[str]) -> Published:
    """Let anyone with the address read the season's pages. It gives no seat, and does not hold the room code."""
    room = (await enter_to_act(request, code, *FOUNDERS)).room
    rooms_of(request).folder.fans.issue(room.code)
    return Published(public_address(request, room))


@delete(PATH, status_code=200, responses=REFUSED)
async def unpublish_season(request: HttpRequest, code: FromPath[str]) -> Done:
    """Revoke the public address. Publishing again gives a new one."""
    room = (await enter_to_act(request, code, *FOUNDERS)).room
    rooms_of(request).folder.fans.revoke(room.code)
    for watcher in room.watchers:
        if watcher.holder == FANS:
            watcher.dismiss("/")
    return Done()


@get("/portrait/{key:str}")
async def portrait(request: HttpRequest, key: FromPath[str]) -> Response[bytes]:
    room = (await reader_of(request)).room
    known = any(each.portrait == key and not each.hidden for each in room.table.state.wrestlers.values())
    if not known or not (picture := await room.store(room.journal.blob, key)):
        raise Denied(404, "There is no such portrait.")
    return Response(picture, media_type=media_type(picture), headers={"cache-control": "private, max-age=3600"})


ROUTES: list[ControllerRouterHandler] = [api("Season", publish_season, unpublish_season)]
