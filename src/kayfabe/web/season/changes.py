"""Telling an open season page that the history has changed, so that it fetches itself again."""

from collections.abc import AsyncGenerator
from typing import Any

from litestar import WebSocket, websocket_stream

from kayfabe.journal.keys import sender
from kayfabe.web.http.errors import REFUSALS
from kayfabe.web.live.access import rooms_of
from kayfabe.web.live.room import Room
from kayfabe.web.live.watchers import Watcher
from kayfabe.web.season.readers import reader_of

FANS = "fans"
"""They share an allowance of sockets of their own, so that they never crowd out the TV."""


class _Listener(Watcher):
    """A season page's socket. It counts as a spectator, so it hears no prep and marks nobody as present."""

    def __init__(self, room: Room, holder: str) -> None:
        super().__init__(None)
        self.holder = holder
        self._room = room

    def changes(self) -> dict[str, Any]:
        return {"changed": True} if self._room.moment.cause and self._room.moment.cause.kind != "prep" else {}


@websocket_stream("/changes")
async def changes(socket: WebSocket[Any, Any, Any]) -> AsyncGenerator[str, None]:
    limits = rooms_of(socket).config.limits
    try:
        reader = await reader_of(socket)
        listener = _Listener(reader.room, FANS if reader.is_fan else f"season {sender(reader.seat)}")
        reader.room.attach(listener, limits.spectators if reader.is_fan else limits.sockets_per_seat)
    except REFUSALS:
        yield '{"notice":"This page cannot follow the show."}'
        return
    try:
        yield '{"listening":true}'
        while not listener.dropped and (frame := await listener.next_frame()) is not None:
            yield frame.decode()
    finally:
        reader.room.detach(listener)
