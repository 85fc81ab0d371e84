"""Each row of `entries`, `blobs`, `room` and `keys` ends with a checksum of its other columns."""

import sqlite3
import zlib
from collections.abc import Sequence
from typing import Any

import msgspec

from kayfabe.journal.errors import DAMAGED, Damaged

TABLES = ("entries", "blobs", "room", "keys")
Row = tuple[Any, ...]

_POLYNOMIAL = 0xEDB88320


def checksum(*values: object) -> int:
    return zlib.crc32(msgspec.msgpack.encode(values))


def sealed(*values: object) -> Row:
    """The values as a row, with their checksum."""
    return (*values, checksum(*values))


def is_sound(row: Sequence[Any]) -> bool:
    return bool(row[-1] == checksum(*row[:-1]))


def unsealed(row: Row) -> Row:
    """A row's values. Raises `Damaged` if they are not what was written."""
    if not is_sound(row):
        raise Damaged(DAMAGED)
    return row[:-1]


def corrected(row: Row) -> Row | None:
    """The row as it was written, if it is sound or one flipped bit is all that is wrong with it."""
    *values, stored = row
    if not isinstance(stored, int):
        return None
    data = bytearray(msgspec.msgpack.encode(values))
    difference = stored ^ zlib.crc32(data)
    if difference.bit_count() <= 1:
        return sealed(*values)
    # A CRC is linear: a flipped bit changes it by an amount that depends only on the bit's distance from the end.
    change = _POLYNOMIAL
    for bit in reversed(range(len(data) * 8)):
        if change == difference:
            data[bit // 8] ^= 1 << bit % 8
            try:
                return sealed(*msgspec.msgpack.decode(data, type=list))
            except (msgspec.MsgspecError, UnicodeError):
                return None
        change = change >> 1 ^ (_POLYNOMIAL if change & 1 else 0)
    return None


def check_file(db: sqlite3.Connection) -> None:
    """Reads all of a file, as play never does. Raises `Damaged`."""
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged(DAMAGED)
    for table in TABLES:
        for row in db.execute(f"SELECT * FROM {table}"):
            unsealed(row)
    count, last = db.execute("SELECT count(*), max(seq) FROM entries").fetchone()
    if count != last or db.execute("SELECT 1 FROM room WHERE name = 'last' AND value + 0 > ?", (last,)).fetchall():
        raise Damaged(DAMAGED)
