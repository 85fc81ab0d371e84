"""Play-by-play and colour, from our own phrase lists.

    commentary = Commentary()
    for call in commentary.follow(table):
        print(call.text)

It is worked out from the entries that stand, and tells only public facts. So it is the same after a restart, an undone
move takes its lines with it, and no secret can change a word.
"""

from typing import Literal

from kayfabe.commentary import moments, moves, phrasebook
from kayfabe.commentary.announcers import Announcers
from kayfabe.commentary.moves import Topic
from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import apply, not_undone
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.state import State
from kayfabe.engine.table import Table
from kayfabe.rules.vocabulary import FINISHER

__all__ = ["Call", "Commentary", "announcers_speak"]

_TOLD_BY_WHAT_FOLLOWS = frozenset(
    ("tag", "npw_tag", "bad_shit", "npw_bad_shit", "npw_eliminate", "npw_take_hill", "npw_go_for_victory")
)


class Call(Record, frozen=True):
    """One line on the air. `said` is a line from the table: a wrestler's, or with no `speaker`, Creative's."""

    id: int
    segment: int
    voice: Literal["play_by_play", "colour", "said"]
    text: str
    speaker: str = ""


class Commentary:
    """Follows one table. Each entry is read once, unless an undo sends it back to the start of the Episode."""

    def __init__(self) -> None:
        self._read = 0
        self._last: f.Entry | None = None
        self._broadcast: _Broadcast | None = None
        self._calls: tuple[Call, ...] = ()

    def follow(self, table: Table) -> tuple[Call, ...]:
        """Everything said since this Episode began."""
        entries = table.entries
        fresh = entries[self._read :]
        continues = self._read <= len(entries) and (not self._read or entries[self._read - 1] is self._last)
        if continues and not fresh:
            return self._calls
        if self._broadcast is None or not continues or any(entry.retracts for entry in fresh):
            self._broadcast, fresh = _Broadcast(table.snapshot.state), list(not_undone(entries))
        self._read, self._last = len(entries), entries[-1] if entries else None
        for entry in fresh:
            self._broadcast.read(entry)
        self._calls = tuple(self._broadcast.calls)
        return self._calls


def announcers_speak(state: State) -> bool:
    if state.settings.announcers != "no_mic":
        return state.settings.announcers == "always"
    # The announcers keep speaking for someone who plays alone, even while that player has the mic.
    alone = state.promotion.auto_creative and len(state.players) < 2
    return alone or not (state.match and moves.is_a_persons(state, state.match.announcer))


def _words_first(facts: tuple[f.Fact, ...]) -> list[f.Fact]:
    """The facts with typed lines first, so that the announcers react to a line after it is spoken."""
    ordered = list(facts)
    for at in range(1, len(ordered)):
        if isinstance(ordered[at], f.Said) and isinstance(ordered[at - 1], f.MoveMade | f.PutOver):
            ordered[at - 1], ordered[at] = ordered[at], ordered[at - 1]
    return ordered


class _Broadcast:
    def __init__(self, state: State) -> None:
        self.calls: list[Call] = []
        self._state = state
        self._announcers = Announcers(state.promotion.name, state.episode.number)
        self._count = 0
        self._segment = 0
        self._latest = ""
        """The kind of the latest call."""
        self._rolling: dict[tuple[str, str], f.MoveMade] = {}
        self._typed: dict[int, Call] = {}
        self._just_joked = False

    def read(self, entry: f.Entry) -> None:
        for fact in _words_first(entry.facts):
            on_air = self._state.episode.on_air or isinstance(fact, f.EpisodeStarted)
            if entry.kind != "prep" and (on_air or isinstance(fact, f.LineStruck)):
                self._hear(fact, entry)
            self._state = apply(self._state, fact)

    def _hear(self, fact: f.Fact, entry: f.Entry) -> None:
        state, rng = self._state, self._announcers.rng
        match fact:
            case f.SegmentStarted():
                self._announcers.new_segment()
                self._segment = fact.segment.number
            case f.Tagged() if self._latest.startswith("hot_tag"):
                self._latest = ""
            case f.NumberChanged(number="injuries") if fact.by > 0 and self._latest == "threat.bad_shit":
                self._call(Topic(("into_the_bad_shit",), fact.who, colour=("hurt",)))
            case f.Said() if self._announcers.is_new(fact.text):
                self._typed[fact.id] = self._add("said", fact.text, state.name(fact.who) if fact.who else "")
            case f.LineStruck() if struck := self._typed.pop(fact.line, None):
                self.calls.remove(struck)
            case f.MoveMade():
                self._move(fact, entry)
            case f.RollSettled(roll=roll) if made := self._rolling.pop((roll.who, roll.move), None):
                self._call(moves.topic(state, made, roll, rng))
            case f.ControlTaken() if entry.action == "give_control":
                self._call(Topic(("control",), fact.who, moves.opponent(state, fact.who)))
            case _ if topic := moments.topic(state, fact):
                self._call(topic)

    def _move(self, made: f.MoveMade, entry: f.Entry) -> None:
        """A rolled move is called once its tier is known."""
        state = self._state
        move = state.book.moves.get(state.wrestlers[made.who].finisher if made.move == FINISHER else made.move)
        if move and move.roll:
            self._rolling[made.who, made.move] = made
            return
        escapes = any(isinstance(fact, f.Escaped) and fact.kind != "answer" for fact in entry.facts)
        if not (made.passive or escapes or made.move in _TOLD_BY_WHAT_FOLLOWS):
            self._call(moves.topic(state, made, None, self._announcers.rng))

    def _call(self, topic: Topic) -> None:
        state, announcers = self._state, self._announcers
        # A roll made backstage, between segments, would be called with nothing to say what it was.
        unseen = state.episode.segment is None and topic.keys[0].startswith("other")
        if unseen or not announcers_speak(state):
            return
        a, b = state.wrestlers.get(topic.a or ""), state.wrestlers.get(topic.b or "")
        words = {"promotion": state.promotion.name, **phrasebook.people(a, b if b is not a else None), **topic.words}
        if state.match and (title := state.titles.get(state.match.title or "")):
            words.setdefault("title", title.name)
        if a and (gimmick := state.book.gimmicks.get(a.gimmick)):
            words["gimmick"] = gimmick.name
        theirs = moves.is_a_persons(state, topic.a)
        sparing = theirs and topic.keys[0] in phrasebook.phrases("hands_off")
        if (
            line := announcers.call(topic.keys, words, topic.voice or ("hands_off" if sparing else "play_by_play"))
        ) is None:
            return
        self._add("play_by_play", line)
        self._latest = topic.keys[0]
        chimes_in = topic.chatty == 1 or (not self._just_joked and announcers.rng.random() < topic.chatty)
        if theirs or moves.is_a_persons(state, topic.b):
            # Only its player may invent things about a wrestler, so jokes that name anyone are ruled out.
            words = {slot: word for slot, word in words.items() if slot in ("promotion", "title", "stipulation")}
        remark = announcers.remark(topic.colour, words) if chimes_in else None
        self._just_joked = remark is not None
        if remark:
            self._add("colour", remark)

    def _add(self, voice: Literal["play_by_play", "colour", "said"], text: str, speaker: str = "") -> Call:
        self._count += 1
        self.calls.append(call := Call(self._count, self._segment, voice, text, speaker))
        return call
