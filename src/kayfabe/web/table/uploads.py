"""What a wrestler's portrait and entrance music share: who may set one, and clearing away the old file."""

from collections.abc import Awaitable, Callable
from typing import Literal

from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import Connection, Visit, enter, rooms_of
from kayfabe.web.live.roles import SEATED
from kayfabe.web.live.room import Room

UploadKind = Literal["portrait", "music"]


async def admit(connection: Connection, code: str, wrestler: str, kind: UploadKind) -> Visit:
    """Refuses anyone who may not set this. A player gets one refusal for any id, so it reveals no surprise NPW."""
    visit = await enter(connection, code, *SEATED)
    if not visit.room.table.offers_of(visit.seat, f"set_{kind}", item=wrestler):
        if visit.seat.is_creative:
            raise Denied(404, "There is no such wrestler.")
        raise Denied(403, f"You can set only your own wrestler's {kind}.")
    return visit


def upload_guard(kind: UploadKind, most_bytes: int, too_large: str) -> Callable[[Connection, object], Awaitable[None]]:
    """A route guard that checks the sender and the stated length before any of the body is read."""

    async def guard(connection: Connection, _: object) -> None:
        visit = await admit(connection, connection.path_params["code"], connection.path_params["wrestler"], kind)
        rooms_of(connection).commands.spend(visit.sender)
        length = connection.headers.get("content-length", "")
        if length.isdecimal() and int(length) > most_bytes:
            raise Denied(413, too_large)

    return guard


async def delete_unused(room: Room, *keys: str) -> None:
    """Deletes each of these uploads that is no wrestler's portrait or clip."""
    in_use = {key for each in room.table.state.wrestlers.values() for key in (each.clip, each.portrait)}
    for unused in set(keys) - {"", *in_use}:
        await room.store(room.journal.delete_blob, unused)
