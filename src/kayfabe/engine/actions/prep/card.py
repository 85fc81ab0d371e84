"""Writing the card. All of it is secret prep."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.prep import plan_form
from kayfabe.engine.actions.registry import action
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.office import REMEMBERED, Plan, past_matches
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play

LONGEST_CARD = 60


def unaired(state: State) -> list[Plan]:
    """Tonight's plans that have not started, and those for later Episodes."""
    tonight = state.episode.upcoming
    return [plan for plan in state.office.card if plan.episode >= tonight and plan.id not in state.office.aired]


def plan_of(state: State, offer: Offer) -> Plan:
    return next(plan for plan in state.office.card if str(plan.id) == offer.item)


def _form(state: State, plan: Plan) -> tuple[Field, ...]:
    tonight = state.episode.upcoming
    nights = (Choice(str(tonight), f"Episode {tonight}"), Choice(str(tonight + 1), f"Episode {tonight + 1}"))
    return (
        *plan_form.form(state, plan),
        fields.one_of("episode", "For", nights, str(plan.episode)),
        fields.note("notes", "Private notes", plan.notes),
        fields.note("reason", "Why it is booked", plan.reason),
    )


def _read(state: State, plan: Plan, args: Args) -> Plan:
    return replace(
        plan_form.read(state, plan, args), episode=int(args["episode"]), notes=args["notes"], reason=args["reason"]
    )


def _save(play: Play, card: list[Plan]) -> None:
    # The latest Episode's plans are kept, since undo can put it back on the air.
    number = play.state.episode.number
    if cleared := past_matches(plan for plan in card if plan.episode < number):
        past = (*play.state.office.past, *cleared)
        play.set_office(past=tuple(each for each in past if each.episode >= number - REMEMBERED))
    play.set_office(card=tuple(plan for plan in card if plan.episode >= number))


def _plan_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    why_not = f"A card holds at most {LONGEST_CARD} segments." if len(unaired(state)) >= LONGEST_CARD else None
    for item, label in (("match", "Book a match"), ("segment", "Plan a segment")):
        if only in ("", item):
            yield Offer(
                f"plan:{item}", "plan", label, item, fields=_form(state, plan_form.blank(state, item)), why_not=why_not
            )


@action("plan", "desk", "creative", _plan_offers, "prep", _plan_offers)
def _plan(play: Play, offer: Offer, args: Args) -> None:
    plan = _read(play.state, plan_form.blank(play.state, offer.item), args)
    _save(play, [*play.state.office.card, replace(plan, id=play.secret_id())])


def _edit_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for plan in unaired(state):
        if only in ("", str(plan.id)):
            label = "Edit the match" if plan.kind == "match" else "Edit the segment"
            yield Offer(f"edit_plan:{plan.id}", "edit_plan", label, str(plan.id), fields=_form(state, plan), edits=True)


@action("edit_plan", "desk", "creative", _edit_offers, "prep", _edit_offers)
def _edit_plan(play: Play, offer: Offer, args: Args) -> None:
    edited = _read(play.state, plan_of(play.state, offer), args)
    _save(play, [edited if plan.id == edited.id else plan for plan in play.state.office.card])


def _move_offers(state: State, seat: Seat) -> Iterator[Offer]:
    plans = unaired(state)
    for plan in plans:
        night = [each for each in plans if each.episode == plan.episode]
        form = (fields.number("to", "Place among those still to come", night.index(plan) + 1, 1, len(night)),)
        yield Offer(f"move_plan:{plan.id}", "move_plan", "Move", str(plan.id), fields=form)


@action("move_plan", "desk", "creative", _move_offers, "prep")
def _move_plan(play: Play, offer: Offer, args: Args) -> None:
    moved = plan_of(play.state, offer)
    night = [plan for plan in unaired(play.state) if plan.episode == moved.episode and plan != moved]
    night.insert(args["to"] - 1, moved)
    _save(play, [*(plan for plan in play.state.office.card if plan not in night), *night])


def _skip_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for plan in unaired(state):
        # The ids differ, so that a second tap does not reverse the first.
        suffix, label = (":back", "Put back") if plan.skipped else ("", "Skip")
        yield Offer(f"skip_plan:{plan.id}{suffix}", "skip_plan", label, str(plan.id))


@action("skip_plan", "desk", "creative", _skip_offers, "prep")
def _skip_plan(play: Play, offer: Offer, args: Args) -> None:
    card, chosen = play.state.office.card, plan_of(play.state, offer)
    _save(play, [replace(plan, skipped=not plan.skipped) if plan is chosen else plan for plan in card])


def _drop_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for plan in unaired(state):
        yield Offer(
            f"drop_plan:{plan.id}", "drop_plan", "Delete", str(plan.id), warning="Delete this segment for good?"
        )


@action("drop_plan", "desk", "creative", _drop_offers, "prep")
def _drop_plan(play: Play, offer: Offer, args: Args) -> None:
    _save(play, [plan for plan in play.state.office.card if str(plan.id) != offer.item])
