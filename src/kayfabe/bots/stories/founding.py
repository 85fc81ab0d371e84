"""Making a promotion fit for a career, and keeping it so: a roster, titles, teams, a calendar and rankings."""

from collections.abc import Iterator
from random import Random

from kayfabe.booking import surprise
from kayfabe.booking.supporting import is_supporting
from kayfabe.bots.stories import casting
from kayfabe.engine.actions.roster.signing import why_no_room
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.state import State
from kayfabe.engine.show import angles, contracts, ladder
from kayfabe.engine.table import Table
from kayfabe.engine.views import creative_view
from kayfabe.rules import stories

ROSTER, LEAST_SUPPORTING = 16, 12
SEASON = 10
BIG_SHOWS = (4, 7, SEASON)
"""By their place in a season."""
SINGLES_TITLES = ("World Championship", "Television Championship")
TAG_TITLES = "Tag Team Championship"
TAG_TEAMS, STABLE = 2, 3
FOOT, STEEPER = 3, 3
"""The points of the lowest on the ladder, and what is added to each gap near its top."""
MOST_HEAD_START = 8
"""Points for the Episodes that someone wrestled before there were rankings."""


def upkeep(table: Table, rng: Random) -> Iterator[Command]:
    """Whatever the promotion lacks. Each command must be submitted to the table before the next is asked for."""
    yield from (Command(f"drop_storyline:{each.id}") for each in table.state.office.storylines)
    while _is_short(table.state):
        yield surprise.npw(creative_view(table.state), rng)
    yield from _teams(table, rng)
    yield from _titles(table, rng)
    yield from _calendar(table.state, rng)
    if table.state.episode.on_air and table.state.career.season != table.state.episode.season:
        yield Command("set_ladder", {"data": _points(table.state, rng)})


def _is_short(state: State) -> bool:
    known = [each for each in state.wrestlers.values() if each.active and not each.hidden]
    short = len(known) < ROSTER or sum(not each.player for each in known) < LEAST_SUPPORTING
    return short and not why_no_room(state)


def _loners(state: State, rng: Random) -> list[str]:
    busy = casting.in_stories(state) | {each.who for each in state.career.hall}
    known = (each.id for each in state.wrestlers.values() if each.active and not each.hidden and not each.player)
    free = (who for who in known if who not in busy and not ladder.held_by(state, who))
    found = [who for who in free if not angles.teams_of(state, who)]
    return rng.sample(found, len(found))


def _teams(table: Table, rng: Random) -> Iterator[Command]:
    wrestlers = table.state.wrestlers
    for team in table.state.teams.values():
        if sum(wrestlers[who].active for who in team.members) < 2:
            yield Command(f"disband:{team.id}")
    # A team that splits up is not replaced until the next season, or nobody would be left to wrestle alone.
    opening = table.state.career.season != table.state.episode.season
    for stable, wanted, size in ((True, 1, STABLE), (False, TAG_TEAMS, 2)) if opening else ():
        theirs = (team for team in table.state.teams.values() if not any(wrestlers[w].player for w in team.members))
        for count in range(sum(team.stable == stable for team in theirs), wanted):
            state, stock = table.state, stories.stock()
            npws = (who for who in _loners(state, rng) if wrestlers[who].npw)
            members = sorted(npws, key=lambda who: state.is_face(who) == (stable or count > 0))[:size]
            names = sorted({*(stock.stables if stable else stock.teams)} - {t.name for t in state.teams.values()})
            if len(members) == size and names:
                yield Command("save_team:_new", {"name": rng.choice(names), "members": members, "stable": stable})


def _titles(table: Table, rng: Random) -> Iterator[Command]:
    taken = {title.name for title in table.state.titles.values()}
    wanted = [name for name in SINGLES_TITLES if name not in taken]
    for name in wanted[: max(len(SINGLES_TITLES) - len(contracts.singles_titles(table.state)), 0)]:
        state = table.state
        # The Manager's and the Jobber's stories are not about holding gold.
        able = (who for who in _loners(state, rng) if not is_supporting(state.book, state.wrestlers[who].gimmick))
        holders = sorted(able, key=lambda who: (state.wrestlers[who].npw, state.is_face(who)))[:1]
        yield Command("save_title:_new", {"name": name, "holders": holders})
    state = table.state
    if not any(title.tag for title in state.titles.values()):
        free = {each.id for each in state.wrestlers.values() if each.active and not each.player}
        pairs = (team.members for team in state.teams.values() if len(team.members) == 2 and {*team.members} <= free)
        yield Command("save_title:_new", {"name": TAG_TITLES, "tag": True, "holders": list(next(pairs, ()))})


def _calendar(state: State, rng: Random) -> Iterator[Command]:
    tonight, stock = state.episode.upcoming, stories.stock()
    used = [each.name for each in state.league.listings.values()]
    for place in BIG_SHOWS:
        episode, finale = (tonight - 1) // SEASON * SEASON + place, place == SEASON
        if episode >= tonight and episode not in state.league.listings:
            names = stock.finales if finale else stock.big_shows
            used.append(name := min(rng.sample(names, len(names)), key=used.count))
            yield Command("list_show:new", {"episode": episode, "name": name, "big": True, "finale": finale})


def _seeded(order: list[str]) -> dict[str, int]:
    """For these wrestlers, the lowest first: a point a place, with wider gaps at the top."""
    steep = len(order) - ladder.SECOND_CUT
    return {who: FOOT + place + STEEPER * max(place - steep, 0) for place, who in enumerate(order)}


def _points(state: State, rng: Random) -> dict[str, int]:
    """A new season keeps the order and closes the gaps, and a new career starts at the bottom."""
    order = list(reversed(ladder.standings(state)))
    champions = [who for title in contracts.singles_titles(state)[:1] for who in title.holders]
    if state.career.since:
        return _seeded([*order, *champions])
    others = [who for who in order if not state.wrestlers[who].player]
    others.sort(key=lambda who: rng.random() + len(ladder.held_by(state, who)) / 2)
    points = _seeded([*others, *champions])
    waited = {who: state.episode.number - state.wrestlers[who].first_episode for who in order if who not in points}
    return points | {who: min(max(episodes, 0), MOST_HEAD_START) for who, episodes in waited.items()}
