"""A half-finished move, as data: the steps that remain. Each carries the content it needs, so edits cannot break it."""

from typing import Literal

from kayfabe.engine.model.record import Record
from kayfabe.rules.odds import tier_of
from kayfabe.rules.schema import Effect, Option, Outcome, Patch
from kayfabe.rules.vocabulary import Basis, Tier


class Cast(Record, frozen=True):
    """Who is who in a move."""

    me: str
    move: str = ""
    name: str = ""
    target: str | None = None
    named: str | None = None
    helper: str | None = None
    winner: str | None = None
    stat: Basis | None = None
    must_override: bool = False
    """Made without control, which only an override allows."""
    converted: bool = False
    """The result of a converted gain, which is never converted again."""
    manoeuvre: str = ""
    chooser: str | None = None
    """The wrestler for whom an option is being picked."""
    first_time: bool = False


class Timed(Record, frozen=True):
    """An effect on `who` that is waiting to fall due, or else is in force until its time is up."""

    effect: Effect
    who: str
    cast: Cast
    episode: int
    segment: int
    """The segment that it began in, or the next one if it began between segments."""

    @property
    def running(self) -> bool:
        return self.effect.due is None


class Happening(Record, frozen=True):
    """An effect as it applies: to whom, and by the amount that really changes."""

    effect: Effect
    who: str
    other: str | None = None
    stopped: bool = False
    """The number is at the end of its track, and does not move."""


class Modifier(Record, frozen=True):
    """A part of a roll's bonus that is not the stat. `source` is a move's or a stipulation's name, if it has one."""

    amount: int
    source: str = ""


class Roll(Record, frozen=True):
    """A roll as everyone sees it. Nothing applies until it is `settled`."""

    id: int
    who: str
    move: str
    name: str
    dice: tuple[int, int]
    bonus: int
    total: int
    tier: Tier
    stat: Basis | None = None
    target: str | None = None
    spent: int = 0
    put_over: bool = False
    typed: bool = False
    settled: bool = False
    modifiers: tuple[Modifier, ...] = ()
    manoeuvre: str = ""
    """The spot, if the roller named one."""
    lift: int = 0
    """Tiers by which moves have raised or lowered it."""
    against: int | None = None
    """In an opposed roll, the other wrestler's total so far."""

    def tier_at(self, total: int) -> Tier:
        """The tier that this total gives, after Put Over and every other lift."""
        return tier_of(total, self.put_over, self.lift)

    def parts(self, labels: dict[str, str]) -> list[tuple[int, str]]:
        """The bonus, with each amount under its own name."""
        stat = labels[self.stat] if self.stat and self.stat != "flat" else ""
        rest = self.bonus - sum(each.amount for each in self.modifiers)
        own = [(rest, stat or "bonus")] if stat or rest else []
        return own + [(each.amount, each.source or "carried forward") for each in self.modifiers]


class _Step(Record, frozen=True, tag_field="step"):
    pass


class Do(_Step, frozen=True, tag="do"):
    cast: Cast
    effect: Effect
    who: str | None = None
    """For a delayed effect, the wrestler whom it applies to."""


class Resolve(_Step, frozen=True, tag="resolve"):
    cast: Cast
    outcome: Outcome


class Results(Record, frozen=True):
    """The move's own results, and the patches that may bear on them."""

    own: dict[Tier, Outcome] = {}
    patches: tuple[Patch, ...] = ()
    sources: tuple[str, ...] = ()
    """For each patch, the standing move that it comes from, if any."""
    unrolled: Outcome | None = None


class Apply(_Step, frozen=True, tag="apply"):
    """A result that takes no roll of its own: a move's only one, or one tier's."""

    cast: Cast
    results: Results
    tier: Tier | None = None


class Throw(_Step, frozen=True, tag="throw"):
    """The dice are due. It waits only at a table that rolls its own."""

    id: int
    cast: Cast
    results: Results
    bonus: int
    modifiers: tuple[Modifier, ...] = ()
    opposed: bool = False
    first: "Weigh | None" = None
    """In the second throw of an opposed roll, the first roller's spend, which waits for these dice."""
    rival: "Weigh | None" = None
    """Carried through a reroll."""


class Weigh(_Step, frozen=True, tag="weigh"):
    """The dice are down, and the roller may spend."""

    id: int
    cast: Cast
    results: Results
    rival: "Weigh | None" = None
    """In an opposed roll, the other wrestler's step. They have spent already if its roll is settled."""
    roll: Roll | None = None
    """This wrestler's roll, kept here while the other wrestler's is on show."""


class Pick(_Step, frozen=True, tag="pick"):
    id: int
    cast: Cast
    chooser: str | None
    """The wrestler who picks. None is Creative."""
    options: dict[str, Option]
    left: int = 1
    then: str | None = None
    """The wrestler who picks afterwards."""
    throws: dict[str, Throw] = {}
    """When the options are stats, the roll that each leads to."""


class NameHelper(_Step, frozen=True, tag="namehelper"):
    id: int
    cast: Cast
    chooser: str | None
    option: Option


class BookResult(_Step, frozen=True, tag="bookresult"):
    id: int
    cast: Cast


WindowKind = Literal["kick_out", "false_finish", "stay_in", "bad_shit", "answer"]


class Window(_Step, frozen=True, tag="window"):
    """A chance to react. `cast.me` threatens `cast.target`; it closes when one reacts or all have passed."""

    id: int
    cast: Cast
    kind: WindowKind
    open_to: tuple[str, ...]
    moves: tuple[str, ...] = ()


class EarlyReveal(_Step, frozen=True, tag="earlyreveal"):
    """Creative is asked whether `cast.target`, who is booked to win, really goes out."""

    id: int
    cast: Cast


class Bidding(_Step, frozen=True, tag="bidding"):
    """A Stroke scene. `turn` is None when Creative must settle a tie."""

    id: int
    bids: dict[str, int]
    """Momentum that each has spent so far."""
    turn: str | None
    need: int = 0
    stood: tuple[str, ...] = ()


Prompt = Throw | Weigh | Pick | NameHelper | BookResult | Window | EarlyReveal | Bidding
Step = Do | Resolve | Apply | Prompt


class Flow(Record, frozen=True):
    """The move in progress. The last step is the next."""

    stack: tuple[Step, ...] = ()
    risen: tuple[str, ...] = ()
    """Who has reached the top of the Audience track during this move."""
    moved: bool = False
    """Whether a move has been made, as opposed to something that Creative did."""
    fired: tuple[str, ...] = ()
    """Triggers that have gone off during it. Each goes off once, so none can loop."""
