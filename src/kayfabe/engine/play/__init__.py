"""One command being worked out: the facts so far, and the state that they lead to."""

from collections.abc import Callable
from typing import Unpack

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.changes import (
    EpisodeChanges,
    MatchChanges,
    OfficeChanges,
    PromotionChanges,
    SheetChanges,
    stored,
)
from kayfabe.engine.history.fold import apply
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.office import Office, Todo
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import Episode, Promotion, State
from kayfabe.engine.model.steps import Cast, Do, Flow, Step
from kayfabe.rules.schema import Effect
from kayfabe.rules.vocabulary import TodoKind

Dice = Callable[[], tuple[int, int]]


class Play:
    """Scratch space. If the command is refused half-way, this is thrown away and nothing has changed."""

    def __init__(self, state: State, seat: Seat, dice: Dice, kind: f.EntryKind, whole: State | None = None) -> None:
        self.state = state
        self.whole = whole or state
        """As it was before the command, with what this Creative may not know. No refusal may depend on it."""
        self.book = state.book
        self.seat = seat
        self.dice = dice
        self.kind = kind
        self.label = ""
        self.facts: list[f.Fact] = []
        self.stack = list(state.flow.stack)
        self.risen = state.flow.risen
        self.fired = state.flow.fired
        self.moved = state.flow.moved
        self._serial = state.serial

    @property
    def match(self) -> Match:
        assert self.state.match is not None, "only asked for while a match is running"
        return self.state.match

    def wrestler(self, who: str) -> Wrestler:
        return self.state.wrestlers[who]

    def emit(self, fact: f.Fact) -> None:
        self.facts.append(fact)
        self.state = apply(self.state, fact)

    def next_id(self) -> int:
        self._serial += 1
        return self._serial

    def secret_id(self) -> int:
        self.set_office(serial=self.state.office.serial + 1)
        return self.state.office.serial

    def push(self, *steps: Step) -> None:
        """Puts steps ahead of those that remain. The first one given runs next."""
        self.stack.extend(reversed(steps))

    def push_effects(self, cast: Cast, effects: tuple[Effect, ...]) -> None:
        self.push(*(Do(cast, effect) for effect in effects))

    def set_sheet(self, who: str, /, **changes: Unpack[SheetChanges]) -> None:
        wrestler = self.wrestler(who)
        if different := {name: value for name, value in changes.items() if getattr(wrestler, name) != value}:
            self.emit(f.SheetChanged(who, stored(Wrestler, different)))

    def set_match(self, **changes: Unpack[MatchChanges]) -> None:
        self.emit(f.MatchChanged(stored(Match, changes)))

    def set_episode(self, **changes: Unpack[EpisodeChanges]) -> None:
        self.emit(f.EpisodeChanged(stored(Episode, changes)))

    def set_promotion(self, **changes: Unpack[PromotionChanges]) -> None:
        self.emit(f.PromotionChanged(stored(Promotion, changes)))

    def set_office(self, **changes: Unpack[OfficeChanges]) -> None:
        self.emit(f.OfficeChanged(stored(Office, changes), self.state.creative))

    def note(self, text: str, who: str | None = None) -> None:
        self.emit(f.Noted(text, "story", who))

    def announce(self, text: str) -> None:
        self.emit(f.Noted(text, "table"))

    def correct(self, text: str) -> None:
        self.emit(f.Noted(text, "correction"))

    def say(self, who: str | None, text: str) -> int:
        """Records a typed line. Returns its id, or 0 if the text is empty."""
        if line := self.next_id() if text else 0:
            self.emit(f.Said(line, who, text))
        return line

    def add_todo(
        self,
        kind: TodoKind,
        text: str,
        who: str | None = None,
        against: str | None = None,
        *,
        stakes: str = "",
        losers: tuple[str, ...] = (),
        terms: str = "",
        match: int = 0,
    ) -> None:
        now = self.state.episode
        todo = Todo(
            id=self.next_id(),
            kind=kind,
            text=text,
            who=who,
            against=against,
            episode=now.number,
            segment=now.segments,
            stakes=stakes,
            losers=losers,
            terms=terms,
            match=match,
        )
        self.emit(f.TodoAdded(todo))

    def close(self) -> tuple[f.Fact, ...]:
        """Stores the move's remaining steps, and returns every fact of the command."""
        flow = Flow(tuple(self.stack), self.risen, self.moved, self.fired) if self.stack else Flow()
        if flow != self.state.flow:
            self.emit(f.FlowChanged(flow))
        if self._serial != self.state.serial:
            self.emit(f.Numbered(self._serial))
        return tuple(self.facts)
