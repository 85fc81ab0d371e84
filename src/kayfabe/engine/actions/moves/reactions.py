"""Passing in a window, and answering an early reveal. Reacting with a move is in `declaring.py`."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.moves.prompts import mine, take
from kayfabe.engine.actions.registry import action
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import EarlyReveal, Window
from kayfabe.engine.play import Play, numbers
from kayfabe.engine.show import finishes, ring

_PASSES = {
    "kick_out": "Stay down",
    "false_finish": "Let it end",
    "stay_in": "Go out",
    "bad_shit": "Go in",
    "answer": "Go along with it",
}


def _pass_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (window := mine(state, seat, Window)):
        return
    label = _PASSES[window.kind]
    if seat.wrestler:
        hint = "Take an injury, gain Momentum and take control." if window.kind == "bad_shit" else ""
        yield Offer(f"pass:{window.id}:{seat.wrestler}", "pass", label, "me", seat.wrestler, hint, urgent=True)
        return
    npws = [who for who in window.open_to if state.wrestlers[who].npw]
    if npws:
        yield Offer(f"pass:{window.id}:npws", "pass", label, "npws", None, f"For {state.names(npws)}", urgent=True)
    if len(npws) < len(window.open_to):
        hint = f"For {state.names(window.open_to)}"
        yield Offer(f"pass:{window.id}:everyone", "pass", label, "everyone", None, hint)


@action("pass", "prompt", "anyone", _pass_offers)
def _pass(play: Play, offer: Offer, args: Args) -> None:
    window = take(play, Window)
    if offer.item == "everyone":
        play.announce(f"Creative passes for {play.state.names(window.open_to)}.")
        left: tuple[str, ...] = ()
    elif offer.item == "npws":
        left = tuple(who for who in window.open_to if not play.wrestler(who).npw)
    else:
        left = tuple(who for who in window.open_to if who != offer.by)
    play.push(replace(window, open_to=left))


def _avoid_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (window := mine(state, seat, Window)) or window.kind != "bad_shit" or not state.match:
        return
    wrestler, price = state.wrestlers[window.open_to[0]], state.match.price or 1
    short = not wrestler.npw and wrestler.momentum < price
    why_not = f"It costs {price} Momentum, and you have {wrestler.momentum}." if short else None
    label = "Stop short" if wrestler.npw else f"Pay {price} to stop short"
    form = (fields.flag("control", "Take control too"),)
    yield Offer(
        f"avoid:{window.id}",
        "avoid",
        label,
        by=wrestler.id,
        fields=form,
        why_not=why_not,
        urgent=True,
    )


@action("avoid", "prompt", "anyone", _avoid_offers)
def _avoid(play: Play, offer: Offer, args: Args) -> None:
    window, match, who = ring.pending_window(play), play.match, offer.by
    assert window is not None and who is not None
    ring.escape(play, window, who)
    play.label = f"{play.state.name(who)}'s escape"
    if args["control"]:
        ring.give_control(play, who)
    if play.wrestler(who).npw:
        return
    price = match.price or 1
    numbers.shift(play, who, "momentum", -price)
    paid = tuple(dict.fromkeys((*match.paid, who)))
    if all(other in paid or play.wrestler(other).npw for other in finishes.contenders(match)):
        play.set_match(price=price + 1, paid=())
        play.note(f"The price of staying out of the Bad Shit goes up to {price + 1}.")
    else:
        play.set_match(paid=paid)


def _early_reveal_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if isinstance(step := state.prompt, EarlyReveal):
        name, stem = state.name(step.cast.target), f"early_reveal:{step.id}"
        keep = f"{name} is booked to win. Everyone learns it, and they stay in."
        yield Offer(f"{stem}:reveal", "early_reveal", "Reveal the finish early", "reveal", hint=keep, urgent=True)
        drop = f"{name} goes out, and the match has no booking."
        yield Offer(f"{stem}:let_go", "early_reveal", "Let it go", "let_go", hint=drop, urgent=True)


@action("early_reveal", "prompt", "creative", _early_reveal_offers)
def _early_reveal(play: Play, offer: Offer, args: Args) -> None:
    threat = take(play, EarlyReveal).cast
    assert threat.target is not None
    if offer.item == "reveal" and (booked := play.state.booked):
        finishes.reveal(play, booked, early=True)
    # Creative may have rebooked while the question stood.
    if not ring.protected(play.state, threat.target):
        ring.eliminate(play, threat.target, threat.me)
