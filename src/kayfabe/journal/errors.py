"""What can go wrong with storage. Each message is written for the person who will read it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StorageError(Exception):
    """`str()` gives the cause."""


class NotFound(StorageError):
    """There is no such promotion."""


class Damaged(StorageError):
    """A promotion's file cannot be read."""


class TooNew(StorageError):
    """A later version of Kayfabe wrote it."""


class Unwritable(StorageError):
    """The disk refused. Trying again is safe."""


class Full(StorageError):
    """The promotion is at one of its limits."""


class InUse(StorageError):
    """A server is running on the folder."""


DAMAGED = (
    "This promotion's file is damaged. A running server repairs it within seconds, so try again. "
    "With the server stopped, `kayfabe restore` repairs it."
)
BEYOND_REPAIR = (
    "This promotion's file is damaged beyond repair, and has no sound backup here. "
    "Import an export of it, or bring a backup from elsewhere with `kayfabe restore --backup FILE`."
)
TOO_NEW = "This promotion was saved by a newer Kayfabe, and has been left untouched. Upgrade to open it."
FULL = "Nothing was saved: the server's disk is full. Free some space, then try again."
UNFOLDABLE = (LookupError, TypeError, ValueError, AttributeError, AssertionError)
"""What the engine raises on entries that do not add up."""
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG)


def primary_code(problem: Exception) -> int:
    return int(getattr(problem, "sqlite_errorcode", 0)) & 0xFF


def is_damage(problem: Exception) -> bool:
    return primary_code(problem) in _CORRUPT or isinstance(problem, UnicodeError) or "decode to UTF-8" in str(problem)


@contextmanager
def explained() -> Iterator[None]:
    """Turns SQLite's and the system's errors into ours."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as problem:
        if is_damage(problem):
            raise Damaged(DAMAGED) from problem
        raise Unwritable(FULL if primary_code(problem) == sqlite3.SQLITE_FULL else _refused(problem)) from problem
    except OSError as problem:
        raise Unwritable(FULL if problem.errno == errno.ENOSPC else _refused(problem.strerror)) from problem


def _refused(cause: object) -> str:
    return f"Nothing was saved: the server cannot write to its data folder ({cause}). Is the disk full or read-only?"
