"""What a promotion has told everyone about its nights: the calendar, who is coming, and tournaments."""

import datetime
from typing import Literal

from kayfabe.engine.model.match import Sides
from kayfabe.engine.model.office import FOUNDER
from kayfabe.engine.model.record import Record

Side = tuple[str, ...]


class Listing(Record, frozen=True):
    """An Episode's entry on the calendar."""

    episode: int
    name: str = ""
    date: str = ""
    """As 2031-04-26, or empty."""
    venue: str = ""
    big: bool = False
    finale: bool = False
    """It ends its season, and is a big show."""

    @property
    def title(self) -> str:
        return self.name or f"Episode {self.episode}"

    @property
    def rank(self) -> str:
        return "Season finale" if self.finale else "Big show" if self.big else ""

    @property
    def dateline(self) -> str:
        """Such as `Saturday 26 April 2031 · The Armoury`."""
        day = datetime.date.fromisoformat(self.date) if self.date else None
        return " · ".join(filter(None, (f"{day:%A} {day.day} {day:%B} {day.year}" if day else "", self.venue)))


class Announcement(Record, frozen=True):
    """A match as it was announced. It has no field for a finish, and no order of entry."""

    id: int
    episode: int
    sides: Sides = ()
    """A surprise is left out of their side, which may then be empty."""
    surprises: tuple[int, ...] = ()
    """For each side, how many surprises it holds."""
    winners_of: tuple[Sides, ...] = ()
    """Matches whose winners will be in it. One that has not been announced is empty."""
    winners_of_ties: tuple[tuple[int, int], ...] = ()
    """The same for a tournament's matches, each as the tournament's id and the tie's number."""
    stipulations: tuple[str, ...] = ()
    stakes: tuple[str, ...] = ()
    title: str | None = None
    label: str = ""
    tournament: int = 0
    tie: int = 0
    """A tournament match takes its sides from the bracket."""


class Reply(Record, frozen=True):
    """Whether a player is coming to an Episode."""

    episode: int
    who: str
    coming: bool


class Fought(Record, frozen=True, tag="fought"):
    """A match for a tie. It counts only while the same two seeds are in that tie."""

    tie: int
    seeds: tuple[int, int]
    sides: tuple[Side, Side]
    episode: int
    match: int
    over: bool = False
    winners: Side = ()
    for_title: bool = False
    title_stayed: bool = False
    """The match was won in a way that wins no title, so it settles nothing."""


class Ruled(Record, frozen=True, tag="ruled"):
    """Creative settled a tie without a match. With nobody `through`, both are out."""

    tie: int
    seeds: tuple[int, int]
    sides: tuple[Side, Side]
    episode: int
    through: int | None = None


class Reopened(Record, frozen=True, tag="reopened"):
    """Creative took back the ruling on a tie."""

    tie: int


class Replaced(Record, frozen=True, tag="replaced"):
    """A substitute holds this seed's place from now on."""

    seed: int
    side: Side


class ShotTaken(Record, frozen=True, tag="shot_taken"):
    seed: int
    match: int


BracketEvent = Fought | Ruled | Reopened | Replaced | ShotTaken


class Tournament(Record, frozen=True):
    """A knockout. `bracket.py` works out where it stands from its `events`."""

    id: int
    name: str
    entrants: Sides
    """As drawn, the top seed first. A seed is an index into this."""
    prize: Literal["honour", "title", "shot"] = "honour"
    title: str | None = None
    final: int = 0
    """The Episode that a draft saves the final for, if any."""
    events: tuple[BracketEvent, ...] = ()


class League(Record, frozen=True):
    listings: dict[int, Listing] = {}
    announcements: tuple[Announcement, ...] = ()
    """Those still to air."""
    replies: tuple[Reply, ...] = ()
    tournaments: dict[int, Tournament] = {}
    creatives: dict[int, str] = {}
    """The player who books each Episode that the regular Creative does not."""

    @property
    def has_plans(self) -> bool:
        return bool(self.listings or self.announcements or self.tournaments)

    def listing(self, episode: int) -> Listing:
        return self.listings.get(episode) or Listing(episode)

    def creative_of(self, episode: int) -> str:
        return self.creatives.get(episode, FOUNDER)

    def next_big_show(self, episode: int) -> Listing | None:
        """The first on or after that Episode."""
        ahead = (each for each in self.listings.values() if each.big and each.episode >= episode)
        return min(ahead, key=lambda each: each.episode, default=None)

    def replies_for(self, episode: int) -> dict[str, bool]:
        return {each.who: each.coming for each in self.replies if each.episode == episode}
