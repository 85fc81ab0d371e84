"""A promotion at one moment. It holds no history."""

from typing import Literal

from kayfabe.engine.model.angles import Contract, Ringsider
from kayfabe.engine.model.board import Board
from kayfabe.engine.model.career import Career
from kayfabe.engine.model.content_changes import ContentChange
from kayfabe.engine.model.league import League
from kayfabe.engine.model.match import Finish, Match, Question, Result
from kayfabe.engine.model.office import FOUNDER, Office
from kayfabe.engine.model.record import Pips, Record
from kayfabe.engine.model.roster import Lasting, Owed, Player, Team, Title, Wrestler
from kayfabe.engine.model.steps import Flow, Roll, Step, Timed
from kayfabe.rules.book import Rulebook, rulebook
from kayfabe.rules.schema import Crowd, Edition, Gimmick, Pack
from kayfabe.rules.vocabulary import FIRST, EditionId, SegmentKind
from kayfabe.text.lists import listed

TOP = 4
"""The Audience that makes a wrestler Over, and the Heat that pays at the end of a match."""

FirstNightStep = Literal["gimmicks", "introductions", "heat", "last_week", "booking"]
Phase = Literal["first_night", "between", "opening", "live", "closing"]


class Settings(Record, frozen=True):
    """House rules."""

    physical_dice: bool = False
    momentum_cap: int | None = None
    two_for_one: bool = False
    cool_toward_absent: bool = True
    audience_cap: Pips = TOP
    heat_cap: Pips = TOP
    starting_momentum: tuple[int, ...] = (0, 1, 1, 2, 0)
    """The Momentum that a wrestler starts an Episode with, indexed by Audience."""
    top_spot: bool = True
    npws_keep_numbers: bool = False
    big_advance: int = 4
    """From this Advance on, one can buy a Role, a new Gimmick or retirement."""
    mythic_moments: bool = True
    crowds: bool = False
    """Whether each Episode can have a crowd with rules of its own."""
    shows_odds: bool = True
    """Whether a roll's buttons give its chances."""
    reactions: bool = True
    """Whether those who are watching can cheer, boo and chant."""
    hide_house_gimmicks: bool = False
    announcers: Literal["always", "no_mic", "never"] = "no_mic"
    """When Kayfabe's own announcers speak. `no_mic` is while no player has the mic."""

    @classmethod
    def of(cls, edition: Edition) -> "Settings":
        """What a new promotion starts with."""
        return cls(starting_momentum=edition.starting_momentum, mythic_moments=edition.mythic_moments)


class Clocked(Record, frozen=True):
    """A timed win in a Beat the Clock series."""

    who: str
    seconds: int


class Promotion(Record, frozen=True):
    name: str = ""
    description: str = ""
    tags: tuple[str, ...] = ()
    troubles: tuple[str, ...] = ()
    growth: int = 0
    mythic: tuple[str, ...] = ()
    clock: tuple[Clocked, ...] = ()
    settings: Settings = Settings()
    auto_creative: bool = False
    paused: bool = False
    """Whether the bots are held."""
    edition: EditionId = FIRST


class Segment(Record, frozen=True):
    """What is on screen."""

    number: int
    kind: SegmentKind
    who: tuple[str, ...]
    label: str = ""
    out: tuple[str, ...] = ()
    """Who has been eliminated from a contest that is not a match."""
    ringside: tuple[Ringsider, ...] = ()


class Aired(Record, frozen=True):
    """A segment that is over. `who` includes those at ringside, and `sides` is a match's."""

    number: int
    who: tuple[str, ...]
    sides: tuple[tuple[str, ...], ...] = ()
    label: str = ""


class Account(Record, frozen=True):
    """What happened in a segment, in the words of someone who was in it, or of Creative for None."""

    line: int = 0
    who: str | None = None
    text: str = ""


class Episode(Record, frozen=True):
    number: int = 0
    season: int = 1
    phase: Phase = "first_night"
    step: FirstNightStep = "gimmicks"
    segment: Segment | None = None
    segments: int = 0
    """How many segments have started."""
    spared: tuple[str, ...] = ()
    """Pairs, as `who>toward`, that Creative took off the cooling list."""
    carried_on: tuple[str, ...] = ()
    """Who has told an automated Creative that they are done, as `who@moment`."""
    questions: tuple[Question, ...] = ()
    crowd: str = ""
    aired: tuple[Aired, ...] = ()
    accounts: dict[int, Account] = {}
    """By segment."""

    @property
    def on_air(self) -> bool:
        return self.phase in ("opening", "live", "closing")

    @property
    def upcoming(self) -> int:
        """The Episode that "tonight's card" is for."""
        return self.number if self.on_air else self.number + 1


