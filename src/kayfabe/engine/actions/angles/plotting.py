"""Planning an angle for a segment on the card. It is a secret until Creative springs it."""

from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.angles import angle_form, playing
from kayfabe.engine.actions.prep import card
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.angles import Angle, AngleKind
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import angles
from kayfabe.engine.views import angles as words

MOST_ANGLES = 8
"""The limit for one segment."""


def _set_angles(play: Play, plan: Plan, planned: tuple[Angle, ...]) -> None:
    plans = play.state.office.card
    play.set_office(card=tuple(replace(each, angles=planned) if each.id == plan.id else each for each in plans))


def _plan_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    """The item is a plan's id and a kind, such as `4-betray`. Without one, only the next segment's are listed."""
    plans = card.unaired(state)
    roster = [each for each in state.wrestlers.values() if each.active]
    for plan in [each for each in plans if str(each.id) == only.partition("-")[0]] if only else plans[:1]:
        full = f"A segment holds at most {MOST_ANGLES} angles." if len(plan.angles) >= MOST_ANGLES else None
        for kind, (label, hint) in angle_form.KINDS.items():
            if only not in ("", item := f"{plan.id}-{kind}") or (kind == "ringside" and plan.kind != "match"):
                continue
            who, others = angle_form.candidates(state, kind, roster), fields.roster(state)
            who.sort(key=lambda each: each not in plan.cast)
            if kind == "ringside":
                who, others = [each for each in who if each not in plan.cast], fields.people(state, plan.cast)
            form = (*angle_form.form(state, kind, who, others), fields.line("notes", "Private note"))
            why_not = full or (None if who else angle_form.why_nobody(kind))
            yield Offer(f"plan_angle:{item}", "plan_angle", label, item=item, hint=hint, fields=form, why_not=why_not)


@action("plan_angle", "desk", "creative", _plan_offers, "prep", _plan_offers)
def _plan_angle(play: Play, offer: Offer, args: Args) -> None:
    state, (plan_id, _, kind) = play.state, offer.item.partition("-")
    plan = next(each for each in state.office.card if str(each.id) == plan_id)
    angle = angle_form.read(state, cast(AngleKind, kind), args)
    misplaced = angles.why_not_at_ringside(state, angle, plan.cast) if kind == "ringside" else None
    if reason := misplaced or angles.why_never(state, angle):
        raise Illegal(reason)
    if any(replace(each, id=0, notes=angle.notes) == angle for each in plan.angles):
        raise Illegal("That is already planned for this segment.")
    _set_angles(play, plan, (*plan.angles, replace(angle, id=play.secret_id())))


def _drop_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for angle in (*angles.pending(state), *(angle for plan in card.unaired(state) for angle in plan.angles)):
        yield Offer(f"drop_angle:{angle.id}", "drop_angle", "Drop it", str(angle.id), warning="Drop this angle?")


@action("drop_angle", "desk", "creative", _drop_offers, "prep")
def _drop_angle(play: Play, offer: Offer, args: Args) -> None:
    for plan in play.state.office.card:
        if (kept := tuple(each for each in plan.angles if str(each.id) != offer.item)) != plan.angles:
            _set_angles(play, plan, kept)


def _spring_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for angle in angles.pending(state):
        yield Offer(
            f"spring_angle:{angle.id}",
            "spring_angle",
            "Spring it",
            str(angle.id),
            hint=words.planned(state, angle),
            why_not=fields.busy(state) or angles.why_not_now(state, angle),
            secret=True,
        )


@action("spring_angle", "show", "creative", _spring_offers, lasts="episode")
def _spring_angle(play: Play, offer: Offer, args: Args) -> None:
    playing.play_out(play, next(each for each in angles.pending(play.state) if str(each.id) == offer.item))
