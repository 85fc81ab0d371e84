"""A socket that is following a room, and what it has been sent."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import msgspec

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.views import View
from kayfabe.engine.views.log import Line
from kayfabe.journal import Key
from kayfabe.web.panels import Context, Screen, seat_of
from kayfabe.web.panels.drawing import Drawing

if TYPE_CHECKING:
    from kayfabe.web.live.room import Room

logger = logging.getLogger(__name__)
_encode = msgspec.json.Encoder().encode

BACKLOG = 1024 * 1024
"""Bytes that may wait for one socket. Past that it is dropped, and catches up by reconnecting."""
LOG_LINES = 100
RECENTLY = 1.2
"""In seconds."""


class Watcher:
    """Sending only ever queues, so a stalled phone holds up nobody."""

    def __init__(
        self, room: "Room", key: Key | None, params: Mapping[str, str], addresses: tuple[str, ...] = ()
    ) -> None:
        self.room = room
        self.key = key
        self.seat = seat_of(key)
        self.params = params
        self.addresses = addresses
        self.dropped = False
        self.on_drop: Callable[[], object] = lambda: None
        self._queue: list[bytes | None] = []
        self._queued = 0
        self._sent_at = 0.0
        self._ready: asyncio.Future[None] | None = None

    def context(self) -> Context:
        return Context(self.room, self.key, self.params, self.addresses)

    def changes(self) -> dict[str, Any]:
        """The frame that brings it up to date. Empty if it is."""
        raise NotImplementedError

    def refresh(self) -> None:
        try:
            frame = self.changes()
        except Exception:
            # The command is already saved, and the other seats must still hear of it.
            logger.exception("A screen in room %s could not be drawn.", self.room.code)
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
        """Shows that the line is alive, unless something else just has."""
        if time.monotonic() - self._sent_at > RECENTLY:
            self.send({"beat": 1})

    def dismiss(self, go: str) -> None:
        """Sends it elsewhere, and hangs up."""
        self.send({"go": go})
        self._queue.append(None)

    async def next_frame(self) -> bytes | None:
        """None once it has been dismissed."""
        while not self._queue:
            self._ready = asyncio.get_running_loop().create_future()
            await self._ready
        data = self._queue.pop(0)
        self._queued -= len(data or b"")
        return data


class ScreenWatcher(Watcher):
    """A browser, which is sent panels."""

    def __init__(
        self, screen: Screen, room: "Room", key: Key | None, params: Mapping[str, str], addresses: tuple[str, ...]
    ) -> None:
        super().__init__(room, key, params, addresses)
        self._screen = screen
        self._drawing = Drawing(screen.panels)

    def changes(self) -> dict[str, Any]:
        try:
            changed = self._drawing.changes(self.context())
        except Exception:
            self._drawing = Drawing(self._screen.panels)  # It counts some panels as sent that never will be.
            raise
        return {"panels": changed} if changed else {}


class Picture(msgspec.Struct):
    """All that a seat knows and can do. Creative's `view` also has `office`, `roster`, `card`, `booked` and `cues`."""

    view: View
    offers: list[Offer]
    log: tuple[Line, ...]


def picture(context: Context, act_for: str | None) -> Picture:
    return Picture(context.view, context.table.offers(context.seat, act_for=act_for), context.log)


class JsonWatcher(Watcher):
    """A program, which is sent whichever parts of its `Picture` changed."""

    _sent: dict[str, Any] = {}

    def changes(self) -> dict[str, Any]:
        context, before = self.context(), self._sent
        now = picture(context, context.act_for)
        self._sent = {"view": now.view, "offers": now.offers, "log": now.log[-LOG_LINES:]}
        return {part: value for part, value in self._sent.items() if before.get(part) != value}
