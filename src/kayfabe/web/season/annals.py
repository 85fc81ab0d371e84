"""A room's history, kept up to date off the event loop for as long as the room is open."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from weakref import WeakKeyDictionary

from kayfabe.engine.errors import Stale
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import Seat
from kayfabe.season import Chronicle, History, Missing, Titles
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.room import Room

T = TypeVar("T")
_TRIES = 10

_chronicles: WeakKeyDictionary[Room, Chronicle] = WeakKeyDictionary()


async def consult(room: Room, work: Callable[[History, Titles], T]) -> T:
    """Runs `work` in a thread, on the history as it now stands. What the history lacks is a 404."""
    if (chronicle := _chronicles.get(room)) is None:
        chronicle = _chronicles[room] = Chronicle()
    seq = room.table.seq

    def run() -> T:
        history = chronicle.catch_up(room.journal, seq)
        return work(history, Titles(history))

    try:
        return await asyncio.to_thread(run)
    except Missing as problem:
        raise Denied(404, str(problem)) from None


async def correct(room: Room, seat: Seat, command_for: Callable[[History], Command]) -> None:
    """Submits a command that is worked out from the history, and works it out again if play gets in first."""
    for _ in range(_TRIES):
        seq = room.table.seq
        command = await consult(room, lambda past, _: command_for(past))
        with suppress(Stale):
            await room.submit(seat, command, after=seq)
            return
    raise Stale("The table is too busy to correct the history. Try again in a moment.")
