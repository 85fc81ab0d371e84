"""What is coming up, and where each tournament stands, ready to draw. All of it is public."""

from itertools import groupby

from msgspec import Struct

from kayfabe.engine.model.bracket import FINAL, Bracket, Status, Tie, round_name
from kayfabe.engine.model.league import Announcement, Tournament
from kayfabe.engine.views import Show, announcements
from kayfabe.rules.book import Rulebook

_NOTES = {"drawn": "Drawn: still to settle", "ruled": "Awarded"}


class Corner(Struct, frozen=True):
    who: tuple[str, ...]
    words: str
    won: bool = False
    out: bool = False


class Fixture(Struct, frozen=True):
    """An announced match."""

    id: int
    corners: tuple[Corner, ...]
    label: str
    title: str
    terms: tuple[str, ...]


class Bill(Struct, frozen=True):
    """A show, with what has been announced for it."""

    episode: int
    title: str
    named: bool
    dateline: str
    rank: str
    """The label of a big show or a finale. Empty for any other."""
    fixtures: tuple[Fixture, ...]


class Pairing(Struct, frozen=True):
    tie: int
    status: Status
    corners: tuple[Corner, ...]
    note: str
    episode: int
    match: int


class Round(Struct, frozen=True):
    name: str
    pairings: tuple[Pairing, ...]


class Draw(Struct, frozen=True):
    id: int
    name: str
    prize: str
    rounds: tuple[Round, ...]
    champion: Corner | None
    finished: bool
    last_episode: int
    """The latest in which a tie was fought or ruled on."""


class Programme(Struct, frozen=True):
    tonight: Bill
    later: tuple[Bill, ...]
    draws: tuple[Draw, ...]
    """Those under way or just finished, and any whose winner is still owed a shot."""
    season_ended: int
    """The season whose finale was the last show, until the next starts. Otherwise 0."""


def programme(show: Show, book: Rulebook) -> Programme:
    league, tonight = show.league, show.episode.upcoming
    nights = {*league.listings, *(each.episode for each in league.announcements)}
    brackets = map(Bracket, league.tournaments.values())
    current = (b for b in brackets if not b.finished or b.shot_owed or _last_episode(b) >= show.episode.number)
    return Programme(
        bill(show, book, tonight),
        tuple(bill(show, book, episode) for episode in sorted(nights) if episode > tonight),
        tuple(draw(show, each.tournament) for each in current),
        show.episode.season if league.listing(show.episode.number).finale and not show.episode.on_air else 0,
    )


def bill(show: Show, book: Rulebook, episode: int) -> Bill:
    listing = show.league.listing(episode)
    announced = (each for each in show.league.announcements if each.episode == episode and _is_on(show, each))
    return Bill(
        episode,
        listing.title,
        bool(listing.name),
        listing.dateline,
        listing.rank,
        tuple(fixture(show, book, each) for each in announced),
    )


def _is_on(show: Show, announcement: Announcement) -> bool:
    """False while someone in the match is no longer with the promotion, and once its tie is settled some other way."""
    if not announcement.tournament:
        return all(show.wrestlers[who].active for side in announcement.sides for who in side if who in show.wrestlers)
    tournament = show.league.tournaments.get(announcement.tournament)
    tie = Bracket(tournament).ties.get(announcement.tie) if tournament else None
    return tie is not None and not tie.settled


def fixture(show: Show, book: Rulebook, announcement: Announcement) -> Fixture:
    sides = announcements.sides(announcement, show.league, lambda who: _name(show, who))
    title = show.titles.get(announcement.title or "")
    stipulations = (book.stipulations[key].name for key in announcement.stipulations if key in book.stipulations)
    stakes = (book.stakes[key].name for key in announcement.stakes if key in book.stakes and key != "championship")
    return Fixture(
        announcement.id,
        tuple(Corner(side.who, _team(show, side.who) or side.words) for side in sides),
        announcement.label,
        title.name if title else "",
        (*stipulations, *stakes),
    )


