"""What the calendar asks of one night's card: what is being saved for later, and what is due tonight."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from kayfabe.booking import storylines
from kayfabe.engine.model.bracket import Bracket
from kayfabe.engine.model.league import Listing
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.state import TOP
from kayfabe.engine.views import CreativeView

BUILD_UP = 3
"""For how many Episodes before a big show a draft builds toward it."""

Billing = frozenset[frozenset[str]]


def _billing(sides: Iterable[Iterable[str]]) -> Billing:
    return frozenset(map(frozenset, sides))


class Ahead:
    def __init__(self, view: CreativeView, episode: int) -> None:
        league, office = view.show.league, view.office
        self.tonight = league.listing(episode)
        big = league.next_big_show(episode + 1)
        self.big_show: Listing | None = big if big and big.episode - episode <= BUILD_UP else None
        """The big show that tonight builds toward, if any."""
        holds = (*office.holds, *office.others_holds)
        self.due = [each for each in holds if each.episode == episode]
        self.holds = [each for each in holds if each.episode > episode]
        self.brackets = [Bracket(each) for each in league.tournaments.values()]
        self.shots = [each for each in self.brackets if each.shot_owed]
        """The title shots to be taken tonight. Otherwise a shot waits for the next big show."""
        later = [plan for plan in office.card if plan.episode > episode and plan.kind == "match" and not plan.skipped]
        own = {plan.announcement for plan in office.card}
        by_others = [each for each in league.announcements if each.episode > episode and each.id not in own]
        self.reserved = {each.title for each in self.holds} | {plan.title for plan in later}
        self.reserved |= {each.title for each in by_others}
        self.reserved |= {b.tournament.title for b in self.brackets if b.tournament.prize == "title" and not b.finished}
        if big and not self.tonight.big:
            self.reserved |= {each.tournament.title for each in self.shots}
        self.reserved -= {None, *(each.title for each in self.due)}
        self.shots = [each for each in self.shots if each.tournament.title not in self.reserved]
        self.building: list[Plan] = [plan for plan in later if self.big_show and plan.episode == self.big_show.episode]
        self._apart = {frozenset(each.who) for each in self.holds if each.who}
        self._saved = {_billing(plan.sides) for plan in later if not plan.awaiting}
        self._saved |= {_billing(each.sides) for each in by_others if each.sides}
        if self.big_show and self.big_show.episode == episode + 1 and not (self.building or self.tonight.big):
            self._saved |= {_billing(((one,), (other,))) for one, other in _hottest_feud(view)}

    def gives_away(self, sides: Sequence[Sequence[str]]) -> bool:
        """Whether this match is being saved, or holds two who are being kept apart."""
        cast = [who for side in sides for who in side]
        apart = bool(self._apart) and any(frozenset(pair) in self._apart for pair in combinations(cast, 2))
        return apart or _billing(sides) in self._saved

    @property
    def contenders(self) -> set[str]:
        """Those with a one-on-one or team match at the big show."""
        return {who for plan in self.building if len(plan.sides) <= 2 for who in plan.cast}


def _hottest_feud(view: CreativeView) -> list[tuple[str, str]]:
    players = [each for each in view.roster.values() if each.active and not each.npw]
    pairs = [(each.id, other) for each in players for other, heat in each.heat.items() if heat >= TOP - 1]
    return sorted(pairs, key=lambda pair: -storylines.heat(view.roster, *pair))[:1]
