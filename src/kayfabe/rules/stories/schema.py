"""The format of a story. docs/solo.md describes it for whoever adds one."""

from typing import Literal

from kayfabe.rules.schema import Content

HERO, RIVAL = "hero", "rival"
OPEN_PLACES = ("any_foe", "any_friend")
"""Places in a match that anyone free can fill."""

CLOSED = "closed"
"""The flag on a story that was cut short, once a scene has said so."""

Line = str | dict[str, str]
"""Narration, or what one part says."""

ChapterId = Literal["cause", "rise", "payoff"]
DealKind = Literal["win", "lose", "stipulation", "singles", "contender", "tag", "shot"]
Casting = Literal[
    "foe", "friend", "above", "newcomer", "masked", "champion", "stable", "legend", "grudge", "debt", "opponent",
    "person", "contender", "elder", "team", "loner", "partner",
]  # fmt: skip


class Outcome(Content, frozen=True, kw_only=True):
    """What happens. The numbers are the hero's, and the other fields name a part."""

    momentum: int = 0
    audience: int = 0
    points: int = 0
    prize: int = 0
    """Points for the rival."""
    injury: bool = False
    heat: dict[str, int] = {}
    remember: dict[str, str] = {}
    """The deed that each part will remember."""
    forgets: str = ""
    finish: Literal["win", "lose"] | None = None
    """Of the hero's next match tonight."""
    stipulation: str = ""
    """For the hero's next match tonight."""
    match: dict[Literal["singles", "contender", "tag", "shot"], str] = {}
    """Next Episode's, against that part. A tag match is beside them."""
    terms: str = ""
    """A stipulation or stakes for the payoff."""
    edge: int = 0
    """Moves the odds that the hero is booked to win the payoff."""
    team: str = ""
    join: str = ""
    betrays: str = ""
    """They leave their team with the hero, and a face turns heel."""
    walks_out: bool = False
    """The hero leaves their team with the rival."""
    hurt: str = ""
    retires: str = ""
    flag: str = ""
    ends: Literal["peace", "lost"] | None = None
    """The story is over, without its payoff."""


class Option(Outcome, frozen=True, kw_only=True):
    label: str
    lines: tuple[Line, ...]


class Scene(Outcome, frozen=True, kw_only=True):
    label: str
    lines: tuple[Line, ...]
    when: tuple[str, ...] = ()
    """Flags and situations, each of which can begin with `not `."""
    cast: dict[str, Casting] = {}
    """For a scene that is in no story."""
    ask: str = ""
    options: tuple[Option, ...] = ()
    both: bool = False
    """The rival is a person too, and is asked the same with the two parts swapped."""
    idea: str = ""
    """The kind of On Deck idea that it brings in."""
    goal: str = ""
    """What the hero's phone says of the story from now on."""


class Bout(Content, frozen=True):
    sides: tuple[tuple[str, ...], tuple[str, ...]] = ((HERO,), ("any_foe",))
    when: tuple[str, ...] = ()
    label: str = ""
    win: float = 0.65
    """The chance that the first side is booked to win."""
    corner: dict[str, str] = {}
    """Who is at ringside, and for whom."""


class Chapter(Content, frozen=True):
    """One night of a story. Of each list, the first whose `when` holds is used."""

    before: tuple[Scene, ...] = ()
    match: tuple[Bout, ...] = ()
    after: tuple[Scene, ...] = ()


class Shape(Content, frozen=True):
    name: str
    cast: dict[str, Casting]
    cause: Chapter
    rise: Chapter
    payoff: Chapter
    hero: Literal["person", "pair", "roster"] = "person"
    """Whom it is for: one person, two, or those whom nobody plays."""
    title: Literal["earned", "held", "tag", "world"] | None = None
    when: tuple[str, ...] = ()
    bracket: tuple[str, ...] = ()
    """The parts that are drawn in a tournament, the top seed first. The payoff is its final."""

    def chapter(self, key: ChapterId) -> Chapter:
        return {"cause": self.cause, "rise": self.rise, "payoff": self.payoff}[key]


class Deed(Content, frozen=True):
    warm: bool
    note: str
    """Completes "remembers that"."""
    line: str
    """How they bring it up."""


class Stock(Content, frozen=True):
    """The content of `stock.yaml`: what stories draw on, apart from their shapes."""

    deeds: dict[str, Deed]
    pools: dict[str, dict[str, Scene]]
    leads_to: dict[str, str]
    """The kind of idea that each soft or hard move leaves On Deck."""
    cups: tuple[str, ...]
    big_shows: tuple[str, ...]
    finales: tuple[str, ...]
    teams: tuple[str, ...]
    stables: tuple[str, ...]
    inductions: tuple[str, ...]