class Stroke(Record, frozen=True):
    """How the latest Stroke scene came out."""

    totals: dict[str, int]
    winner: str | None
    need: int = 0


class State(Record, frozen=True):
    promotion: Promotion = Promotion()
    episode: Episode = Episode()
    players: dict[str, Player] = {}
    wrestlers: dict[str, Wrestler] = {}
    titles: dict[str, Title] = {}
    teams: dict[str, Team] = {}
    lasting: tuple[Lasting, ...] = ()
    owed: tuple[Owed, ...] = ()
    match: Match | None = None
    flow: Flow = Flow()
    roll: Roll | None = None
    result: Result | None = None
    stroke: Stroke | None = None
    held_dice: dict[str, tuple[int, int]] = {}
    """Dice from undone rolls, by `DiceHeld.key`. The same roll uses them again, so undo is never a reroll."""
    serial: int = 0
    """The counter for ids of public things: prompts, rolls, matches and lines."""
    packs: tuple[Pack, ...] = ()
    office: Office = Office()
    content_changes: tuple[ContentChange, ...] = ()
    """The content changes that can still be undone, oldest first."""
    timed: tuple[Timed, ...] = ()
    league: League = League()
    board: Board = Board()
    contracts: tuple[Contract, ...] = ()
    career: Career = Career()
    creative: str = FOUNDER
    """Whose `office` that is."""
    other_offices: dict[str, Office] = {}

    @property
    def book(self) -> Rulebook:
        return rulebook(self.packs, self.promotion.edition)

    @property
    def open_gimmicks(self) -> dict[str, Gimmick]:
        """The Gimmicks that can be chosen. The house's are hidden only while the table has some of its own."""
        own = {key for pack in self.packs for key in pack.gimmicks} if self.settings.hide_house_gimmicks else ()
        return {key: each for key, each in self.book.gimmicks.items() if not own or key in own}

    @property
    def crowd(self) -> Crowd | None:
        """Tonight's crowd, while its rules are in force."""
        if not self.episode.crowd or any(each.effect.effect == "calm_crowd" and each.running for each in self.timed):
            return None
        return self.book.crowds.get(self.episode.crowd) if self.episode.on_air else None

    @property
    def settings(self) -> Settings:
        return self.promotion.settings

    @property
    def prompt(self) -> Step | None:
        """What the table is waiting on, if anything."""
        return self.flow.stack[-1] if self.flow.stack else None

    @property
    def booked(self) -> Finish | None:
        """The finish as it stands for this fall. It may be a secret."""
        if (match := self.match) is None:
            return None
        if match.finish:
            return match.finish
        fall = len(match.falls)
        sealed = self.office.finishes[fall] if fall < len(self.office.finishes) else None
        return Finish(sealed.winner, match.method) if sealed and sealed.winner and match.method else sealed

    def name(self, who: str | None) -> str:
        """A wrestler's name, or Creative's for None."""
        if who is None:
            return "Creative"
        return wrestler.name if (wrestler := self.wrestlers.get(who)) else who

    def whose(self, who: str | None, move: str) -> str:
        """Such as `Ava's Big Dive`, for the move The Big Dive."""
        return f"{self.name(who)}'s {move.removeprefix('The ')}"

    def names(self, ids: tuple[str, ...] | list[str]) -> str:
        return listed(map(self.name, ids))

    def player_wrestlers(self) -> list[Wrestler]:
        """The players' wrestlers on the roster, whether here tonight or not."""
        return [each for each in self.wrestlers.values() if not each.npw and each.status == "active"]

    def wrestler_of(self, player: str | None) -> str | None:
        """The wrestler a player has now: a stand-in, their active one, or else their latest."""
        theirs = [each for each in self.wrestlers.values() if each.player == player] if player else []
        if len(theirs) == 1:
            return theirs[0].id
        active = sorted((each for each in theirs if each.active), key=lambda each: not each.stand_in)
        return active[0].id if active else theirs[-1].id if theirs else None

    def holds_top_spot(self, who: str) -> bool:
        wrestler = self.wrestlers[who]
        return wrestler.top_spot if self.book.edition.top_spot == "above_top" else wrestler.audience >= TOP

    def is_face(self, who: str) -> bool:
        role = self.book.roles.get(self.wrestlers[who].role)
        return role is None or role.side == "face"
