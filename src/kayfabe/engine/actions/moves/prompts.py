"""Answering the prompts of a move in progress: the dice, the spend, the pick."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.match import falls
from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import BookResult, NameHelper, Pick, Step, Throw, Weigh
from kayfabe.engine.play import Play, casting, move_start
from kayfabe.engine.resolve import demands, picking, previews, rolling
from kayfabe.engine.show import finishes
from kayfabe.engine.views.cues import owners
from kayfabe.engine.views.log import TIER_WORDS
from kayfabe.rules.odds import tier_of
from kayfabe.rules.vocabulary import STOP

S = TypeVar("S", bound=Step)


def mine(state: State, seat: Seat, kind: type[S]) -> S | None:
    """The open prompt, if it is of this kind and this seat may answer it. Creative may answer any."""
    step = state.prompt
    if isinstance(step, kind) and (seat.is_creative or (seat.wrestler and seat.wrestler in owners(step))):
        return step
    return None


def take(play: Play, kind: type[S]) -> S:
    step = play.stack.pop()
    assert isinstance(step, kind)
    return step


def _dice_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if step := mine(state, seat, Throw):
        dice = tuple(Field(name, "number", label, required=True, low=1, high=6) for name, label in _DICE)
        me, hint = step.cast.me, f"{step.cast.name}, at {step.bonus:+}"
        yield Offer(
            f"dice:{step.id}:typed", "dice", "Enter my dice", item="typed", by=me, hint=hint, fields=dice, urgent=True
        )
        yield Offer(f"dice:{step.id}:rolled", "dice", "Roll for me", "rolled", me, urgent=True)


_DICE = (("first", "First die"), ("second", "Second die"))


@action("dice", "prompt", "anyone", _dice_offers)
def _dice(play: Play, offer: Offer, args: Args) -> None:
    step = take(play, Throw)
    rolling.throw(play, step, (args["first"], args["second"]) if args else None)
    play.label = f"{play.state.name(step.cast.me)}'s dice"


def _accept_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (step := mine(state, seat, Weigh)) or not (roll := state.roll):
        return
    rate, momentum = rolling.rate(state), rolling.most_to_spend(state, step)
    capped = momentum < state.wrestlers[roll.who].momentum
    purse = f"you may spend only {momentum}" if capped else f"you have {momentum}"
    cheapest = {roll.tier_at(roll.total + more): more * rate for more in range(max(10 - roll.total, 0), -1, -1)}
    spends = tuple(
        Choice(
            str(cost),
            f"Spend {cost} for {TIER_WORDS[tier]}" if cost else f"Take {TIER_WORDS[tier]}",
            tier,
            f"{TIER_WORDS[tier].capitalize()} would take {cost} Momentum, and {purse}." if cost > momentum else None,
        )
        for tier, cost in reversed(cheapest.items())
    )
    if roll.against is not None and step.rival and step.rival.roll:
        # The wrestler who started the opposed roll wins a tie.
        lead = (roll.against + step.rival.roll.settled - roll.total) * rate
        if 0 < lead <= momentum and lead not in cheapest.values():
            ahead = Choice(str(lead), f"Spend {lead} to come out ahead", roll.tier_at(roll.total + lead // rate))
            spends = tuple(sorted((*spends, ahead), key=lambda each: int(each.id)))
    spend = Field("spend", "number", "Momentum to spend", spends, 0, high=momentum - momentum % rate, step=rate)
    hint = f"{state.name(state.match.announcer)} can put you over." if state.match and _can_put_over(state) else ""
    within_reach = (step.results.own.get(tier) for tier, cost in cheapest.items() if cost <= momentum)
    asks = any(outcome and demands.asks_for_stipulation(outcome.do) for outcome in within_reach)
    form = (spend, _stipulation_field(state)) if asks else (spend,)
    yield Offer(f"accept:{step.id}", "accept", "Take the roll", by=roll.who, hint=hint, fields=form, urgent=True)


@action("accept", "prompt", "anyone", _accept_offers)
def _accept(play: Play, offer: Offer, args: Args) -> None:
    step = take(play, Weigh)
    if key := args.get("stipulation"):
        own = step.results.own.items()
        named = {tier: replace(each, do=demands.with_stipulation(play.state, each.do, key)) for tier, each in own}
        step = replace(step, results=replace(step.results, own=named))
    rolling.accept(play, step, args["spend"])
    play.label = f"the result of {play.state.whose(step.cast.me, step.cast.name)}"


def _mythic_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (step := mine(state, seat, Weigh)) and (why_not := rolling.why_not_mythic(state, step)) != "":
        hint = f"Spend all your Momentum ({state.wrestlers[step.cast.me].momentum}) to make history."
        yield Offer(
            f"mythic:{step.id}",
            "mythic",
            "Make it a Mythic Moment",
            by=step.cast.me,
            hint=hint,
            why_not=why_not,
            urgent=True,
        )


@action("mythic", "prompt", "anyone", _mythic_offers)
def _mythic(play: Play, offer: Offer, args: Args) -> None:
    step = take(play, Weigh)
    rolling.make_mythic(play, step)
    play.label = f"{play.state.name(step.cast.me)}'s Mythic Moment"


def _why_not_put_over(state: State) -> str | None:
    match, roll = state.match, state.roll
    if match is None or roll is None or not isinstance(state.prompt, Weigh) or not match.has_in_ring(roll.who):
        return "It lights up when a wrestler in the match rolls."
    if roll.who in match.put_over:
        return f"{state.name(roll.who)} has been put over in this match already."
    return "It is a full hit already." if roll.tier == "full" else None


def _can_put_over(state: State) -> bool:
    return state.match is not None and state.match.announcer is not None and _why_not_put_over(state) is None


def _put_over_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (
        not state.match
        or not (announcer := state.match.announcer)
        or not (seat.is_creative or seat.wrestler == announcer)
    ):
        return
    hint = "Sell it to the folks at home, and the roll goes up a tier."
    if why_not := _why_not_put_over(state):
        if not seat.is_creative:
            yield Offer("put_over", "put_over", "Put Over", "", announcer, hint, why_not=why_not)
    elif roll := state.roll:
        label = f"Put {state.name(roll.who)} over"
        yield Offer(
            f"put_over:{roll.id}", "put_over", label, item=roll.who, by=announcer, hint=hint, fields=(fields.LINE,)
        )


@action("put_over", "prompt", "anyone", _put_over_offers)
def _put_over(play: Play, offer: Offer, args: Args) -> None:
    roll = play.state.roll
    assert roll is not None and offer.by is not None
    play.set_match(put_over=(*play.match.put_over, roll.who))
    play.emit(f.PutOver(offer.by, replace(roll, put_over=True, tier=tier_of(roll.total, True, roll.lift))))
    play.say(offer.by, args["line"])
    play.label = f"{play.state.name(offer.by)}'s Put Over"


def _pick_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (step := mine(state, seat, Pick)):
        return
    for key, button in previews.buttons(state, step, step.chooser).items():
        option, form = step.options[key], []
        if button.names:
            asks = "Which Role" if option.names == "advanced_roles" else "Who"
            form.append(fields.one_of("named", asks, button.names, button.default))
        if not button.why_not and demands.asks_for_opponent(state, step.cast, option):
            rivals = fields.people(state, casting.members(state, step.cast.me, "anyone"))
            form.append(fields.maybe("opponent", "Against whom", rivals, step.cast.target))
        if not button.why_not and demands.asks_for_stipulation(option.do):
            form.append(_stipulation_field(state))
        hint = " · ".join(
            filter(
                None,
                (
                    f"Pick {'up to ' * (STOP in step.options)}{step.left}" if step.left > 1 and key != STOP else "",
                    button.hint,
                ),
            )
        )
        form.append(fields.LINE)
        yield Offer(
            f"pick:{step.id}:{key}",
            "pick",
            button.label,
            item=key,
            by=step.chooser,
            hint=hint,
            fields=tuple(form),
            why_not=button.why_not,
            urgent=True,
        )


def _stipulation_field(state: State) -> Field:
    return fields.maybe("stipulation", "Which stipulation", fields.named(state.book.stipulations))


@action("pick", "prompt", "anyone", _pick_offers)
def _pick(play: Play, offer: Offer, args: Args) -> None:
    named, opponent, stipulation = args.get("named"), args.get("opponent"), args.get("stipulation")
    picking.pick(play, take(play, Pick), offer.item, named=named, opponent=opponent, stipulation=stipulation)
    play.say(offer.by, args["line"])


def _helper_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if step := mine(state, seat, NameHelper):
        for who in picking.helpers(state, step.cast, step.option):
            label = f"With {state.name(who)}'s help"
            yield Offer(f"name_helper:{step.id}:{who}", "name_helper", label, who, step.chooser, urgent=True)


@action("name_helper", "prompt", "anyone", _helper_offers)
def _name_helper(play: Play, offer: Offer, args: Args) -> None:
    step = take(play, NameHelper)
    move_start.meet(play, (step.cast.me, offer.item))
    play.push_effects(replace(step.cast, helper=offer.item), step.option.do)


def _book_result_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (step := mine(state, seat, BookResult)) and state.match:
        form = falls.finish_fields(state, state.match, None)
        yield Offer(
            f"book_result:{step.id}",
            "book_result",
            "Book the result",
            by=step.cast.me,
            fields=form,
            urgent=True,
        )


@action("book_result", "prompt", "anyone", _book_result_offers)
def _book_result(play: Play, offer: Offer, args: Args) -> None:
    finishes.override(play, take(play, BookResult).cast.me, args["winner"], args["method"])
