"""Keeping a Discord channel in step with a promotion's history.

The journal is the queue. What should be in the channel is worked out from it, and compared with the receipts for what
has been sent. So a command writes nothing more and waits for nothing, and a restart loses nothing.
"""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from kayfabe.engine.errors import Illegal
from kayfabe.journal import StorageError
from kayfabe.season import History, Titles
from kayfabe.season.reading import Sieve
from kayfabe.web.board.routes import archive_of
from kayfabe.web.discord import ledger, messages, news, webhook
from kayfabe.web.discord.ledger import Kind, Link, Receipt
from kayfabe.web.discord.webhook import Answer, Webhook
from kayfabe.web.live.room import Room
from kayfabe.web.live.rooms import Rooms
from kayfabe.web.season.annals import consult

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 5.0
"""After a change, so that the TV tells it first and a quick undo is never posted."""
FIRST_RETRY_SECONDS = 2.0
LAST_RETRY_SECONDS = 120.0

_couriers: WeakKeyDictionary[Room, "Courier"] = WeakKeyDictionary()


class Errand(NamedTuple):
    """A message to post or edit, or with no item, to delete."""

    key: str
    item: news.Item | None = None
    digest: str = ""


class Courier:
    def __init__(self, room: Room) -> None:
        self.link: Link | None = None
        self.receipts: dict[str, Receipt] = {}
        self.errands: deque[Errand] = deque()
        self.trouble = ""
        """Why the next errand is waiting."""
        self.loaded = asyncio.Event()
        self._room = room
        self._wake = room.listen()
        self._reset = asyncio.Event()
        self._saving = asyncio.Lock()
        self._sieve = Sieve(*news.FACTS)
        self._planned: object = None
        self._planned_at = 0
        self._retry = 0.0

    async def connect(self, hook: Webhook, kinds: set[Kind]) -> None:
        """Starts posting to this webhook. Anything that was waiting for an earlier one goes to it."""
        async with self._saving:
            was = self.link or Link(hook)
            wait = was.not_before if was.webhook == hook else 0
            await self._save(Link(hook, self._since(was, kinds), not_before=wait))
        self._start_afresh()

    async def choose(self, kinds: set[Kind]) -> None:
        async with self._saving:
            link = self._connected()
            await self._save(replace(link, since=self._since(link, kinds), settled=0))
        self._start_afresh()

    async def disconnect(self) -> None:
        async with self._saving:
            await self._save(None)
        self._start_afresh()

    async def send_test(self) -> None:
        """Sends a test message. Raises `Illegal`, with the reason, if it does not arrive."""
        link = self._connected()
        if link.stopped:
            raise Illegal(link.stopped)
        if (wait := link.not_before - time.time()) > 0:
            raise Illegal(f"Discord has asked Kayfabe to slow down. Try again in {math.ceil(wait)} s.")
        answer = await webhook.post(link.webhook, messages.mic_check(self._room.name))
        await self._store_backoff(link.webhook, answer)
        if answer.outcome != "done":
            raise Illegal(answer.why)

    async def run(self) -> None:
        while True:
            self._wake.clear()
            try:
                await self._work()
            except StorageError:
                await self._back_off("The server's disk is refusing.")
            except Exception:
                logger.exception("Room %s could not post to Discord.", self._room.code)
                await self._back_off("Kayfabe hit a fault of its own.")
            else:
                await self._wake.wait()

    def _connected(self) -> Link:
        if self.link is None:
            raise Illegal("No Discord channel is connected.")
        return self.link

    def _since(self, link: Link, kinds: set[Kind]) -> dict[Kind, int]:
        return {kind: link.since.get(kind, self._room.table.seq) for kind in sorted(kinds)}

    def _start_afresh(self) -> None:
        self._planned, self.errands, self.trouble, self._retry = None, deque(), "", 0
        self._wake.set()
        self._reset.set()
        self._show()

    def _show(self) -> None:
        for watcher in self._room.watchers:
            if watcher.seat.runs_table:
                watcher.refresh()

    async def _save(self, link: Link | None) -> None:
        await self._room.store(ledger.save_link, self._room.journal, link)
        self.link = link

    async def _work(self) -> None:
        """Sends until nothing is left.

        The errands are checked before each one, so a struck post never goes out late.
        """
        room = self._room
        if not self.loaded.is_set():
            self.link = await room.store(ledger.link_of, room.journal)
            self.receipts = await room.store(ledger.receipts_of, room.journal)
            self.loaded.set()
            self._show()
        while (link := self.link) and not link.stopped:
            await self._plan(link)
            if self.link is not link:
                continue
            if not self.errands:
                return
            room.used = time.monotonic()  # A room with something to send is not idle.
            if (wait := link.not_before - time.time()) > 0:
                await self._rest(min(wait, LAST_RETRY_SECONDS))
            else:
                await self._run_errand(link, self.errands[0])

    async def _news_version(self) -> object:
        """A value that changes whenever the news may have."""
        table, sieve = self._room.table, self._sieve
        public = (entry.seq for entry in reversed(table.entries) if entry.kind != "prep")
        latest = 0 if table.state.episode.on_air else next(public, 0)
        if sieve.seq < table.seq:
            await self._room.store(sieve.catch_up, self._room.journal, table.seq)
        return len(sieve.facts), sieve.facts[-1:], latest

    async def _plan(self, link: Link) -> None:
        """Works the errands out again, if anything has changed."""
        if await self._news_version() == self._planned:
            return
        if self._planned is not None:
            await asyncio.sleep(PAUSE_SECONDS)
        room, stamp = self._room, await self._news_version()
        seq, facts = self._sieve.seq, self._sieve.facts

        def errands(history: History, titles: Titles) -> list[Errand]:
            posts = archive_of(room).posts(room.journal, seq)
            return _errands(link, self.receipts, news.items(history, titles, facts, posts, room.journal.blob))

        found = await consult(room, errands)
        if self.link is link:
            self._planned, self._planned_at, self.errands = stamp, seq, deque(found)
            self.trouble = self.trouble if found else ""
            await self._settle()

    async def _settle(self) -> None:
        async with self._saving:
            if self.link and self._planned and not self.errands and self.link.settled != self._planned_at:
                await self._save(replace(self.link, settled=self._planned_at))
        self._show()

    async def _run_errand(self, link: Link, errand: Errand) -> None:
        hook, had = link.webhook, self.receipts.get(errand.key)
        message_id = had.message_id if had and had.channel == hook.channel else ""
        if errand.item is None:
            answer = await webhook.delete(hook, message_id) if message_id else Answer("done")
        else:
            message = await asyncio.to_thread(errand.item.message)
            answer = await (webhook.edit(hook, message_id, message) if message_id else webhook.post(hook, message))
        if over := answer.outcome in ("done", "refused", "message_gone"):
            kept = message_id if answer.outcome == "refused" else answer.message_id
            await self._note(errand, Receipt(hook.channel, errand.digest, kept, answer.outcome == "refused"))
        await self._store_backoff(hook, answer)
        if answer.outcome == "later":
            await self._back_off(answer.why)
        else:
            self.trouble, self._retry = "" if over else answer.why, 0
            await self._settle()

    async def _note(self, errand: Errand, receipt: Receipt) -> None:
        # In memory first, so that a disk that refuses does not have the message sent again and again.
        if errand.item:
            self.receipts[errand.key] = receipt
        else:
            del self.receipts[errand.key]
        if self.errands and self.errands[0] is errand:
            self.errands.popleft()
        await self._room.store(ledger.save_receipt, self._room.journal, errand.key, self.receipts.get(errand.key))

    async def _store_backoff(self, hook: Webhook, answer: Answer) -> None:
        """Stores Discord's demand to wait or to stop, so that it outlasts a restart."""
        async with self._saving:
            if self.link and self.link.webhook == hook:
                if answer.outcome == "webhook_gone":
                    await self._save(replace(self.link, stopped=answer.why))
                    self._show()
                elif answer.wait:
                    await self._save(replace(self.link, not_before=time.time() + answer.wait))

    async def _back_off(self, why: str) -> None:
        self.trouble = why
        self._retry = min(self._retry * 2 or FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS)
        self._show()
        await self._rest(self._retry)

    async def _rest(self, seconds: float) -> None:
        """Sleeps, until the time is up or the address or the choice of posts changes."""
        self._reset.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._reset.wait(), seconds)


