"""A career under an automated Creative. `Career` is public. A `Story`, a `Slot` and `Playing` belong to the office."""

from typing import Literal

from kayfabe.engine.model.match import Sides
from kayfabe.engine.model.record import Record
from kayfabe.rules.stories.schema import ChapterId, DealKind

IntentKind = Literal["challenge", "shot", "partner", "peace"]
Ending = Literal["won", "lost", "drawn", "peace", "dropped"]
Parts = dict[str, str]
"""Who plays each part."""


class Mark(Record, frozen=True):
    """A result, as the rankings count it."""

    episode: int
    match: int
    sides: Sides
    winners: tuple[str, ...]
    worth: int
    """The ranking points that each winner gains."""
    title: str | None = None

    def opponents(self, who: str) -> tuple[str, ...]:
        """Those on other sides from `who`. Empty if `who` was not in the match."""
        others = tuple(other for side in self.sides if who not in side for other in side)
        return others if len(others) < sum(map(len, self.sides)) else ()


class Deal(Record, frozen=True):
    """What Creative has promised someone for an Episode, on the air."""

    id: int
    kind: DealKind
    who: str
    episode: int
    other: str | None = None
    terms: str = ""
    """A stipulation's id, or a title's."""


class Memory(Record, frozen=True):
    """The latest thing that `of` did to `who`. With no `deed`, they are square."""

    who: str
    of: str
    deed: str
    episode: int


class Inductee(Record, frozen=True):
    who: str
    episode: int


class Intent(Record, frozen=True):
    """What a promo asked for. `about` is a wrestler, or for a shot a title."""

    who: str
    kind: IntentKind
    about: str
    episode: int
    answered: bool = False


class Career(Record, frozen=True):
    since: int = 0
    """The Episode from which results count, or 0 if there are no rankings."""
    season: int = 0
    points: dict[str, int] = {}
    """Ranking points by wrestler, not counting those for results and Audience."""
    marks: tuple[Mark, ...] = ()
    deals: tuple[Deal, ...] = ()
    memories: tuple[Memory, ...] = ()
    intents: tuple[Intent, ...] = ()
    hall: tuple[Inductee, ...] = ()

    def memory(self, who: str, of: str) -> Memory | None:
        return next((each for each in self.memories if (each.who, each.of) == (who, of)), None)


class Story(Record, frozen=True):
    id: int
    shape: str
    cast: Parts
    began: int
    payoff: int
    """The Episode."""
    title: str | None = None
    told: tuple[ChapterId, ...] = ()
    flags: tuple[str, ...] = ()
    terms: str = ""
    edge: int = 0
    goal: str = ""
    """The key of the latest scene to give one."""
    ending: Ending | None = None
    ended: int = 0


class Slot(Record, frozen=True):
    """What a plan is for. Its scene is chosen, and its finish is settled, only as it starts."""

    part: Literal["before", "match", "after"]
    hero: str
    luck: float
    """From 0 to 1. It is drawn once, so that undo rerolls nothing."""
    story: int = 0
    chapter: ChapterId | None = None
    pool: str = ""
    other: str | None = None
    win: float = 0.5
    """The chance that the hero's side is booked to win."""
    scene: str = ""
    cast: Parts = {}


class Playing(Record, frozen=True):
    """The latest scene."""

    id: int
    key: str
    cast: Parts
    episode: int
    segment: int
    story: int = 0
    title: str | None = None
    recalled: Parts = {}
    """The deed that a part brings up."""
    asked: tuple[str, ...] = ()
    chosen: dict[str, int] = {}
