"""The tables of a promotion's file, and how an older file catches up."""

import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from kayfabe.engine.model.state import State
from kayfabe.engine.table import Snapshot
from kayfabe.journal import backups, upgrading
from kayfabe.journal.checksums import Row, checksum
from kayfabe.journal.errors import DAMAGED, TOO_NEW, Damaged, TooNew
from kayfabe.journal.filesystem import sqlite_uri

MIGRATIONS = [
    """
    CREATE TABLE entries (seq INTEGER PRIMARY KEY, sender TEXT, command TEXT, entry BLOB NOT NULL);
    CREATE UNIQUE INDEX once ON entries (sender, command) WHERE command IS NOT NULL;
    CREATE TABLE snapshot (
        only INTEGER PRIMARY KEY CHECK (only = 1), seq INTEGER NOT NULL, state BLOB NOT NULL, crc INTEGER NOT NULL
    );
    CREATE TABLE blobs (name TEXT PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE room (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE keys (
        hash TEXT PRIMARY KEY, kind TEXT NOT NULL, player TEXT, host INTEGER NOT NULL,
        pending INTEGER NOT NULL, issued REAL NOT NULL
    );
    """,
    """
    ALTER TABLE entries ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE entries ADD COLUMN crc INTEGER;
    ALTER TABLE blobs ADD COLUMN crc INTEGER;
    ALTER TABLE room ADD COLUMN crc INTEGER;
    ALTER TABLE keys ADD COLUMN crc INTEGER;
    INSERT INTO room (name, value) SELECT 'last', count(*) FROM entries;
    UPDATE entries SET crc = checksum(seq, sender, command, entry, format) WHERE number_in(CAST(entry AS BLOB)) = seq;
    UPDATE blobs SET crc = checksum(name, data);
    UPDATE room SET crc = checksum(name, value);
    UPDATE keys SET crc = checksum(hash, kind, player, host, pending, issued);
    DELETE FROM snapshot
    """,
]
"""Number N takes a file to version N. A released one never changes.

A release that changes what `State` holds adds one that empties `snapshot`.
"""


def connect(path: Path, backup_folder: Path) -> sqlite3.Connection:
    """Opens an existing file in autocommit mode, upgrading it if need be."""
    db = sqlite3.connect(sqlite_uri(path.resolve()), uri=True, isolation_level=None, check_same_thread=False)
    try:
        db.execute("PRAGMA cell_size_check = ON")
        db.execute("PRAGMA cache_size = -24")  # KiB. Play only appends, and many tables may be open.
        if (found := version(db)) < len(MIGRATIONS):
            backups.make(path, backup_folder, "upgrade", f"from-{found}")
            _migrate(db)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # macOS does not reach the disk without it.
        db.execute("PRAGMA shrink_memory")  # Frees what SQLite set aside for its default cache size.
    except BaseException:
        db.close()
        raise
    return db


def create(path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        _migrate(db)


def version(db: sqlite3.Connection) -> int:
    """Refuses a file that this release cannot read."""
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise TooNew(TOO_NEW)
    if found < 1:
        raise Damaged(DAMAGED)
    return found


def snapshot_row(snapshot: Snapshot) -> Row:
    state = msgspec.json.encode(snapshot.state)
    return 1, snapshot.seq, state, zlib.crc32(state, snapshot.seq)


def read_snapshot(row: Row) -> Snapshot | None:
    with suppress(*upgrading.UNREADABLE):
        _, seq, state, crc = row
        if crc == zlib.crc32(state, seq):
            return Snapshot(seq, msgspec.json.decode(state, type=State))
    return None


def _migrate(db: sqlite3.Connection) -> None:
    db.create_function("checksum", -1, checksum)
    db.create_function("number_in", 1, _number_in)
    with db:
        # The version is read under the lock, since another process may be upgrading the file too.
        db.execute("BEGIN IMMEDIATE")
        found = db.execute("PRAGMA user_version").fetchone()[0]
        for statement in ";".join(MIGRATIONS[found:]).split(";"):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _number_in(stored: bytes) -> int | None:
    """A format 1 entry's `seq`. None if it is unreadable: it then gets no checksum, so that a repair finds it."""
    with suppress(*upgrading.UNREADABLE):
        return upgrading.read_entry(stored, 1).seq
    return None
