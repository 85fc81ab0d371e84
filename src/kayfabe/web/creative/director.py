"""The one obvious next step, and the few others that Creative may want in its place."""

from msgspec.structs import replace

from kayfabe.booking.bindings import likely, names
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.match import Match
from kayfabe.web.creative.card import billing
from kayfabe.web.creative.reading import discreet, player_wrestlers, plays_itself
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button, button, button_if


class Step(Part, frozen=True):
    """An offer to put forward. One that is not `due` is possible, but can wait."""

    offer: Button
    note: str
    due: bool


class OnAir(Part, frozen=True):
    steps: tuple[Step, ...]
    """The likeliest first."""
    can_improvise: bool
    out_of_order: dict[str, Button]
    """What starts each later plan that could start now, by its id."""


class OffAir(Part, frozen=True):
    start: Button | None
    left_out: str
    """The names of those who are expected, and not on the card."""
    away: tuple[str, ...]
    """Wrestlers whose players have no screen open, unless that is all of them."""


def off_air(context: Context) -> OffAir:
    view, roster = context.creative, player_wrestlers(context)
    away = tuple(each.id for each in roster if not plays_itself(context, each))
    on_the_card = {who for plan in view.card if not plan.skipped for who in plan.cast}
    coming = likely(view, context.book, view.show.episode.upcoming)
    return OffAir(
        start=button_if(context.offer("start_episode")),
        left_out=names(view, (who for who in coming if who not in on_the_card)),
        away=away if len(away) < len(roster) else (),
    )


def on_air(context: Context) -> OnAir:
    show = context.show
    if context.resolving:
        return OnAir(steps=(), can_improvise=False, out_of_order={})
    waivers = [_step(offer, due=False) for offer in context.offers_of("waive")]
    if show.waiting.kind == "owed":
        return OnAir(steps=tuple(waivers), can_improvise=False, out_of_order={})
    if show.match:
        return OnAir(steps=(*_in_match(context, show.match), *waivers), can_improvise=False, out_of_order={})
    starts = context.offers_of("start")
    return OnAir(
        steps=(*_between_matches(context, next((each for each in starts if each.urgent), None)), *waivers),
        can_improvise=True,
        out_of_order={each.item: discreet(each, "Start it now") for each in starts if each.enabled and not each.urgent},
    )


def _step(offer: Offer, label: str = "", note: str = "", *, due: bool = True) -> Step:
    return Step(offer=discreet(offer, label), note=note, due=due)


def _between_matches(context: Context, start: Offer | None) -> list[Step]:
    view = context.creative
    closing = [_step(offer, due=False) for offer in context.offers_of("end_segment")]
    if start:
        plan = next(plan for plan in view.card if str(plan.id) == start.item)
        label = "Start the next match" if plan.kind == "match" else "Start the next segment"
        skips = [] if start.enabled else context.offers_of("skip_plan", start.item)
        skip = [_step(offer, "Skip it", due=False) for offer in skips]
        return [_step(start, label, billing(view.roster, context.book, plan)), *skip, *closing]
    note = "That is everything on the card." if view.card else "Nothing is on the card."
    return [*(_step(offer, note=note, due=bool(view.card)) for offer in context.offers_of("end_episode")), *closing]


def _in_match(context: Context, match: Match) -> list[Step]:
    view = context.creative
    if not match.bell:
        onward = (_step(offer, due=False) for offer in context.offers_of("next_entrance"))
        return [*map(_bell, context.offers_of("ring_bell")), *onward]
    entrance = []
    if match.to_come and (entrant := context.offer("enter")):
        entrance = [_step(entrant, "Send in the next entrant", f"{match.to_come} to come", due=entrant.urgent)]
        if entrant.urgent:
            return entrance
    if (finish := context.offer("finish")) and finish.enabled:
        return [_step(finish)]
    steps = []
    players = [who for who in match.in_ring if not view.roster[who].npw and view.roster[who].present]
    if match.control and view.roster[match.control].npw and not match.called:
        opponent = next((who for who in match.opponents(match.control) if who in players), None)
        if opponent and (hand_back := context.offer("give_control", opponent)):
            steps.append(_step(hand_back, note=f"Once you have told what {view.roster[match.control].name} does"))
    steps += entrance
    if (reveal := context.offer("reveal")) and reveal.enabled:
        why = next((cue.text for cue in view.cues if cue.kind == "finish"), "")
        due = bool(why or reveal.urgent or not players)
        steps.append(_step(reveal, note=why if due else "When the match has peaked", due=due and not steps))
    elif not players and not match.called and not entrance:
        steps += [_step(offer) for offer in context.offers_of("declare")]
    return steps


def _bell(offer: Offer) -> Step:
    """The step that rings the bell in one tap, giving control to the default wrestler."""
    field = offer.fields[0]
    first = next((choice.label for choice in field.choices if choice.id == field.default), "")
    return Step(offer=replace(button(offer), has_form=False), note=f"{field.label}: {first}", due=True)
