"""Following a few kinds of fact through a journal, without folding the rest."""

from typing import NamedTuple, get_args

from kayfabe.engine.history import facts as f
from kayfabe.journal import Journal

_ENTRIES_A_READ = 2000


class Dated(NamedTuple):
    seq: int
    at: int
    fact: f.Fact


class Sieve:
    """The public facts of some kinds that still stand, in order. One thread at a time may use it."""

    def __init__(self, *kinds: type) -> None:
        self.facts: list[Dated] = []
        """It grows in place, and is replaced when an undo takes one of them back."""
        self.seq = 0
        self._kinds = frozenset(kinds)
        self._unread = frozenset(get_args(f.Fact)) - self._kinds

    def catch_up(self, journal: Journal, seq: int) -> None:
        """Reads on as far as entry `seq`."""
        while (most := min(seq - self.seq, _ENTRIES_A_READ)) > 0:
            if not (piece := journal.entries(self.seq, most=most, skip=self._unread)):
                return
            for entry in piece:
                if entry.retracts and self.facts and self.facts[-1].seq >= min(entry.retracts):
                    self.facts = [each for each in self.facts if each.seq not in entry.retracts]
                if entry.kind != "prep":
                    self.facts += (Dated(entry.seq, entry.at, x) for x in entry.facts if type(x) in self._kinds)
            self.seq = piece[-1].seq
