"""Who is reading the season: someone with a seat, or a fan at the public address, who must never learn the code."""

from typing import NamedTuple

from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import SPECTATOR, Seat
from kayfabe.journal import StorageError
from kayfabe.web.drawing.addresses import drawing_url, portrait_url
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import Connection, enter, rooms_of
from kayfabe.web.live.roles import SEATED, Role
from kayfabe.web.live.room import Room

SEATED_HOME = "/r/{code:str}/season"
FANS_HOME = "/fans/{fan_key:str}"


class Reader(NamedTuple):
    room: Room
    home: str
    """The address of the first page."""
    seat: Seat = SPECTATOR

    @property
    def is_fan(self) -> bool:
        return self.seat is SPECTATOR

    def face(self, wrestler: Wrestler) -> str:
        if not self.is_fan:
            return portrait_url(wrestler, self.room.code)
        return f"{self.home}/portrait/{wrestler.portrait}" if wrestler.portrait else drawing_url(wrestler)


async def reader_of(connection: Connection, roles: tuple[Role, ...] = SEATED) -> Reader:
    """At the public address everyone is a fan, whatever cookies they hold."""
    if (key := connection.path_params.get("fan_key")) is None:
        visit = await enter(connection, connection.path_params["code"], *roles)
        return Reader(visit.room, f"/r/{visit.room.code}/season", visit.seat)
    rooms = rooms_of(connection)
    if (code := rooms.folder.fans.code_of(key)) is None:
        raise Denied(404, "These pages are not public, or their address has changed. Ask whoever sent you the link.")
    try:
        return Reader(await rooms.get(code), f"/fans/{key}")
    except StorageError:  # Its message can contain the room code.
        raise Denied(503, "These pages cannot be opened just now. Try again later.") from None
