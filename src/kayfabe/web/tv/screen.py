"""The broadcast screen: the show as a spectator knows it, for the room's TV or a stream."""

from collections.abc import Iterable, Sequence
from typing import Literal

from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.views import Show
from kayfabe.engine.views.log import Line
from kayfabe.web.panels import Context, Inputs, Panel, Screen
from kayfabe.web.panels.commentary import TV_COMMENTARY

Scene = Literal["off_air", "between", "segment", "entrances", "match", "winner"]

LINES = 3
FULL_ROSTER = 12
"""NPWs fill the roster up to this many. Players are always on it."""

_OPENINGS = ("EpisodeStarted", "SegmentStarted", "MatchStarted", "BellRang")
_HEADLINES = {
    "Grew": "A new era",
    "TitleWon": "Title change",
    "FallWon": "The fall",
    "Eliminated": "Gone",
    "Entered": "Here comes",
    "Crowned": "King of the Hill",
    "Tagged": "Tag",
    "Threatened": "This could be it",
    "Escaped": "Not yet",
    "Turned": "The turn",
    "Departed": "Breaking news",
    "FeudEnded": "The final chapter",
    "MatchCalledOff": "Breaking news",
    "Revealed": "",
    "Overridden": "",
}


def _latest(log: Sequence[Line], *events: str) -> Line | None:
    return next((line for line in reversed(log) if line.event in events), None)


def _since(log: Sequence[Line], *events: str) -> list[Line]:
    """The lines from the latest of those events on."""
    start = _latest(log, *events)
    return [line for line in log if start is None or line.id >= start.id]


def scene(show: Show, log: Sequence[Line]) -> Scene:
    if not show.episode.on_air:
        return "off_air"
    if show.match:
        return "winner" if show.match.over else "match" if show.match.bell else "entrances"
    if show.episode.segment:
        return "segment"
    ended = _latest(log, "FallWon", "MatchCalledOff", *_OPENINGS)
    return "winner" if show.result and ended and ended.event == "FallWon" else "between"


def _cast(show: Show, ids: Iterable[str]) -> dict[str, Wrestler]:
    return {who: show.wrestlers[who] for who in ids if who in show.wrestlers}


def _roster(show: Show) -> dict[str, Wrestler]:
    here = [each for each in show.wrestlers.values() if (each.available if show.episode.on_air else each.active)]
    champions = {who for title in show.titles.values() for who in title.holders}
    here.sort(key=lambda each: (each.npw, each.id not in champions, -each.audience))
    return {each.id: each for place, each in enumerate(here) if not each.npw or place < FULL_ROSTER}


def bug(context: Context) -> Inputs:
    episode = context.show.episode
    return {"name": context.show.promotion.name, "live": episode.on_air, "number": episode.upcoming}


def stage(context: Context) -> Inputs:
    """Who is on screen, and the state of their match."""
    show = context.show
    now, segment, match = scene(show, context.log), show.episode.segment, show.match
    result = (match.over if match else show.result) if now == "winner" else None
    if result:
        cast = _cast(show, result.winners or sum(result.sides, ()))
    else:
        cast = _cast(show, match.wrestlers if match else segment.who) if segment else _roster(show)
    return {
        "scene": now,
        "cast": cast,
        "match": match,
        "segment": segment,
        "announcer": show.wrestlers[match.announcer].name if match and match.announcer else "",
        "titles": show.titles,
        "teams": show.teams,
        "settings": show.promotion.settings,
        "book": context.table.state.book,
    }


def spotlight(context: Context) -> Inputs:
    """The one thing to look at now. `kind` names it, and is a macro of the template."""
    show = context.show
    now = scene(show, context.log)
    moment = _moment(show, context.log, now) if now != "off_air" else {"kind": "nothing"}
    return {"wide": now in ("segment", "winner"), "book": context.table.state.book, **(moment or _backdrop(show, now))}


def _moment(show: Show, log: Sequence[Line], now: Scene) -> Inputs | None:
    roll, match = show.roll, show.match
    if bids := show.waiting.bids:
        return {"kind": "stroke", "totals": {show.wrestlers[who].name: n for who, n in bids.items()}}
    recent = _since(log, "Rolled", *_OPENINGS)
    rolled = roll if roll and recent and recent[0].event == "Rolled" and roll.who in show.wrestlers else None
    dice = {"kind": "dice", "roll": rolled, "name": show.wrestlers[rolled.who].name} if rolled else None
    if rolled and not rolled.settled:
        return dice
    if grew := _latest(recent, "Grew"):
        return {"kind": "growth", "key": grew.id, "name": show.promotion.name}
    if now == "winner" and (result := match.over if match else show.result):
        title = show.titles.get(result.title or "")
        holds = title and set(title.holders) & set(result.winners)
        names = [each.name for each in _cast(show, result.winners).values()]
        return {"kind": "winner", "result": result, "names": names, "title": title, "holds": bool(holds)}
    news = {*_HEADLINES, *(("Said",) if now == "segment" else ())} - (
        set() if show.waiting.pressing else {"Threatened"}
    )
    # News comes first, or a move that the reveal set off would push the reveal off the screen.
    line = _latest(recent, *news) or _latest(recent, "MoveMade")
    if dice and rolled and rolled.tier == "mythic" and (line is None or line.event == "MoveMade"):
        picked = _latest(recent, "Picked")
        return {**dice, "kind": "mythic", "detail": picked.text if picked else ""}
    if line is None:
        return dice
    if line.event not in ("Revealed", "Overridden"):
        kind = {"Said": "quote", "MoveMade": "move"}.get(line.event, "headline")
        return {"kind": kind, "line": line, "eyebrow": _HEADLINES.get(line.event, "")}
    if match is None or match.finish is None:
        return None
    winners = [each.name for each in _cast(show, match.side_of(match.finish.winner)).values()]
    method = "" if match.revealed and not match.called else match.finish.method
    return {"kind": "finish", "key": line.id, "names": winners, "method": method, "event": line.event}


def _backdrop(show: Show, now: Scene) -> Inputs:
    match = show.match
    if match and now == "entrances":
        return {"kind": "tape", "match": match, "cast": _cast(show, match.in_ring)}
    if match:
        return {"kind": "bell", "name": show.wrestlers[match.control].name if match.control else ""}
    if show.episode.segment:
        return {"kind": "title_card", "segment": show.episode.segment}
    return {"kind": "house", "name": show.promotion.name, "ticked": show.promotion.mythic}


def waiting(context: Context) -> Inputs:
    return {"text": context.show.waiting.text, "pressing": context.show.waiting.pressing}


def ticker(context: Context) -> Inputs:
    return {"lines": [line for line in context.log[-60:] if line.tone != "number"][-LINES:]}


def join(context: Context) -> Inputs:
    return {"link": context.invitation, "big": not context.show.episode.on_air, "locked": context.room.locked}


PANELS = (
    Panel("bug", "tv/bug.html", bug, shared=True),
    Panel("scene", "tv/scene.html", stage, shared=True),
    Panel("spotlight", "tv/spotlight.html", spotlight, shared=True),
    Panel("waiting", "tv/waiting.html", waiting, shared=True),
    Panel("ticker", "tv/ticker.html", ticker, shared=True),
    TV_COMMENTARY,
    # Not shared, since the link can depend on the address that this TV came by.
    Panel("join", "tv/join.html", join),
)
SCREEN = Screen("tv", "tv/page.html", PANELS, public=True)
