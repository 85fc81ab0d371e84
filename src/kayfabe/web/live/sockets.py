"""Serving a WebSocket: frames go out as they are queued, and commands come in."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket
from litestar.exceptions import WebSocketDisconnect

from kayfabe.engine.errors import Clash, Malformed, WrongSeat
from kayfabe.engine.model.forms import Command
from kayfabe.journal import NotFound
from kayfabe.web.http.errors import REFUSALS, Denied
from kayfabe.web.live.access import Visit, rooms_of, socket_holder
from kayfabe.web.live.followers import Follower

logger = logging.getLogger(__name__)
Socket = WebSocket[Any, Any, Any]
_GONE = (WebSocketDisconnect, OSError, RuntimeError)


async def serve(socket: Socket, arriving: Awaitable[Follower]) -> None:
    try:
        follower = await arriving
        follower.holder, limits = socket_holder(socket, follower.room), rooms_of(socket).config.limits
        follower.room.attach(follower, limits.sockets_per_seat if follower.holder else limits.spectators)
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
                follower.on_drop = lambda: None if line.expired() else line.reschedule(0)
                writing = asyncio.create_task(_write(socket, follower))
                try:
                    await _read(socket, follower)
                finally:
                    writing.cancel()
    finally:
        follower.room.detach(follower)


async def _write(socket: Socket, follower: Follower) -> None:
    with suppress(*_GONE):
        while (data := await follower.next_frame()) is not None:
            if follower.binary:
                await socket.send({"type": "websocket.send", "text": None, "bytes": data})
            else:
                await socket.send({"type": "websocket.send", "text": data.decode(), "bytes": None})
            del data  # Or it would be kept until the next one, on every socket.
        await socket.close()
    follower.on_drop()


async def _read(socket: Socket, follower: Follower) -> None:
    commands, sender = rooms_of(socket).commands, Visit(follower.room, follower.key).sender
    largest = rooms_of(socket).config.limits.message_bytes
    while (event := await socket.receive())["type"] == "websocket.receive":
        command_id = ""
        try:
            message = _parse(raw := event.get("bytes") or (event.get("text") or "").encode())
            command_id = given if isinstance(given := message.get("id"), str) else ""
            commands.spend(sender)
            if len(raw) > largest:
                raise Denied(413, "That is too large for this server to accept.")
            await _obey(follower, message)
        except Clash as clash:
            follower.send({"refused": command_id, "reason": str(clash), "present": clash.present})
        except REFUSALS as problem:
            follower.send({"refused": command_id, "reason": str(problem)})
        except Exception:
            logger.exception("A command in room %s failed.", follower.room.code)
            follower.send({"refused": command_id, "reason": "Kayfabe hit a fault of its own, and could not do that."})


def _parse(raw: bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(raw, type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        raise Malformed("A message must be a JSON object.") from None


async def _obey(follower: Follower, message: dict[str, Any]) -> None:
    try:
        if "params" in message:
            asked = msgspec.convert(message["params"], dict[str, str | None])
            follower.params = {name: value for name, value in asked.items() if value is not None}
            follower.refresh()
            return
        command = msgspec.convert(message, Command)
    except msgspec.ValidationError as problem:
        raise Malformed(f"That message does not fit: {problem}.") from None
    if follower.seat.kind == "spectator" or not follower.room.admits(follower.key):
        raise WrongSeat("You have no seat in this room. Join it first.")
    await follower.room.submit(follower.seat, command)
    follower.send({"ack": command.id})