def draw(show: Show, tournament: Tournament) -> Draw:
    bracket = Bracket(tournament)
    rounds = groupby(bracket.in_order(), key=lambda tie: round_name(tie.number))
    champion = bracket.champion
    return Draw(
        id=tournament.id,
        name=tournament.name,
        prize=_prize(show, tournament),
        rounds=tuple(Round(name, tuple(_pairing(show, bracket, tie) for tie in ties)) for name, ties in rounds),
        champion=Corner(champion, _side(show, champion), won=True) if champion else None,
        finished=bracket.finished,
        last_episode=_last_episode(bracket),
    )


def progress(show: Show, tournament: Tournament, episode: int) -> list[str]:
    """What an Episode did to a bracket, a sentence for each tie."""
    bracket, told = Bracket(tournament), []
    for tie in (tie for tie in bracket.in_order() if tie.episode == episode):
        sides = {seed: _side(show, side) for seed, side in zip(tie.seeds, tie.sides, strict=True)}
        both, stage = " and ".join(sides.values()), round_name(tie.number).lower()
        if tie.winner is None:
            told.append(f"{both} both went out." if tie.settled else f"{both} have yet to settle their {stage}.")
            continue
        winner = sides.pop(tie.winner)
        (loser,) = sides.values()
        if tie.number == FINAL:
            how = f"beat {loser} in the final" if tie.status == "won" else f"took the final on a ruling over {loser}"
            prize = _prize(show, tournament).removeprefix("For ") if tournament.prize == "shot" else ""
            told.append(f"{winner} {how}, and earned {prize}." if prize else f"{winner} {how}.")
        else:
            how = f"with a win over {loser}" if tie.status == "won" else f"on a ruling, at the expense of {loser}"
            told.append(f"{winner} reached the {round_name(tie.number // 2).lower()} {how}.")
    return told


def _last_episode(bracket: Bracket) -> int:
    return max(tie.episode for tie in bracket.ties.values())


def _prize(show: Show, tournament: Tournament) -> str:
    if (title := show.titles.get(tournament.title or "")) is None:
        return ""
    name = title.name[4:] if title.name.lower().startswith("the ") else title.name
    return f"For {'a shot at ' if tournament.prize == 'shot' else ''}the {name}"


def _pairing(show: Show, bracket: Bracket, tie: Tie) -> Pairing:
    corners = []
    for place, (seed, side) in enumerate(zip(tie.seeds, tie.sides, strict=True)):
        feeder = bracket.ties.get(2 * tie.number + place)
        words = _side(show, side) if side else "Bye" if feeder is None or feeder.settled else "To be decided"
        won = seed is not None and seed == tie.winner
        corners.append(Corner(side, words, won, out=tie.settled and bool(side) and not won))
    note = "Both out" if tie.status == "ruled" and tie.winner is None else _NOTES.get(tie.status, "")
    if tie.status == "won":
        note = show.league.listing(tie.episode).title
    elif not tie.settled and (gone := [who for side in tie.sides for who in side if _has_gone(show, who)]):
        note = f"{_name(show, gone[0])} has gone"
    elif tie.number == FINAL and not note and bracket.tournament.final >= show.episode.upcoming:
        note = f"At {show.league.listing(bracket.tournament.final).title}"
    return Pairing(tie.number, tie.status, tuple(corners), note, tie.episode, tie.match)


def _has_gone(show: Show, who: str) -> bool:
    return who in show.wrestlers and not show.wrestlers[who].active


def _name(show: Show, who: str) -> str:
    return show.wrestlers[who].name if who in show.wrestlers else "A mystery wrestler"


def _team(show: Show, side: tuple[str, ...]) -> str:
    return next((team.name for team in show.teams.values() if set(team.members) == set(side)), "")


def _side(show: Show, side: tuple[str, ...]) -> str:
    return _team(show, side) or " & ".join(_name(show, who) for who in side)
