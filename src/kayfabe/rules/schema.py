"""The pack format. Content is data in these shapes; none of it is code."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kayfabe.rules.effects import EffectKind
from kayfabe.rules.vocabulary import (
    HOUSE_FINISHER,
    Basis,
    Gain,
    Group,
    MoveKind,
    PatchKind,
    Period,
    Side,
    Stat,
    Tier,
    Trigger,
    Who,
)

PACK_FORMAT = 1

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]{0,47}\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=80)]
Text = Annotated[str, Meta(max_length=1000)]
Amount = Annotated[int, Meta(ge=-20, le=20)]
Count = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=20)]
StatValue = Annotated[int, Meta(ge=-2, le=3)]
Conditions = tuple[str, ...]


class Content(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A piece of a pack. It holds no cycle, and sweeping thousands of these for one would pause every table."""


class Effect(Content, frozen=True):
    """One thing that happens: an effect, who it happens to, and how much."""

    effect: EffectKind
    who: Who = "me"
    other: Who = "target"
    amount: Amount = 1
    what: str = ""
    text: Text = ""
    floor: Count = 0
    when: Conditions = ()


class Option(Content, frozen=True):
    """One entry in a list to pick from."""

    text: Text
    do: tuple[Effect, ...] = ()
    names: Group | None = None
    helper: Group | None = None
    needs: Conditions = ()
    price: Count = 0
    pay_to: Who | None = None


class Outcome(Content, frozen=True):
    """What one tier of a roll does: `do` first, then `pick` different options."""

    text: Text = ""
    do: tuple[Effect, ...] = ()
    pick: Positive = 1
    options: dict[Id, Option] = {}
    options_of: Literal["full", "partial", "botch"] | None = None
    chooser: Literal["me", "target", "creative"] = "me"


class Tiers(Content, frozen=True, kw_only=True):
    """Results by tier."""

    full: Outcome | None = None
    partial: Outcome | None = None
    botch: Outcome | None = None
    mythic: Outcome | None = None

    def outcome(self, tier: Tier) -> Outcome | None:
        """The tier's result, with a borrowed list of options filled in."""
        found: Outcome | None = getattr(self, tier)
        if found is None or found.options_of is None:
            return found
        lender: Outcome | None = getattr(self, found.options_of)
        options = {**(lender.options if lender else {}), **found.options}
        return Outcome(found.text, found.do, found.pick, options, None, found.chooser)


class Patch(Tiers, frozen=True):
    """A standing change to the rules: for everyone in a stipulation's match, or for the wrestler with the move.

    With no `move` it bears on every move. With one, `block` and `convert` bear on the mover's own gains from it.
    """

    patch: PatchKind
    move: str = ""
    when: Conditions = ()
    stat: Basis | None = None
    instead: Basis | None = None
    amount: Amount = 0
    higher: tuple[Basis, ...] = ()
    gain: Gain | None = None
    into: tuple[Effect, ...] = ()
    counter: str = ""


class Cost(Content, frozen=True):
    momentum: Count = 0
    advances: Count = 0
    counters: dict[Id, Positive] = {}


class Limit(Content, frozen=True):
    per: Period
    times: Positive = 1


class Move(Tiers, frozen=True):
    """A move. With `roll` it has tiers, and otherwise a `result`.

    With a `trigger` it happens unasked, or is owed if it has a roll. With only `standing` patches it is never made.
    """

    name: Name
    when: Text = ""
    kind: MoveKind = "gimmick"
    roll: tuple[Basis, ...] = ()
    take: Literal["choice", "higher"] = "choice"
    target: Group | None = None
    target_optional: bool = False
    needs: Conditions = ()
    needs_control: bool = True
    cost: Cost = Cost()
    limit: Limit | None = None
    trigger: Trigger | None = None
    swerve: bool = False
    answered_by: tuple[Id, ...] = ()
    before: tuple[Effect, ...] = ()
    result: Outcome | None = None
    standing: tuple[Patch, ...] = ()


