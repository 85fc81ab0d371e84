"""Which move a bot wrestler makes, if any."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from kayfabe.bots import lines
from kayfabe.bots.bot_view import BEAT, Act, BotView, act
from kayfabe.bots.judge import WIN, Judge
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import repertoire
from kayfabe.engine.show import finishes
from kayfabe.rules.book import Rulebook, outcomes
from kayfabe.rules.schema import Move
from kayfabe.rules.vocabulary import FINISHER

# The table, not the engine, says when a move's moment has come. These stand in for that sense of occasion.
_IN_THE_RING = {
    "wrestling": 2.2, "cut_a_promo": -3.5, "break_kayfabe": -1.5, "feat_of_strength": -0.8, "work_real_stiff": 0.8,
    "work_the_audience": -0.8, "cheap_heat": -0.5, "tag_turn": -1.5, "hot_tag": 2.0, "tag": 0.6,
    "athletic_feat": -0.8, "walk_out": -1.5, "the_comeback": 0.8,
}  # fmt: skip
_OUT_OF_IT = {
    "cut_a_promo": 1.5,
    "break_kayfabe": -1.0,
    "feat_of_strength": -0.5,
    "work_the_audience": -0.5,
    "athletic_feat": -0.5,
    "play_politics": -0.8,
}
_SHOWING_OFF = 1.0
"""Players like to use what sets their wrestler apart."""
_MOST_IN_A_SEGMENT = {"basic": 1, "role": 1, "granted": 3}
_STAPLES = ("wrestling", "interrupt", FINISHER)
_TAGS = ("tag", "hot_tag")
_DRAGGING = 2.0
"""This far past a match's length, bots stop rationing its own moves, which may be the only way to end it."""
WHIM = 0.6


class Idea(NamedTuple):
    worth: float
    offer: Offer
    args: Args


def owed_roll(view: BotView) -> Act | None:
    for owed in view.state.owed:
        if view.is_bot(owed.who) and (offer := view.offer(owed.who, "move", owed.move)):
            return make(view, _weigh(Judge(view, owed.who), offer))
    return None


def best_move(view: BotView, me: str, fits: Callable[[Offer, Move], bool] | None = None) -> Idea | None:
    """The move that appeals most, among those that `fits` allows."""
    judge, tally, best = Judge(view, me), view.tally, None
    wrestling = judge.match is not None and judge.match.bell and judge.match.has_in_ring(me)
    dragging = judge.match is not None and view.lateness(judge.match) > _DRAGGING
    for offer in view.offers(me, "moves"):
        key = offer.item
        move = repertoire.move_of(view.book, judge.wrestler, key)
        tireless = dragging and move.kind == "granted" and not move.cost.momentum
        used = 0 if tireless else tally.segment[me, key]
        if key not in _STAPLES and used - (key in _TAGS) >= _MOST_IN_A_SEGMENT.get(
            move.kind, move.limit.times if move.limit else 1
        ):
            continue
        if key in _TAGS and view.just_tagged(me):
            continue
        if (fits and not fits(offer, move)) or not (tireless or _has_occasion(view, me, key, move)):
            continue
        worth, _, args = _weigh(judge, offer)
        worth += (_IN_THE_RING if wrestling else _OUT_OF_IT).get(key, 0) + whim(view)
        if move.kind in ("gimmick", "custom", "granted", "role"):
            worth += _SHOWING_OFF * (2 if wrestling and judge.match and judge.match.control == me else 1) * (worth > 0)
        if tireless:
            worth += _SHOWING_OFF * 3 * (worth > 0)
        elif key == FINISHER:
            worth -= used
        elif key not in _STAPLES and not move.limit:
            worth -= 1.2 * used + 0.4 * tally.tonight[me, key]
        if best is None or worth > best.worth:
            best = Idea(worth, offer, args)
    return best


def _has_occasion(view: BotView, me: str, key: str, move: Move) -> bool:
    """A move that pays Audience and has no limit or cost of its own would be farmed, so it waits for its night."""
    if move.limit or move.cost.momentum or key in _STAPLES or not _pays_audience(view.book, key):
        return True
    if move.kind == "granted":
        return view.tally.segment[me, key] < 2
    nights = 5 if move.kind == "basic" else 2
    return not view.tally.tonight[me, key] and view.whim_of(me, key, view.state.episode.number) < 1 / nights


@lru_cache(maxsize=1024)
def _pays_audience(book: Rulebook, key: str) -> bool:
    lists = (do for each in outcomes(book.moves[key]) for do in (each.do, *(o.do for o in each.options.values())))
    return any(effect.effect == "audience" and effect.amount > 0 for effects in lists for effect in effects)


def whim(view: BotView) -> float:
    """Noise, so that a close second is sometimes chosen and a poor one now and then."""
    return WHIM * (view.rng.expovariate(1) - 0.7)


