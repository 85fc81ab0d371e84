"""What is on screen, as everyone sees it: the match or segment, and beneath it the latest roll."""

from collections.abc import Sequence
from typing import Literal, get_args

from kayfabe.engine.model.board import Post
from kayfabe.engine.model.match import Match, Result
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.steps import Roll
from kayfabe.engine.show.final_bell import paying_rival
from kayfabe.engine.views import Show
from kayfabe.engine.views.log import Line
from kayfabe.rules.book import Rulebook
from kayfabe.rules.handbook import handbook
from kayfabe.rules.schema import Stakes, Stipulation
from kayfabe.rules.vocabulary import Tier
from kayfabe.text.names import short_name
from kayfabe.web.live.part import Part

MOST_CORNERS = 4
"""More wrestlers than this, each on their own, are drawn as a crowd."""

Place = Literal["", "legal", "apron", "waiting", "out", "walked"]
"""Empty for someone who is simply in the ring."""


class Term(Part, frozen=True):
    name: str
    text: str


class Counter(Part, frozen=True):
    label: str
    count: int
    penalty: bool = False
    """Whether it counts against its holder, as one does that can be taken in place of a move's cost."""


class Grudge(Part, frozen=True):
    """A wrestler's highest Heat with an opponent. It `pays` if it will earn Audience at the final bell."""

    toward: str
    """Their short name."""
    heat: int
    pays: bool


class Spot(Part, frozen=True):
    """Where one wrestler stands in a match."""

    who: str
    place: Place
    counters: tuple[Counter, ...]
    grudge: Grudge | None


class Corner(Part, frozen=True):
    spots: tuple[Spot, ...]
    falls: int


class Verdict(Part, frozen=True):
    """`winners` is empty for a no contest, and `how` while the method is still a secret."""

    winners: tuple[str, ...]
    how: str


class Entrants(Part, frozen=True):
    in_ring: int
    to_come: int
    out: int


class Timer(Part, frozen=True):
    left: int
    most: int


class TimeToBeat(Part, frozen=True):
    who: str
    seconds: int


class _Scene(Part, frozen=True, tag_field="scene"):
    pass


class MatchScene(_Scene, frozen=True, tag="match"):
    id: int
    label: str
    billing: str
    title: str | None
    terms: tuple[Term, ...]
    corners: tuple[Corner, ...]
    crowd: bool
    bell: bool
    control: str | None
    announcer: str | None
    fall: int
    """How many falls have been won."""
    falls_to_win: int
    bookable: bool
    finish: Verdict | None
    """Once it is public."""
    revealed: bool
    called: bool
    forced: str
    """How it must end, if that has been forced on a finish that is still sealed."""
    injury_stops: bool
    has_hill: bool
    king: str | None
    entrants: Entrants | None
    timer: Timer | None
    price: int | None
    time_to_beat: TimeToBeat | None


class SegmentScene(_Scene, frozen=True, tag="segment"):
    label: str
    who: tuple[str, ...]
    out: tuple[str, ...]
    promo: str
    """The post from the board that it is airing, if any."""


class ResultScene(_Scene, frozen=True, tag="result"):
    match: int
    wrestlers: tuple[str, ...]
    verdict: Verdict
    title: str | None
    champions: bool
    """Whether the winners won that title, or still hold it."""
    title_changed: bool


class Bid(Part, frozen=True):
    who: str
    total: int


class Bids(Part, frozen=True):
    """A Stroke scene."""

    bids: tuple[Bid, ...]
    settled: bool
    winner: str | None


class ShownRoll(Part, frozen=True):
    id: int
    who: str
    move: str
    name: str
    manoeuvre: str
    dice: tuple[int, int]
    bonuses: tuple[tuple[int, str], ...]
    """Each amount, and where it came from."""
    total: int
    tier: Tier
    spent: int
    put_over: bool
    typed: bool
    settled: bool
    lift: int
    """Tiers by which moves have raised or lowered it."""
    against: int | None
    """The other player's total, where both roll."""


class Stage(Part, frozen=True):
    scene: MatchScene | SegmentScene | ResultScene | None
    roll: ShownRoll | None
    stroke: Bids | None


def stage(show: Show, book: Rulebook, log: Sequence[Line], promo: Post | None = None) -> Stage:
    # The last roll must not pass for the one that is being typed in.
    roll = None if show.waiting.kind == "throw" else show.roll
    scene: MatchScene | SegmentScene | ResultScene | None = None
    if show.match:
        scene = _match_scene(show, book, show.match)
    elif segment := show.episode.segment:
        label = segment.label or handbook().segments[segment.kind].name
        scene = SegmentScene(label, segment.who, segment.out, promo.text if promo else "")
    elif result := _just_ended(show):
        scene = result_scene(show, book, result)
        if roll and roll.who not in result.winners and not _rolled_since_the_fall(log):
            roll = None  # Under the winner's name, it would pass for the roll that won.
    return Stage(scene=scene, roll=shown_roll(roll, book) if roll else None, stroke=_stroke(show))