class Format(Content, frozen=True):
    """The named slots of a match that a stipulation may fill."""

    finish: Literal["booked", "earned", "open", "never"] = "booked"
    """When a finisher is rolled: after the reveal, after a victory attempt, at will, or not at all."""
    bookable: bool = True
    falls: Annotated[int, Meta(ge=1, le=5)] = 1
    """Falls needed to win."""
    starters: Count = 0
    """How many sides start, when the rest enter one by one."""
    teams: bool = True
    king: bool = False
    timer: Count = 0
    price: Count = 0
    stay_in: bool = True
    """Whether an Interrupt can stop an elimination."""
    heat_pays: bool = True
    consent: bool = False
    injury_stops: bool = False
    method: str = "pinfall"


class Stipulation(Content, frozen=True):
    name: Name
    text: Text = ""
    advice: Text = ""
    """Shown on the booking form."""
    decides_ending: bool = False
    conflicts: tuple[Id, ...] = ()
    format: Format = Format()
    moves: tuple[Id, ...] = ()
    patches: tuple[Patch, ...] = ()
    counters: dict[Id, Name] = {}
    """Counters that each wrestler holds for this match only, with their labels."""
    asks: dict[Id, Name] = {}
    """By counter, a question for a wrestler whose count goes up."""


class Stakes(Content, frozen=True):
    """What is on the line. Creative confirms `consequence`, and `losers` then applies to each loser."""

    name: Name
    text: Text = ""
    method: str = ""
    consequence: Text = ""
    losers: tuple[Effect, ...] = ()
    timed: bool = False


class Method(Content, frozen=True):
    """A way to win. `phrase` completes "wins ..."."""

    name: Name
    phrase: Name
    finisher: bool = True
    moves_title: bool = True
    ordinary: bool = False
    """Whether any match can be booked to end this way."""


class Role(Content, frozen=True):
    """A Role. An advanced one has no side, and is held beside a plain one."""

    name: Name
    text: Text = ""
    moves: tuple[Id, ...] = ()
    side: Side | None = None
    turns_to: str = ""
    plain: str = ""
    """For a lucha Role, the plain Role of the same side."""


class LastingResult(Content, frozen=True):
    """A result that outlives its move. In `text`, {who} and {other} stand for names."""

    name: Name
    text: Text
    until: Literal["forever", "reset", "episode_end", "feud_end", "next_match", "next_segment", "return"]
    binds: Literal["", "opponent", "win", "consult", "appear", "avoid"] = ""
    moves: tuple[Id, ...] = ()


class Stats(Content, frozen=True):
    look: StatValue = 0
    power: StatValue = 0
    real: StatValue = 0
    work: StatValue = 0


class Gimmick(Content, frozen=True):
    """An archetype. A new wrestler adds 1 to a stat in `adjust`, and takes `choose` of the `optional` moves."""

    name: Name
    text: Text = ""
    beginner: bool = False
    stats: Stats = Stats()
    adjust: tuple[Stat, ...] = ("look", "power", "real", "work")
    base: Annotated[int, Meta(ge=0, le=3)] = 1
    injury_boxes: Annotated[int, Meta(ge=1, le=8)] = 3
    injured: str = ""
    """The move held from the first injury on."""
    finisher: Id = HOUSE_FINISHER
    moves: tuple[Id, ...] = ()
    optional: tuple[Id, ...] = ()
    choose: Count = 0
    questions: tuple[Text, ...] = ()
    home_towns: tuple[Name, ...] = ()
    entrances: tuple[Text, ...] = ()
    names: tuple[Name, ...] = ()
    finisher_names: tuple[Name, ...] = ()


class CreativeMove(Content, frozen=True):
    """A soft or hard move. In `do`, `me` is the wrestler it is made against."""

    name: Name
    text: Text = ""
    hard: bool = False
    do: tuple[Effect, ...] = ()


class Pack(Content, frozen=True):
    """A set of content. An id that an earlier pack uses replaces that entry."""

    id: Id
    name: Name
    format: int
    text: Text = ""
    stats: dict[Stat, Name] = {}
    moves: dict[Id, Move] = {}
    gimmicks: dict[Id, Gimmick] = {}
    stipulations: dict[Id, Stipulation] = {}
    stakes: dict[Id, Stakes] = {}
    methods: dict[Id, Method] = {}
    roles: dict[Id, Role] = {}
    lasting: dict[Id, LastingResult] = {}
    creative_moves: dict[Id, CreativeMove] = {}
