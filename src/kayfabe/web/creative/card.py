"""Tonight's card."""

from typing import Literal, NamedTuple

from kayfabe.booking.bindings import format_of, warnings
from kayfabe.engine.model.office import Plan
from kayfabe.engine.views import CreativeView
from kayfabe.rules.book import Rulebook
from kayfabe.rules.labels import SEGMENT_KINDS
from kayfabe.web.creative.reading import (
    book_of,
    finish_words,
    first_of,
    names_of,
    offers_of,
    standing,
    too_early,
    view_of,
)
from kayfabe.web.panels import Context, Inputs, Panel


class Slot(NamedTuple):
    """A plan, in words. `finishes`, `notes` and `warnings` can give the result away, so they are masked."""

    id: int
    status: Literal["aired", "live", "next", "to_come", "skipped"]
    kind: str
    billing: str
    label: str = ""
    terms: tuple[str, ...] = ()
    finishes: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def billing(view: CreativeView, book: Rulebook, plan: Plan) -> str:
    if plan.kind != "match":
        return ", ".join(names_of(view, plan.who)) or plan.label or "Creative"
    sides = [" & ".join(names_of(view, side)) for side in plan.sides]
    # Where they enter one by one, the order is a secret.
    return ", ".join(sorted(sides)) if format_of(book, plan).starters else " vs. ".join(sides)


def card(context: Context) -> Inputs:
    view, book = view_of(context), book_of(context)
    episode, aired = view.show.episode, view.office.aired if view.show.episode.on_air else ()
    if too_early(view):
        return {"slots": None}
    on_screen = next((plan.id for plan in view.card if aired[-1:] == (plan.id,) and _is_live(view, plan)), None)
    up_next = next((plan.id for plan in view.card if plan.id not in aired and not plan.skipped), None)
    slots = [
        Slot(plan.id, "live" if plan.id == on_screen else "aired", SEGMENT_KINDS[plan.kind], billing(view, book, plan))
        if plan.id in aired and plan.id != on_screen
        else _slot(view, book, plan, on_screen, up_next)
        for plan in view.card
    ]
    slots.sort(key=lambda slot: aired.index(slot.id) if slot.id in aired else len(aired))
    draft = view.office.draft
    undo = first_of(context, "undo_draft") if draft and draft.episode == episode.upcoming else None
    can_start = episode.on_air and not view.show.match
    startable = {offer.item for offer in offers_of(context, "start") if offer.enabled} if can_start else set()
    return {"slots": slots, "number": episode.upcoming, "startable": startable, "undo": undo}


def _is_live(view: CreativeView, plan: Plan) -> bool:
    segment = view.show.episode.segment
    return bool(segment and segment.kind == plan.kind and set(plan.cast) <= set(segment.who))


def _slot(view: CreativeView, book: Rulebook, plan: Plan, on_screen: int | None, up_next: int | None) -> Slot:
    kind, billed = SEGMENT_KINDS[plan.kind], billing(view, book, plan)
    notes = tuple(filter(None, (plan.notes, plan.reason)))
    if plan.id == on_screen:
        return Slot(plan.id, "live", kind, billed, plan.label, notes=notes)
    title = view.show.titles.get(plan.title or "")
    terms = (
        *([title.name] if title else []),
        *(book.stipulations[key].name for key in plan.stipulations if key in book.stipulations),
        *(book.stakes[key].name for key in plan.stakes if key in book.stakes and key != "championship"),
    )
    finishes = [finish_words(view, book, finish) for finish in (plan.finishes or (None,))] if plan.sides else []
    if format_of(book, plan).starters:
        notes += ("Order of entry: " + ", ".join(view.roster[who].name for who in plan.cast),)
    elif surprises := [view.roster[who].name for who in plan.cast if view.roster[who].surprise]:
        notes += ("The surprise: " + ", ".join(surprises),)
    return Slot(
        plan.id,
        "skipped" if plan.skipped else "next" if plan.id == up_next else "to_come",
        kind,
        billed,
        plan.label,
        terms,
        tuple(finishes),
        notes,
        () if plan.skipped else tuple(warnings(view, book, plan)),
    )


def _in_the_way(context: Context) -> object:
    show = context.show
    return show.match.sides if show.match else (show.waiting.pressing, show.owed)


CARD = Panel("card", "creative/card.html", card, bearing=lambda context: (standing(context), _in_the_way(context)))
