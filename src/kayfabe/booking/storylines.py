"""Storylines in order of importance, and the feuds that Heat reveals."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from kayfabe.engine.model.office import Storyline
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.views import CreativeView


class Ranked(NamedTuple):
    storyline: Storyline
    audience: int


class Feud(NamedTuple):
    one: str
    other: str
    heat: int


def ranked(view: CreativeView) -> list[Ranked]:
    """The biggest draw first, by the total Audience of everyone in it who is still with the promotion."""
    totals = (
        Ranked(each, sum(view.roster[who].audience for who in each.who if view.roster[who].active))
        for each in view.office.storylines
    )
    return sorted(totals, key=lambda each: -each.audience)


def left_out(view: CreativeView) -> list[str]:
    """The players' wrestlers who are in no storyline."""
    placed = {who for each in view.office.storylines for who in each.who}
    return [each.id for each in view.roster.values() if each.active and not each.npw and each.id not in placed]


def heat(roster: Mapping[str, Wrestler], one: str, other: str) -> int:
    """The Heat between two wrestlers: the higher of the two directions."""
    return max(roster[one].heat.get(other, 0), roster[other].heat.get(one, 0))


def untold_feuds(view: CreativeView, least: int = 2) -> list[Feud]:
    """Pairs with real Heat who share no storyline, the hottest first."""
    told = {frozenset(pair) for each in view.office.storylines for pair in combinations(each.who, 2)}
    found = {
        frozenset((each.id, other)): Feud(each.id, other, heat(view.roster, each.id, other))
        for each in view.roster.values()
        for other, level in each.heat.items()
        if level >= least and each.active and view.roster[other].active
    }
    return sorted((feud for pair, feud in found.items() if pair not in told), key=lambda feud: -feud.heat)