def _weigh(judge: Judge, offer: Offer) -> Idea:
    """A move at its best: the target, the stat and the way to pay."""
    me, match, key = judge.wrestler, judge.match, offer.item
    move = repertoire.move_of(judge.view.book, me, key)
    fields = {field.name: field for field in offer.fields}
    args: Args = {}
    extra = 0.0
    if (swerve := fields.get("winner")) and match and match.side_of(me.id) and (swerve.required or match.finish):
        winners = [choice.id for choice in swerve.choices if not choice.why_not]
        if me.id in winners:
            args["winner"] = me.id
        elif swerve.required:
            args["winner"], extra = winners[0], judge.win(winners[0]) - WIN
    if pay := fields.get("pay"):
        args["pay"], extra = _payment(judge, move, pay)
    boxed_in = bool(match and match.bell and match.has_in_ring(me.id) and move.needs_control and key != FINISHER)
    must_override = boxed_in and match is not None and (match.control != me.id or match.stopped)
    best = None
    aim = fields.get("target")
    for target in _targets(judge, move, aim) if aim else (None,):
        stat, bonus = _stat(judge, offer, move, fields.get("stat"), target, aim.default if aim else None)
        cast = Cast(me.id, key, "", target, None, None, args.get("winner"), stat, must_override)  # type: ignore[arg-type]
        worth = judge.move(cast, move, bonus) + extra
        if best is None or worth > best.worth:
            chosen = {"target": target} if aim else {}
            best = Idea(worth, offer, args | chosen | ({"stat": stat} if "stat" in fields else {}))
    assert best is not None
    return best


def _payment(judge: Judge, move: Move, pay: Field) -> tuple[str, float]:
    """The cheapest way to pay, and what it saves against paying in Momentum."""
    usual = judge.momentum(-move.cost.momentum)
    ways = {
        choice.id: 0.0 if choice.id == "momentum" else judge.counter(choice.id) - 0.8 - usual
        for choice in pay.choices
        if not choice.why_not
    }
    cheapest = max(ways, key=ways.__getitem__)
    return cheapest, ways[cheapest]


def _targets(judge: Judge, move: Move, aim: Field) -> Iterable[str]:
    """The rival of the moment and, for a move that might be a kindness, a friend."""
    ids = [choice.id for choice in aim.choices if not choice.why_not]
    if len(ids) == 1 or (move.target == "opponents" and judge.match and len(judge.match.sides) == 2):
        return ids[:1]
    state, rng, heat = judge.state, judge.view.rng, judge.wrestler.heat
    here = state.episode.segment.who if state.episode.segment else ()
    ours = (*judge.side, judge.wrestler.client)
    rival = max(ids, key=lambda who: heat.get(who, 0) + 6 * (who in here) - 9 * (who in ours) + 2 * rng.random())
    if move.kind in ("basic", "role") or move.target != "anyone":
        return (rival,)
    friends = [who for who in ids if state.is_face(who) != judge.heel and state.wrestlers[who].present]
    return (rival, rng.choice(friends)) if friends else (rival,)


def _stat(
    judge: Judge, offer: Offer, move: Move, stats: Field | None, target: str | None, default: str | None
) -> tuple[str | None, int]:
    # An offer's bonuses are for its default target.
    heat = judge.wrestler.heat
    warmer = heat.get(target or "", 0) - heat.get(default or "", 0)
    if stats is None:
        return (move.roll[0] if move.roll else None), (offer.bonus or 0) + warmer * (move.roll == ("heat",))
    bonuses = {choice.id: (choice.bonus or 0) + warmer * (choice.id == "heat") for choice in stats.choices}
    rng, rolled = judge.view.rng, judge.view.tally.stats
    # Heat is for a sequence built together, and a match is not all one kind of spot.
    stale = {stat: (1.6 if stat == "heat" else 0.35) * rolled[judge.me, stat] for stat in bonuses}
    stat = max(bonuses, key=lambda stat: bonuses[stat] - stale[stat] + rng.random())
    return stat, bonuses[stat]


def make(view: BotView, idea: Idea, reactable: bool = False) -> Act:
    """Commits to an idea, with something to call it and something to say."""
    offer, args = idea.offer, dict(idea.args)
    assert offer.by is not None
    me = view.state.wrestlers[offer.by]
    if offer.item == "wrestling" and offer.field("manoeuvre"):
        args["manoeuvre"] = lines.manoeuvre(view, me, args.get("stat"))
    elif line := lines.for_move(view, me, offer.item, args.get("target")):
        args["line"] = line
    return act(me.id, offer, BEAT, reactable, **args)


def finisher(view: BotView, me: str, reactable: bool) -> Act | None:
    if finishes.why_no_finisher(view.state, me) is None and (offer := view.offer(me, "move", FINISHER)):
        return make(view, _weigh(Judge(view, me), offer), reactable)
    return None
