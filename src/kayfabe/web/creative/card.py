"""Tonight's card."""

from typing import Literal

from kayfabe.booking.bindings import Bindings, format_of, warnings
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.roster import Title
from kayfabe.engine.views import CreativeView
from kayfabe.rules.book import Rulebook
from kayfabe.rules.labels import SEGMENT_KINDS
from kayfabe.web.creative.reading import Roster, finish_words, name_of
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button, button, button_if

Status = Literal["aired", "live", "next", "to_come", "skipped"]


class Slot(Part, frozen=True):
    """A plan, in words. `finishes`, `notes` and `warnings` can give the result away, so they are masked."""

    id: str
    status: Status
    kind: str
    billing: str
    terms: tuple[str, ...] = ()
    finishes: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    skip: Button | None = None


class RunningOrder(Part, frozen=True):
    order: tuple[str, ...]
    slots: dict[str, Slot]
    undo_draft: Button | None


def running_order(context: Context) -> RunningOrder:
    view, book = context.creative, context.book
    episode, draft = view.show.episode, view.office.draft
    aired = view.office.aired if episode.on_air else ()
    skips = {offer.item: button(offer) for offer in context.offers_of("skip_plan")} if view.card else {}
    plans = {plan.id: plan for plan in view.card}
    slots = [_aired(view, book, plans[key], key == aired[-1]) for key in aired if key in plans]
    waiting = [plan for plan in view.card if plan.id not in aired]
    up_next = next((plan for plan in waiting if not plan.skipped), None)
    bindings = Bindings(view, book, episode.upcoming)
    for place, plan in enumerate(waiting):
        winners = (each.winner for each in plan.finishes if each)
        named = {who: view.roster[who] for who in (*plan.cast, *winners) if who}
        title, skip = view.show.titles.get(plan.title or ""), skips.get(str(plan.id))
        warned = () if plan.skipped else tuple(warnings(view, book, plan, bindings=bindings))
        slots.append(context.memo(_waiting, named, title, book, plan, plan is up_next, warned, skip, key=place))
    return RunningOrder(
        order=tuple(slot.id for slot in slots),
        slots={slot.id: slot for slot in slots},
        undo_draft=button_if(context.offer("undo_draft")) if draft and draft.episode == episode.upcoming else None,
    )


def billing(roster: Roster, book: Rulebook, plan: Plan) -> str:
    if plan.kind != "match":
        return ", ".join(name_of(roster, who) for who in plan.who) or plan.label or "Creative"
    sides = [" & ".join(name_of(roster, who) for who in side) for side in plan.sides]
    sides += ["To be decided"] * len(plan.awaiting)
    return ", ".join(sorted(sides)) if _enter_one_by_one(book, plan) else " vs. ".join(sides)


def _enter_one_by_one(book: Rulebook, plan: Plan) -> bool:
    """Whether the wrestlers enter one at a time, in which case their order is a secret."""
    return bool(plan.stipulations and format_of(book, plan).starters)


def _notes(plan: Plan) -> tuple[str, ...]:
    return tuple(filter(None, (plan.notes, plan.reason)))


def _aired(view: CreativeView, book: Rulebook, plan: Plan, latest: bool) -> Slot:
    segment = view.show.episode.segment
    live = latest and segment and segment.kind == plan.kind and set(plan.cast) <= set(segment.who)
    return Slot(
        id=str(plan.id),
        status="live" if live else "aired",
        kind=SEGMENT_KINDS[plan.kind],
        billing=billing(view.roster, book, plan),
        terms=(plan.label,) if live and plan.label else (),
        notes=_notes(plan) if live else (),
    )


def _waiting(
    roster: Roster,
    title: Title | None,
    book: Rulebook,
    plan: Plan,
    is_next: bool,
    warned: tuple[str, ...],
    skip: Button | None,
) -> Slot:
    notes = _notes(plan)
    terms = (
        plan.label,
        title.name if title else "",
        *(book.stipulations[key].name for key in plan.stipulations if key in book.stipulations),
        *(book.stakes[key].name for key in plan.stakes if key in book.stakes and key != "championship"),
    )
    if _enter_one_by_one(book, plan):
        notes += ("Order of entry: " + ", ".join(roster[who].name for who in plan.cast),)
    elif surprises := [roster[who].name for who in plan.cast if roster[who].surprise]:
        notes += ("The surprise: " + ", ".join(surprises),)
    return Slot(
        id=str(plan.id),
        status="skipped" if plan.skipped else "next" if is_next else "to_come",
        kind=SEGMENT_KINDS[plan.kind],
        billing=billing(roster, book, plan),
        terms=tuple(filter(None, terms)),
        finishes=tuple(finish_words(roster, book, each) for each in plan.finishes or (None,)) if plan.sides else (),
        notes=notes,
        warnings=warned,
        skip=skip,
    )
