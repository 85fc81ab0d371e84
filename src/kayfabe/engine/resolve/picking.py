"""Lists to pick from: which options are open, to whom, and what picking one does."""

from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast, Happening, NameHelper, Pick, Resolve
from kayfabe.engine.play import Play, casting, conditions, move_start
from kayfabe.engine.resolve import demands, forecast
from kayfabe.engine.resolve.forecast import NOBODY
from kayfabe.engine.show import ring
from kayfabe.rules import describe
from kayfabe.rules.book import bends_roll, overrides
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import Cost, Effect, Option, Outcome
from kayfabe.rules.vocabulary import STOP

_NAMED_LATER = ("named", "helper", "winner")
_NOTHING_MORE = Option("Nothing more")
_WITHOUT_CONTROL = "Without control, only a change to the finish is open to you."


class Opening(NamedTuple):
    """Whether an option can be picked, and for whom."""

    why_not: str | None
    names: tuple[str, ...] = ()
    price: int = 0


class Fate(NamedTuple):
    """What picking an option would do. `shortfall` says why a part of it would not happen."""

    happenings: tuple[Happening, ...]
    why_not: str | None = None
    shortfall: str = ""


def resolve(play: Play, step: Resolve) -> None:
    cast, outcome = step.cast, step.outcome
    if outcome.text:
        play.emit(f.Noted(outcome.text, "result", cast.me))
    if outcome.options:
        play.push(laid_out(play.state, cast, outcome, play.next_id()))
    play.push_effects(cast, outcome.do)


def laid_out(state: State, cast: Cast, outcome: Outcome, prompt_id: int) -> Pick:
    who = {"me": cast.me, "target": cast.target, "creative": None, None: None}
    cast = replace(cast, chooser=who[outcome.chooser])
    if not any(map(_overrides, outcome.options.values())):
        cast = replace(cast, must_override=False)
    options = {**outcome.options, STOP: _NOTHING_MORE} if outcome.optional else outcome.options
    return Pick(prompt_id, cast, _picks_for(state, cast.chooser), options, outcome.pick, who[outcome.then])


def _picks_for(state: State, who: str | None) -> str | None:
    """The wrestler who picks, or None if Creative does, as for an NPW."""
    return None if who is None or state.wrestlers[who].npw else who


def openings(state: State, step: Pick) -> dict[str, Opening]:
    """Each option's `Opening`.

    One that would do nothing is closed, unless an edit has left the waiting prompt with no other answer.
    """
    found = _priced(state, step.cast, {key: _useful(state, step, key) for key in step.options})
    if all(opening.why_not for opening in found.values()):
        return {key: _allowed(state, step, key)._replace(price=0) for key in step.options}
    return found


def waits(state: State, step: Pick) -> bool:
    """Whether any option is open."""
    purse = state.wrestlers[step.cast.me].momentum
    useful = (_useful(state, step, key) for key in step.options if key != STOP)
    return any(not each.why_not and (each.price <= purse or ring.protected(state, step.cast.me)) for each in useful)


def why_none_open(state: State, step: Pick) -> str | None:
    if waits(state, step):
        return None
    found = _priced(state, step.cast, {key: _useful(state, step, key) for key in step.options})
    return next(each.why_not for each in found.values() if each.why_not != _WITHOUT_CONTROL)


def any_allowed(state: State, cast: Cast, options: dict[str, Option]) -> bool:
    """Whether the rules allow any of these options, even one that would do nothing."""
    step = Pick(0, replace(cast, chooser=cast.me), cast.me, options)
    found = _priced(state, cast, {key: _allowed(state, step, key) for key in options})
    return any(opening.why_not is None for opening in found.values())


def skip(play: Play, step: Pick) -> None:
    if any(
        not _allowed(play.state, step, key).why_not and _useful(play.state, step, key).why_not for key in step.options
    ):
        play.note("Nothing on the list would change anything, so there is no pick.", step.cast.me)
    _pass_on(play, step, step.options)


def _pass_on(play: Play, step: Pick, options: dict[str, Option]) -> None:
    """Passes the remaining options to whoever picks next, if anyone does."""
    if step.then:
        cast = replace(step.cast, chooser=step.then, must_override=False)
        play.push(Pick(play.next_id(), cast, _picks_for(play.state, step.then), options))


def fate(state: State, step: Pick, option: Option, named: str | None, price: int = 0) -> Fate:
    cast, paid = replace(step.cast, named=named), tuple[Happening, ...]()
    if price:
        payment = forecast.rehearse(state, cast, _payment(option, price))
        state, paid = payment.after, payment.happenings[1:]
    # The helper is named after the pick, so what happens to them is told as it is written.
    later = [effect for effect in option.do if "helper" in (effect.who, effect.other)]
    ahead = forecast.rehearse(state, cast, [effect for effect in option.do if effect not in later], step.chooser)
    does = (*(forecast.remark(describe.effect(state.book, each), cast.me) for each in later), *ahead.happenings)
    idle = [each for each in ahead.idle if not each.effect.when]
    if any(each.effect.effect == "fall" for each in idle) and state.match and not state.match.decided:
        does = (forecast.remark("the match goes on", cast.me), *does)
    # An override's other effects are its price, so they are dropped when it is.
    why_not = next((each.reason for each in idle if overrides(each.effect)), None)
    if option.do and not does:
        # The rules let a number stop at the end of its track, but nobody should pay for that.
        stopped = tuple(each.stopped for each in ahead.idle if each.stopped)
        if stopped and not why_not and not option.price and not _paid_for(state, cast):
            return Fate(stopped)
        why_not = ahead.idle[0].reason
    shortfall = next((each.reason for each in idle if each.effect.effect not in ("control", "fall")), "")
    return Fate((*paid, *does), why_not, shortfall)


