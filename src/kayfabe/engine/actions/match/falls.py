"""Creative's actions on the finish: rebook, reveal, confirm or declare."""

from collections.abc import Iterator

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.match import NO_CONTEST, Finish, Match
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import finishes, ring, staging


def finish_fields(state: State, match: Match, current: Finish | None) -> tuple[Field, ...]:
    methods = state.book.methods
    usable = dict.fromkeys((match.format.method, *(key for key, method in methods.items() if method.ordinary)))
    winners = fields.people(state, finishes.contenders(match))
    winner = current.winner if current and current.winner in finishes.contenders(match) else None
    return (
        Field("winner", "choice", "Winner", winners, winner, hint="None makes it a no contest."),
        fields.one_of("method", "Method", fields.named(methods, usable), current.method if current else None),
    )


def _fall_id(name: str, match: Match) -> str:
    """An offer id that names the current fall, so that a second tap cannot apply to the next one."""
    return f"{name}:{match.id}.{len(match.falls)}"


def _not_yet(state: State, match: Match) -> str | None:
    return fields.busy(state) or (None if match.bell else "Ring the bell first.")


def _rebook_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (match := state.match) and not match.over and (match.format.bookable or match.stopped or match.finish):
        public = "This finish is public, so everyone will see the change." if match.finish else ""
        winner, method = finish_fields(state, match, state.booked)
        choices = winner.choices + fields.people(state, () if match.finish else staging.surprises(state))
        booked = state.booked.winner if state.booked else None
        winner = fields.maybe("winner", "Winner", choices, booked, "None unbooks it.")
        why_not = fields.busy(state) if match.finish else None
        yield Offer(
            _fall_id("rebook", match),
            "rebook",
            "Rebook",
            hint=public,
            fields=(winner, method),
            why_not=why_not,
            edits=True,
        )


@action("rebook", "show", "creative", _rebook_offers, "prep")
def _rebook(play: Play, offer: Offer, args: Args) -> None:
    match, unbooked = play.match, args["winner"] is None and args["method"] != NO_CONTEST
    if match.finish is None:
        ring.seal(play, None if unbooked else finishes.finish_for(match, args["winner"], args["method"]))
        return
    play.kind, play.label = "play", "the rebooking"
    if unbooked:
        ring.unbook(play)
        play.announce("Creative tears up the finish.")
    else:
        finishes.rebook(play, None, args["winner"], args["method"])


def _reveal_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (match := state.match) or match.called:
        return
    how = finishes.mode(match)
    if how in ("earned", "open"):
        why_not: str | None = "This match has no booked finish."
    elif how == "never" and (match.revealed or not state.booked):
        why_not = "This match is won in the ring."
    else:
        why_not = _not_yet(state, match)
    form: tuple[Field, ...] = ()
    if why_not is None and _current_finish(state, match) is None:
        winner, method = finish_fields(state, match, None)
        form = (Field("winner", "choice", "Winner", winner.choices, required=True), method)
    label = "Call for the finish" if match.revealed or form else "Reveal the finish"
    yield Offer(_fall_id("reveal", match), "reveal", label, fields=form, why_not=why_not, urgent=match.stopped)


def _current_finish(state: State, match: Match) -> Finish | None:
    """The booking, unless its winner is no longer in the match."""
    booked = state.booked
    if booked is None or booked.winner in (None, *staging.surprises(state)):
        return booked
    return booked if any(who not in match.out for who in match.side_of(booked.winner)) else None


@action("reveal", "show", "creative", _reveal_offers)
def _reveal(play: Play, offer: Offer, args: Args) -> None:
    match = play.match
    finish = _current_finish(play.state, match) or finishes.finish_for(match, args["winner"], args["method"])
    if finish.winner and finish.winner in staging.surprises(play.state):
        staging.send_in(play, finish.winner)
    finishes.reveal(play, finish, early=finishes.mode(match) == "never")
    play.label = "the reveal"


def _finish_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if match := state.match:
        why_not = _not_yet(state, match) or finishes.why_not_confirm(state)
        yield Offer(_fall_id("finish", match), "finish", "Confirm the finish", why_not=why_not, urgent=not why_not)


@action("finish", "show", "creative", _finish_offers)
def _finish(play: Play, offer: Offer, args: Args) -> None:
    assert play.match.finish is not None
    finishes.declare(play, play.match.finish.winner, play.match.finish.method)
    play.label = "the finish"


def _declare_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (match := state.match) and not match.over:
        hint = "End the match now, with no finisher."
        yield Offer(
            f"declare:{match.id}", "declare", "Declare a result", hint=hint, fields=finish_fields(state, match, None)
        )


@action("declare", "show", "creative", _declare_offers)
def _declare(play: Play, offer: Offer, args: Args) -> None:
    if play.stack:
        play.stack.clear()
        play.emit(f.Cancelled())
    play.announce("Creative declares the result.")
    play.set_match(decided=None)
    finishes.declare(play, args["winner"], args["method"], conclusive=True)
    play.label = "the declared result"


def _ask_offers(state: State, seat: Seat) -> Iterator[Offer]:
    match = state.match
    if (
        match
        and match.bell
        and match.has_in_ring(seat.wrestler)
        and finishes.mode(match) == "booked"
        and not match.called
    ):
        why_not = "Creative knows." if seat.wrestler in match.asked_for_finish else None
        yield Offer("ask_for_finish", "ask_for_finish", "Ask for the finish", by=seat.wrestler, why_not=why_not)


@action("ask_for_finish", "show", "wrestler", _ask_offers)
def _ask_for_finish(play: Play, offer: Offer, args: Args) -> None:
    assert offer.by is not None
    name = play.state.name(offer.by)
    play.set_match(asked_for_finish=(*play.match.asked_for_finish, offer.by))
    play.announce(f"{name} asks for the finish.")
    play.label = f"{name}'s request for the finish"
