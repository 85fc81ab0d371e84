"""Stroke scenes: one wrestler against a need, or several bidding in turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.moves.prompts import mine, take
from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State, Stroke
from kayfabe.engine.model.steps import Bidding
from kayfabe.engine.play import Play, numbers
from kayfabe.engine.views.cues import stroke_totals

_PAIR = 2
_NEEDS = tuple(
    Choice(str(need), f"{need}: {words}")
    for need, words in enumerate(("minor", "significant", "upsets serious plans", "dire"), 1)
)


def _scene_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.episode.phase != "live" or not state.book.edition.stroke:
        return
    here = [each for each in state.wrestlers.values() if each.available and not each.hidden]
    players = fields.people(state, (each.id for each in here if not each.npw))
    form = (
        fields.one_of("who", "Who wants something", players),
        fields.some_of("against", "Opposed by", fields.people(state, (each.id for each in here))),
        fields.one_of("need", "If unopposed, the need", _NEEDS),
        fields.flag("harm", "Someone could get hurt (+1 to the need)"),
        fields.line("about", "What it is about"),
    )
    why_not = fields.busy(state) or (None if players else "No player is here.")
    yield Offer("stroke", "stroke", "Stroke scene", hint="Off camera, Audience is clout.", fields=form, why_not=why_not)


@action("stroke", "desk", "creative", _scene_offers, lasts="segment")
def _scene(play: Play, offer: Offer, args: Args) -> None:
    bids = dict.fromkeys((args["who"], *args["against"]), 0)
    need = int(args["need"]) + args["harm"] if len(bids) == 1 else 0
    play.note(f"Backstage, {play.state.names(list(bids))} put their Stroke to the test.", args["who"])
    play.say(None, args["about"])
    play.push(Bidding(play.next_id(), bids, args["who"], need))
    play.label = "the Stroke scene"


def _bid_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (step := mine(state, seat, Bidding)) or not step.turn:
        return
    totals, momentum = stroke_totals(state, step), state.wrestlers[step.turn].momentum
    goal = step.need or max(total for who, total in totals.items() if who != step.turn) + 1
    spends = [Choice("0", f"Stand on {totals[step.turn]}")]
    if (cost := (goal - totals[step.turn]) * _PAIR) > 0:
        short = f"You have {momentum} Momentum." if cost > momentum else None
        spends.append(Choice(str(cost), f"Spend {cost} to reach {goal}", why_not=short))
    spend = Field(
        "spend", "number", "Momentum to spend", tuple(spends), 0, high=momentum - momentum % _PAIR, step=_PAIR
    )
    hint = "Every 2 Momentum adds 1 Stroke, win or lose."
    yield Offer(f"bid:{step.id}", "bid", "Bid", by=step.turn, hint=hint, fields=(spend,), urgent=True)


@action("bid", "prompt", "anyone", _bid_offers)
def _bid(play: Play, offer: Offer, args: Args) -> None:
    step, spend = take(play, Bidding), args["spend"]
    assert step.turn is not None
    numbers.shift(play, step.turn, "momentum", -spend)
    stood = (step.turn,) if spend else (*step.stood, step.turn)
    step = replace(step, id=play.next_id(), bids={**step.bids, step.turn: step.bids[step.turn] + spend}, stood=stood)
    order = list(step.bids)
    after = order.index(stood[-1]) + 1
    to_answer = [who for who in order[after:] + order[:after] if who not in stood and not play.wrestler(who).npw]
    leaders = _leaders(play.state, step)
    if to_answer or len(leaders) > 1:
        play.push(replace(step, turn=to_answer[0] if to_answer else None))
    else:
        _end_scene(play, step, leaders[0] if stroke_totals(play.state, step)[leaders[0]] >= step.need else None)


def _leaders(state: State, step: Bidding) -> list[str]:
    totals = stroke_totals(state, step)
    return [who for who, total in totals.items() if total == max(totals.values())]


def _end_scene(play: Play, step: Bidding, winner: str | None) -> None:
    play.emit(f.StrokeSettled(Stroke(stroke_totals(play.state, step), winner, step.need)))
    play.note(f"{play.state.name(winner) if winner else 'Nobody'} gets their way.", winner)


def _tie_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if isinstance(step := state.prompt, Bidding) and step.turn is None:
        form = (fields.maybe("winner", "Who gets their way", fields.people(state, _leaders(state, step))),)
        yield Offer(f"settle_tie:{step.id}", "settle_tie", "Settle the tie", fields=form, urgent=True)


@action("settle_tie", "prompt", "creative", _tie_offers)
def _settle_tie(play: Play, offer: Offer, args: Args) -> None:
    _end_scene(play, take(play, Bidding), args["winner"])