def shown_roll(roll: Roll, book: Rulebook) -> ShownRoll:
    return ShownRoll(
        id=roll.id,
        who=roll.who,
        move=roll.move,
        name=roll.name,
        manoeuvre=roll.manoeuvre,
        dice=roll.dice,
        bonuses=tuple(roll.parts(book.labels)),
        total=roll.total,
        tier=roll.tier,
        spent=roll.spent,
        put_over=roll.put_over,
        typed=roll.typed,
        settled=roll.settled,
        lift=roll.lift,
        against=roll.against,
    )


def result_scene(show: Show, book: Rulebook, result: Result) -> ResultScene:
    title = show.titles.get(result.title or "")
    return ResultScene(
        match=result.match,
        wrestlers=sum(result.sides, ()),
        verdict=Verdict(result.winners, book.method(result.method).phrase if result.winners else ""),
        title=title.id if title else None,
        champions=title is not None and (result.title_changed or not set(title.holders).isdisjoint(result.winners)),
        title_changed=result.title_changed,
    )


def _match_scene(show: Show, book: Rulebook, match: Match) -> MatchScene:
    stakes = [book.stakes[key] for key in match.stakes if key in book.stakes]
    terms: list[Stipulation | Stakes] = [
        book.stipulations[key] for key in match.stipulations if key in book.stipulations
    ]
    terms += stakes
    # The belt beside the billing already says that it is a title match.
    billed = [each.name for each in terms if not (match.title and each is book.stakes.get("championship"))]
    corners = [
        Corner(tuple(_spot(show, match, side, who) for who in side), match.falls_won(side[0])) for side in match.sides
    ]
    teams = any(len(side) > 1 for side in match.sides)
    if crowd := not teams and len(corners) > MOST_CORNERS:
        corners.sort(key=lambda corner: get_args(Place).index(corner.spots[0].place))
    best = min(show.promotion.clock, key=lambda each: each.seconds) if show.promotion.clock else None
    rules = match.format
    return MatchScene(
        id=match.id,
        label=show.episode.segment.label if show.episode.segment else "",
        billing=" · ".join(billed) or _shape(match, teams),
        title=match.title if match.title in show.titles else None,
        terms=tuple(Term(each.name, each.text) for each in terms),
        corners=tuple(corners),
        crowd=crowd,
        bell=match.bell,
        control=match.control,
        announcer=match.announcer,
        fall=len(match.falls),
        falls_to_win=rules.falls,
        bookable=rules.bookable,
        finish=_public_finish(book, match),
        revealed=match.revealed,
        called=match.called,
        forced=book.method(match.method).phrase if match.method else "",
        injury_stops=rules.injury_stops,
        has_hill=rules.king,
        king=match.king,
        entrants=Entrants(len(match.in_ring), match.to_come, len(match.out)) if rules.starters else None,
        timer=Timer(match.timer or 0, rules.timer) if rules.timer else None,
        price=match.price if rules.price else None,
        time_to_beat=TimeToBeat(best.who, best.seconds) if best and any(each.timed for each in stakes) else None,
    )


def _spot(show: Show, match: Match, side: tuple[str, ...], who: str) -> Spot:
    place: Place
    if who in match.out or who in match.waiting:
        place = "out" if who in match.out else "waiting"
    elif who in match.walked:
        place = "walked"
    else:
        place = "" if len(side) == 1 else "legal" if who in match.legal else "apron"
    held = match.counters.get(who, {})
    penalties = {patch.counter for patch in match.rules.patches if patch.patch == "pay_with"}
    counters = tuple(Counter(label, held.get(key, 0), key in penalties) for key, label in match.rules.counters.items())
    return Spot(who, place, counters, _grudge(show, show.wrestlers[who], match, side))


def _grudge(show: Show, wrestler: Wrestler, match: Match, side: tuple[str, ...]) -> Grudge | None:
    rivals = [other for other in match.wrestlers if other not in side and other in wrestler.heat]
    if wrestler.npw or not rivals:
        return None
    toward = max(rivals, key=wrestler.heat.__getitem__)
    heat = wrestler.heat[toward]
    return Grudge(short_name(show.wrestlers[toward].name), heat, pays=paying_rival(match, wrestler) is not None)


def _public_finish(book: Rulebook, match: Match) -> Verdict | None:
    if (finish := match.finish) is None:
        return None
    told = finish.winner is not None and (match.called or not match.revealed)
    return Verdict(match.side_of(finish.winner), book.method(finish.method).phrase if told else "")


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


def _rolled_since_the_fall(log: Sequence[Line]) -> bool:
    return next((line.event for line in reversed(log) if line.event in ("Rolled", "FallWon")), "") == "Rolled"


def _stroke(show: Show) -> Bids | None:
    if bidding := show.waiting.bids:
        return Bids(tuple(Bid(*bid) for bid in bidding.items()), settled=False, winner=None)
    if (stroke := show.stroke) and show.waiting.prompt is None:
        return Bids(tuple(Bid(*bid) for bid in stroke.totals.items()), settled=True, winner=stroke.winner)
    return None
