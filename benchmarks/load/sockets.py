"""A table's eight sockets, opened as browsers open them, and the time from a command to the last one's update."""

import asyncio
import secrets
from time import perf_counter
from typing import Any, cast

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from load.promotions import Promotion
from load.taps import People, State, Tap

HOST = "127.0.0.1"
PATIENCE = 30
"""Seconds. A server that takes longer to answer ends the run."""
_GRACE = 0.005


def _apply(state: State, operation: dict[str, Any]) -> None:
    """One step of a JSON Patch. The jsonpatch library is too slow for the generator to stay ahead of the server."""
    *steps, last = operation["path"].split("/")[1:]
    parent: Any = state
    for step in steps:
        parent = parent[int(step) if isinstance(parent, list) else step]
    key = int(last) if isinstance(parent, list) else last
    if operation["op"] == "remove":
        del parent[key]
    elif operation["op"] == "add" and isinstance(parent, list):
        parent.insert(int(last), operation["value"])
    else:
        parent[key] = operation["value"]


class Socket(asyncio.Protocol):
    def __init__(self, table: "Sockets", seat: int) -> None:
        screen = "play" if seat else "creative"
        self._wire = ClientProtocol(parse_uri(f"ws://{HOST}:{table.port}/r/{table.promotion.code}/{screen}/live"))
        self._token = table.promotion.tokens[seat]
        self._table = table
        self.state: State = {}
        self.first_bytes = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        request = self._wire.connect()
        request.headers["Authorization"] = f"Bearer {self._token}"
        self._wire.send_request(request)
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if isinstance(event, Frame) and event.opcode in (Opcode.TEXT, Opcode.BINARY):
                frame = msgspec.json.decode(event.data)
                if "snapshot" in frame:
                    self.state.update(frame["snapshot"])
                    self.first_bytes = len(event.data)
                for operation in frame.get("patch", ()):
                    _apply(self.state, operation)
                self._table.hear(self, frame, len(event.data))
            elif isinstance(event, Frame) and event.opcode is Opcode.PONG:
                self._table.caught_up(self)
        self._flush()

    def send(self, message: dict[str, Any]) -> None:
        self._wire.send_text(msgspec.json.encode(message))
        self._flush()

    def ping(self) -> None:
        self._wire.send_ping(b"")
        self._flush()

    def _flush(self) -> None:
        if data := b"".join(self._wire.data_to_send()):
            self.transport.write(data)


class Sockets:
    """A command gives each seat one update, or none if its screen is unchanged.

    The server has written them all before it reads again. So a seat that is still silent after the acknowledgement
    is pinged, and if the pong comes first it was due nothing.
    """

    def __init__(self, port: int, promotion: Promotion, seed: int) -> None:
        self.port = port
        self.promotion = promotion
        self.seats = [Socket(self, seat) for seat in range(len(promotion.tokens))]
        self.people = People(promotion, [seat.state for seat in self.seats], seed)
        self.bytes = 0
        self._loop = asyncio.get_running_loop()
        self._silent: set[Socket] = set()
        self._pinged: set[Socket] = set()
        self._acknowledged = False
        self._updated_at = 0.0
        self._done: asyncio.Future[None] = self._loop.create_future()
        self._fence: asyncio.TimerHandle | None = None

    async def open(self) -> None:
        for seat in self.seats:
            await self.join(seat)
        await self.catch_up()

    async def catch_up(self) -> None:
        """Waits until every seat has had all that the server has sent."""
        self._expect(set(self.seats), acknowledged=True)
        self._ping_the_silent()
        await self._settled()

    async def join(self, seat: Socket) -> int:
        """The bytes that it takes to bring a new socket up to date."""
        self._expect({seat}, acknowledged=True)
        await self._loop.create_connection(lambda: seat, HOST, self.port)
        await self._settled()
        return seat.first_bytes

    def close(self) -> None:
        for seat in self.seats:
            seat.transport.close()

    async def play(self, tap: Tap | None = None) -> tuple[float, float]:
        """When the command was sent, and when the last update came. Raises if it is refused."""
        tap = tap or self.people.next()
        self._expect(set(self.seats), acknowledged=False)
        sent_at = perf_counter()
        self.seats[tap.seat].send({"offer": tap.offer, "args": tap.args, "id": secrets.token_hex(12)})
        try:
            await self._settled()
        except RuntimeError as problem:
            raise RuntimeError(f"{tap} failed: {problem}") from None
        return sent_at, self._updated_at

    def hear(self, seat: Socket, frame: dict[str, Any], size: int) -> None:
        if "beat" in frame or self._done.done():
            return
        if frame.keys() - {"snapshot", "script", "patch", "events", "ack"}:
            self._done.set_exception(RuntimeError(frame))
            return
        self.bytes += size
        self._updated_at = perf_counter()
        if seat not in self._pinged:
            self._silent.discard(seat)
        if "ack" in frame:
            self._acknowledged = True
            self._fence = self._loop.call_later(_GRACE, self._ping_the_silent)
        self._check()

    def caught_up(self, seat: Socket) -> None:
        self._pinged.discard(seat)
        self._silent.discard(seat)
        self._check()

    def _expect(self, seats: set[Socket], *, acknowledged: bool) -> None:
        self._silent, self._acknowledged, self._done = seats, acknowledged, self._loop.create_future()

    def _ping_the_silent(self) -> None:
        self._pinged = set(self._silent)
        for seat in self._pinged:
            seat.ping()

    def _check(self) -> None:
        if self._acknowledged and not self._silent and not self._done.done():
            if self._fence:
                self._fence.cancel()
            self._done.set_result(None)

    async def _settled(self) -> None:
        async with asyncio.timeout(PATIENCE):
            await self._done
