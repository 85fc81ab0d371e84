"""A socket as its room knows it: a seat, and the frames that are waiting to go out."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

import msgspec

from kayfabe.journal import Key
from kayfabe.web.live.roles import seat_of

logger = logging.getLogger(__name__)
_encode = msgspec.json.Encoder().encode

BACKLOG = 1024 * 1024
"""Bytes that may wait for one socket. Past that it is dropped, and catches up by reconnecting."""
RECENTLY = 1.2
"""In seconds."""


class Watcher:
    """A connected socket. Sending only ever queues, so a stalled phone holds up nobody."""

    binary = False
    """Its frames go as bytes. Decoding them, for the server to encode them again, costs a tenth of each command."""

    def __init__(self, key: Key | None) -> None:
        self.key = key
        self.seat = seat_of(key)
        self.holder = ""
        """Whose allowance of sockets it takes. Empty for a spectator's."""
        self.second = ""
        """The id of the other key on a shared phone. Its player counts as connected too."""
        self.dropped = False
        self.on_drop: Callable[[], object] = lambda: None
        self._queue: list[bytes | None] = []
        self._queued = 0
        self._sent_at = 0.0
        self._ready: asyncio.Future[None] | None = None

    def changes(self) -> dict[str, Any]:
        """The frame that brings it up to date. Empty if it is."""
        raise NotImplementedError

    def refresh(self) -> None:
        try:
            frame = self.changes()
        except Exception:
            # The command is already saved, and the other seats must still hear of it.
            logger.exception("A screen could not be drawn.")
            frame = {"notice": "This screen could not be drawn. The game is saved; try reloading."}
        if frame:
            self.send(frame)

    def send(self, frame: dict[str, Any]) -> None:
        if self._queued > BACKLOG:
            self.dropped = True
            self.on_drop()
            return
        data = _encode(frame)
        self._queued += len(data)
        self._queue.append(data)
        self._sent_at = time.monotonic()
        if self._ready and not self._ready.done():
            self._ready.set_result(None)

    def beat(self) -> None:
        """Sends a heartbeat, unless another frame has just been sent."""
        if time.monotonic() - self._sent_at > RECENTLY:
            self.send({"beat": 1})

    def dismiss(self, go: str) -> None:
        """Sends it elsewhere, and hangs up."""
        self.send({"go": go})
        self._queue.append(None)

    async def next_frame(self) -> bytes | None:
        """Waits for the next frame to send. Returns None once the socket has been dismissed."""
        while not self._queue:
            self._ready = asyncio.get_running_loop().create_future()
            await self._ready
        data = self._queue.pop(0)
        self._queued -= len(data or b"")
        return data
