"""Starting and ending segments, planned or not."""

from collections.abc import Iterator

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.prep import card, plan_form
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import angles, staging, tournaments


def _start_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    held_up = fields.why_not_move_on(state)
    tonight = [plan for plan in card.unaired(state) if plan.episode == state.episode.upcoming]
    up_next = next((plan for plan in tonight if not plan.skipped), None)
    for plan in tonight:
        if only in ("", str(plan.id)):
            why_not = held_up or tournaments.why_not_start(state, plan) or staging.why_not_start(state, plan)
            caution = staging.caution(state, plan.cast)
            yield Offer(
                f"start:{plan.id}",
                "start",
                "Start",
                str(plan.id),
                why_not=why_not,
                urgent=plan is up_next,
                warning=caution and f"{caution} Start it anyway?",
            )


@action("start", "show", "creative", _start_offers, one=_start_offers)
def _start(play: Play, offer: Offer, args: Args) -> None:
    plan = card.plan_of(play.state, offer)
    play.set_office(aired=(*play.state.office.aired, plan.id))
    staging.start(play, plan)
    if plan.kind == "match":
        play.emit(f.PlanAired(plan.id, play.match.id, plan.announcement))
        tournaments.begin(play, plan)
        angles.bring_out_ringsiders(play, plan)
    play.label = f"the start of the {'match' if plan.kind == 'match' else 'segment'}"


def _unplanned_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    why_not = fields.why_not_move_on(state)
    for item in ("match", "segment"):
        if only in ("", item):
            form = () if why_not else plan_form.form(state, plan_form.blank(state, item))
            yield Offer(f"start_now:{item}", "start_now", f"Start a {item} now", item, fields=form, why_not=why_not)


@action("start_now", "show", "creative", _unplanned_offers, one=_unplanned_offers)
def _start_now(play: Play, offer: Offer, args: Args) -> None:
    plan = plan_form.read(play.state, plan_form.blank(play.state, offer.item), args)
    # A planned match falls back on Creative's mic, but an Announcer chosen just now should be here.
    missing = plan.announcer and staging.why_not_fit(play.state, plan.announcer, wrestling=False)
    if reason := missing or staging.why_not_start(play.state, plan):
        raise Illegal(reason)
    staging.start(play, plan)
    play.label = f"the start of the {offer.item}"


def _end_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if (segment := state.episode.segment) and not state.match:
        yield Offer(f"end_segment:{segment.number}", "end_segment", "End the segment", why_not=fields.busy(state))


@action("end_segment", "show", "creative", _end_offers)
def _end_segment(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.SegmentEnded())
    play.label = "the end of the segment"


def _say_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if seat.is_creative or seat.wrestler:
        yield Offer("say", "say", "Say it", by=seat.wrestler, fields=(_SAY,))


_SAY = Field("line", "text", "Say something", required=True, high=fields.LONGEST_LINE)


@action("say", "show", "anyone", _say_offers, "sheet", lasts="segment")
def _say(play: Play, offer: Offer, args: Args) -> None:
    play.say(offer.by, args["line"])
