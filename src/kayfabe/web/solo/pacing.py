"""The room companion that plays the bots, at a pace that people can follow."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Literal
from weakref import WeakKeyDictionary

from kayfabe.bots.crew import Crew
from kayfabe.engine.chance import fresh_rng
from kayfabe.engine.errors import Stale
from kayfabe.engine.history.facts import Entry, SegmentStarted
from kayfabe.journal import StorageError
from kayfabe.web.live.room import Room
from kayfabe.web.solo.tempo import Pause, Tempo, slot

logger = logging.getLogger(__name__)

PACES = {"Relaxed": 1.6, "Normal": 1.0, "Brisk": 0.5}
"""What every pause is multiplied by."""
SLOWEST = 5
AFTER_UNDO, HOLD, FIRST_RETRY, LONGEST_RETRY = 12.0, 5.0, 2.0, 60.0
"""In seconds."""

Mood = Literal["playing", "skipping", "undone", "trouble"]

_pacings: "WeakKeyDictionary[Room, Pacing]" = WeakKeyDictionary()


class Pacing:
    """How fast one room's bots go. It does not refer to the room, so that it is forgotten along with it."""

    def __init__(self, wake: asyncio.Event) -> None:
        self.pace = 1.0
        self.skipping = False
        self.failures = 0
        self.held_until = 0.0
        self.retry_at = 0.0
        self.wake = wake
        self.tempo = Tempo()
        self.run_in = 0.0
        """While a match has stopped for a Run-In, the length of the stop in seconds."""

    def skip(self) -> None:
        """Drops the pauses until a person is needed, or a segment with one begins."""
        self.skipping, self.held_until, self.retry_at = True, 0.0, 0.0
        self.wake.set()

    def hold(self) -> None:
        """Someone is filling in a form, so the bots start nothing new for a few seconds."""
        self.held_until = time.monotonic() + HOLD * min(self.pace, 1)


def pacing(room: Room) -> Pacing:
    if room not in _pacings:
        _pacings[room] = Pacing(room.listen())
    return _pacings[room]


def has_bots(room: Room) -> bool:
    show = room.moment.show
    return show.promotion.auto_creative or any(each.bot and each.active for each in show.wrestlers.values())


def in_highlights(room: Room) -> bool:
    return pacing(room).tempo.in_highlights(room.table.state)


def mood(room: Room) -> Mood:
    if (now := pacing(room)).failures:
        return "trouble"
    return "skipping" if now.skipping else "undone" if _latest_public(room).retracts else "playing"


async def set_pace(room: Room, pace: float) -> None:
    await room.store(room.journal.save_setting, "pace", str(pace))
    pacing(room).pace = pace
    room.refresh()


def watch(room: Room, segment: int, *, in_full: bool) -> None:
    """Plays the rest of a segment with only bots move by move, or as highlights again. A late tap does nothing."""
    state, now = room.table.state, pacing(room)
    if state.episode.segment and state.episode.segment.number == segment:
        now.tempo.in_full = slot(state) if in_full else None
        now.skipping, now.run_in = False, 0
        room.refresh()


async def play_bots(room: Room) -> None:
    with suppress(StorageError, ValueError):
        pacing(room).pace = float(await room.store(room.journal.setting, "pace"))
    await _Runner(room).run()


def _latest_public(room: Room) -> Entry:
    entries = room.table.entries
    return next((entry for entry in reversed(entries) if entry.kind != "prep"), entries[0])


