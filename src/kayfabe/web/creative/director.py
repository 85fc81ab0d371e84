"""Whom the table is waiting for, the one obvious next step, undo, and the cues."""

from typing import NamedTuple

from kayfabe.booking.bindings import likely, names
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.match import Match
from kayfabe.web.creative.card import billing
from kayfabe.web.creative.reading import (
    book_of,
    first_of,
    has_phone,
    offer_by_id,
    offers_of,
    player_wrestlers,
    too_early,
    view_of,
)
from kayfabe.web.panels import Context, Inputs, Panel


class Step(NamedTuple):
    """An offer to put forward. One that is not `due` is possible, but can wait."""

    offer: Offer
    label: str = ""
    note: str = ""
    due: bool = True


def status(context: Context) -> Inputs:
    if too_early(view_of(context)):
        return {"number": None}
    episode, waiting = context.show.episode, context.show.waiting
    return {
        "number": episode.upcoming,
        "on_air": episode.on_air,
        "waiting": waiting.text,
        "calling": str(waiting.prompt or waiting.kind) if waiting.pressing and waiting.creative else "",
        "undo": first_of(context, "undo") if episode.number else None,
    }


def next_step(context: Context) -> Inputs:
    show = context.show
    if not show.episode.on_air:
        return {} if too_early(view_of(context)) else _off_air(context)
    if show.waiting.prompt is not None:
        return {}
    waivers = [Step(offer, due=False) for offer in offers_of(context, "waive")]
    if show.waiting.kind == "owed":
        return {"steps": waivers, "can_improvise": False}
    steps = _in_match(context, show.match) if show.match else _between_matches(context)
    return {"steps": steps + waivers, "can_improvise": show.match is None}


def cues(context: Context) -> Inputs:
    return {"cues": view_of(context).cues}


def _off_air(context: Context) -> Inputs:
    view, roster = view_of(context), player_wrestlers(context)
    away = [each.id for each in roster if not each.bot and not has_phone(context, each)]
    on_the_card = {who for plan in view.card if not plan.skipped for who in plan.cast}
    coming = likely(view, book_of(context), view.show.episode.upcoming)
    return {
        "left_out": names(view, (who for who in coming if who not in on_the_card)),
        "start": first_of(context, "start_episode"),
        "booked": bool(view.card),
        "aired": view.show.episode.number,
        "away": away if len(away) < len(roster) else [],
    }


def _between_matches(context: Context) -> list[Step]:
    view = view_of(context)
    to_come = (plan for plan in view.card if plan.id not in view.office.aired and not plan.skipped)
    closing = [Step(offer, due=False) for offer in offers_of(context, "end_segment")]
    if (plan := next(to_come, None)) and (start := offer_by_id(context, f"start:{plan.id}")):
        label = "Start the next match" if plan.kind == "match" else "Start the next segment"
        skips = [] if start.enabled else offers_of(context, "skip_plan")
        skip = [Step(offer, "Skip it", due=False) for offer in skips if offer.item == start.item]
        return [Step(start, label, billing(view, book_of(context), plan)), *skip, *closing]
    note = "That is everything on the card." if view.card else "Nothing is on the card."
    return [*(Step(offer, note=note, due=bool(view.card)) for offer in offers_of(context, "end_episode")), *closing]


def _in_match(context: Context, match: Match) -> list[Step]:
    view = view_of(context)
    if not match.bell:
        return [_bell(offer) for offer in offers_of(context, "ring_bell")]
    entrant, to_come = first_of(context, "enter"), f"{match.to_come} to come"
    entrance = [Step(entrant, "Send in the next entrant", to_come, entrant.urgent)] if entrant else []
    if entrant and entrant.urgent:
        return entrance
    if (finish := first_of(context, "finish")) and finish.enabled:
        return [Step(finish)]
    steps = []
    players = [who for who in match.in_ring if not view.roster[who].npw and view.roster[who].present]
    if match.control and view.roster[match.control].npw and not match.called:
        opponent = next((who for who in match.opponents(match.control) if who in players), None)
        if opponent and (hand_back := offer_by_id(context, f"give_control:{opponent}")):
            steps.append(Step(hand_back, note=f"Once you have told what {view.roster[match.control].name} does"))
    steps += entrance
    if (reveal := first_of(context, "reveal")) and reveal.enabled:
        why = next((cue.text for cue in view.cues if cue.kind == "finish"), "")
        due = bool(why or reveal.urgent or not players)
        steps.append(Step(reveal, note=why if due else "When the match has peaked", due=due and not steps))
    elif not players and not match.called and not entrance:
        steps += [Step(offer) for offer in offers_of(context, "declare")]
    return steps


def _bell(offer: Offer) -> Step:
    field = offer.fields[0]
    first = next((choice.label for choice in field.choices if choice.id == field.default), "")
    return Step(offer, note=f"{field.label}: {first}")


STATUS = Panel("status", "creative/status.html", status)
NEXT_STEP = Panel("next-step", "creative/next_step.html", next_step, held_for=lambda context: None)
CUES = Panel("cues", "creative/cues.html", cues)
