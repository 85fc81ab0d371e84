"""Folding the journal into a `History`, a little at a time."""

import threading
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace

from kayfabe.booking.season.beats import Spotter
from kayfabe.booking.season.history import Award, Beat, Bout, History, Line, Night, Outcome, Segment
from kayfabe.engine import facts as f
from kayfabe.engine.fold import apply, standing
from kayfabe.engine.match import Match
from kayfabe.engine.state import State
from kayfabe.engine.views import show
from kayfabe.journal import Journal
from kayfabe.journal.skimming import Skipped
from kayfabe.rules.book import Rulebook

ENTRIES_A_READ = 2000
"""A whole long journal in memory at once is large, and slow to collect."""
_NEWS = frozenset(("turn", "departure", "feud_end", "team", "award", "vacancy", "repackaged"))
_NOT_FOR_BROADCAST = frozenset(("ask_heat", "last_week", "call_roll", "stroke"))
"""Lines typed with these are table talk."""


_UNREAD: frozenset[type] = frozenset((
    f.FlowChanged, f.Numbered, f.Rolled, f.PutOver, f.OwedChanged, f.DiceHeld, f.Noted, f.Counted, f.ControlTaken,
    f.OfficeChanged, f.Sealed, f.TodoAdded, f.TodoKept, f.TodoDone,
))  # fmt: skip
"""No history depends on these, and they are most of a journal's bytes."""


def history_of(entries: Sequence[f.Entry]) -> History:
    """The history that a whole journal tells."""
    return Chronicle().extend(entries)


class Chronicle:
    """Keeps a history up to date. Undo never reaches past an Episode's start, so only the latest is folded again."""

    def __init__(self) -> None:
        self._settled = _Scribe(State(), History(show(State()), State().book))
        self._open: list[f.Entry] = []
        self._seq = 0
        self._history: History | None = None
        self._lock = threading.Lock()

    def catch_up(self, journal: Journal, seq: int) -> History:
        """The history as of entry `seq` or later. It reads the disk, and any thread may call it."""
        with self._lock:
            while seq > self._seq:
                if not (piece := journal.entries(self._seq, most=min(seq - self._seq, ENTRIES_A_READ), skip=_UNREAD)):
                    break
                self._settle(piece)
            return self._latest()

    def extend(self, entries: Sequence[f.Entry]) -> History:
        self._settle(entries)
        return self._latest()

    def _settle(self, entries: Sequence[f.Entry]) -> None:
        pending = [*self._open, *entries]
        cut = next((at for at in reversed(range(len(pending))) if pending[at].starts_episode), 0)
        if cut:
            self._settled = self._settled.after(pending[:cut])
        self._open, self._seq, self._history = pending[cut:], pending[-1].seq if pending else 0, None

    def _latest(self) -> History:
        self._history = self._history or self._settled.after(self._open).history
        return self._history


def outcome(book: Rulebook, winners: tuple[str, ...], method: str) -> Outcome:
    way = book.method(method)
    return Outcome(winners, method, way.phrase, bool(winners) and way.moves_title)


def _is_bookkeeping(fact: f.Fact) -> bool:
    """Whether it only keeps a sheet up to date. Ruling these out first makes a long journal quicker to read."""
    if type(fact) is f.SheetChanged:
        return "gimmick" not in fact.changes
    return fact.number != "injuries" if type(fact) is f.NumberChanged else type(fact) is f.HeatChanged


