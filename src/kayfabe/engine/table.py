"""One promotion in play: the state, and as much of its journal as undo and the log need."""

import copy
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, NamedTuple

from msgspec.structs import replace

from kayfabe.engine import actions, batches, undo
from kayfabe.engine.actions.validation import clean_line, read_args
from kayfabe.engine.chance import system_dice
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import content_users
from kayfabe.engine.history.facts import Entry, PromotionChanged
from kayfabe.engine.history.fold import apply, fold, not_undone
from kayfabe.engine.model.forms import Area, Command, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import Promotion, Settings, State
from kayfabe.engine.play import Dice
from kayfabe.engine.views import View, view
from kayfabe.engine.views.creatives import seen_by
from kayfabe.engine.views.log import Line, Log
from kayfabe.rules.editions import editions
from kayfabe.rules.vocabulary import FIRST, EditionId

LONGEST_NAME = 80


class Snapshot(NamedTuple):
    """The state after entry `seq`. One is taken just before each Episode starts."""

    seq: int = 0
    state: State = State()


class _Stretch(NamedTuple):
    """Part of a journal: a snapshot, and the entries that follow it."""

    snapshot: Snapshot
    entries: list[Entry]

    def split(self, seq: int) -> tuple["_Stretch", "_Stretch"]:
        """The parts before entry `seq`, and from it on. Nothing in the second may retract anything in the first."""
        before = [entry for entry in self.entries if entry.seq < seq]
        middle = Snapshot(before[-1].seq, fold(self.snapshot.state, not_undone(before))) if before else self.snapshot
        return _Stretch(self.snapshot, before), _Stretch(middle, self.entries[len(before) :])


class Decision(NamedTuple):
    """An accepted command that has not taken effect. A store writes `entry`, and `snapshot` if any, first."""

    entry: Entry
    state: State
    snapshot: Snapshot | None = None


