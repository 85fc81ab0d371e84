"""Reading whatever is still sound in a damaged file, or in a backup, without changing or upgrading it."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kayfabe.engine.table import Snapshot
from kayfabe.journal import checksums, schema, upgrading
from kayfabe.journal.checksums import Row
from kayfabe.journal.errors import explained, is_damage
from kayfabe.journal.filesystem import sqlite_uri

_WIDTHS = {"entries": 6, "blobs": 3, "room": 3, "keys": 7}
_LONGEST_UNREADABLE_RUN = 5000
"""Past the last entry that is known of, this many failed reads end the search for more."""


class Rows(NamedTuple):
    """The reading of a small table."""

    sound: list[Row]
    broken: list[Row]
    whole: bool
    """False if there may be rows that could not be reached."""


class Salvage:
    """Every row comes back in the current layout, with its checksum."""

    def __init__(self, path: Path) -> None:
        self.corrected: set[int] = set()
        """The entries in which a flipped bit was put right."""
        self._db = sqlite3.connect(sqlite_uri(path.resolve()), uri=True) if path.is_file() else None
        if self._db:
            self._db.text_factory = lambda text: text.decode("utf-8", "replace")
        # SQLite then reads on past a malformed schema, or a file that is shorter than its header says.
        self._all("PRAGMA writable_schema = ON")
        self._all("PRAGMA cell_size_check = ON")
        self._all("PRAGMA query_only = ON")
        self._unsealed = self._all("PRAGMA user_version") == [(1,)]

    def close(self) -> None:
        if self._db:
            self._db.close()

    def scan(self) -> Iterator[Row]:
        """The sound entries, as far as the first page that cannot be read."""
        with suppress(_Unreachable):
            yield from filter(None, map(self._entry, self._each("SELECT * FROM entries")))

    def entry(self, seq: int) -> Row | None:
        found = (self._entry(row) for row in self._all("SELECT * FROM entries WHERE rowid = ? LIMIT 1", seq) or ())
        return next((row for row in found if row and row[0] == seq), None)

    def last(self, at_least: int = 0) -> tuple[int, bool]:
        """The number of the last entry, sound or not, and whether it is certain that none came after."""
        noted = [int(value) for name, value, _ in self.rows("room").sound if name == "last"]
        last = max(at_least, 0, *noted)
        for (highest,) in self._all("SELECT max(rowid) FROM entries") or ():
            last = max(last, highest) if highest and self.entry(highest) else last
        for seq in count(last + 1):
            if (found := self._all("SELECT 1 FROM entries WHERE rowid = ? LIMIT 1", seq)) == []:
                return last, seq == last + 1 and last > 0
            if found:
                last = seq
            elif seq > last + _LONGEST_UNREADABLE_RUN:
                break
        return last, False

    def rows(self, table: str) -> Rows:
        sound, broken = [], []
        try:
            for row in self._each(f"SELECT * FROM {table}"):
                if good := self._sound(table, checksums.sealed(*row) if self._unsealed else row):
                    sound.append(good)
                else:
                    broken.append(row)
        except _Unreachable:
            return Rows(sound, broken, whole=False)
        # A table's index is a second record of how many rows it has.
        indexed = self._all(f"SELECT count(*) FROM {table} INDEXED BY sqlite_autoindex_{table}_1")
        return Rows(sound, broken, whole=not indexed or indexed[0][0] <= len(sound) + len(broken))

    def snapshot(self) -> Snapshot | None:
        return next(filter(None, map(schema.read_snapshot, self._all("SELECT * FROM snapshot") or ())), None)

    def _entry(self, row: Row) -> Row | None:
        row = checksums.sealed(*row, 1) if self._unsealed else row
        with suppress(*upgrading.UNREADABLE):
            if (good := self._sound("entries", row)) and upgrading.read_entry(good[3], good[4]).seq == good[0]:
                if good != row:
                    self.corrected.add(good[0])
                return good
        return None

    def _sound(self, table: str, row: Row) -> Row | None:
        return checksums.corrected(row) if len(row) == _WIDTHS[table] and row[0] is not None else None

    def _all(self, sql: str, *values: object) -> list[Row] | None:
        try:
            return list(self._each(sql, *values))
        except _Unreachable:
            return None

    def _each(self, sql: str, *values: object) -> Iterator[Row]:
        """A query's rows. Damage raises `_Unreachable`, and a busy or failing disk `StorageError`, which is no loss."""
        if self._db is None:
            raise _Unreachable
        with explained():
            try:
                yield from self._db.execute(sql, values)
            except (sqlite3.Error, UnicodeError) as problem:
                if is_damage(problem):
                    raise _Unreachable from problem
                raise


class _Unreachable(Exception):
    """Damage stands between a query and its rows."""
