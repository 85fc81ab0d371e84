"""What anyone who has followed tonight's log could count: who has done what, and for how long."""

from collections import Counter

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import not_undone
from kayfabe.engine.table import Table


class Tally:
    """Counts of what has happened tonight. They come from public facts alone, so a restart changes none."""

    def __init__(self) -> None:
        self._read = 0
        self._last: f.Entry | None = None
        self.tonight: Counter[tuple[str, str]] = Counter()
        """Uses of each (wrestler, move)."""
        self.wrestled: Counter[str] = Counter()
        """Each wrestler's matches, the running one included."""
        self.last_match = -1
        """The number of the latest segment that was a match."""
        self.settled: set[str] = set()
        """Those whose feud has ended."""
        self.turned: set[str] = set()
        self.claimed: set[tuple[str, str]] = set()
        """Who has claimed an Advance, and for what."""
        self.asked: Counter[str] = Counter()
        """How often each option has been picked, by anyone."""
        self.heard = ""
        """Lines and manoeuvres, so that none is used twice while there is a fresh one."""
        self.made: list[f.MoveMade] = []
        self._new_segment()

    def _new_segment(self) -> None:
        self.segment: Counter[tuple[str, str]] = Counter()
        self.turns: Counter[str] = Counter()
        """Moves by each wrestler since the segment began, or since the bell."""
        self.stats: Counter[tuple[str, str | None]] = Counter()
        """Rolls on each (wrestler, stat)."""
        self.framed = False
        self.beats = 0
        """Rolls, near things and lines of narration since the bell."""
        self.fall_began = 0
        self.last_entrant = 0
        self.tagged_in: dict[str, int] = {}
        """The beat at which each wrestler was last tagged in."""
        self.in_charge: dict[str, int] = {}
        """The beat at which each wrestler last made a move or gave up control."""
        self._holder = ""
        self.spell = 0
        """Moves and lines since control last changed hands."""
        self.mover: str | None = None
        self.since_call: set[str] = set()
        self.since_threat = 0

    def caught_up(self, table: Table) -> "Tally":
        """This tally with the table's new entries counted, or a fresh one after an undo or a new Episode."""
        entries = table.entries
        continues = not self._read or (len(entries) >= self._read and entries[self._read - 1] is self._last)
        fresh = entries[self._read :]
        tally = self
        if not continues or any(entry.retracts for entry in fresh):
            tally, fresh = Tally(), list(not_undone(entries))
        for entry in fresh:
            for fact in entry.facts if entry.kind != "prep" else ():
                tally._count(fact)
        tally._read, tally._last = len(entries), entries[-1] if entries else None
        return tally

    def _count(self, fact: f.Fact) -> None:
        if type(fact) not in _COUNTED:
            return
        match fact:
            case f.MoveMade():
                self.made.append(fact)
                if not fact.passive:
                    self._move(fact)
            case f.Rolled():
                self.beats += 1
            case f.Picked():
                self.asked[fact.text] += 1
            case f.ControlTaken():
                self.in_charge[self._holder] = self.beats
                self.spell, self._holder = 0, fact.who
            case f.Said():
                self.heard += f"{fact.text}\n"
                if fact.who is None:
                    self.framed, self.mover = True, None
                    self.beats += 1
                    self.spell += 1
            case f.Threatened():
                self.beats += 1
                self.since_threat = 0
            case f.SegmentStarted():
                self._new_segment()
                if fact.segment.kind == "match":
                    self.last_match = fact.segment.number
            case f.BellRang():
                self.beats, self.turns, self.in_charge = 0, Counter(), {}
            case f.Entered():
                self.last_entrant = self.beats
            case f.Tagged():
                self.tagged_in[fact.legal] = self.beats
            case f.Revealed():
                self.since_call = set()
            case f.FallWon():
                self.fall_began = self.beats
            case f.Claimed():
                self.claimed.add((fact.who, fact.claim))
            case f.FeudEnded():
                self.settled |= {fact.who, fact.other}
            case f.Turned():
                self.turned.add(fact.who)
            case f.MatchStarted():
                self.wrestled.update(fact.match.wrestlers)

    def _move(self, fact: f.MoveMade) -> None:
        self.tonight[fact.who, fact.move] += 1
        self.segment[fact.who, fact.move] += 1
        self.turns[fact.who] += 1
        self.spell += 1
        self.since_threat += 1
        self.mover = fact.who
        self.in_charge[fact.who] = self.beats
        self.since_call.add(fact.who)
        self.stats[fact.who, fact.stat] += 1
        self.heard += f"{fact.manoeuvre}\n" if fact.manoeuvre else ""


_COUNTED = {
    f.MoveMade, f.Rolled, f.Picked, f.ControlTaken, f.Said, f.Threatened, f.SegmentStarted, f.BellRang, f.Entered,
    f.Revealed, f.FallWon, f.MatchStarted, f.Turned, f.Tagged, f.Claimed, f.FeudEnded,
}  # fmt: skip
