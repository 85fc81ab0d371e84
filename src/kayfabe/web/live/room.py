"""A promotion that is in memory: its one writer, and everyone who is following it."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, ParamSpec, TypeVar

import msgspec

from kayfabe.engine.actions.prep.content import changes_content
from kayfabe.engine.errors import Malformed, Refused, Stale
from kayfabe.engine.history.facts import Entry, PlayerSaved
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.views.creatives import guest_nights
from kayfabe.journal import Journal, Key, StorageError
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.moment import Memo, Moment
from kayfabe.web.live.watchers import Watcher

logger = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

Companion = Callable[["Room"], Coroutine[Any, Any, None]]
LONGEST_COMMAND_ID = 100


class Presence(NamedTuple):
    """Who has a screen open."""

    players: frozenset[str] = frozenset()
    creative: bool = False


class Mixer(msgspec.Struct, frozen=True):
    """The room's sound controls, which are no part of the story."""

    volume: int = 80
    muted: bool = False
    announcer: bool = False


class Room:
    """Read `table` freely, and change it only through `submit`. Call `journal` through `store`."""

    def __init__(self, code: str, journal: Journal, disk: Executor) -> None:
        """Reads the disk, so call it off the event loop."""
        self.code = code
        self.journal = journal
        self.table = journal.table()
        self.founder = journal.founder()
        self.locked = bool(journal.setting("locked"))
        self.address = journal.setting("address")
        self.mixer = msgspec.json.decode(journal.setting("sound") or "{}", type=Mixer)
        self.keys = {key.id: key for key in journal.all_keys()}
        self.presence = Presence()
        self.watchers: list[Watcher] = []
        self.moment = Moment(self.table)
        self.memo = Memo()
        self.used = time.monotonic()
        self.closed = False
        self.door = asyncio.Lock()
        """Held while someone is being let in, a card is being drafted, or the mixer is being set."""
        self._disk = disk
        self._writing = asyncio.Lock()
        self._reading_keys = asyncio.Lock()
        self._listeners: list[asyncio.Event] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._disk_failed = False

    @property
    def name(self) -> str:
        return self.table.state.promotion.name

    @property
    def watched(self) -> bool:
        """Whether a person with a seat has a screen open."""
        return self.presence.creative or bool(self.presence.players)

    def listen(self) -> asyncio.Event:
        """A new event that is set after every command and change of presence.

        Clear it, read the room, then wait on it.
        """
        self._listeners.append(event := asyncio.Event())
        return event

    async def store(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs disk work off the event loop: `await room.store(room.journal.entries)`."""
        return await asyncio.get_running_loop().run_in_executor(self._disk, partial(work, *args, **kwargs))

    async def submit(self, seat: Seat, command: Command, *, after: int | None = None) -> Entry | None:
        """Decides, saves, then tells everyone. None if the seat had already sent that id.

        Raises `Refused` or `StorageError`, and then nothing has changed. With `after`, a `table.seq`, it is `Stale`
        if any other command got in first.
        """
        if len(command.id) > LONGEST_COMMAND_ID:
            raise Malformed(f"A command's id can have at most {LONGEST_COMMAND_ID} characters.")
        # A sender who hangs up half way must not leave the disk ahead of the table.
        return await asyncio.shield(self._submit(seat, command, after))

    async def _submit(self, seat: Seat, command: Command, after: int | None) -> Entry | None:
        async with self._writing:
            if after not in (None, self.table.seq):
                raise Stale("Something has happened since.")
            try:
                decide = partial(self.table.decide, seat, command)
                decision = await asyncio.to_thread(decide) if changes_content(command) else decide()
            except Refused:
                if await self.store(self.journal.has_command, seat, command.id):
                    return None
                raise
            entry = decision.entry
            secret = entry.kind == "prep"
            try:
                if not await self.store(self.journal.append, decision, seat, command.id):
                    return None
            except StorageError as problem:
                logger.error("Room %s: %s", self.code, problem)
                self._disk_failed |= not secret
                self.announce(str(problem), secret=secret)
                raise
            self.table.commit(decision)
            if entry.retracts and self.table.lacks_its_episode:
                with suppress(StorageError):  # The undo has counted. Only going further back depends on this.
                    self.table = await self.store(self.journal.replayed)
            if self._disk_failed and not secret:
                self._disk_failed = False
                self.announce("The server is saving again. Play on.")
            self._follow_up(entry)
            self.refresh(secret=secret, cause=entry)
            return entry

    def _follow_up(self, entry: Entry) -> None:
        for fact in entry.facts:
            if type(fact) is PlayerSaved and fact.player is None:
                self._set_keys([key for key in self.keys.values() if key.seat.player != fact.id])
        if any(watcher.seat.guest for watcher in self.watchers):
            self._set_keys(list(self.keys.values()))  # A guest's last night may have ended, or been taken back.

    async def reopen_after(self, work: Callable[[], object]) -> None:
        """Holds commands back during disk work that replaces the file, then follows what the new one holds."""
        async with self._writing:
            await self.store(work)
            table = await self.store(self.journal.table)
            if (table.seq, table.state) != (self.table.seq, self.table.state):
                self.table = table
                self.refresh()
        await self.reload_keys()

    def refresh(self, *, secret: bool = False, cause: Entry | None = None) -> None:
        """Brings every screen up to date; after a `secret` change, only Creative's."""
        self.moment = Moment(self.table, cause)
        for watcher in self.watchers:
            if not secret or watcher.seat.is_creative:
                watcher.refresh()
        self.moment.drop_patches()
        for event in self._listeners:
            event.set()

    def announce(self, notice: str, *, secret: bool = False) -> None:
        for watcher in self.watchers:
            if not secret or watcher.seat.is_creative:
                watcher.send({"notice": notice})

    def attach(self, watcher: Watcher, most_per_holder: int) -> None:
        if sum(each.holder == watcher.holder for each in self.watchers) >= most_per_holder:
            if watcher.holder:
                raise Denied(429, "This seat has too many screens open. Close one first.")
            raise Denied(429, "This show has as many spectators as it can hold. Try again when someone leaves.")
        if self.closed or not self.admits(watcher.key):
            raise Denied(401, "You no longer have this seat.", go=f"/r/{self.code}")
        self.watchers.append(watcher)
        if not self._take_attendance():
            watcher.refresh()

    def detach(self, watcher: Watcher) -> None:
        self.used = time.monotonic()
        if watcher in self.watchers:
            self.watchers.remove(watcher)
            self._take_attendance()

    def _take_attendance(self) -> bool:
        seats = [watcher.seat for watcher in self.watchers]
        seats += [key.seat for watcher in self.watchers if (key := self.player_key(watcher.second))]
        presence = Presence(frozenset(seat.player for seat in seats if seat.player), any(s.is_creative for s in seats))
        if changed := presence != self.presence:
            self.presence = presence
            self.refresh()
        return changed

    def player_key(self, key_id: str) -> Key | None:
        """The key with that id, if it opens a player's seat."""
        key = self.keys.get(key_id)
        return key if key and key.seat.player and not key.pending else None

    def admits(self, key: Key | None) -> bool:
        """Whether a key still opens what it did."""
        return key is None or key in (held := self.keys.get(key.id), held and self.as_guest(held))

    def as_guest(self, key: Key) -> Key | None:
        """The Creative's seat that a player's key opens too, while they book a night to come."""
        if key.pending or not guest_nights(self.table.state, key.seat.player):
            return None
        return Key(key.id, Seat("creative", guest=key.seat.player))

    async def reload_keys(self) -> None:
        """Reads the keys from disk again. Call it after changing one; `kayfabe link` does so from another process."""
        async with self._reading_keys:
            keys = await self.store(self.journal.all_keys)
            claims = self.claims()
            self._set_keys(keys)
            if claims != self.claims():
                self.refresh()

    def claims(self) -> list[Key]:
        return [key for key in self.keys.values() if key.pending]

    def _set_keys(self, keys: list[Key]) -> None:
        self.keys = {key.id: key for key in keys}
        if gone := [watcher for watcher in self.watchers if not self.admits(watcher.key)]:
            for watcher in gone:
                self.watchers.remove(watcher)
                watcher.dismiss(f"/r/{self.code}")
            self._take_attendance()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs something until it ends or the room closes."""
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (problem := task.exception()):
            logger.error("A task in room %s failed.", self.code, exc_info=problem)

    async def close(self) -> None:
        self.closed = True
        for task in self._tasks - {asyncio.current_task()}:
            task.cancel()
        for watcher in self.watchers:
            watcher.dismiss("/")
        self.watchers = []
        async with self._writing:
            await self.store(self.journal.close)
