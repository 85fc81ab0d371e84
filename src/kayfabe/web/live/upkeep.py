"""Looking after an open room's file: checkpoints, backups and repairs."""

import asyncio
import logging
import time
from contextlib import suppress

from kayfabe.engine.history.facts import EpisodeEnded
from kayfabe.journal import Damaged, Folder, StorageError
from kayfabe.journal.folder import BackedUp
from kayfabe.web.live.room import Room

logger = logging.getLogger(__name__)

ROUND_SECONDS = 2
"""A file that a whole round leaves unchanged is checkpointed."""
BACKUP_SECONDS = 240
"""Less than a room stays open when idle, so the last of a night is backed up too."""
REPAIR_SECONDS = 60
"""The least time between two repairs of one room."""


class Upkeep:
    def __init__(self, room: Room, folder: Folder) -> None:
        self._room = room
        self._folder = folder
        self._covered: BackedUp | None = None
        self._empty = room.table.seq == 1
        self._unmerged: tuple[int, int] | None = None
        self._failed = False
        self._next_repair = 0.0
        self._unseen: bool | None = None
        """Whether the latest repair has yet to be shown to whoever runs the table."""

    async def run(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            await self.do_round(time.time())

    async def do_round(self, now: float) -> None:
        # A disk that refuses is tried again next round, and the table hears of it from its next command.
        with suppress(StorageError):
            await self._checkpoint()
        with suppress(StorageError):
            await self._back_up(now)
        with suppress(StorageError):
            await self._repair(now)
            await self._report()

    async def _checkpoint(self) -> None:
        before, self._unmerged = self._unmerged, self._room.journal.unmerged()
        if before and before == self._unmerged:
            await self._room.store(self._room.journal.checkpoint)

    async def _back_up(self, now: float) -> None:
        """Makes any backup that is due.

        It goes by what the backups hold, so it also makes one that a kill prevented. Copying the file finds any damage.
        """
        room = self._room
        if self._covered is None:
            self._covered = await room.store(self._folder.backed_up, room.code)
            if self._empty:
                self._covered, self._empty = BackedUp(1, now), False
            await room.store(room.journal.check)
        covered, episode, seq = self._covered, self._ended(self._covered), room.table.seq
        if episode is None and ((seq == covered.seq and not self._failed) or abs(now - covered.at) < BACKUP_SECONDS):
            return
        # One that fails is tried again as a recent backup, when that is next due.
        self._covered, self._failed = BackedUp(seq, now, covered.episodes | {str(episode)}), True
        try:
            await room.store(room.journal.back_up, episode)
        except Damaged:
            return
        except StorageError as problem:
            logger.error("Room %s could not be backed up. %s", room.code, problem)
            self._tell("The game is saved, but its backup could not be made. Check the server's disk.")
        else:
            self._failed = False

    def _ended(self, covered: BackedUp) -> int | None:
        """The latest Episode to end, if its end has no backup."""
        table = self._room.table
        if not (number := table.state.episode.number - table.state.episode.on_air):
            return None
        since = () if table.state.episode.on_air else (each for each in table.entries if each.seq > covered.seq)
        again = any(type(fact) is EpisodeEnded for entry in since for fact in entry.facts)
        return number if again or str(number) not in covered.episodes else None

    async def _repair(self, now: float) -> None:
        room = self._room
        if not room.journal.damaged or now < self._next_repair:
            return

        def repair() -> None:
            with room.journal.released():
                logger.warning("Room %s: %s", room.code, self._folder.repair(room.code).summary())

        self._next_repair = now + REPAIR_SECONDS
        try:
            await room.reopen_after(repair)
        except StorageError as problem:
            logger.error("Room %s could not be repaired. %s", room.code, problem)
            self._tell(f"This promotion's file is damaged, and could not be repaired. {problem}")
        else:
            self._unseen, self._covered = True, None

    async def _report(self) -> None:
        room = self._room
        if self._unseen is None:
            self._unseen = bool(await room.store(room.journal.setting, "repair_unseen"))
        if self._unseen and any(watcher.seat.runs_table for watcher in room.watchers):
            repairs = await room.store(room.journal.repairs)
            self._tell(repairs[-1].summary())
            self._unseen = False
            await room.store(room.journal.save_setting, "repair_unseen", "")

    def _tell(self, notice: str) -> None:
        for watcher in self._room.watchers:
            if watcher.seat.runs_table:
                watcher.send({"notice": notice})
