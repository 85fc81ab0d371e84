"""Folding a journal that is too long to hold in memory."""

from collections.abc import Callable, Iterable, Iterator

from kayfabe.engine.history.facts import Entry
from kayfabe.engine.history.fold import fold
from kayfabe.engine.model.seats import CREATIVE, SPECTATOR, Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.table import Snapshot, Table


class Entries:
    """Entries that are read afresh each time they are iterated."""

    def __init__(self, read: Callable[[], Iterator[Entry]]) -> None:
        self._read = read

    def __iter__(self) -> Iterator[Entry]:
        return self._read()


def _fold_one(state: State, entry: Entry) -> State:
    return fold(state, (entry,))


def replay(entries: Iterable[Entry], step: Callable[[State, Entry], State] = _fold_one) -> tuple[Snapshot, list[Entry]]:
    """The state before the latest Episode that was not undone, and the entries since. It reads them twice."""
    retracted: set[int] = set()
    starts = []
    for entry in entries:
        retracted.update(entry.retracts)
        if entry.starts_episode:
            starts.append(entry.seq)
    start = max((seq for seq in starts if seq not in retracted), default=1)
    state, latest = State(), []
    for entry in entries:
        if entry.seq >= start:
            latest.append(entry)
        elif entry.seq not in retracted:
            state = step(state, entry)
    return Snapshot(start - 1, state), latest


def rehearse(table: Table, *others: Seat) -> None:
    """Builds what the first screens would ask for, so that it fails here if it is going to."""
    wrestlers = (Seat.of(each.id) for each in table.state.player_wrestlers() if not each.hidden)
    for seat in (CREATIVE, SPECTATOR, *others, *wrestlers):
        table.view(seat)
        table.offers(seat)
    table.log()