def helpers(state: State, cast: Cast, option: Option) -> tuple[str, ...]:
    assert option.helper is not None
    return tuple(who for who in casting.members(state, cast.me, option.helper) if who != cast.named)


def pick(play: Play, step: Pick, key: str, *, named: str | None, opponent: str | None, stipulation: str | None) -> None:
    option, price = step.options[key], openings(play.state, step)[key].price
    if stipulation:
        option = replace(option, do=demands.with_stipulation(play.state, option.do, stipulation))
    if opponent:
        option, named = replace(option, do=demands.against_named(option.do)), opponent
    cast, does = replace(step.cast, named=named), fate(play.state, step, option, named, price).happenings
    play.emit(f.Picked(cast.me, step.chooser, cast.move, key, describe.story(option), named, cast.target, price, does))
    move_start.meet(play, (cast.me, named))
    rest = {other: kept for other, kept in step.options.items() if other != key}
    if key in step.throws:
        play.push(step.throws[key])
    elif step.left == 1 or key == STOP:
        _pass_on(play, step, {**rest, STOP: option} if key == STOP else rest)
    else:
        after = replace(step.cast, must_override=cast.must_override and not _overrides(option))
        play.push(Pick(play.next_id(), after, step.chooser, rest, step.left - 1, step.then))
    if option.helper:
        play.push(NameHelper(play.next_id(), cast, step.chooser if option.helper_by == "chooser" else None, option))
    else:
        play.push_effects(cast, option.do)
    if price:
        play.push_effects(cast, _payment(option, price))


def _payment(option: Option, price: int) -> tuple[Effect, ...]:
    received = (Effect("momentum", option.pay_to, amount=price),) if option.pay_to else ()
    return (Effect("momentum", amount=-price), *received)


def _paid_for(state: State, cast: Cast) -> bool:
    move, roll = state.book.moves.get(cast.move), state.roll
    if move and not move.roll:
        return move.cost != Cost()
    mythic = roll is not None and (roll.who, roll.move, roll.tier) == (cast.me, cast.move, "mythic")
    return mythic or (move is not None and move.cost != Cost())


def _overrides(option: Option) -> bool:
    return any(map(overrides, option.do))


def _priced(state: State, cast: Cast, found: dict[str, Opening]) -> dict[str, Opening]:
    momentum = state.wrestlers[cast.me].momentum
    affordable = any(not each.why_not and each.price <= momentum for each in found.values())
    for key, opening in found.items():
        if not opening.why_not and opening.price > momentum:
            # A revealed winner who cannot pay has no other way to stay in, and so stays in for nothing.
            free = not affordable and ring.protected(state, cast.me)
            short = f"It costs {opening.price} Momentum, and you have {momentum}."
            found[key] = opening._replace(price=0) if free else Opening(short)
    return found


def _useful(state: State, step: Pick, key: str) -> Opening:
    opening, option = _allowed(state, step, key), step.options[key]
    if opening.why_not or not option.do:
        return opening
    reasons = []
    for named in opening.names or (None,):
        if (reason := fate(state, step, option, named, opening.price).why_not) is None:
            return opening
        reasons.append(reason)
    return Opening(reasons[0] if len(set(reasons)) == 1 else "It would change nothing, whoever is named.")


def _allowed(state: State, step: Pick, key: str) -> Opening:
    cast, option = step.cast, step.options[key]
    if cast.must_override and step.left == 1 and not _overrides(option):
        return Opening(_WITHOUT_CONTROL)
    if state.roll and not state.roll.settled and not bends_roll(option) and any(map(bends_roll, step.options.values())):
        return Opening("A roll is open, and this would not change it.")
    if reason := conditions.why_not(state, cast, option.needs):
        return Opening(reason)
    names = casting.members(state, cast.me, option.names) if option.names else ()
    for effect in option.do:
        if effect.when:
            continue
        aimed = (effect.who, effect.other) if EFFECTS[effect.effect].two_sided else (effect.who,)
        if any(who not in _NAMED_LATER and not casting.resolve(state, cast, who) for who in aimed):
            return Opening(NOBODY)
        if effect.effect == "eliminate":
            if effect.who == "named":
                names = tuple(who for who in names if not ring.protected(state, who))
            elif any(ring.protected(state, who) for who in casting.resolve(state, cast, effect.who)):
                return Opening(ring.PROTECTED)
    if option.helper and not option.names and not helpers(state, cast, option):
        return Opening(NOBODY)
    if option.helper:
        names = tuple(who for who in names if helpers(state, replace(cast, named=who), option))
    if option.names and not names:
        if option.names != "waiting":
            return Opening(NOBODY)
        unknown = state.match and state.match.surprises
        return Opening("Only Creative knows who is still to come." if unknown else "Nobody is waiting to enter.")
    return Opening(None, names, option.price)
