"""The rankings, and the title shots that they earn."""

from collections import Counter

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.career import Deal, Mark
from kayfabe.engine.model.match import Result
from kayfabe.engine.model.roster import Title
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show.contracts import singles_titles

WIN, LOSS, BIG_SHOW, CONTENDER = 3, -1, 1, 2
"""Points. The last two are added to a win."""
WORLD_CUT, SECOND_CUT, TAG_CUT = 1, 5, 8
"""The lowest rank that earns a shot."""
WAIT = 2
"""Episodes after losing a title match in which there is no other shot at that title."""


def counted(state: State) -> list[Mark]:
    return [each for each in state.career.marks if each.episode >= state.career.since]


def standings(state: State) -> dict[str, int]:
    """Everyone's points, the highest first. The top champion is not ranked, and a tie goes to the longer career."""
    points = Counter(state.career.points)
    for mark in counted(state):
        for who in sum(mark.sides, ()) if mark.winners else ():
            points[who] += mark.worth if who in mark.winners else LOSS
    champions = [who for title in singles_titles(state)[:1] for who in title.holders]
    ranked = (each for each in state.wrestlers.values() if each.active and not each.hidden and each.id not in champions)
    return dict(sorted(((each.id, points[each.id] + each.audience) for each in ranked), key=lambda pair: -pair[1]))


def rank(state: State, who: str) -> int:
    """Their place in the rankings, from 1. It is 0 for anyone who is not ranked, such as the top champion."""
    return next((place for place, each in enumerate(standings(state), 1) if each == who), 0)


def cut(state: State, title: Title) -> int:
    return TAG_CUT if title.tag else WORLD_CUT if [title] == singles_titles(state)[:1] else SECOND_CUT


def next_shot(state: State, who: str, title: Title) -> int:
    """The first Episode in which they may earn a shot at it, or 0 if they have lost no match for it."""
    lost = (each for each in state.career.marks if each.title == title.id and who not in each.winners)
    return max((each.episode + WAIT + 1 for each in lost if each.opponents(who)), default=0)


def has_earned(state: State, who: str, title: Title) -> bool:
    waited = next_shot(state, who, title) <= state.episode.upcoming
    return waited and who not in title.holders and 0 < rank(state, who) <= cut(state, title)


def held_by(state: State, who: str) -> list[Title]:
    return [title for title in state.titles.values() if who in title.holders and not title.retired]


def meetings(state: State, who: str) -> Counter[str]:
    """In how many of this season's Episodes they have faced each opponent."""
    met = {(other, mark.episode) for mark in counted(state) for other in mark.opponents(who)}
    return Counter(other for other, _ in met)


def latest(state: State, who: str) -> Mark | None:
    return next((each for each in reversed(state.career.marks) if each.opponents(who)), None)


def open_deals(state: State, who: str) -> list[Deal]:
    """What Creative has promised this wrestler, and has yet to deliver. Lapsed deals are left out."""
    tonight = state.episode.upcoming
    marks = [each for each in state.career.marks if each.episode == tonight and each.opponents(who)]

    def kept(deal: Deal) -> bool:
        since = (each for each in marks if each.match > deal.id and each.episode == deal.episode)
        return any(deal.other in (None, *sum(each.sides, ())) for each in since)

    return [each for each in state.career.deals if each.who == who and each.episode >= tonight and not kept(each)]


def record(play: Play, result: Result) -> None:
    state = play.state
    if state.career.since:
        deals = (deal for who in result.winners for deal in open_deals(state, who))
        number = state.episode.number
        contender = any((d.kind, d.episode) == ("contender", number) and d.other in result.losers for d in deals)
        worth = WIN + BIG_SHOW * state.league.listing(number).big + CONTENDER * contender
        play.emit(f.MatchRanked(Mark(number, result.match, result.sides, result.winners, worth, result.title)))