class _Scribe:
    """Prep is folded into the state, since a surprise NPW is signed there, and is never written down."""

    def __init__(self, state: State, history: History, seen: Iterable[str] = ()) -> None:
        self.state = state
        self.history = history
        self._seen = set(seen)
        self._spotter = Spotter()

    def after(self, entries: Sequence[f.Entry]) -> "_Scribe":
        """A scribe who has read these too. This one, and any history that it gave out, stay as they were."""
        was = self.history
        kept = ("nights", "results", "amended", "title_events", "reigns", "lines")
        history = replace(was, **{name: copy(getattr(was, name)) for name in kept})
        if history.nights:
            history.nights[-1] = replace(history.nights[-1], news=list(history.nights[-1].news))
        scribe = _Scribe(self.state, history, self._seen)
        history.transcript = was.transcript.fork()
        for entry in entries:
            for fact in entry.facts:
                history.transcript.read(fact, entry)
        for entry in standing(entries):
            for fact in entry.facts:
                if type(fact) in _UNREAD or isinstance(fact, Skipped):
                    continue
                scribe.state = apply(scribe.state, fact)
                if entry.kind != "prep" and not _is_bookkeeping(fact):
                    scribe._write(fact, entry)
        history.show, history.book = show(scribe.state), scribe.state.book
        if history.nights and history.nights[-1].on_air:
            history.nights[-1].roster = history.show.wrestlers
        return scribe

    def _write(self, fact: f.Fact, entry: f.Entry) -> None:
        history, state = self.history, self.state
        match fact:
            case f.EpisodeStarted():
                history.nights.append(Night(fact.number, fact.season, [Segment("opening")]))
            case f.EpisodeEnded():
                history.nights[-1].on_air = False
                history.nights[-1].roster = show(state).wrestlers
            case f.SegmentStarted(segment=segment):
                debuts = tuple(who for who in segment.who if who not in self._seen and state.episode.number > 1)
                cast = (state.wrestlers[who] for who in segment.who if who in state.wrestlers)
                automated = state.promotion.auto_creative and all(each.npw or each.bot for each in cast)
                history.nights[-1].segments.append(
                    Segment(segment.kind, segment.who, segment.label, debuts=debuts, automated=automated)
                )
                self._seen.update(segment.who)
            case f.MatchStarted() | f.MatchChanged() if state.match:
                self._follow(state.match)
            case f.MatchCalledOff() if bout := self._bout():
                bout.called_off = True
            case f.TitleWon(match=None):
                by_amendment = entry.action == "amend_result"
                history.title_events.append(Award(fact.title, fact.holders, state.episode.number, by_amendment))
            case f.TitleWon() if bout := self._bout():
                bout.crowned = fact.holders
            case f.Said() if fact.text:
                history.lines[fact.id] = Line(fact.id, max(state.episode.number, 1), fact.who, fact.text)
            case f.LineStruck():
                history.lines.pop(fact.line, None)
            case f.ResultAmended():
                self._amend(fact)
            case f.ReignSaved():
                history.reigns.append(fact)
        if history.nights and (beat := self._spotter.spot(fact, state, entry.action)):
            self._file(beat, entry)

    def _bout(self) -> Bout | None:
        return self.history.nights[-1].segments[-1].bout if self.history.nights else None

    def _follow(self, match: Match) -> None:
        """A change of terms starts the same match again, and a substitution changes its sides."""
        history, book = self.history, self.state.book
        segment = history.nights[-1].segments[-1]
        bout = segment.bout = segment.bout or Bout(match.id, history.nights[-1].number)
        if bout.played:
            return
        if bout.sides != match.sides:
            bout.teams = {side: name for side in match.sides if (name := self._team(side))}
            self._seen.update(match.wrestlers)
        bout.sides, bout.title, bout.stakes = match.sides, match.title, match.stakes
        bout.terms = (
            *(book.stipulations[key].name for key in match.stipulations if key in book.stipulations),
            *(book.stakes[key].name for key in match.stakes if key in book.stakes and key != "championship"),
        )
        if match.over:
            bout.played = outcome(book, match.over.winners, match.over.method)
            history.results[bout.id] = bout
            if bout.title:
                history.title_events.append(bout)

    def _team(self, side: tuple[str, ...]) -> str:
        teams = [team for team in self.state.teams.values() if len(side) > 1 and set(side) <= set(team.members)]
        return min(teams, key=lambda team: len(team.members)).name if teams else ""

    def _amend(self, fact: f.ResultAmended) -> None:
        """An amendment to a result that was then undone finds no match here, and so lapses."""
        bout = self.history.results.get(fact.match)
        if bout is None or bout.played is None:
            return
        self.history.title_events = self.history.events_to_amend(bout.title)
        winners = bout.side_of(fact.winners[0]) if fact.winners else ()
        if (winners, fact.method) == bout.played[:2]:
            self.history.amended.pop(bout.id, None)
        elif winners or not fact.winners:
            self.history.amended[bout.id] = outcome(self.state.book, winners, fact.method)

    def _file(self, beat: Beat, entry: f.Entry) -> None:
        night, episode, wrestlers = self.history.nights[-1], self.state.episode, self.state.wrestlers
        if any(who in wrestlers and wrestlers[who].hidden for who in (beat.who, beat.other, *beat.group)):
            return
        if entry.action == "amend_result" or (beat.kind == "said" and entry.action in _NOT_FOR_BROADCAST):
            return
        if beat.kind == "growth":
            night.grew = True
            night.news.append(beat)
        elif beat.kind == "stakes":
            # It belongs to the match, however long Creative took to make it so.
            fought = (each for each in reversed(night.segments) if each.bout and beat.group[0] in each.bout.wrestlers)
            staked = next((each for each in fought if each.bout and beat.key in each.bout.stakes), None)
            (staked.beats if staked and night.on_air else night.news).append(beat)
        elif beat.kind in _NEWS and (episode.segment is None or beat.kind != "turn"):
            night.news.append(beat)
        elif night.on_air:
            night.segments[-1].beats.append(beat)