def _errands(link: Link, receipts: dict[str, Receipt], items: list[news.Item]) -> list[Errand]:
    """What must be posted, edited or deleted, deletions first. What went to an earlier address is left alone."""
    wanted = {item.key for item in items}
    found = [Errand(key) for key in receipts if key not in wanted]
    for item in items:
        if (had := receipts.get(item.key)) is None:
            if max(item.seq, item.fresh_until) > link.since.get(item.kind, math.inf):
                found.append(Errand(item.key, item, item.digest()))
            continue
        editable = had.channel == link.webhook.channel and (had.message_id or had.refused)
        if editable and item.touched > link.settled and (digest := item.digest()) != had.digest:
            found.append(Errand(item.key, item, digest))
    return found


def courier_of(room: Room) -> Courier:
    if room not in _couriers:
        _couriers[room] = Courier(room)
    return _couriers[room]


async def post_to_discord(room: Room) -> None:
    """Keeps the room's channel up to date for as long as the room is open."""
    try:
        await courier_of(room).run()
    finally:
        del _couriers[room]  # The courier refers to its room, so the weak key alone would never release it.


async def _resume(rooms: Rooms) -> None:
    """Opens each promotion that may have had something to send when the server stopped."""

    def is_behind(code: str) -> bool:
        with rooms.folder.open(code) as journal:
            return ledger.is_behind(journal)

    for code in await asyncio.to_thread(rooms.folder.codes):
        with suppress(StorageError):
            if await asyncio.to_thread(is_behind, code):
                await rooms.get(code)


@asynccontextmanager
async def resuming(rooms: Rooms) -> AsyncIterator[None]:
    """Runs `_resume` in the background for the server's lifespan, so that starting does not wait for it."""
    task = asyncio.create_task(_resume(rooms))
    try:
        yield
    finally:
        task.cancel()
