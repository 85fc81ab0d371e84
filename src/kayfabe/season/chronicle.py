"""Folding the journal into a `History`, a little at a time."""

import threading
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace

from kayfabe.engine import undo
from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import apply, not_undone
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.state import State
from kayfabe.engine.views import show
from kayfabe.journal import Journal
from kayfabe.journal.skimming import Skipped
from kayfabe.rules.book import Rulebook
from kayfabe.season.beats import Spotter
from kayfabe.season.history import Award, Beat, Bout, History, Line, Moment, Night, Outcome, Segment

ENTRIES_A_READ = 2000
"""A whole long journal in memory at once is large, and slow to collect."""
_NEWS = frozenset(
    ("turn", "departure", "return", "feud_end", "team", "award", "vacancy", "repackaged", "top_spot", "want")
)
_NOT_FOR_BROADCAST = frozenset(("ask_heat", "last_week", "call_roll", "stroke"))
"""Lines typed with these are table talk."""


_UNREAD: frozenset[type] = frozenset((
    f.FlowChanged, f.Numbered, f.Rolled, f.PutOver, f.OwedChanged, f.DiceHeld, f.Noted, f.Counted, f.ControlTaken,
    f.OfficeChanged, f.Sealed, f.TodoAdded, f.TodoKept, f.TodoDone,
))  # fmt: skip
"""No history depends on these, and they are most of a journal's bytes."""

_APPEARANCES = ("ringside", "turn", "betrayal", "contract")
"""Beats that put someone in front of the crowd, even if they are in no segment."""


def history_of(entries: Sequence[f.Entry]) -> History:
    """The history that a whole journal tells."""
    return Chronicle().extend(entries)


class Chronicle:
    """Keeps a history up to date. Only the two Episodes that undo can reach are folded again."""

    def __init__(self) -> None:
        self._settled = _HistoryBuilder(State(), History(show(State()), State().book))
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
                self._close_episodes(piece)
            return self._latest()

    def extend(self, entries: Sequence[f.Entry]) -> History:
        self._close_episodes(entries)
        return self._latest()

    def _close_episodes(self, entries: Sequence[f.Entry]) -> None:
        pending = [*self._open, *entries]
        first = undo.reach(pending)
        cut = sum(entry.seq < first for entry in pending)
        if cut:
            self._settled = self._settled.after(pending[:cut])
        self._open, self._seq, self._history = pending[cut:], pending[-1].seq if pending else 0, None

    def _latest(self) -> History:
        self._history = self._history or self._settled.after(self._open).history
        return self._history


def outcome(book: Rulebook, winners: tuple[str, ...], method: str) -> Outcome:
    way = book.method(method)
    return Outcome(winners, method, way.phrase, bool(winners) and way.moves_title)


def _is_bookkeeping(fact: f.Fact, before: State) -> bool:
    """Whether it only keeps a sheet up to date. Ruling these out first makes a long journal quicker to read."""
    if type(fact) is f.SheetChanged:
        # Someone who was brought back never left, if their departure has been undone since.
        returns = "status" in fact.changes and fact.who in before.wrestlers and not before.wrestlers[fact.who].active
        return "gimmick" not in fact.changes and not returns
    return fact.number != "injuries" if type(fact) is f.NumberChanged else type(fact) is f.HeatChanged


