"""What a promotion has shown its audience. Nothing here is secret."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kayfabe.booking.night import is_main_event
from kayfabe.engine.history.facts import ReignSaved
from kayfabe.engine.history.struck import Transcript
from kayfabe.engine.model.bracket import Bracket, round_name
from kayfabe.engine.model.match import Sides
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.views import Show
from kayfabe.rules.book import Rulebook

BeatKind = Literal[
    "move", "said", "bell", "tag", "entered", "joined", "eliminated", "crowned", "escape", "bad_shit", "swerve", "fall",
    "injury", "stroke", "turn", "departure", "feud_end", "team", "award", "vacancy", "growth", "repackaged",
    "stakes", "return", "top_spot", "want", "ringside", "team_joined", "team_left", "betrayal", "contract", "cash_in",
    "forfeit",
]  # fmt: skip


class Missing(LookupError):
    """The history has no such Episode, match, reign, line or wrestler. `str()` says which."""


@dataclass(slots=True, eq=False)
class Beat:
    """One thing that the audience saw. `key` says which of its kind: the move, the method, the way of leaving."""

    kind: BeatKind
    who: str | None = None
    other: str | None = None
    key: str = ""
    name: str = ""
    manoeuvre: str = ""
    stat: str = ""
    tier: str = ""
    """Empty for a move with no roll, and "rolling" until its roll is accepted."""
    picks: tuple[tuple[str, str | None], ...] = ()
    group: tuple[str, ...] = ()
    line: int = 0
    last: bool = False
    cause: "Beat | None" = None
    match: int = 0
    """For a forfeit or a contract, the match that it was at stake in."""
    contract: int = 0


class Outcome(NamedTuple):
    """No winners means a no contest. `phrase` completes "won ..."."""

    winners: tuple[str, ...]
    method: str
    phrase: str
    moves_title: bool


@dataclass(slots=True)
class Bout:
    """A match. Names are kept as they were on the night, since a team can split and a pack can be deleted."""

    id: int
    episode: int
    sides: Sides = ()
    teams: dict[tuple[str, ...], str] = field(default_factory=dict)
    terms: tuple[str, ...] = ()
    stakes: tuple[str, ...] = ()
    title: str | None = None
    played: Outcome | None = None
    tag_title: bool = False
    """Whether its title was a tag title on the night."""
    champions: tuple[str, ...] = ()
    """Who went in with the belt on the night, whatever has been amended since."""
    crowned: tuple[str, ...] = ()
    called_off: bool = False
    cash_in: Beat | None = None
    """If a contract was cashed in to start it or to join it."""

    @property
    def wrestlers(self) -> tuple[str, ...]:
        return sum(self.sides, ())

    @property
    def impromptu(self) -> bool:
        """Whether a cash-in started it."""
        return self.cash_in is not None and not self.cash_in.last

    def side_of(self, who: str | None) -> tuple[str, ...]:
        return next((side for side in self.sides if who in side), ())


@dataclass(slots=True)
class Segment:
    """Its beats run on until the next segment starts. The top of the show is one of kind "opening"."""

    kind: str
    who: tuple[str, ...] = ()
    label: str = ""
    bout: Bout | None = None
    debuts: tuple[str, ...] = ()
    beats: list[Beat] = field(default_factory=list)
    automated: bool = False
    """No person booked it or was in it."""
    auto_creative: bool = False
    account: int = 0
    """The line in which someone said what happened."""


@dataclass(slots=True)
class Night:
    """An Episode. `news` broke away from any segment, and `roster` is as the show closed."""

    number: int
    season: int
    segments: list[Segment] = field(default_factory=list)
    news: list[Beat] = field(default_factory=list)
    roster: dict[str, Wrestler] = field(default_factory=dict)
    on_air: bool = True
    grew: bool = False
    afterwards: list[Beat] = field(default_factory=list)
    """News from between this show and the next, whose recap tells it."""

    @property
    def bouts(self) -> list[Bout]:
        return [segment.bout for segment in self.segments if segment.bout]

    @property
    def main_event(self) -> Bout | None:
        """The match that was billed as one, or else the last. A cash-in that follows it does not take its place."""
        matches = [segment for segment in self.segments if segment.bout]
        matches = [each for each in matches if each.bout and not each.bout.impromptu] or matches
        billed = [each for each in matches if is_main_event(each.label) and each.bout and not each.bout.called_off]
        return (billed or matches)[-1].bout if matches else None

    def beats(self) -> Iterator[Beat]:
        for segment in self.segments:
            yield from segment.beats
        yield from self.news


class Moment(NamedTuple):
    """A stretch in which no segment starts. Desk work that is put back within one was a slip, and is not history."""

    episode: int
    """0 is before the first."""
    segments: int
    between_shows: bool


class Award(NamedTuple):
    """A title given or vacated outside a match."""

    title: str
    holders: tuple[str, ...]
    moment: Moment
    news: Beat | None = None
    leaver: str | None = None
    """It is vacated because they left, and so only if the record has them holding it."""
    by_amendment: bool = False
    """Where the belt was once a result had been amended. The next amendment replaces it."""


class Line(NamedTuple):
    id: int
    episode: int
    who: str | None
    text: str


@dataclass(slots=True, eq=False)
class History:
    """Read-only. `show` is the promotion today, and gives everyone's present name and pronouns."""

    show: Show
    book: Rulebook
    nights: list[Night] = field(default_factory=list)
    results: dict[int, Bout] = field(default_factory=dict)
    """Finished matches by id, oldest first."""
    amended: dict[int, Outcome] = field(default_factory=dict)
    title_events: list[Award | Bout] = field(default_factory=list)
    forfeits: list[Beat] = field(default_factory=list)
    cashed_by: dict[int, str] = field(default_factory=dict)
    """Who cashed in each contract."""
    reigns: list[ReignSaved] = field(default_factory=list)
    lines: dict[int, Line] = field(default_factory=dict)
    transcript: Transcript = field(default_factory=Transcript)

    def night(self, number: int | None = None) -> Night:
        """The Episode with this number, or without one the latest."""
        count = len(self.nights)
        if not count:
            raise Missing(f"{self.show.promotion.name} has not had an Episode yet.")
        if number is not None and not 1 <= number <= count:
            had = "only Episode 1" if count == 1 else f"Episodes 1 to {count}"
            raise Missing(f"There is no Episode {number}. {self.show.promotion.name} has had {had}.")
        return self.nights[(number or count) - 1]

    def outcome(self, bout: Bout) -> Outcome | None:
        """The result on the record."""
        return self.amended.get(bout.id, bout.played)

    def account(self, segment: Segment) -> str:
        """What someone wrote of it, unless that has been struck."""
        return line.text if (line := self.lines.get(segment.account)) else ""

    def stands(self, beat: Beat) -> bool:
        """Whether the beat is still on the record. A forfeit is not, if its payer no longer lost."""
        result = self.outcome(self.results[beat.match]) if beat.match in self.results else None
        return result is None or (bool(result.winners) and not set(result.winners) & set(beat.group))

    def events_to_amend(self, title: str | None) -> list[Award | Bout]:
        """The title events, less what earlier amendments did to this title."""
        return [
            each
            for each in self.title_events
            if not (type(each) is Award and each.title == title and each.by_amendment)
        ]

    def name(self, who: str | None) -> str:
        if who is None:
            return "Creative"
        return wrestler.name if (wrestler := self.show.wrestlers.get(who)) else "a mystery wrestler"

    def title_name(self, title: str | None) -> str:
        """Without its article, so that "the" can go before it."""
        name = found.name if (found := self.show.titles.get(title or "")) else "title"
        return name[4:] if name.lower().startswith("the ") else name

    def side_name(self, bout: Bout, side: tuple[str, ...]) -> str:
        *most, last = map(self.name, side)
        return bout.teams.get(side) or (f"{', '.join(most)} & {last}" if most else last)

    def rounds(self, bout: Bout) -> list[str]:
        """The tournament round that the match counts for, if any, such as "The Cup final"."""
        return [
            f"{tournament.name} {round_name(tie.number).lower()}"
            for tournament in self.show.league.tournaments.values()
            for tie in Bracket(tournament).ties.values()
            if tie.match == bout.id
        ]

    def terms(self, match: int, title: str | None) -> list[str]:
        """What a list of results says of a match: its tournament round, `title` if given, and its stipulations."""
        bout = self.results[match]
        return [*self.rounds(bout), *([self.title_name(title)] if title else []), *bout.terms]

    def billing(self, bout: Bout) -> str:
        return " vs. ".join(self.side_name(bout, side) for side in bout.sides)
