"""Everything that only Creative may know. No secret is stored anywhere else, a hidden NPW apart."""

from collections.abc import Iterable

from kayfabe.engine.model.angles import Angle, CashIn
from kayfabe.engine.model.career import Playing, Slot, Story
from kayfabe.engine.model.match import Finish, Sides
from kayfabe.engine.model.record import Record
from kayfabe.rules.vocabulary import SegmentKind, TodoKind

FOUNDER = ""
"""Stands for the regular Creative, where a guest Creative has their player's id."""
REMEMBERED = 4
"""How many Episodes back a draft looks."""


class Place(Record, frozen=True):
    """A side that is held for the winner of another plan, or of a tournament's tie."""

    plan: int = 0
    tournament: int = 0
    tie: int = 0
    wins: tuple[tuple[int, str], ...] = ()
    """The falls that it is booked to win, from 0, each with its method."""
    side: tuple[str, ...] = ()
    """Who has won it. The fold keeps this true."""


class Plan(Record, frozen=True):
    """A segment on the card. A match has `sides`, in order of entry; any other segment has `who`."""

    id: int
    episode: int
    kind: SegmentKind
    label: str = ""
    """Shown to everyone once the segment starts."""
    who: tuple[str, ...] = ()
    sides: Sides = ()
    stipulations: tuple[str, ...] = ()
    stakes: tuple[str, ...] = ()
    title: str | None = None
    finishes: tuple[Finish | None, ...] = ()
    """One for each fall."""
    control: str | None = None
    announcer: str | None = None
    notes: str = ""
    reason: str = ""
    """The reason that a draft gave for suggesting it."""
    settles: tuple[int, ...] = ()
    """To-dos that are done once it starts."""
    skipped: bool = False
    places: tuple[Place, ...] = ()
    """Sides held for another match's winner. Those that have been won are also at the end of `sides`."""
    tournament: int = 0
    tie: int = 0
    announcement: int = 0
    post: int = 0
    """The post on the promo board that it airs."""
    slot: Slot | None = None

    @property
    def awaiting(self) -> tuple[Place, ...]:
        return tuple(place for place in self.places if not place.side)

    @property
    def own_sides(self) -> Sides:
        """The sides that were booked by name, without those that came from `places`."""
        return self.sides[: len(self.sides) - len(self.places) + len(self.awaiting)]

    angles: tuple[Angle, ...] = ()

    @property
    def cast(self) -> tuple[str, ...]:
        return sum(self.sides, self.who)


class PlanResult(Record, frozen=True):
    """What became of a planned match, for any plan that holds a place for its winner."""

    plan: int
    match: int
    sides: Sides = ()
    winners: tuple[str, ...] = ()


class Hold(Record, frozen=True):
    """A title, or a meeting between two wrestlers, that is being saved for an Episode."""

    id: int
    episode: int
    title: str | None = None
    who: tuple[str, ...] = ()
    shared: bool = False
    """Whether the other Creatives are told of it."""


class PastMatch(Record, frozen=True):
    """What is remembered of a match once its card is cleared away, so that a draft does not repeat it."""

    episode: int
    sides: Sides
    terms: tuple[str, ...] = ()
    """Its stipulations and stakes."""


def past_matches(plans: Iterable[Plan]) -> tuple[PastMatch, ...]:
    matches = (plan for plan in plans if plan.kind == "match" and not plan.skipped)
    return tuple(PastMatch(plan.episode, plan.sides, (*plan.stipulations, *plan.stakes)) for plan in matches)


class Todo(Record, frozen=True):
    """Something that Creative owes. It blocks nothing."""

    id: int
    kind: TodoKind
    text: str
    who: str | None = None
    against: str | None = None
    episode: int = 0
    segment: int = 0
    kept: bool = False
    stakes: str = ""
    losers: tuple[str, ...] = ()
    terms: str = ""
    """What was asked for, if the move says: an `OwedMatch`, or a stipulation's id."""
    match: int = 0
    """For a forfeit, the match that `who` won."""


class Storyline(Record, frozen=True):
    id: int
    name: str
    who: tuple[str, ...]
    notes: str = ""


class Idea(Record, frozen=True):
    """Something On Deck for a wrestler."""

    id: int
    who: str
    kind: str
    text: str


class Draft(Record, frozen=True):
    """The latest "Book it for me": that Episode's plans on either side of it, and the NPWs that it signed."""

    id: int
    episode: int
    before: tuple[Plan, ...]
    after: tuple[Plan, ...]
    signed: tuple[str, ...] = ()

    @property
    def added(self) -> list[Plan]:
        old = {plan.id for plan in self.before}
        return [plan for plan in self.after if plan.id not in old]


class Absence(Record, frozen=True):
    """The players' wrestlers whom Creative does not expect at an Episode."""

    episode: int
    who: tuple[str, ...]
    on_air: bool = False
    """Whether that was said after the Episode had started."""


class Office(Record, frozen=True):
    card: tuple[Plan, ...] = ()
    """Every Episode's plans, in running order."""
    aired: tuple[int, ...] = ()
    """The ids of the plans that have started tonight."""
    finishes: tuple[Finish | None, ...] = ()
    """For the running match, one for each fall."""
    entry_order: tuple[str, ...] = ()
    todos: tuple[Todo, ...] = ()
    answered: int = 0
    """The id of the latest roll that a Hard Move has followed."""
    storylines: tuple[Storyline, ...] = ()
    on_deck: tuple[Idea, ...] = ()
    notes: dict[str, str] = {}
    """Creative's notes, by wrestler."""
    serial: int = 0
    """The counter for ids of secret things. It is separate from `State.serial`, where prep would leave visible gaps."""
    past: tuple[PastMatch, ...] = ()
    surprises: tuple[str, ...] = ()
    """The hidden NPWs who have yet to enter the running match."""
    draft: Draft | None = None
    absences: tuple[Absence, ...] = ()
    sprung: tuple[int, ...] = ()
    """The card's angles that have happened."""
    cash_ins: tuple[CashIn, ...] = ()
    results: tuple[PlanResult, ...] = ()
    holds: tuple[Hold, ...] = ()
    stories: tuple[Story, ...] = ()
    scene: Playing | None = None
    heard: tuple[str, ...] = ()
    """The scenes that have been played and the deeds that have been brought up, the latest last."""
    shelved: tuple[Plan, ...] = ()
    """Plans for nights that have since been given to another Creative."""
    signed: tuple[str, ...] = ()
    """The NPWs that a guest signed in secret."""
    others_holds: tuple[Hold, ...] = ()
    """Those that other Creatives have shared. `seen_by` fills it in, and it is never stored."""

    def holds_from(self, episode: int) -> list[Hold]:
        return [each for each in self.holds if each.episode >= episode]

    def absent_from(self, episode: int, started: int) -> tuple[str, ...] | None:
        """Who is not expected at the Episode, or None if Creative has not said.

        A forecast lapses once its Episode is the latest to have `started`.
        """
        said = (each for each in self.absences if (each.episode, each.on_air) == (episode, episode == started))
        return next((each.who for each in said), None)
