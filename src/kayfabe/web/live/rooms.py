"""The rooms of one server: opened when asked for, and put away when idle."""

import asyncio
import logging
import time
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from kayfabe.engine.history.facts import Entry
from kayfabe.engine.model.seats import Seat
from kayfabe.journal import Damaged, Folder, StorageError
from kayfabe.web.http.config import Config
from kayfabe.web.http.errors import Denied
from kayfabe.web.http.throttle import Throttle, Throttles
from kayfabe.web.live.room import Companion, Room
from kayfabe.web.live.upkeep import Upkeep
from kayfabe.web.network.reach import Reach

logger = logging.getLogger(__name__)

_GUESSING = "Too many wrong guesses. Wait a minute and try again. An invitation's QR code still works."
_MOVED = "The internet address has changed. Send your remote players the new invitation."
BEAT_SECONDS = 3
DISK_THREADS = 16
"""Each promotion has its own file, so tables wait for the disk side by side."""


class Rooms:
    def __init__(self, config: Config, companions: Sequence[Companion] = (), reach: Reach | None = None) -> None:
        limits = config.limits
        self.config = config
        self.reach = reach or Reach(config)
        self.reach.listeners.append(self._readdress)
        self._shared_at: str | None = None
        self.folder = Folder(config.data)
        self.guesses = Throttles(
            Throttle(limits.guesses_per_minute, 60, _GUESSING), Throttle(limits.guesses_per_hour, 3600, _GUESSING)
        )
        """The first lets a crowd behind one address mistype, and the second keeps a search for codes slow."""
        self.joins = Throttle(limits.joins_per_minute, 60, "Too many requests for a seat. Wait a minute.")
        self.commands = Throttle(limits.commands_per_minute, 60, "That is too fast. Wait a moment and try again.")
        self.foundings = Throttle(limits.foundings_per_hour, 3600, "That is a lot of new promotions. Try again later.")
        self.voices = Throttle(max(limits.reactions_per_minute // 6, 1), 10, "Catch your breath, then go again.")
        self.arenas = Throttle(limits.reactions_per_minute, 10, "The crowd cannot get any louder just now.")
        """Crowd reactions: from one person, in bursts of ten seconds' worth, and six times as many in one room."""
        self.open: dict[str, Room] = {}
        self._companions = companions
        self._disk = ThreadPoolExecutor(DISK_THREADS, "disk")
        self._gates: dict[str, asyncio.Lock] = {}
        self._founding = asyncio.Lock()

    async def get(self, code: str) -> Room:
        """Raises `NotFound`, or another `StorageError` that concerns this promotion alone."""
        if (room := self.open.get(code)) is None:
            self.folder.open(code).close()  # Unknown codes get no lock.
            room = await asyncio.shield(self._open(code))
        room.used = time.monotonic()
        return room

    async def found(self, entries: Iterable[Entry], founder: Seat, blobs: Mapping[str, bytes]) -> Room:
        async with self._founding:
            if len(await asyncio.to_thread(self.folder.codes)) >= (most := self.config.limits.promotions):
                raise Denied(403, f"This server is full: it holds {most} promotions. Ask whoever runs it.")
            code = await asyncio.to_thread(self.folder.create, entries, blobs=blobs, founder=founder)
        return await self.get(code)

    async def delete(self, code: str) -> None:
        """Sends everyone to the front page, and removes the promotion and its backups."""
        async with self._lock_for(code):
            if room := self.open.pop(code, None):
                await room.close()
            await asyncio.to_thread(self.folder.delete, code)

    async def close(self) -> None:
        for code in list(self.open):
            await self._put_away(code)
        self._disk.shutdown()

    def _readdress(self) -> None:
        sharing = self.reach.sharing
        moved = sharing.address and self._shared_at not in (None, sharing.address)
        if sharing.state != "opening":
            self._shared_at = sharing.address
        for room in self.open.values():
            room.refresh()
            for watcher in room.watchers:
                if moved and watcher.seat.runs_table:
                    watcher.send({"notice": _MOVED})

    def _lock_for(self, code: str) -> asyncio.Lock:
        """The lock that is held while a room opens or closes, so that a promotion never has two writers."""
        return self._gates.setdefault(code, asyncio.Lock())

    async def _open(self, code: str) -> Room:
        async with self._lock_for(code):
            if code not in self.open:
                room = self.open[code] = await asyncio.to_thread(self._load, code)
                for companion in (self._beat, self._tend, *self._companions):
                    room.start(companion(room))
                room.start(Upkeep(room, self.folder).run())
            return self.open[code]

    def _load(self, code: str) -> Room:
        try:
            return self._read(code)
        except Damaged:
            logger.warning("Room %s: %s", code, self.folder.repair(code).summary())
            return self._read(code)

    def _read(self, code: str) -> Room:
        journal = self.folder.open(code)
        try:
            return Room(code, journal, self._disk)
        except BaseException:
            journal.close()
            raise

    async def _put_away(self, code: str) -> None:
        async with self._lock_for(code):
            if room := self.open.pop(code, None):
                await room.close()

    async def _beat(self, room: Room) -> None:
        """Sends each socket a heartbeat.

        It never waits on the disk, so its timing reveals nothing of Creative's prep.
        """
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            for watcher in room.watchers:
                watcher.beat()

    async def _tend(self, room: Room) -> None:
        idle = self.config.limits.idle_seconds
        while True:
            await asyncio.sleep(min(idle, 5))
            if not self.folder.has(room.code) or (not room.watchers and time.monotonic() - room.used > idle):
                await self._put_away(room.code)
                return
            if room.watchers:
                with suppress(StorageError):
                    await room.reload_keys()