class _HistoryBuilder:
    """Builds a history from entries.

    Prep is folded into its state, since a surprise NPW is signed there, but is never recorded.
    """

    def __init__(self, state: State, history: History, seen: Iterable[str] = ()) -> None:
        self.state = state
        self.history = history
        self._seen = set(seen)
        self._spotter = Spotter()
        self._cash_in: Beat | None = None
        """One whose match is about to start."""
        self._leaver: tuple[int, str] | None = None
        """The latest departure, and its entry's `seq`."""
        self._desk: dict[str | None, tuple[Moment, Beat]] = {}
        """The latest news of each wrestler being let go or brought back."""

    def after(self, entries: Sequence[f.Entry]) -> "_HistoryBuilder":
        """A builder that has read these too. This one, and any history that it gave out, stay as they were."""
        was = self.history
        kept = ("nights", "results", "amended", "title_events", "forfeits", "cashed_by", "reigns", "lines")
        history = replace(was, **{name: copy(getattr(was, name)) for name in kept})
        if history.nights:
            last = history.nights[-1]
            history.nights[-1] = replace(
                last, segments=list(last.segments), news=list(last.news), afterwards=list(last.afterwards)
            )
        builder = _HistoryBuilder(self.state, history, self._seen)
        builder._desk = dict(self._desk)
        history.transcript = was.transcript.fork()
        for entry in entries:
            for fact in entry.facts:
                history.transcript.read(fact, entry)
        for entry in not_undone(entries):
            for fact in entry.facts:
                if type(fact) in _UNREAD or isinstance(fact, Skipped):
                    continue
                before, builder.state = builder.state, apply(builder.state, fact)
                if entry.kind != "prep" and not _is_bookkeeping(fact, before):
                    builder._write(fact, entry)
        history.show, history.book = show(builder.state), builder.state.book
        if history.nights and history.nights[-1].on_air:
            history.nights[-1].roster = history.show.wrestlers
        return builder

    def _write(self, fact: f.Fact, entry: f.Entry) -> None:
        history, state = self.history, self.state
        beat = self._spotter.spot(fact, state, entry.action) if history.nights else None
        match fact:
            case f.EpisodeStarted():
                grew = any(each.kind == "growth" for night in history.nights[-1:] for each in night.afterwards)
                history.nights.append(Night(fact.number, fact.season, [Segment("opening")], grew=grew))
            case f.EpisodeEnded():
                history.nights[-1].on_air = False
                history.nights[-1].roster = show(state).wrestlers
                if state.career.since:  # Whoever is in the rankings is no newcomer, even before their first match.
                    self._seen.update(who for who, each in state.wrestlers.items() if not each.hidden)
            case f.SegmentStarted(segment=segment):
                known = self._seen.union(
                    *(title.holders for title in state.titles.values())
                )  # A champion is never introduced as a newcomer.
                debuts = tuple(who for who in segment.who if who not in known and state.episode.number > 1)
                cast = (state.wrestlers[who] for who in segment.who if who in state.wrestlers)
                auto = state.promotion.auto_creative
                automated = auto and all(each.npw or each.bot for each in cast)
                history.nights[-1].segments.append(
                    Segment(
                        segment.kind, segment.who, segment.label, debuts=debuts, automated=automated, auto_creative=auto
                    )
                )
                self._seen.update(segment.who)
            case f.CashedIn():
                history.cashed_by[fact.contract] = fact.who
                if not fact.joins:
                    self._cash_in, beat = beat, None
            case f.MatchStarted() if state.match and self._cash_in:
                self._follow(state.match)
                self._cash_in, beat = None, self._cash_in
            case f.MatchStarted() | f.MatchChanged() if state.match:
                self._follow(state.match)
            case f.MatchCalledOff() if bout := self._bout():
                bout.called_off = True
            case f.TitleWon(match=None):
                self._award(fact, entry, beat)
            case f.Departed():
                self._depart(fact.who, entry)
            case f.FallWon() if (bout := self._bout()) and bout.title in state.titles:
                bout.champions = state.titles[bout.title].holders
            case f.TitleWon() if bout := self._bout():
                bout.crowned = fact.holders
            case f.Said() if fact.text:
                history.lines[fact.id] = Line(fact.id, max(state.episode.number, 1), fact.who, fact.text)
            case f.Recounted():
                self._recount(fact)
            case f.LineStruck():
                history.lines.pop(fact.line, None)
            case f.ResultAmended():
                self._amend(fact)
            case f.ReignSaved():
                history.reigns.append(fact)
        if beat:
            self._file(beat, entry)
            if beat.who and beat.kind in _APPEARANCES and state.episode.on_air:
                self._seen.add(beat.who)

    @property
    def _moment(self) -> Moment:
        episode = self.state.episode
        return Moment(episode.number, episode.segments, between_shows=episode.number > 0 and not episode.on_air)

    def _recount(self, fact: f.Recounted) -> None:
        """Records a segment's account. One that was replaced or has lapsed is kept too, so that it can be struck."""
        if fact.text:
            self.history.lines[fact.id] = Line(fact.id, fact.episode, fact.who, fact.text)
        if (account := self.state.episode.accounts.get(fact.segment)) and account.line == fact.id:
            segments = self.history.nights[-1].segments
            segments[fact.segment] = replace(segments[fact.segment], account=fact.id)

    def _award(self, fact: f.TitleWon, entry: f.Entry, news: Beat | None) -> None:
        if entry.action == "amend_result":
            self._note_belt(fact.title)
        else:
            leaver = self._leaver[1] if self._leaver and self._leaver[0] == entry.seq and not fact.holders else None
            self.history.title_events.append(Award(fact.title, fact.holders, self._moment, news, leaver))

    def _depart(self, who: str, entry: f.Entry) -> None:
        """Notes a vacancy for each title that they do not hold, in case an amendment later makes them its champion."""
        self._leaver = entry.seq, who
        others = (title.id for title in self.state.titles.values() if who not in title.holders)
        self.history.title_events += (Award(title, (), self._moment, leaver=who) for title in others)

    def _note_belt(self, title: str) -> None:
        """Records who has the belt now, so that the lineage ends with them even if an amendment did not move it."""
        if title in self.state.titles:
            belt = Award(title, self.state.titles[title].holders, self._moment, by_amendment=True)
            self.history.title_events = [*self.history.events_to_amend(title), belt]

    def _bout(self) -> Bout | None:
        return self.history.nights[-1].segments[-1].bout if self.history.nights else None

    def _follow(self, match: Match) -> None:
        """Updates the segment's bout from the running match, whose terms and sides can change after it starts."""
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
                bout.tag_title = bout.title in self.state.titles and self.state.titles[bout.title].tag
                history.title_events.append(bout)

    def _team(self, side: tuple[str, ...]) -> str:
        teams = [team for team in self.state.teams.values() if len(side) > 1 and set(side) <= set(team.members)]
        return min(teams, key=lambda team: len(team.members)).name if teams else ""

    def _amend(self, fact: f.ResultAmended) -> None:
        """Applies an amendment. One to a result that was then undone finds no match here, and so lapses."""
        bout = self.history.results.get(fact.match)
        if bout is None or bout.played is None:
            return
        self._note_belt(bout.title or "")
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
        news = night.news if night.on_air else night.afterwards
        if (
            entry.action in ("release", "rehire")
            and beat.kind in ("departure", "return")
            and self._reverses(beat, news)
        ):
            return
        if beat.kind == "growth":
            night.grew |= night.on_air
            news.append(beat)
        elif beat.kind == "stakes":
            self._file_forfeit(beat, news)
        elif beat.kind == "forfeit" and beat.match:
            self._file_with_its_match(beat, news)
        elif beat.kind in _NEWS and not (beat.kind == "turn" and night.on_air and episode.segments):
            news.append(beat)
        elif night.on_air:
            if beat.kind == "cash_in" and (bout := self._bout()):
                bout.cash_in = beat
            night.segments[-1].beats.append(beat)

    def _reverses(self, beat: Beat, news: list[Beat]) -> bool:
        """Whether it puts back what the desk has just done. If so, that leaves the news."""
        moment, earlier = self._desk.pop(beat.who, (None, None))
        if moment != self._moment or earlier is None or earlier.kind == beat.kind:
            self._desk[beat.who] = self._moment, beat
            return False
        news.remove(earlier)
        if beat.kind == "return":
            self.history.title_events = [
                each
                for each in self.history.title_events
                if not (type(each) is Award and (each.leaver, each.moment, each.news) == (beat.who, moment, None))
            ]
        return True

    def _file_forfeit(self, beat: Beat, news: list[Beat]) -> None:
        """Adds a forfeit to its match, however long Creative took. One that names none goes to the latest that fits."""
        history = self.history
        for bout in () if beat.match else reversed(history.results.values()):
            result = history.outcome(bout)
            losers = set(bout.wrestlers) - set(result.winners) if result and result.winners else set()
            if beat.key in bout.stakes and losers >= set(beat.group):
                beat.match = bout.id
                break
        history.forfeits.append(beat)
        self._file_with_its_match(beat, news)

    def _file_with_its_match(self, beat: Beat, news: list[Beat]) -> None:
        night = self.history.nights[-1]
        staked = next((each for each in night.segments if each.bout and each.bout.id == beat.match), None)
        (staked.beats if staked and night.on_air else news).append(beat)
