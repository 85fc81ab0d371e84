"""A stretch of Episodes summed up: a season's year in review, and what a returning player has missed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, takewhile

from msgspec import Struct

from kayfabe.season import recaps, records
from kayfabe.season.history import Bout, History, Missing, Night
from kayfabe.season.lineage import Titles
from kayfabe.season.programme import Draw, draw
from kayfabe.text.lists import listed
from kayfabe.text.plurals import counted

MOST_HEADLINES = 6
REAL_HEAT = 2
_GOINGS = {"fired": "was fired", "retired": "retired", "left": "left the promotion"}


class Item(Struct):
    """Something that happened at a show."""

    episode: int
    show: str
    text: str


class Accolade(Struct):
    name: str
    who: tuple[str, ...]
    reason: str


class Champion(Struct):
    title: str
    names: str


class Review(Struct):
    season: int
    over: bool
    finale: Item | None
    figures: dict[str, int]
    accolades: list[Accolade]
    big_shows: list[Item]
    title_changes: list[Item]
    draws: list[Draw]
    comings_and_goings: list[Item]
    champions: list[Champion]


class CatchUp(Struct):
    """`rivals` has the latest match of each wrestler with whom they have real Heat, either way."""

    missed: int
    headlines: list[Item]
    title_changes: list[Item]
    rivals: list[Item]
    comings_and_goings: list[Item]


def review(history: History, titles: Titles, season: int) -> Review:
    if not (nights := [night for night in history.nights if night.season == season]):
        raise Missing(f"There is no season {season}.")
    league, last = history.show.league, nights[-1]
    bouts, changes = _bouts(nights), _title_changes(history, titles, nights)
    ended = league.listing(last.number).finale and not last.on_air
    draws = (draw(history.show, each) for each in league.tournaments.values())
    big = (night for night in nights if league.listing(night.number).big and not (ended and night is last))
    return Review(
        season,
        over=ended or last is not history.nights[-1],
        finale=_headline(history, titles, last) if ended else None,
        figures={
            "Episodes": len(nights),
            "Matches": len(bouts),
            "Wrestlers": len({who for bout in bouts for who in bout.wrestlers}),
            "Title wins": len(changes),
        },
        accolades=list(_accolades(history, titles, nights)),
        big_shows=[_headline(history, titles, night) for night in big],
        title_changes=changes,
        draws=[each for each in draws if each.champion and nights[0].number <= each.last_episode <= last.number],
        comings_and_goings=_comings_and_goings(history, nights),
        champions=[Champion(lineage.name, reign.names) for lineage, reign in titles.champions(last.number)],
    )


def catch_up(history: History, titles: Titles, who: str) -> CatchUp:
    if (me := history.show.wrestlers.get(who)) is None:
        raise Missing("There is no such wrestler.")
    finished = (night for night in reversed(history.nights) if not night.on_air)
    nights = list(takewhile(lambda night: who in night.roster and not night.roster[who].played, finished))[::-1]
    everyone = history.show.wrestlers.values()
    rivals = {each.id for each in everyone if max(each.heat.get(who, 0), me.heat.get(each.id, 0)) >= REAL_HEAT}
    latest = {each: bout for bout in _bouts(nights) for each in bout.wrestlers if each in rivals}
    matches = sorted({bout.id: bout for bout in latest.values()}.items())
    return CatchUp(
        len(nights),
        [_headline(history, titles, night) for night in nights[-MOST_HEADLINES:]],
        _title_changes(history, titles, nights),
        [_item(history, bout.episode, _result(history, titles, bout)) for _, bout in matches],
        _comings_and_goings(history, nights),
    )


def _result(history: History, titles: Titles, bout: Bout) -> str:
    result = records.match_result(history, titles, bout)
    terms = ", ".join(history.terms(bout.id, result.title))
    return f"{result.summary} ({terms})" if terms else result.summary


def _item(history: History, episode: int, text: str) -> Item:
    return Item(episode, history.show.league.listing(episode).title, text)


def _headline(history: History, titles: Titles, night: Night) -> Item:
    return _item(history, night.number, recaps.headline(history, titles, night))


def _bouts(nights: Sequence[Night]) -> list[Bout]:
    return [bout for night in nights for bout in night.bouts if bout.played]


def _title_changes(history: History, titles: Titles, nights: Sequence[Night]) -> list[Item]:
    numbers = {night.number for night in nights}
    found = (
        _item(history, reign.first_episode, f"{reign.names} won the {history.title_name(lineage.id)}")
        for lineage in titles.lineages.values()
        for reign in lineage.reigns
        if reign.first_episode and reign.first_episode in numbers
    )
    return sorted(found, key=lambda each: each.episode)


def _comings_and_goings(history: History, nights: Sequence[Night]) -> list[Item]:
    found = []
    for night in nights:
        debuts = [who for each in night.segments for who in each.debuts if who in night.roster]
        if players := [history.name(who) for who in debuts if not night.roster[who].npw]:
            found.append(_item(history, night.number, f"{listed(players)} debuted"))
        for beat in (*night.beats(), *night.afterwards):
            if beat.kind == "turn":
                found.append(_item(history, night.number, f"{history.name(beat.who)} turned {beat.key}"))
            elif beat.kind == "departure" and beat.key in _GOINGS:
                found.append(_item(history, night.number, f"{history.name(beat.who)} {_GOINGS[beat.key]}"))
    return found


def _accolades(history: History, titles: Titles, nights: Sequence[Night]) -> Iterator[Accolade]:
    """The season's awards. One is left out if its count is too small, or too many share it."""
    standings = [each for each in records.standings(history, season=nights[0].season) if each.wins]
    if standings:
        best = standings[0]
        level = tuple(each.id for each in standings if (each.wins, each.losses) == (best.wins, best.losses))
        if len(level) <= 2:
            yield Accolade("Wrestler of the year", level, f"Won {best.wins}, lost {best.losses}")
    bouts = _bouts(nights)
    meetings = Counter(tuple(sorted(pair)) for bout in bouts for pair in _opponents(bout))
    for pair, count in meetings.most_common(1):
        if count > 1:
            yield Accolade("Feud of the year", pair, "Met twice" if count == 2 else f"Met {count} times")
    stakes = (stake for bout in bouts if (stake := titles.at_stake.get(bout.id)) and stake.what == "kept")
    for holders, count in Counter(stake.before for stake in stakes).most_common(1):
        yield Accolade("Fighting champion", holders, counted(count, "title defence"))
    played = [each for night in nights for each in night.roster.values() if each.played and not each.npw]
    audience: Counter[str] = Counter()
    for each in played:
        audience[each.id] += each.audience
    attendance = Counter(each.id for each in played)
    for who, total in _leaders(audience):
        yield Accolade("Biggest draw", who, f"{total} Audience, added up night by night")
    for who, total in _leaders(attendance):
        yield Accolade("Always there", who, f"At {total} of {counted(len(nights), 'Episode')}")


def _opponents(bout: Bout) -> Iterator[tuple[str, str]]:
    """Each pair who faced each other in the match. A crowded match counts for none."""
    for ours, theirs in combinations(bout.sides, 2) if len(bout.sides) <= 3 else ():
        yield from ((one, other) for one in ours for other in theirs)


def _leaders(counts: Counter[str]) -> list[tuple[tuple[str, ...], int]]:
    most = max(counts.values(), default=0)
    level = tuple(who for who, count in counts.items() if count == most)
    return [(level, most)] if most and len(level) <= 2 and len(level) < len(counts) else []