class _Runner:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._pacing = pacing(room)
        self._crew = Crew(fresh_rng())
        self._seen: Entry | None = None
        self._since = 0.0
        """When people last had something new to take in. Prep never moves it, so the rhythm gives no secret away."""

    async def run(self) -> None:
        wake = self._pacing.wake
        while True:
            wake.clear()
            try:
                delay = await self._step()
            except Stale:
                # Harmless when a person got in first, which also woke us. Otherwise the bots have it wrong.
                delay = 0 if wake.is_set() else self._back_off("A bot answered an offer that had gone.")
            except StorageError as problem:
                delay = self._back_off(problem)
            except Exception as problem:
                logger.debug("The bots' failure in full:", exc_info=True)
                delay = self._back_off(repr(problem))
            with suppress(TimeoutError):
                async with asyncio.timeout(delay):
                    await wake.wait()
            await asyncio.sleep(0)

    async def _step(self) -> float | None:
        """Plays the next act if it is due. Gives the seconds until it is worth looking again, or None for never."""
        room, now = self._room, time.monotonic()
        if not room.watched or not has_bots(room):
            self._seen, self._pacing.skipping = None, False
            return None
        self._notice(_latest_public(room), now)
        if now < self._pacing.retry_at:
            return self._pacing.retry_at - now
        if (act := self._crew.next(room.table)) is None:
            self._reset(skipping=False)
            self._offer_run_in(0)
            return None
        before, pause = room.table.state, self._pacing.tempo.pause(room.table, act)
        if (due := self._due(pause)) > now:
            self._offer_run_in(self._length(pause) if pause.run_in else 0)
            return due - now
        self._pacing.run_in = 0
        await room.submit(act.seat, act.command, after=room.table.seq)
        self._pacing.tempo.played(before, pause, room.table.seq)
        self._reset(skipping=self._pacing.skipping)
        return 0

    def _notice(self, entry: Entry, now: float) -> None:
        if entry is self._seen:
            return
        first_look, self._seen, self._since = self._seen is None, entry, now
        if not first_look:
            self._pacing.retry_at = 0.0  # Whatever the bots were stuck on may have been put right.
        begins = any(isinstance(fact, SegmentStarted) for fact in entry.facts)
        if not first_look and (entry.retracts or (begins and self._involves_a_person())):
            self._reset(skipping=False)

    def _involves_a_person(self) -> bool:
        show = self._room.moment.show
        cast = [*(show.episode.segment.who if show.episode.segment else ())]
        if show.match and show.match.announcer and not show.promotion.auto_creative:
            cast.append(show.match.announcer)
        return any(each.player and not each.bot and each.id in cast for each in show.wrestlers.values())

    def _length(self, pause: Pause) -> float:
        """A quick pace shortens the story, and never a person's time to react."""
        pace = self._pacing.pace
        return pause.seconds * (max(pace, 1) if pause.reactable and pace else pace)

    def _due(self, pause: Pause) -> float:
        room = self._room
        # Whoever skips gives up their own chance to react, and nobody else's.
        alone = len(room.presence.players) + room.presence.creative == 1
        if self._pacing.skipping and (alone or not pause.reactable):
            return 0
        seconds = max(self._length(pause), AFTER_UNDO if self._seen and self._seen.retracts else 0)
        resolving = room.moment.show.waiting.prompt is not None
        return max(self._since + seconds, 0 if resolving and not pause.reactable else self._pacing.held_until)

    def _offer_run_in(self, seconds: float) -> None:
        if seconds != self._pacing.run_in:
            self._pacing.run_in = seconds
            self._room.refresh()

    def _reset(self, *, skipping: bool) -> None:
        before = self._pacing.skipping, self._pacing.failures
        self._pacing.skipping, self._pacing.failures = skipping, 0
        if before != (skipping, 0):
            self._room.refresh()

    def _back_off(self, problem: object) -> float:
        """A new crew may think of something else, and a disk may have been cleared."""
        logger.error("The bots in room %s could not play. %s", self._room.code, problem)
        delay = min(FIRST_RETRY * 2.0 ** min(self._pacing.failures, 10), LONGEST_RETRY)
        self._crew = Crew(fresh_rng())
        self._pacing.failures += 1
        self._pacing.skipping, self._pacing.retry_at = False, time.monotonic() + delay
        self._room.refresh()
        return delay
