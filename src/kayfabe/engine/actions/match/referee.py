"""Running a match: consent, entrances, the bell, control, the mic and entrants."""

from collections.abc import Iterator

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play, move_start
from kayfabe.engine.show import entrances, ring, staging


def _consent_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for who in state.match.unsigned if state.match else ():
        if seat.is_creative or seat.wrestler == who:
            hint = f"For {state.name(who)}" if seat.is_creative else ""
            yield Offer(f"consent:{who}:agree", "consent", "Agree to the match", "agree", who, hint, urgent=True)
            hint, why_not = hint or "It costs you nothing.", fields.busy(state)
            yield Offer(
                f"consent:{who}:decline",
                "consent",
                "Decline",
                item="decline",
                by=who,
                hint=hint,
                why_not=why_not,
                urgent=True,
            )


@action("consent", "prompt", "anyone", _consent_offers, lasts="segment")
def _consent(play: Play, offer: Offer, args: Args) -> None:
    assert offer.by is not None
    name = play.state.name(offer.by)
    play.label = f"{name}'s answer"
    if offer.item == "agree":
        play.set_match(unsigned=tuple(who for who in play.match.unsigned if who != offer.by))
        play.note(f"{name} agrees to the match.", offer.by)
    else:
        play.note(f"{name} wants no part of it.", offer.by)
        staging.swap(play, offer.by, None)


def _entrance_offers(state: State, seat: Seat) -> Iterator[Offer]:
    """With an automated Creative, a player's go-ahead for the bell ends their entrance too."""
    if not (coming := entrances.to_come(state)):
        return
    who = coming[0]
    if seat.is_creative or (seat.wrestler == who and not state.promotion.auto_creative):
        onward = f"Next entrance: {state.name(coming[1])}" if coming[1:] else "End the entrances"
        label = onward if seat.is_creative else "I'm in the ring"
        hint = f"{state.name(who)} is on the way to the ring." if seat.is_creative else "Describe your entrance first."
        yield Offer(f"next_entrance:{who}", "next_entrance", label, who, hint=hint, why_not=fields.busy(state))


@action("next_entrance", "show", "anyone", _entrance_offers)
def _next_entrance(play: Play, offer: Offer, args: Args) -> None:
    play.set_match(arrived=(*play.match.arrived, offer.item))
    play.label = f"the end of {play.state.name(offer.item)}'s entrance"


def _bell_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (match := state.match) and not match.bell:
        why_not = fields.busy(state) or (f"{state.names(match.unsigned)} must agree first." if match.unsigned else None)
        first = match.opener if match.opener in match.in_ring else next(filter(state.is_face, match.in_ring), None)
        label = "First King" if match.format.king else "Starts with control"
        form = (fields.one_of("control", label, fields.people(state, match.in_ring), first),)
        yield Offer(f"ring_bell:{match.id}", "ring_bell", "Ring the bell", fields=form, why_not=why_not, urgent=True)


@action("ring_bell", "show", "creative", _bell_offers)
def _ring_bell(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.BellRang())
    ring.crown(play, args["control"])
    ring.give_control(play, args["control"])
    move_start.fire(play, "bell", play.match.wrestlers)
    play.label = "the bell"


def _control_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (match := state.match) and match.bell:
        for who in match.in_ring:
            label = f"Give {state.name(who)} control"
            yield Offer(f"give_control:{who}", "give_control", label, who, why_not=fields.busy(state))


@action("give_control", "show", "creative", _control_offers)
def _give_control(play: Play, offer: Offer, args: Args) -> None:
    ring.give_control(play, offer.item)
    play.label = "the change of control"


def _mic_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (match := state.match):
        return
    if match.announcer and (seat.is_creative or seat.wrestler == match.announcer):
        label = "Take the mic" if seat.is_creative else "Hand the mic back"
        yield Offer("give_mic", "give_mic", label, "creative")
    me, holder = state.wrestlers.get(seat.wrestler or ""), state.wrestlers.get(match.announcer or "")
    if me and me.available and me.id in match.out and (holder is None or (holder.bot and not me.bot)):
        hint = "You are out of the match. Call the rest of it, and Put Over those still in."
        yield Offer(f"give_mic:{me.id}", "give_mic", "Take the mic", me.id, hint=hint)
    for each in state.player_wrestlers() if seat.is_creative else ():
        if each.present and (each.id in match.out or not match.side_of(each.id)) and each.id != match.announcer:
            yield Offer(f"give_mic:{each.id}", "give_mic", f"Give {each.name} the mic", each.id)


@action("give_mic", "show", "anyone", _mic_offers)
def _give_mic(play: Play, offer: Offer, args: Args) -> None:
    announcer = offer.id.partition(":")[2] or None
    play.set_match(announcer=announcer)
    play.announce(f"{play.state.name(announcer)} has the mic.")
    play.label = "the handover of the mic"


def _enter_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (match := state.match) and match.bell and match.to_come:
        waiting = (*match.waiting, *staging.surprises(state))
        planned = [who for who in state.office.entry_order if who in waiting]
        for place, who in enumerate(dict.fromkeys((*planned, *waiting))):
            label, hint = f"Send in {state.name(who)}", "" if place else "Next in your order"
            needed = not place and len(match.in_ring) < 2
            yield Offer(f"enter:{who}", "enter", label, who, hint=hint, why_not=fields.busy(state), urgent=needed)


@action("enter", "show", "creative", _enter_offers)
def _enter(play: Play, offer: Offer, args: Args) -> None:
    staging.send_in(play, offer.item)
    play.label = f"{play.state.name(offer.item)}'s entrance"
