"""Making a sound file out of a damaged one and its backups, a row at a time."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import msgspec
from msgspec.structs import replace

from kayfabe.engine.history.facts import Entry, PromotionChanged
from kayfabe.engine.table import Snapshot, Table
from kayfabe.journal import schema, upgrading
from kayfabe.journal.checksums import Row, sealed
from kayfabe.journal.errors import BEYOND_REPAIR, UNFOLDABLE, Damaged
from kayfabe.journal.repair.gaps import LOST, Survey, stand_in
from kayfabe.journal.repair.salvage import Salvage
from kayfabe.journal.replay import Entries, rehearse, replay
from kayfabe.journal.reports import Repair

_ADD = "INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?, ?)"
_NAMELESS = "Recovered promotion"


def rebuild(damaged: Path, backups: Sequence[Path], draft: Path) -> Repair:
    """Writes `draft`, and changes no other file. `backups` are oldest first. Raises `Damaged` if nothing is left."""
    schema.create(draft)
    with ExitStack() as stack:
        db = stack.enter_context(closing(sqlite3.connect(draft)))
        live, *spares = (stack.enter_context(closing(Salvage(path))) for path in (damaged, *reversed(backups)))
        db.executemany(_ADD, live.scan())
        last, certain = live.last(at_least=_highest(db))
        db.executemany(_ADD, filter(None, map(live.entry, _missing(db, last))))
        own = db.total_changes
        last = _fill_from_backups(db, spares, last, open_ended=not certain)
        if not db.total_changes:
            raise Damaged(BEYOND_REPAIR)
        repair = Repair(int(time.time()), recovered=db.total_changes - own + len(live.corrected))
        if (lost := set(_missing(db, last))) or not certain:
            survey = _fill_gaps(db, lost, live.snapshot())
            repair = replace(repair, gaps=tuple(survey.gaps), known_until=None if certain else survey.end)
        seats, old_seats = _copy_table(db, "keys", live, spares)
        settings, portraits = (_copy_table(db, table, live, spares)[0] for table in ("room", "blobs"))
        db.execute("INSERT OR REPLACE INTO room VALUES (?, ?, ?)", sealed("last", str(last)))
        db.commit()
    return replace(repair, seats=seats, old_seats=old_seats, settings=settings, portraits=portraits)


def _highest(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(seq), 0) FROM entries").fetchone()[0])


def _missing(db: sqlite3.Connection, last: int) -> list[int]:
    held = {seq for (seq,) in db.execute("SELECT seq FROM entries")}
    return [seq for seq in range(1, last + 1) if seq not in held]


def _fill_from_backups(db: sqlite3.Connection, spares: Sequence[Salvage], last: int, *, open_ended: bool) -> int:
    """Fills in from each backup, newest first. Gives the number of the last entry."""
    reach: int | None = None
    for spare in spares:
        if not (theirs := spare.last()[0]):
            continue
        # An older backup that goes further than a newer one holds play that a restore went back on.
        reach = min(theirs, reach or theirs)
        shared = _shared_until(db, spare, reach)
        last = max(last, shared) if open_ended else last
        db.executemany(_ADD, filter(None, map(spare.entry, _missing(db, min(last, shared)))))
    return last


def _shared_until(db: sqlite3.Connection, spare: Salvage, reach: int) -> int:
    """The last entry up to which a backup agrees with the entries already recovered."""
    parted = False
    query = "SELECT seq, entry FROM entries WHERE seq <= ? AND sender IS NOT ? ORDER BY seq DESC"
    for seq, ours in db.execute(query, (reach, LOST)):
        if theirs := spare.entry(seq):
            if theirs[3] == ours:
                return int(seq) if parted else reach
            parted = True
    return 0 if parted else reach


def _fill_gaps(db: sqlite3.Connection, lost: set[int], snapshot: Snapshot | None) -> Survey:
    """Puts a stand-in for each lost entry. The latest entries go too, if they cannot be played without those."""

    def read() -> Iterator[Entry]:
        return (upgrading.read_entry(*row) for row in db.execute("SELECT entry, format FROM entries ORDER BY seq"))

    while True:
        _put(db, [stand_in(seq) for seq in lost])
        survey = Survey(Entries(read), lost, snapshot)
        _put(db, list(survey.stand_ins.values()))
        try:
            start, latest = replay(Entries(read))
            rehearse(table := Table(latest, snapshot=start))
        except UNFOLDABLE as problem:
            if not (followed := [gap.last for gap in survey.gaps if gap.last < survey.end.last]):
                raise Damaged(BEYOND_REPAIR) from problem
            lost |= set(range(followed[-1], survey.end.last + 1))
        else:
            if not table.state.promotion.name:
                _put(db, [stand_in(1, (*next(read()).facts, PromotionChanged({"name": _NAMELESS})), "sheet")])
            return survey


def _put(db: sqlite3.Connection, stand_ins: list[Entry]) -> None:
    rows = (sealed(each.seq, LOST, None, msgspec.json.encode(each), upgrading.FORMAT) for each in stand_ins)
    db.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?)", rows)


def _copy_table(db: sqlite3.Connection, table: str, live: Salvage, spares: Sequence[Salvage]) -> tuple[int, bool]:
    """Copies a small table. Gives how many rows were lost, and whether a backup had to say which rows there are."""
    kept, broken, whole = live.rows(table)
    unknown = not whole
    for spare in spares:
        if not broken and not unknown:
            break
        theirs = spare.rows(table)
        # Only the same row will do. Another might be a revoked key, or a setting that has changed since.
        same = [row for row in theirs.sound if any(_is_same(row, each) for each in broken)]
        broken = [each for each in broken if not any(_is_same(row, each) for row in same)]
        kept += theirs.sound if unknown else same
        unknown = unknown and not theirs.whole
    for row in kept:
        db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    return len(broken) or int(unknown), not whole and not unknown


def _is_same(sound: Row, broken: Row) -> bool:
    return bool(sound[-1] == broken[-1]) or sound[:-1] == broken[:-1]
