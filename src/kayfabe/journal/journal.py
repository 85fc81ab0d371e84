"""One promotion's file."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec
from msgspec.structs import replace

from kayfabe.engine.history.facts import Entry, PlayerSaved, PromotionChanged
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Decision, Snapshot, Table
from kayfabe.journal import backups, limits, schema, upgrading
from kayfabe.journal.checksums import Row, check_file, checksum, sealed, unsealed
from kayfabe.journal.errors import (
    DAMAGED,
    TOO_NEW,
    UNFOLDABLE,
    Damaged,
    Full,
    InUse,
    NotFound,
    StorageError,
    TooNew,
    explained,
    primary_code,
)
from kayfabe.journal.keys import CLAIM_SECONDS, Key, key_id, sender
from kayfabe.journal.replay import Entries, replay
from kayfabe.journal.reports import Repair

_encode = msgspec.json.Encoder().encode

_APPEND = (
    "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (sender, command) WHERE command IS NOT NULL DO NOTHING"
)
_ENTRIES_A_READ = 500
_REPAIRS_KEPT = 20
_CLOSED = "This room has closed. Reload the page."

Statement = tuple[str, tuple[object, ...]]
T = TypeVar("T")


class Journal:
    """A promotion's entries and blobs, and apart from them its room's settings and keys. Any thread may call it."""

    def __init__(self, path: Path, backup_folder: Path) -> None:
        self.path = path
        self._backup_folder = backup_folder
        self.damaged = False
        """Damage has been met, and not yet repaired."""
        self._lock = threading.RLock()
        self._whole_file = threading.Lock()
        """Held, before `_lock`, while all of the file is being read or replaced."""
        self._bytes: int | None = None
        """An upper bound on the journal's length, once it is known."""
        self._appended = 0
        """The latest entry that `last` does not yet count."""
        self._connection: sqlite3.Connection | None = None
        self._closed = False
        self._unsure = False
        """A write failed, and may yet have reached the disk."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._whole_file, self._lock:
            with suppress(StorageError):
                self._note_last()
            self._closed = True
            self._disconnect()

    # The story

    def entries(self, after: int = 0, *, most: int = -1, skip: frozenset[type] = frozenset()) -> list[Entry]:
        """The entries in order, retracted and secret ones included.

        `most` reads a long journal a piece at a time. Facts of the kinds in `skip` come back as `Skipped`, which is
        much quicker.
        """
        with self._noticing():
            with self._lock:
                noted = int(self.setting("last") or 0)
                rows = self._read("SELECT * FROM entries WHERE seq > ? ORDER BY seq LIMIT ?", after, most)
            if len(rows) != most and after + len(rows) < noted:
                raise Damaged(DAMAGED)
            return [_decoded(row, seq, skip) for seq, row in enumerate(rows, after + 1)]

    def stream(self, until: int | None = None, *, skip: frozenset[type] = frozenset()) -> Iterable[Entry]:
        """The entries, with only a few in memory at a time. It can be iterated again."""

        def read() -> Iterator[Entry]:
            after = 0
            while piece := self.entries(after, most=_ENTRIES_A_READ, skip=skip):
                yield from piece if until is None else piece[: until - after]
                after += len(piece)
                if until is not None and after >= until:
                    return

        return Entries(read)

    def table(self) -> Table:
        """The promotion as it stands. What is done at this table is not saved unless it is appended."""
        # A snapshot only saves time, so a bad one is ignored and the entries are replayed.
        with suppress(*UNFOLDABLE):
            if snapshot := self._snapshot():
                return Table(self.entries(snapshot.seq), snapshot=snapshot)
        return self.replayed()

    def replayed(self) -> Table:
        """As `table`, from the first entry. It takes a new snapshot."""
        with self._noticing():
            try:
                snapshot, latest = replay(self.stream())
                table = Table(latest, snapshot=snapshot)
            except UNFOLDABLE as problem:
                raise Damaged(DAMAGED) from problem
        if table.snapshot.seq:
            with suppress(StorageError):
                self._write([_keeping(table.snapshot)])
        return table

    def append(self, decision: Decision, seat: Seat, command_id: str = "") -> bool:
        """Puts a decision on the disk, with the time. False, and nothing is written, if the seat has used that id."""
        entry = stamped(decision.entry)
        row = sealed(entry.seq, sender(seat), command_id or None, encoded := _encode(entry), upgrading.FORMAT)
        upgrading.read_entry(encoded, upgrading.FORMAT)  # One that could not be read back would be lost for good.
        if why := self._why_too_long(len(encoded) + 1) or limits.why_too_crowded(entry, decision.state):
            raise Full(f"Nothing was saved: {why}. It can still be exported, and its roster imported into a new one.")
        rest = _consequences(entry) + ([_keeping(decision.snapshot)] if decision.snapshot else [])

        def write(db: sqlite3.Connection) -> bool:
            if self._unsure:
                db.execute("DELETE FROM entries WHERE seq >= ?", (entry.seq,))
                db.execute("DELETE FROM snapshot WHERE seq >= ?", (entry.seq - 1,))
                self._unsure = False
            try:
                if not rest:
                    return db.execute(_APPEND, row).rowcount > 0
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    if new := db.execute(_APPEND, row).rowcount > 0:
                        for statement in rest:
                            db.execute(*statement)
                return new
            except sqlite3.IntegrityError as problem:
                raise InUse("Nothing was saved: another server is writing to this promotion. Stop both.") from problem
            except sqlite3.Error:
                self._unsure = True
                raise

        with self._lock:
            if saved := self._use(write):
                self._appended = entry.seq
            return saved

    def has_command(self, seat: Seat, command_id: str) -> bool:
        return bool(self._read("SELECT 1 FROM entries WHERE sender = ? AND command = ?", sender(seat), command_id))

    def fill(self, entries: Iterable[Entry], blobs: Mapping[str, bytes], founder: Seat) -> None:
        """Writes a new file's contents."""

        def statements() -> Iterator[Statement]:
            seq = 0
            for seq, entry in enumerate(entries, 1):
                if entry.seq != seq:
                    raise Damaged("A journal's entries must be numbered from 1, with none missing.")
                yield _APPEND, sealed(seq, None, None, _encode(entry), upgrading.FORMAT)
                yield from _consequences(entry)
            if not seq:
                raise Damaged("A journal must have an entry.")
            yield from (_setting("last", str(seq)), _setting("host", founder.player or ""))
            yield from (("INSERT INTO blobs VALUES (?, ?, ?)", sealed(*blob)) for blob in blobs.items())

        self._write(statements())

    def _why_too_long(self, more: int) -> str | None:
        # The file's size is an upper bound, so the entries are measured only when it is near the limit.
        if self._bytes is None:
            self._bytes = self._read("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0][0]
        if self._bytes + more > limits.JOURNAL_BYTES:
            self._bytes = self._read("SELECT sum(length(entry) + 1) FROM entries")[0][0]
        self._bytes += more
        return limits.why_too_long(more, self._bytes)

    def _snapshot(self) -> Snapshot | None:
        with suppress(Damaged):
            rows = self._read("SELECT * FROM snapshot WHERE seq <= (SELECT max(seq) FROM entries)")
            return next(map(schema.read_snapshot, rows), None)
        return None

    # The file

    def back_up(self, episode: int | None = None) -> Path:
        """Makes a backup, for the end of an Episode or else as a recent one.

        Play can go on meanwhile. Raises `Damaged` rather than let a bad copy push out a good one.
        """
        with self._whole_file, self._noticing(), explained():
            last = self._read("SELECT max(seq) FROM entries")[0][0]
            if episode is None:
                return backups.make(self.path, self._backup_folder, "recent", str(last), check_file)
            return backups.make(self.path, self._backup_folder, "episode", str(episode), check_file)

    def check(self) -> None:
        """Reads every row, and raises `Damaged`. Play can go on meanwhile."""
        with self._whole_file, self._noticing(), explained():
            self._read("SELECT 1")
            with closing(schema.connect(self.path, self._backup_folder)) as db:
                db.execute("BEGIN")
                check_file(db)

    def unmerged(self) -> tuple[int, int] | None:
        """None if the main file holds everything. Otherwise a value that changes with each write, by any process."""
        with suppress(OSError):
            log = Path(f"{self.path}-wal").stat()
            return (log.st_size, log.st_mtime_ns) if log.st_size else None
        return None

    def checkpoint(self) -> None:
        """Merges SQLite's log into the main file, so that a copy of that file alone is whole."""
        with self._lock:
            self._note_last()
            self._read("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def released(self) -> Iterator[None]:
        """Lets go of the file while it is replaced. Every other call waits."""
        with self._whole_file, self._lock:
            if self._closed:
                raise NotFound(_CLOSED)
            with suppress(StorageError):
                self._note_last()
            self._disconnect()
            yield
            self.damaged, self._bytes, self._appended = False, None, 0

    def repairs(self) -> list[Repair]:
        """Oldest first."""
        return msgspec.json.decode(self.setting("repairs") or "[]", type=list[Repair])

    def note_repair(self, repair: Repair) -> None:
        kept = _encode([*self.repairs(), repair][-_REPAIRS_KEPT:]).decode()
        self._write([_setting("repairs", kept), _setting("repair_unseen", "yes")])

    def _note_last(self) -> None:
        """Stores the number of the last entry, so that damage which cuts entries off the end is noticed."""
        if self._appended:
            self._write([_setting("last", str(self._appended))])
            self._appended = 0

    # Portraits and the like

    def blob(self, name: str) -> bytes | None:
        return next((data for _, data in self._checked("SELECT * FROM blobs WHERE name = ?", name)), None)

    def blobs(self, prefix: str = "") -> dict[str, bytes]:
        return dict(self._checked("SELECT * FROM blobs WHERE name GLOB ?", f"{prefix}*"))

    def save_blob(self, name: str, data: bytes) -> None:
        self._write([("INSERT OR REPLACE INTO blobs VALUES (?, ?, ?)", sealed(name, data))])

    def delete_blob(self, name: str) -> None:
        self._write([("DELETE FROM blobs WHERE name = ?", (name,))])

    # The room

    def setting(self, name: str) -> str:
        """A room setting's value, or an empty string. The setting `name` follows the promotion's."""
        # All are read, since a setting whose name is damaged would otherwise seem never to have been set.
        return str(dict(self._checked("SELECT * FROM room")).get(name, ""))

    def save_setting(self, name: str, value: str) -> None:
        self._write([_setting(name, value)])

    def founder(self) -> Seat:
        """Creative's seat, or the host's where Creative is automated."""
        return Seat("player", player=host, host=True) if (host := self.setting("host")) else CREATIVE

    def issue(self, seat: Seat, *, pending: bool = False) -> str:
        """A new token for a seat."""
        token, seat = secrets.token_urlsafe(24), seat.own
        row = sealed(key_id(token), seat.kind, seat.player, int(seat.host), int(pending), time.time())
        lapsed = ("DELETE FROM keys WHERE pending AND issued < ?", (time.time() - CLAIM_SECONDS,))
        self._write([lapsed, ("INSERT INTO keys VALUES (?, ?, ?, ?, ?, ?, ?)", row)])
        return token

    def key(self, token: str) -> Key | None:
        digest = key_id(token)
        return next((key for key in self.all_keys() if key.id == digest), None)

    def all_keys(self) -> list[Key]:
        lapsed = time.time() - CLAIM_SECONDS
        rows = self._checked("SELECT * FROM keys ORDER BY issued")
        return [Key.from_row((*row, pending)) for *row, pending, issued in rows if not pending or issued > lapsed]

    def approve(self, key: Key) -> None:
        for *row, _, issued in self._checked("SELECT * FROM keys WHERE hash = ?", key.id):
            crc = checksum(*row, 0, issued)
            self._write([("UPDATE keys SET pending = 0, crc = ? WHERE hash = ?", (crc, key.id))])

    def revoke(self, key: Key) -> None:
        self._write([("DELETE FROM keys WHERE hash = ?", (key.id,))])

    def revoke_seat(self, seat: Seat, *, but: str = "") -> None:
        """Revokes every token for a seat, `but` one."""
        sql = "DELETE FROM keys WHERE kind = ? AND player IS ? AND hash != ?"
        self._write([(sql, (seat.own.kind, seat.own.player, key_id(but)))])

    def _read(self, sql: str, *values: object) -> list[Any]:
        return self._use(lambda db: db.execute(sql, values).fetchall())

    def _checked(self, sql: str, *values: object) -> list[Any]:
        with self._noticing():
            return [unsealed(row) for row in self._read(sql, *values)]

    def _write(self, statements: Iterable[Statement]) -> None:
        def write(db: sqlite3.Connection) -> None:
            with db:
                db.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    db.execute(*statement)

        self._use(write)

    def _use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock, self._noticing(), explained():
            if self._closed:
                raise NotFound(_CLOSED)
            if db := self._connection:
                try:
                    return work(db)
                except sqlite3.Error as problem:
                    if primary_code(problem) != sqlite3.SQLITE_READONLY:
                        raise
                # A connection made to a read-only disk stays read-only after the disk recovers.
                self._disconnect()
            self._connection = schema.connect(self.path, self._backup_folder)
            return work(self._connection)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _noticing(self) -> Iterator[None]:
        try:
            yield
        except Damaged:
            self.damaged = True
            raise


def stamped(entry: Entry) -> Entry:
    return replace(entry, at=int(time.time()))


def _decoded(row: Row, seq: int, skip: frozenset[type]) -> Entry:
    try:
        number, _, _, stored, written_in = unsealed(row)
        if written_in > upgrading.FORMAT:
            raise TooNew(TOO_NEW)
        if number == seq:
            return upgrading.read_entry(stored, written_in, skip)
    except upgrading.UNREADABLE as problem:
        raise Damaged(DAMAGED) from problem
    raise Damaged(DAMAGED)


def _keeping(snapshot: Snapshot) -> Statement:
    return "INSERT OR REPLACE INTO snapshot VALUES (?, ?, ?, ?)", schema.snapshot_row(snapshot)


def _setting(name: str, value: str) -> Statement:
    return "INSERT OR REPLACE INTO room VALUES (?, ?, ?)", sealed(name, value)


def _consequences(entry: Entry) -> list[Statement]:
    """What must change outside the journal in the same transaction."""
    statements: list[Statement] = []
    for fact in entry.facts:
        if type(fact) is PromotionChanged and "name" in fact.changes:
            statements.append(_setting("name", fact.changes["name"]))
        elif type(fact) is PlayerSaved and fact.player is None:
            statements.append(("DELETE FROM keys WHERE player = ?", (fact.id,)))
    return statements
