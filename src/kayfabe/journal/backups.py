"""Whole copies of a promotion's file."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from kayfabe.journal.filesystem import sqlite_uri

Occasion = Literal["episode", "recent", "upgrade"]
KEPT: dict[Occasion, int] = {"episode": 10, "recent": 3, "upgrade": 3}

Check = Callable[[sqlite3.Connection], object]
"""Raises if a copy is not worth keeping."""


def make(source: Path, folder: Path, occasion: Occasion, detail: str, check: Check | None = None) -> Path:
    """Copies a file that may be in use, then prunes the older copies for that occasion."""
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / f"{stamp()}-{occasion}-{detail}.sqlite3"
    copy(source, target, check)
    # An Episode that is ended again after an undo replaces its own copy, and pushes out no other Episode's.
    for old in set(folder.glob(f"*-{occasion}-{detail}.sqlite3")) - {target}:
        old.unlink(missing_ok=True)
    # The new copy is spared even if the clock has gone back.
    for old in sorted(set(folder.glob(f"*-{occasion}-*.sqlite3")) - {target})[: 1 - KEPT[occasion]]:
        old.unlink(missing_ok=True)
    return target


def stamp() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"


def copy(source: Path, target: Path, check: Check | None = None) -> None:
    """Copies a database file and checks the copy. The target appears whole or not at all."""
    partial = target.with_suffix(".partial")
    try:
        with (
            closing(sqlite3.connect(sqlite_uri(source.resolve()), uri=True)) as original,
            closing(sqlite3.connect(partial)) as duplicate,
        ):
            original.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode = DELETE")
            if check:
                check(duplicate)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
