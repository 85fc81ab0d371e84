"""One Episode's card while it is being drafted: who is there, what is on it already, and the matches so far."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from kayfabe.booking import storylines
from kayfabe.booking.ahead import Ahead
from kayfabe.booking.bindings import Bindings, booked_winners, expected, names, to_come
from kayfabe.booking.supporting import manages
from kayfabe.engine.model.league import Tournament
from kayfabe.engine.model.match import Sides
from kayfabe.engine.model.office import REMEMBERED, Plan, past_matches
from kayfabe.engine.model.roster import Title
from kayfabe.engine.views import CreativeView
from kayfabe.rules.book import Rulebook

A_FACE, A_HEEL = "?face", "?heel"
"""Places in a match for NPWs who have yet to be chosen."""
MAIN_EVENT_LABEL = "Main event"


def is_main_event(label: str) -> bool:
    return label.casefold().startswith(MAIN_EVENT_LABEL.casefold())


def main_event(card: Iterable[Plan]) -> Plan | None:
    """The match that is billed as one, by a draft or by hand."""
    matches = (plan for plan in card if plan.kind == "match" and not plan.skipped)
    return next((plan for plan in matches if is_main_event(plan.label)), None)


def closing_stretch(view: CreativeView, episode: int) -> list[Plan]:
    """A main event that is still to come, with the talk that leads into it and whatever follows it."""
    waiting = to_come(view, episode)
    if (closer := main_event(waiting)) is None:
        return []
    at = waiting.index(closer)
    before = waiting[at - 1] if at else None
    return waiting[at - bool(before and before.kind == "interview" and set(before.who) & set(closer.cast)) :]


@dataclass
class Bout:
    """A drafted match. The higher its `billing`, the later it goes on."""

    sides: list[list[str]]
    reasons: list[str]
    billing: float = 0
    label: str = ""
    stipulations: list[str] = field(default_factory=list)
    stakes: list[str] = field(default_factory=list)
    title: str | None = None
    settles: list[int] = field(default_factory=list)
    winners: list[str] = field(default_factory=list)
    """One for each fall. The last takes the match."""
    method: str | None = None
    control: str | None = None
    ringside: list[str] = field(default_factory=list)
    tie: tuple[Tournament, int] | None = None

    @property
    def teams(self) -> list[list[str]]:
        """The sides, each in an order that can be compared."""
        return [sorted(side) for side in self.sides]

    @property
    def cast(self) -> list[str]:
        return [who for side in self.sides for who in side]

    def side_of(self, who: str) -> list[str]:
        return next((side for side in self.sides if who in side), [])

    def opponents(self, who: str) -> list[str]:
        return [other for side in self.sides if who not in side for other in side]


class Night:
    def __init__(
        self, view: CreativeView, book: Rulebook, rng: Random, episode: int, present: Collection[str] | None
    ) -> None:
        self.view, self.book, self.rng, self.episode = view, book, rng, episode
        self.bindings = Bindings(view, book, episode)
        self.ahead = Ahead(view, episode)
        self.players = [who for who in expected(view, book, episode) if present is None or who in present]
        self.card = [plan for plan in view.office.card if plan.episode == episode and not plan.skipped]
        """What was there before this draft, aired or not."""
        self.matches = [plan for plan in self.card if plan.kind == "match"]
        self.bouts: list[Bout] = []
        self.ringside: list[str] = []
        self.later_ties: list[tuple[Tournament, int]] = []
        """Tournament matches that wait on a winner."""
        last_week = [plan for plan in view.office.card if plan.episode == episode - 1 and not plan.skipped]
        # A finish can be changed in the ring, so the booking counts only for a night that is still to be played.
        played = episode - 1 < view.show.episode.upcoming
        winners = {} if played else {plan.id: booked_winners(book, plan) for plan in last_week}
        winners |= {each.plan: each.winners for each in view.office.results}
        self.won_last_week = {who for plan in last_week for who in winners.get(plan.id, ())}
        wrestled = {who for plan in last_week if winners.get(plan.id) for who in plan.cast}
        self.lost_last_week = wrestled - self.won_last_week
        self._lately: dict[frozenset[str] | str, float] = {}
        for past in sorted((*view.office.past, *past_matches(view.office.card)), key=lambda past: past.episode):
            if 0 < (ago := episode - past.episode) <= REMEMBERED:
                self._lately |= dict.fromkeys((*past.terms, *_head_to_head(past.sides)), 1 - (ago - 1) / REMEMBERED)

    def names(self, ids: Iterable[str]) -> str:
        return names(self.view, ids)

    def is_face(self, who: str) -> bool:
        if who in (A_FACE, A_HEEL):
            return who == A_FACE
        role = self.book.roles.get(self.view.roster[who].role)
        return role is None or role.side == "face"

    def foil(self, who: str) -> str:
        """A place for an NPW from the other side of the aisle."""
        return A_HEEL if self.is_face(who) else A_FACE

    def ally(self, who: str) -> str:
        return A_FACE if self.is_face(who) else A_HEEL

    def heat(self, one: str, other: str) -> int:
        return storylines.heat(self.view.roster, one, other)

    def hottest(self, bout: Bout) -> int:
        return max(self.heat(who, other) for who in bout.cast for other in bout.opponents(who))

    def met_last_week(self, one: str, other: str) -> bool:
        return self.met_lately(one, other) == 1

    def met_lately(self, one: str, other: str) -> float:
        """How recently the two met: 1 for a singles match last week, fading to 0."""
        return self._lately.get(frozenset((one, other)), 0)

    def used_lately(self, terms: str) -> float:
        """How recently a stipulation or stakes was used: 1 for last week, fading to 0."""
        return self._lately.get(terms, 0)

    def freshest(self, terms: list[str]) -> str:
        """One of those that have rested longest."""
        least = min(map(self.used_lately, terms))
        return self.rng.choice([key for key in terms if self.used_lately(key) == least])

    def can_wrestle(self, who: str) -> bool:
        wrestler = self.view.roster[who]
        here = self.bindings.why_away(wrestler) is None if wrestler.npw else who in self.players
        return here and who not in self.ringside and self.bindings.why_not_wrestle(wrestler) is None

    def is_open(self, who: str) -> bool:
        """Whether they can wrestle, and against anyone."""
        return self.can_wrestle(who) and who not in self.bindings.rivals

    def load(self, who: str) -> int:
        """How many matches they have."""
        return sum(who in each.cast for each in self.matches) + sum(who in each.cast for each in self.bouts)

    def unbooked(self) -> list[str]:
        return [who for who in self.players if self.is_open(who) and not self.load(who)]

    def is_manager(self, who: str) -> bool:
        return manages(self.book, self.view.roster[who].moves)

    def allowed(self, sides: list[list[str]]) -> bool:
        pairs = ((one, other) for ours, theirs in combinations(sides, 2) for one in ours for other in theirs)
        return all(self.bindings.may_face(one, other) for one, other in pairs) and not self.ahead.gives_away(sides)

    def may_stake(self, title: Title) -> bool:
        taken = {each.title for each in self.matches} | {each.title for each in self.bouts}
        return not (title.retired or title.id in taken or title.id in self.ahead.reserved)

    def add(self, sides: list[list[str]], reason: str, billing: float = 0, label: str = "") -> Bout:
        """Adds a match to the draft. Those of equal billing go on in the order they were added."""
        self.bouts.append(bout := Bout(sides, [reason], billing, label))
        return bout


def _head_to_head(sides: Sides) -> list[frozenset[str]]:
    cast: tuple[str, ...] = sum(sides, ())
    return [frozenset(cast)] if len(cast) == len(sides) == 2 else []
