"""The one thing that the room should look at while nothing new is happening."""

from collections.abc import Sequence
from typing import Literal

from kayfabe.engine.views import Show
from kayfabe.engine.views.log import Line
from kayfabe.rules.book import Rulebook
from kayfabe.web.live.part import Part
from kayfabe.web.table.stage import ResultScene, ShownRoll, result_scene, shown_roll

Scene = Literal["off_air", "between", "segment", "entrances", "match", "winner"]

_OPENINGS = ("EpisodeStarted", "SegmentStarted", "MatchStarted", "BellRang")
_BAD_NEWS = ("Eliminated", "Threatened", "Departed")
_HEADLINES = {
    "TitleWon": "Title change",
    "FallWon": "The fall",
    "Eliminated": "Gone",
    "Entered": "Here comes",
    "Crowned": "King of the Hill",
    "Tagged": "Tag",
    "Threatened": "This could be it",
    "Escaped": "Not yet",
    "Turned": "The turn",
    "TeamJoined": "New allies",
    "TeamLeft": "The split",
    "ContractWon": "The contract",
    "CashedIn": "The cash-in",
    "Forfeited": "The price",
    "Departed": "Breaking news",
    "FeudEnded": "The final chapter",
    "MatchCalledOff": "Breaking news",
}


class _Spotlight(Part, frozen=True, tag_field="kind"):
    pass


class OnDice(_Spotlight, frozen=True, tag="dice"):
    roll: ShownRoll


class OnMythic(_Spotlight, frozen=True, tag="mythic"):
    roll: ShownRoll
    picked: str


class OnWinner(_Spotlight, frozen=True, tag="winner"):
    result: ResultScene


class OnFinish(_Spotlight, frozen=True, tag="finish"):
    line: int
    swerve: bool


class OnHeadline(_Spotlight, frozen=True, tag="headline"):
    line: int
    eyebrow: str
    text: str
    bad: bool


class OnMove(_Spotlight, frozen=True, tag="move"):
    line: int
    who: str | None
    text: str


class OnQuote(_Spotlight, frozen=True, tag="quote"):
    line: int
    who: str | None
    text: str


class OnScene(_Spotlight, frozen=True, tag="scene"):
    """A spotlight that only names its subject. The browser draws it from `Public`."""

    subject: Literal["nothing", "stroke", "growth", "tape", "bell", "title_card", "last_week", "house"]


Spotlight = OnDice | OnMythic | OnWinner | OnFinish | OnHeadline | OnMove | OnQuote | OnScene


def scene(show: Show, log: Sequence[Line]) -> Scene:
    if not show.episode.on_air:
        return "off_air"
    if show.match:
        return "winner" if show.match.over else "match" if show.match.bell else "entrances"
    if show.episode.segment:
        return "segment"
    ended = _latest(log, "FallWon", "MatchCalledOff", *_OPENINGS)
    return "winner" if show.result and ended and ended.event == "FallWon" else "between"


def result_on_screen(show: Show, book: Rulebook, now: Scene) -> ResultScene | None:
    result = show.match.over if show.match else show.result
    return result_scene(show, book, result) if result and now == "winner" else None


def spotlight(show: Show, book: Rulebook, log: Sequence[Line], now: Scene) -> Spotlight:
    if now == "off_air":
        return OnScene("nothing")
    if show.waiting.bids:
        return OnScene("stroke")
    if found := _news(show, book, log, now):
        return found
    if show.match:
        return OnScene("tape" if now == "entrances" else "bell")
    if show.episode.segment:
        return OnScene("title_card")
    has_a_past = show.episode.number > 1 or any(each.last_week for each in show.wrestlers.values() if each.active)
    return OnScene("last_week" if has_a_past and not show.episode.segments else "house")


def _news(show: Show, book: Rulebook, log: Sequence[Line], now: Scene) -> Spotlight | None:
    recent = _since(log, "Rolled", *_OPENINGS)
    rolled = show.roll if recent and recent[0].event == "Rolled" else None
    roll = shown_roll(rolled, book) if rolled and rolled.who in show.wrestlers else None
    if roll and not roll.settled:
        return OnDice(roll)
    if _latest(recent, "Grew"):
        return OnScene("growth")
    if (result := result_on_screen(show, book, now)) and _latest(recent, "FallWon"):
        return OnWinner(result)
    news = {*_HEADLINES, "Revealed", "Overridden"}
    if now == "segment":
        news.add("Said")
    if not show.waiting.pressing:
        news.remove("Threatened")
    # News comes first, or a move that the reveal set off would push the reveal off the screen.
    line = _latest(recent, *news) or _latest(recent, "MoveMade")
    if roll and roll.tier == "mythic" and (line is None or line.event == "MoveMade"):
        picked = _latest(recent, "Picked")
        return OnMythic(roll, picked.text if picked else "")
    if line is None:
        return OnDice(roll) if roll else None
    return _about(line, show)


def _about(line: Line, show: Show) -> Spotlight | None:
    speaker = show.wrestlers.get(line.who or "")
    words = line.text.removeprefix(f"{speaker.name if speaker else 'Creative'}: ")
    match line.event:
        case "Revealed" | "Overridden":
            return OnFinish(line.id, swerve=line.event == "Overridden") if show.match and show.match.finish else None
        case "Said":
            return OnQuote(line.id, line.who, words)
        case "MoveMade":
            return OnMove(line.id, line.who, words)
    return OnHeadline(line.id, _HEADLINES[line.event], line.text.removesuffix("."), bad=line.event in _BAD_NEWS)


def _latest(log: Sequence[Line], *events: str) -> Line | None:
    return next((line for line in reversed(log) if line.event in events), None)


def _since(log: Sequence[Line], *events: str) -> Sequence[Line]:
    """The lines from the latest of those events on."""
    return log[next((at for at in reversed(range(len(log))) if log[at].event in events), 0) :]
