"""The WebSockets: one for a screen's panels, and one for the API's JSON. Both take commands."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler

from kayfabe.engine.errors import Clash, Malformed, WrongSeat
from kayfabe.engine.model.forms import Command
from kayfabe.journal import NotFound
from kayfabe.web.front.pages import open_screen
from kayfabe.web.http.errors import REFUSALS, Denied
from kayfabe.web.live import access
from kayfabe.web.live.access import Visit, enter, rooms_of
from kayfabe.web.live.watchers import JsonWatcher, ScreenWatcher, Watcher

logger = logging.getLogger(__name__)
Socket = WebSocket[Any, Any, Any]
_GONE = (WebSocketDisconnect, OSError, RuntimeError)


@websocket("/r/{code:str}/{name:str}/live")
async def screen_socket(socket: Socket, code: FromPath[str], name: FromPath[str]) -> None:
    async def arrive() -> Watcher:
        screen, visit = await open_screen(socket, code, name)
        return ScreenWatcher(screen, visit.room, visit.key, access.params(socket), access.addresses(socket))

    await _serve(socket, arrive())


@websocket("/api/rooms/{code:str}/live")
async def json_socket(socket: Socket, code: FromPath[str]) -> None:
    async def arrive() -> Watcher:
        visit = await enter(socket, code)
        return JsonWatcher(visit.room, visit.key, access.params(socket))

    await _serve(socket, arrive())


async def _serve(socket: Socket, arriving: Awaitable[Watcher]) -> None:
    try:
        watcher = await arriving
        watcher.room.attach(watcher, rooms_of(socket).config.limits.sockets_per_seat)
    except REFUSALS as problem:
        go = problem.go if isinstance(problem, Denied) else "/" if isinstance(problem, NotFound) else None
        with suppress(*_GONE):
            await socket.accept()
            await socket.send_json({"go": go} if go else {"notice": str(problem)})
            await socket.close(1008)
        return
    try:
        with suppress(*_GONE):  # TimeoutError is one of them.
            await socket.accept()
            async with asyncio.timeout(None) as line:
                watcher.on_drop = lambda: None if line.expired() else line.reschedule(0)
                writing = asyncio.create_task(_write(socket, watcher))
                try:
                    await _read(socket, watcher)
                finally:
                    writing.cancel()
    finally:
        watcher.room.detach(watcher)


async def _write(socket: Socket, watcher: Watcher) -> None:
    # Decoding a screen's frames, for the server to encode them again, would cost a tenth of each command.
    binary = isinstance(watcher, ScreenWatcher)
    with suppress(*_GONE):
        while (data := await watcher.next_frame()) is not None:
            if binary:
                await socket.send({"type": "websocket.send", "text": None, "bytes": data})
            else:
                await socket.send({"type": "websocket.send", "text": data.decode(), "bytes": None})
            del data  # Or it would be kept until the next one, on every socket.
        await socket.close()
    watcher.on_drop()


async def _read(socket: Socket, watcher: Watcher) -> None:
    commands, sender = rooms_of(socket).commands, Visit(watcher.room, watcher.key).sender
    largest = rooms_of(socket).config.limits.message_bytes
    while (event := await socket.receive())["type"] == "websocket.receive":
        command_id = ""
        try:
            message = _parse(raw := event.get("bytes") or (event.get("text") or "").encode())
            command_id = given if isinstance(given := message.get("id"), str) else ""
            commands.spend(sender)
            if len(raw) > largest:
                raise Denied(413, "That is too large for this server to accept.")
            await _obey(watcher, message)
        except Clash as clash:
            watcher.send({"refused": command_id, "reason": str(clash), "present": clash.present})
        except REFUSALS as problem:
            watcher.send({"refused": command_id, "reason": str(problem)})
        except Exception:
            logger.exception("A command in room %s failed.", watcher.room.code)
            watcher.send({"refused": command_id, "reason": "Kayfabe hit a fault of its own, and could not do that."})


def _parse(raw: bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(raw, type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        raise Malformed("A message must be a JSON object.") from None


async def _obey(watcher: Watcher, message: dict[str, Any]) -> None:
    try:
        if "params" in message:
            asked = msgspec.convert(message["params"], dict[str, str | None])
            watcher.params = {name: value for name, value in asked.items() if value is not None}
            watcher.refresh()
            return
        command = msgspec.convert(message, Command)
    except msgspec.ValidationError as problem:
        raise Malformed(f"That message does not fit: {problem}.") from None
    if watcher.seat.kind == "spectator" or not watcher.room.admits(watcher.key):
        raise WrongSeat("You have no seat in this room. Join it first.")
    await watcher.room.submit(watcher.seat, command)
    watcher.send({"ack": command.id})


ROUTES: list[ControllerRouterHandler] = [screen_socket, json_socket]
