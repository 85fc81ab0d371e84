"""What is on screen, as everyone sees it. A page that places it includes `table/head.html` in its head."""

from typing import NamedTuple

from kayfabe.engine.model.match import Finish, Match, Result
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.views import Show
from kayfabe.rules.book import Rulebook
from kayfabe.rules.handbook import handbook
from kayfabe.rules.schema import Stakes, Stipulation
from kayfabe.web.http.offer_forms import role_of
from kayfabe.web.panels import Context, Inputs, Panel

MOST_CORNERS = 4
"""More wrestlers than this, each on their own, are drawn as a crowd."""


class Tile(NamedTuple):
    """One wrestler on screen. `place` is empty for someone who is simply in the ring."""

    id: str
    name: str
    side: str
    momentum: int | None
    place: str = ""
    control: bool = False
    king: bool = False
    injuries: tuple[int, int] | None = None
    counters: tuple[tuple[str, int], ...] = ()


class Verdict(NamedTuple):
    names: str
    how: str


def names(show: Show, ids: tuple[str, ...]) -> str:
    return " & ".join(show.wrestlers[who].name if who in show.wrestlers else who for who in ids)


def _tile(wrestler: Wrestler, book: Rulebook, match: Match | None) -> Tile:
    who, side, momentum = wrestler.id, role_of(wrestler, book).side, None if wrestler.npw else wrestler.momentum
    if match is None:
        return Tile(who, wrestler.name, side, momentum)
    if who in match.out or who in match.waiting:
        place = "out" if who in match.out else "waiting"
    else:
        place = "" if len(match.side_of(who)) == 1 else "legal" if who in match.legal else "apron"
    hurt = (wrestler.injuries, wrestler.injury_boxes) if wrestler.injuries or match.format.injury_stops else None
    counters = tuple((label, match.counters.get(who, {}).get(key, 0)) for key, label in match.rules.counters.items())
    return Tile(who, wrestler.name, side, momentum, place, who == match.control, who == match.king, hurt, counters)


def _finish(show: Show, book: Rulebook, match: Match, finish: Finish) -> Verdict:
    told = finish.winner is not None and (match.called or not match.revealed)
    return Verdict(names(show, match.side_of(finish.winner)), book.method(finish.method).phrase if told else "")


def _match(show: Show, book: Rulebook, match: Match) -> Inputs:
    terms = [book.stipulations[key] for key in match.stipulations if key in book.stipulations]
    stakes = [book.stakes[key] for key in match.stakes if key in book.stakes]
    sides = [[_tile(show.wrestlers[who], book, match) for who in side] for side in match.sides]
    teams = any(len(side) > 1 for side in sides)
    crowd = not teams and len(sides) > MOST_CORNERS
    if crowd:
        sides.sort(key=lambda side: ("", "waiting", "out").index(side[0].place))
    # The belt beside the billing already says that it is a title match.
    every: list[Stipulation | Stakes] = [*terms, *stakes]
    billed = [each for each in every if not (match.title and each is book.stakes.get("championship"))]
    best = min(show.promotion.clock, key=lambda each: each.seconds, default=None)
    timed = best is not None and any(each.timed for each in stakes)
    return {
        "terms": tuple((each.name, each.text) for each in every),
        "billing": " · ".join(each.name for each in billed) or _shape(match, teams),
        "title": show.titles[match.title].name if match.title in show.titles else "",
        "sides": sides,
        "side_names": tuple(" & ".join(tile.name for tile in side) for side in sides),
        "crowd": crowd,
        "falls": [match.falls_won(side[0].id) for side in sides],
        "king": names(show, (match.king,)) if match.king else "",
        "announcer": names(show, (match.announcer,)) if match.announcer else "Creative",
        "finish": _finish(show, book, match, match.finish) if match.finish else None,
        "forced": book.method(match.method).phrase if match.method else "",
        "to_beat": (names(show, (best.who,)), *divmod(best.seconds, 60)) if best and timed else None,
        "tape": None
        if match.bell
        else ({who: show.wrestlers[who] for who in match.wrestlers}, show.titles, show.teams),
    }


def _shape(match: Match, teams: bool) -> str:
    if teams:
        return "Tag team match" if len({len(side) for side in match.sides}) == 1 else "Handicap match"
    return {2: "Singles match", 3: "Triple threat"}.get(len(match.sides), f"{len(match.sides)}-way match")


def _just_ended(show: Show) -> Result | None:
    """The latest result, unless another segment has aired since."""
    if (result := show.result) is None or not show.episode.on_air:
        return None
    seen = (show.wrestlers[who].last_seen for side in result.sides for who in side if who in show.wrestlers)
    return result if all(last == show.episode.segments for last in seen) else None


def stage(context: Context) -> Inputs:
    show, book = context.show, context.table.state.book
    match, segment, roll = show.match, show.episode.segment, show.roll
    if show.waiting.kind == "throw":
        roll = None  # The last roll must not pass for the one that is being typed in.
    bids = show.waiting.bids or (show.stroke.totals if show.stroke else {})
    inputs: Inputs = {
        "book": book,
        "episode": show.episode,
        "promotion": show.promotion.name,
        "match": match,
        "resolving": show.waiting.prompt is not None,
        "roll": roll,
        "roller": names(show, (roll.who,)) if roll else "",
        "bids": [(names(show, (who,)), total) for who, total in bids.items()],
        "stroke": None if show.waiting.bids else show.stroke,
        "stroke_winner": names(show, (show.stroke.winner,)) if show.stroke and show.stroke.winner else "",
        "result": None,
    }
    if match:
        inputs |= _match(show, book, match)
    elif segment:
        kind = handbook().segments[segment.kind].name
        inputs |= {"kind": kind, "cast": [_tile(show.wrestlers[who], book, None) for who in segment.who]}
    elif result := _just_ended(show):
        if roll and roll.who not in result.winners:
            inputs["roll"] = None  # Under the winner's name, it would pass for the roll that won.
        inputs |= {
            "result": result,
            "won": Verdict(names(show, result.winners), book.method(result.method).phrase if result.winners else ""),
            "title": show.titles[result.title].name if result.title in show.titles else "",
            "champions": result.title in show.titles and set(show.titles[result.title].holders) & set(result.winners),
        }
    return inputs


STAGE = Panel("stage", "table/stage.html", stage, shared=True)