class Table:
    """A promotion in play. Ask what a seat may do with `offers`, do it with `do`, and look with `view`."""

    def __init__(
        self,
        entries: Iterable[Entry] = (),
        *,
        snapshot: Snapshot | None = None,
        dice: Dice = system_dice,
        on_entry: Callable[[Entry], None] | None = None,
    ) -> None:
        """Opens a journal: all of its `entries`, or those after `snapshot`."""
        self.dice = dice
        self.on_entry = on_entry
        given = _Stretch(snapshot or Snapshot(), list(entries))
        _, reachable = given.split(undo.reach(given.entries))
        start = max((entry.seq for entry in not_undone(reachable.entries) if entry.starts_episode), default=0)
        self._begin(*reachable.split(start))
        self.state = fold(self.snapshot.state, not_undone(self.entries))

    def _begin(self, previous: _Stretch, present: _Stretch) -> None:
        """Sets the entries in memory. The previous Episode's are kept, since undoing a start goes back into it."""
        self._previous = previous
        self.snapshot = present.snapshot
        self.entries = present.entries
        """The entries since the snapshot, retracted ones included."""
        self._log = Log(self.snapshot.state)
        self._public = sum(map(undo.is_public, self.entries))

    @classmethod
    def new(
        cls,
        name: str,
        *,
        edition: EditionId = FIRST,
        shows_odds: bool = True,
        dice: Dice = system_dice,
        on_entry: Callable[[Entry], None] | None = None,
    ) -> "Table":
        """Founds a promotion. Its edition cannot be changed afterwards."""
        if edition not in editions():
            raise Illegal(f"There is no such edition. Choose {' or '.join(editions())}.")
        named = PromotionChanged({"name": clean_line("The promotion's name", name, LONGEST_NAME, required=True)})
        settings = replace(Settings.of(editions()[edition]), shows_odds=shows_odds)
        rules = PromotionChanged({"edition": edition, "settings": settings})
        usual = (edition, settings) == (Promotion().edition, Promotion().settings)
        founding = Entry(1, "found", "sheet", (named,) if usual else (named, rules))
        if on_entry:
            on_entry(founding)
        return cls([founding], dice=dice, on_entry=on_entry)

    @property
    def seq(self) -> int:
        return self.entries[-1].seq if self.entries else self.snapshot.seq

    @property
    def lacks_its_episode(self) -> bool:
        """Whether undo has gone back into an Episode from before the snapshot that this table was opened with."""
        first = self.entries[0] if self.entries else None
        return bool(first and first.starts_episode and any(first.seq in entry.retracts for entry in self.entries))

    def seen_by(self, seat: Seat) -> "Table":
        """This table as it now stands, without other Creatives' secrets. It is only for reading."""
        if (state := seen_by(self.state, seat)) is self.state:
            return self
        table = copy.copy(self)
        table.state = state
        return table

    def view(self, seat: Seat) -> View:
        """What this seat may know."""
        return view(self.state, seat)

    def log(self) -> list[Line]:
        """The public play-by-play since this Episode began."""
        return self._log.read(self.entries, self.state)

    def offers(self, seat: Seat, *areas: Area, act_for: str | None = None) -> list[Offer]:
        """What this seat could do, in the given areas or in all. A disabled offer says why."""
        state = seen_by(self.state, seat)
        found = actions.offers(state, actions.acting(state, seat, act_for), *areas)
        if act_for is None and (not areas or "show" in areas):
            found += self.offers_of(seat, "undo")
        return found

    def offers_of(self, seat: Seat, action: str, *, item: str = "", act_for: str | None = None) -> list[Offer]:
        """The seat's offers of one action, or for one item of it."""
        state = seen_by(self.state, seat)
        seat = actions.acting(state, seat, act_for)
        if action == "undo":
            return undo.offers(self.state, self.entries, self._public, seat)
        return actions.offers_of(state, seat, action, item)

    def offer(self, seat: Seat, offer_id: str, *, act_for: str | None = None) -> Offer:
        """One offer by its id. Raises `Refused` if the seat has no such offer."""
        state = seen_by(self.state, seat)
        seat = actions.acting(state, seat, act_for)
        if offer_id.partition(":")[0] == "undo":
            return undo.find(self.state, self.entries, self._public, seat, offer_id)
        return actions.find(state, seat, offer_id)

    def do(self, seat: Seat, action: str, item: str = "", /, **args: Any) -> Entry:
        """Answers the seat's offer of `action` for `item`. Raises `Refused`, and changes nothing, if it cannot."""
        matching = [offer for offer in self.offers_of(seat, action, item=item) if item in ("", offer.item)]
        if not matching:
            state = seen_by(self.state, seat)
            raise actions.missing(state, actions.acting(state, seat, None), action, item)
        if len(matching) > 1 and not item:
            raise Illegal(f"Say which: {', '.join(dict.fromkeys(offer.item for offer in matching))}.")
        return self.submit(seat, Command(matching[0].id, args))

    def submit(self, seat: Seat, command: Command) -> Entry:
        """Decides a command and makes it take effect."""
        decision = self.decide(seat, command)
        self.commit(decision)
        return decision.entry

    def decide(self, seat: Seat, command: Command) -> Decision:
        """Works out what a command would do, and changes nothing."""
        if command.offer.partition(":")[0] == "undo":
            read_args(self.offer(seat, command.offer), command.args)
            entry = undo.decide(self.state, self.entries, actions.acting(self.state, seat, None), command, self.seq + 1)
            state = fold(self.snapshot.state, not_undone([*self.entries, entry]))
            mending = tuple(content_users.after_undo(self.state, state))
            entry, state = replace(entry, facts=entry.facts + mending), reduce(apply, mending, state)
            goes_back = self._previous.entries and self.entries[0].seq in entry.retracts
            return Decision(entry, state, self._previous.snapshot if goes_back else None)
        if isinstance(command, batches.Batch):
            entry, state = batches.decide(self.state, seat, command, self.dice, self.seq + 1)
        else:
            entry, state = actions.decide(self.state, seat, command, self.dice, self.seq + 1)
        return Decision(entry, state, Snapshot(self.seq, self.state) if entry.starts_episode else None)

    def rehearse(self, seat: Seat, script: Callable[["Table"], Iterable[Command]]) -> tuple[Command, ...]:
        """The commands for a `Batch`. The script is given a copy of this table, on which each is played in turn."""
        trial, commands = Table(snapshot=Snapshot(self.seq, self.state)), []
        for command in script(trial):
            trial.submit(seat, command)
            commands.append(command)
        return tuple(commands)

    def commit(self, decision: Decision) -> None:
        """Makes the latest decision take effect."""
        if decision.entry.seq != self.seq + 1:
            raise ValueError("Another command was committed after this one was decided.")
        if decision.snapshot and decision.entry.retracts:
            both = _Stretch(decision.snapshot, [*self._previous.entries, *self.entries])
            self._begin(_Stretch(decision.snapshot, []), both)
        elif decision.snapshot:
            self._begin(_Stretch(self.snapshot, self.entries), _Stretch(decision.snapshot, []))
        self.entries.append(decision.entry)
        self._public += undo.is_public(decision.entry)
        self.state = decision.state
        if self.on_entry:
            self.on_entry(decision.entry)
