"""Lists to pick from: which options are open, to whom, and what picking one does."""

from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine import casting, conditions, making, numbers, ring
from kayfabe.engine import facts as f
from kayfabe.engine.play import Play
from kayfabe.engine.state import State
from kayfabe.engine.steps import Cast, NameHelper, Pick, Resolve
from kayfabe.rules.book import overrides
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import Option

_NAMED_LATER = ("named", "helper", "winner")


class Opening(NamedTuple):
    """How one option stands."""

    why_not: str | None
    names: tuple[str, ...] = ()
    price: int = 0


def resolve(play: Play, step: Resolve) -> None:
    cast, outcome = step.cast, step.outcome
    if outcome.text:
        play.emit(f.Noted(outcome.text, "result", cast.me))
    if outcome.options:
        chooser = {"me": cast.me, "target": cast.target, "creative": None}[outcome.chooser]
        if chooser and play.wrestler(chooser).npw:
            chooser = None
        if not any(map(_overrides, outcome.options.values())):
            cast = replace(cast, must_override=False)
        play.push(Pick(play.next_id(), cast, chooser, outcome.options, outcome.pick))
    play.push_effects(cast, outcome.do)


def openings(state: State, cast: Cast, options: dict[str, Option], left: int = 1) -> dict[str, Opening]:
    found = {key: _opening(state, cast, option) for key, option in options.items()}
    if cast.must_override and left == 1:
        without_control = Opening("Without control, only a change to the finish is open to you.")
        found = {key: found[key] if _overrides(option) else without_control for key, option in options.items()}
    momentum = state.wrestlers[cast.me].momentum
    affordable = any(not each.why_not and each.price <= momentum for each in found.values())
    for key, opening in found.items():
        if not opening.why_not and opening.price > momentum:
            # A revealed winner who cannot pay has no other way to stay in, and so stays in for nothing.
            free = not affordable and ring.protected(state, cast.me)
            short = f"It costs {opening.price} Momentum, and you have {momentum}."
            found[key] = opening._replace(price=0) if free else Opening(short)
    return found


def any_open(state: State, cast: Cast, options: dict[str, Option], left: int = 1) -> bool:
    return any(opening.why_not is None for opening in openings(state, cast, options, left).values())


def helpers(state: State, cast: Cast, option: Option) -> tuple[str, ...]:
    assert option.helper is not None
    return tuple(who for who in casting.members(state, cast.me, option.helper) if who != cast.named)


def pick(play: Play, step: Pick, key: str, named: str | None) -> None:
    option, cast = step.options[key], replace(step.cast, named=named)
    price = openings(play.state, step.cast, step.options, step.left)[key].price
    play.emit(f.Picked(cast.me, step.chooser, cast.move, key, option.text, named, cast.target))
    making.meet(play, (cast.me, named))
    if step.left > 1:
        rest = {other: kept for other, kept in step.options.items() if other != key}
        after = replace(step.cast, must_override=cast.must_override and not _overrides(option))
        play.push(Pick(play.next_id(), after, step.chooser, rest, step.left - 1))
    if option.helper:
        play.push(NameHelper(play.next_id(), cast, step.chooser, option))
    else:
        play.push_effects(cast, option.do)
    if price:
        numbers.shift(play, cast.me, "momentum", -price)
        for paid in casting.resolve(play.state, cast, option.pay_to) if option.pay_to else ():
            numbers.momentum(play, cast, paid, price)


def _overrides(option: Option) -> bool:
    return any(map(overrides, option.do))


def _opening(state: State, cast: Cast, option: Option) -> Opening:
    if reason := conditions.why_not(state, cast, option.needs):
        return Opening(reason)
    names = casting.members(state, cast.me, option.names) if option.names else ()
    for effect in option.do:
        if effect.when:
            continue
        aimed = (effect.who, effect.other) if EFFECTS[effect.effect].two_sided else (effect.who,)
        if any(who not in _NAMED_LATER and not casting.resolve(state, cast, who) for who in aimed):
            return Opening("There is nobody to aim it at.")
        if effect.effect == "eliminate":
            if effect.who == "named":
                names = tuple(who for who in names if not ring.protected(state, who))
            elif any(ring.protected(state, who) for who in casting.resolve(state, cast, effect.who)):
                return Opening(ring.PROTECTED)
    if option.helper:
        names = tuple(who for who in names if helpers(state, replace(cast, named=who), option))
    if option.names and not names:
        if option.names != "waiting":
            return Opening("There is nobody to aim it at.")
        unknown = state.match and state.match.surprises
        return Opening("Only Creative knows who is still to come." if unknown else "Nobody is waiting to enter.")
    return Opening(None, names, option.price)
