"""Standing in for entries that are lost, so that those around them still add up."""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce

from msgspec.structs import asdict, replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.changes import Changes, stored
from kayfabe.engine.history.fold import apply
from kayfabe.engine.history.offices import turned_to
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import State
from kayfabe.engine.table import Snapshot
from kayfabe.journal.reports import Gap

LOST = "lost"
"""The action of an entry that stands where one was lost."""


def stand_in(seq: int, facts: Iterable[f.Fact] = (), kind: f.EntryKind = "prep") -> f.Entry:
    return f.Entry(seq, LOST, kind, tuple(facts))


class Survey:
    """One reading of a journal whose `lost` entries are empty stand-ins."""

    def __init__(self, entries: Iterable[f.Entry], lost: Collection[int], snapshot: Snapshot | None) -> None:
        self.gaps: list[Gap] = []
        self.end = Gap(0, 0)
        self.stand_ins: dict[int, f.Entry] = {}
        """Those for which the rest of the journal, or the snapshot, shows something of what they held."""
        self._state = State()
        self._open: list[int] = []
        """The lost entries so far that no undo took back."""
        retracted, label = {seq for entry in entries for seq in entry.retracts}, ""
        for entry in entries:
            if entry.seq in lost:
                self._note(self._place(entry.seq, label))
                self._open += {entry.seq} - retracted
            elif entry.seq not in retracted:
                for fact in entry.facts:
                    if self._open:
                        self._supply(self._open[-1], _episode_needed(self._state, fact), "sheet")
                        self._supply(self._open[0], _wrestlers_needed(self._state, fact))
                    self._state = apply(self._state, fact)
                label = entry.label if entry.kind == "play" and entry.label else label
            if snapshot and entry.seq == snapshot.seq and self._open:
                # Facts hold new values, not differences, so what no later entry set again can be set at the gap.
                self._supply(self._open[-1], _differences(self._state, snapshot.state))
                self._state = snapshot.state
            self.end = self._place(entry.seq, label)

    def _place(self, seq: int, label: str) -> Gap:
        return Gap(seq, seq, self._state.episode.number, self._state.episode.on_air, label)

    def _note(self, gap: Gap) -> None:
        if self.gaps and self.gaps[-1].last == gap.first - 1:
            self.gaps[-1] = replace(self.gaps[-1], last=gap.last)
        else:
            self.gaps.append(gap)

    def _supply(self, seq: int, facts: Iterable[f.Fact], kind: f.EntryKind = "prep") -> None:
        if added := tuple(facts):
            before = self.stand_ins.get(seq, stand_in(seq))
            self.stand_ins[seq] = stand_in(seq, before.facts + added, kind if before.kind == "prep" else before.kind)
            self._state = reduce(apply, added, self._state)


def _episode_needed(state: State, fact: f.Fact) -> Iterator[f.Fact]:
    """The facts that start or end an Episode, where this fact shows that they must have been lost."""
    now = state.episode
    if type(fact) is f.EpisodeStarted and now.on_air:
        yield f.EpisodeEnded(now.number)
    elif type(fact) is f.EpisodeEnded and fact.number > now.number:
        yield from (f.EpisodeEnded(now.number),) if now.on_air else ()
        yield f.EpisodeStarted(fact.number, now.season, ())
    elif not now.on_air and (type(fact) is f.SegmentStarted or apply(state, fact).episode.phase in ("live", "closing")):
        yield f.EpisodeStarted(now.number + 1, now.season, ())


def _wrestlers_needed(state: State, fact: f.Fact) -> Iterator[f.Fact]:
    """A blank sheet for anyone who appears and was never signed."""
    named: tuple[str, ...] = ()
    if type(fact) is f.SegmentStarted:
        named = fact.segment.who
    elif type(fact) is f.MatchStarted:
        named = fact.match.wrestlers
    elif type(fact) is f.HeatChanged:
        named = (fact.who, fact.toward)
    elif isinstance(fact, f.SheetChanged | f.NumberChanged):
        named = (fact.who,)
    for who in dict.fromkeys(named):
        if who not in state.wrestlers:
            yield f.Signed(Wrestler(who, who.replace("_", " ").title(), npw=True))


def _differences(found: State, known: State) -> Iterator[f.Fact]:
    """The facts that give `found` what lasts from one Episode to the next in `known`."""
    if changes := _changes(found.promotion, known.promotion):
        yield f.PromotionChanged(changes)
    for episode in found.league.creatives | known.league.creatives:
        if (player := known.league.creative_of(episode)) != found.league.creative_of(episode):
            yield f.NightAssigned(episode, player)
    for creative in (known.creative, *known.other_offices):
        if changes := _changes(turned_to(found, creative).office, turned_to(known, creative).office):
            yield f.OfficeChanged(changes, creative)
    had, has = ({pack.id: pack for pack in state.packs} for state in (found, known))
    yield from (f.PackSaved(key, has.get(key)) for key in had | has if had.get(key) != has.get(key))
    for key in found.players | known.players:
        if found.players.get(key) != known.players.get(key):
            yield f.PlayerSaved(key, known.players.get(key))
    for key, wrestler in known.wrestlers.items():
        if key not in found.wrestlers:
            yield f.Signed(wrestler)
        elif changes := _changes(found.wrestlers[key], wrestler):
            yield f.SheetChanged(key, changes)
    for key in found.teams | known.teams:
        if found.teams.get(key) != known.teams.get(key):
            yield f.TeamSaved(key, known.teams.get(key))
    for key, title in known.titles.items():
        if found.titles.get(key) != title:
            yield from (f.TitleSaved(key, title.name, title.tag, title.retired), f.TitleWon(key, title.holders))
    yield from (f.LastingEnded(each) for each in found.lasting if each not in known.lasting)
    yield from (f.LastingBegan(each) for each in known.lasting if each not in found.lasting)


def _changes(found: Record, known: Record) -> Changes:
    return stored(type(known), {name: value for name, value in asdict(known).items() if getattr(found, name) != value})
