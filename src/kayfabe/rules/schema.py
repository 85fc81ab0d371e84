"""The pack format. Content is data in these shapes; none of it is code."""

from itertools import product
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from kayfabe.rules.effects import EffectKind
from kayfabe.rules.vocabulary import (
    HIGHEST_STAT,
    HOUSE_FINISHER,
    LOWEST_STAT,
    Basis,
    Due,
    EditionId,
    Gain,
    Group,
    MoveKind,
    PatchKind,
    Period,
    Side,
    Stat,
    Tier,
    Trigger,
    Until,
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
    stat: Basis | None = None
    until: Until | None = None
    """Without it a lock lasts the Episode, and a stat or a counter is changed for good."""
    due: Due | None = None


class Option(Content, frozen=True):
    """One entry in a list to pick from."""

    text: Text
    do: tuple[Effect, ...] = ()
    names: Group | None = None
    helper: Group | None = None
    needs: Conditions = ()
    price: Count = 0
    pay_to: Who | None = None
    helper_by: Literal["chooser", "creative"] = "chooser"


class Outcome(Content, frozen=True):
    """What one tier of a roll does: `do` first, then `pick` different options."""

    text: Text = ""
    do: tuple[Effect, ...] = ()
    pick: Positive = 1
    options: dict[Id, Option] = {}
    options_of: Literal["full", "partial", "botch"] | None = None
    chooser: Literal["me", "target", "creative"] = "me"
    then: Literal["me", "target"] | None = None
    """Who picks a different option afterwards."""
    optional: bool = False
    """The chooser may stop short of `pick`, or pick nothing."""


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
        return replace(found, options=options, options_of=None)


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
    result: Outcome | None = None
    """For a move with no roll. On a rolled one, `add` puts it ahead of any tier. `convert` puts it after `into`."""
    whom: Literal["me", "opponents", "client", "stable"] = "me"
    """Whose rules it changes."""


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
    take: Literal["choice", "higher", "creative", "stable"] = "choice"
    """Which of `roll` is rolled. `stable` takes the highest that anyone in the roller's stable has."""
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
    opposed: bool = False
    """A player who is its target rolls too, and the result goes to the higher total."""
    waits: bool = False
    """With a trigger and no roll, it is owed as a roll would be."""
    requires: Conditions = ()
    """The conditions for learning it."""
    unique: bool = False
    """Only one wrestler on the roster may hold it."""
    on_learning: tuple[Effect, ...] = ()
    """Changes to stats or base Audience, made once and for good."""
    grants: tuple[Id, ...] = ()
    """Other moves that come with it."""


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
    helpers: bool = False
    """Whether Wrestling on Heat uses the Heat with a helper."""
    bad_shit_ends: bool = False
    """Whether filling the last injury box in the Bad Shit makes it a no contest."""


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


class Crowd(Content, frozen=True):
    """Rules over a whole Episode, for every player."""

    name: Name
    text: Text = ""
    moves: tuple[Id, ...] = ()
    patches: tuple[Patch, ...] = ()


class Stakes(Content, frozen=True):
    """What is on the line. Creative confirms `consequence`, and `losers` then applies to each loser."""

    name: Name
    text: Text = ""
    method: str = ""
    consequence: Text = ""
    losers: tuple[Effect, ...] = ()
    timed: bool = False
    forfeit: Literal["mask", "hair", "mask_or_hair"] | None = None
    """What each loser gives up. The last is their mask if they wear one, and otherwise their hair."""
    contract: bool = False
    """Whether the winner takes a title contract."""

    @property
    def needs_settling(self) -> bool:
        return bool(self.consequence or self.losers or self.timed or self.forfeit)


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
    binds: Literal["", "opponent", "win", "consult", "appear", "avoid", "lose"] = ""
    moves: tuple[Id, ...] = ()


class Stats(Content, frozen=True):
    look: StatValue = 0
    power: StatValue = 0
    real: StatValue = 0
    work: StatValue = 0


class Adjustment(Content, frozen=True):
    """A new wrestler changes one of `stats` by `amount`."""

    amount: Annotated[int, Meta(ge=-3, le=3)] = 1
    stats: tuple[Stat, ...] = ("look", "power", "real", "work")


class AdvanceBox(Content, frozen=True):
    """Something that an Advance can buy: what `buys` says, and then `do`."""

    name: Name
    text: Text = ""
    buys: Literal["", "stat", "move", "custom", "manager", "team", "role", "gimmick", "wrestler", "retire"] = ""
    do: tuple[Effect, ...] = ()
    times: Count = 1
    """How many boxes there are. A Gimmick takes one of its edition's away with 0."""
    unlimited: bool = False
    big: bool = False
    """It opens only after the first few Advances."""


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
    adjustments: tuple[Adjustment, ...] = ()
    """In place of `adjust`, each to a different stat."""
    wants: tuple[Text, ...] = ()
    advance_trigger: Text = ""
    """What must happen in the story for its player to claim an Advance."""
    advances: dict[Id, AdvanceBox] = {}
    """Its own boxes. An id that the edition uses replaces that box."""

    @property
    def changes(self) -> tuple[Adjustment, ...]:
        """The adjustments that a new wrestler makes, however they were written."""
        return self.adjustments or (Adjustment(1, self.adjust),)

    def ways_to_adjust(self) -> list[tuple[Stat, ...]]:
        """Every choice of a different stat for each adjustment that keeps them all within their limits."""
        open_to = (
            [
                stat
                for stat in dict.fromkeys(each.stats)
                if LOWEST_STAT <= getattr(self.stats, stat) + each.amount <= HIGHEST_STAT
            ]
            for each in self.changes
        )
        return [way for way in product(*open_to) if len(set(way)) == len(way)]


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
    crowds: dict[Id, Crowd] = {}
    rules: EditionId | None = None
    """The edition that it was written for, which it is checked against away from a table."""


Earning = Literal["top", "bottom", "top_spot", "title", "feud", "want", "story"]


class Edition(Content, frozen=True):
    """All that the engine knows of an edition, apart from the content of its packs."""

    name: Name
    text: Text
    """Helps a group to tell whether this is their book."""
    source: Text
    """Where its rules came from."""
    packs: tuple[str, ...]
    """Built-in files, in order."""
    earned: tuple[Earning, ...]
    """What earns an Advance. `top` and `bottom` are the ends of the Audience track, and pay once a night in all."""
    advances: dict[Id, AdvanceBox]
    healing_optional: bool = False
    """Whether a player may spend an Advance without erasing an injury."""
    top_spot: Literal["at_top", "above_top"] = "at_top"
    turn_heat: Literal["other_side", "one"] = "other_side"
    unlisted_botch_owes: bool = True
    """Whether a botch with no result of its own makes Creative owe a Hard Move."""
    stroke: bool = True
    starting_momentum: tuple[Count, ...] = (0, 1, 1, 2, 0)
    mythic_moments: bool = True
    """This and `starting_momentum` are what a new promotion's settings start as."""
    without: tuple[Id, ...] = ()
    """Moves of its packs that it does not have."""
