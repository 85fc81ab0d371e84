"""What goes on a poster. It is all read from the history, so none of it is secret."""

from msgspec import Struct
from msgspec.structs import replace

from kayfabe.booking.night import is_main_event
from kayfabe.engine.model.roster import Wrestler
from kayfabe.season import History, Missing, Titles, programme
from kayfabe.season.history import Bout, Night


class Corner(Struct, frozen=True):
    name: str
    faces: tuple[Wrestler, ...]
    """Empty for a place that is yet to be filled."""
    won: bool = False
    lost: bool = False


class Match(Struct, frozen=True):
    terms: tuple[str, ...]
    corners: tuple[Corner, ...]
    result: str = ""


class Bill(Struct, frozen=True):
    """The main event comes first."""

    promotion: str
    title: str
    dateline: str
    banner: str
    matches: tuple[Match, ...]


def results(history: History, titles: Titles, episode: int) -> Bill:
    """The poster of an Episode's results. Raises `Missing` if there is no such Episode."""
    night = history.night(episode)
    bouts = sorted((bout for bout in reversed(night.bouts) if bout.played), key=lambda b: b is not night.main_event)
    matches = tuple(_played(history, titles, night, bout) for bout in bouts)
    return _bill(history, episode, "Results so far" if night.on_air else "Results", matches)


def card(history: History, episode: int) -> Bill:
    """What has been announced for a show. Raises `Missing` if nothing has."""
    show = history.show
    fixtures = programme.bill(show, history.book, episode).fixtures
    if not fixtures:
        raise Missing(f"No match has been announced for Episode {episode}.")
    matches = tuple(
        Match(
            tuple(filter(None, (each.label, each.title, *each.terms))),
            tuple(
                Corner(corner.words, tuple(show.wrestlers[who] for who in corner.who if who in show.wrestlers))
                for corner in each.corners
            ),
        )
        for each in reversed(sorted(fixtures, key=lambda each: is_main_event(each.label)))
    )
    return _bill(history, episode, show.league.listing(episode).rank or "The card", matches)


def _bill(history: History, episode: int, banner: str, matches: tuple[Match, ...]) -> Bill:
    listing = history.show.league.listing(episode)
    return Bill(history.show.promotion.name, listing.title, listing.dateline, banner, matches)


def _played(history: History, titles: Titles, night: Night, bout: Bout) -> Match:
    result, stake = history.outcome(bout), titles.at_stake.get(bout.id)
    assert result is not None
    corners = tuple(
        Corner(
            history.side_name(bout, side),
            tuple(_as_on_the_night(history, night, who) for who in side if who in history.show.wrestlers),
            won=side == result.winners,
            lost=bool(result.winners) and side != result.winners,
        )
        for side in bout.sides
    )
    words = f"Won {result.phrase}" if result.winners else "No contest"
    if stake and stake.what == "won":
        words += f" · New champion{'s' * (len(stake.after) > 1)}"
    elif stake and stake.what == "kept":
        words += " · Title retained"
    title = [history.title_name(bout.title)] * bool(bout.title and bout.id not in titles.void)
    return Match((*history.rounds(bout), *title, *bout.terms), corners, words)


def _as_on_the_night(history: History, night: Night, who: str) -> Wrestler:
    """The wrestler as they looked then, since a mask may have been lost since. An uploaded portrait is today's."""
    today = history.show.wrestlers[who]
    return replace(night.roster.get(who, today), portrait=today.portrait)
