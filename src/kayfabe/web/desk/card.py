"""The desk's card, tonight's or next week's, and what to bear in mind while booking it."""

from typing import NamedTuple

from kayfabe.booking import bindings, storylines
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.office import Plan, Todo
from kayfabe.engine.play.lasting import describe
from kayfabe.engine.views import CreativeView
from kayfabe.web.panels import Context, Inputs, Panel


class Row(NamedTuple):
    plan: Plan
    aired: bool
    staggered: bool
    """Whether they enter one at a time, in an order that is secret."""
    warnings: list[str]
    offers: dict[str, Offer]
    """By action."""


class Debt(NamedTuple):
    todo: Todo
    booked: bool
    offer: str
    """The id of the offer that would settle it, to be filled in with `args`."""
    args: dict[str, object]


def office_view(context: Context) -> CreativeView:
    assert isinstance(context.view, CreativeView)
    return context.view


def by_item(context: Context, action: str) -> dict[str, Offer]:
    return {offer.item: offer for offer in context.table.offers_of(context.seat, action)}


def _episode(context: Context) -> int:
    return context.show.episode.upcoming + (context.params.get("week") == "next")


def card(context: Context) -> Inputs:
    view, book, episode = office_view(context), context.table.state.book, _episode(context)
    live = view.show.episode.on_air and episode == view.show.episode.number
    actions = ("move_plan", "skip_plan", "drop_plan", *(("start",) if live else ()))
    offers = {action: by_item(context, action) for action in actions}
    rows = []
    for plan in view.office.card:
        if plan.episode == episode:
            aired, key = plan.id in view.office.aired, str(plan.id)
            warnings = [] if aired or plan.skipped else bindings.warnings(view, book, plan)
            own = {name: each[key] for name, each in offers.items() if key in each}
            rows.append(Row(plan, aired, bool(bindings.format_of(book, plan).starters), warnings, own))
    draft = view.office.draft
    aired_at = {key: at for at, key in enumerate(view.office.aired)}
    rows.sort(key=lambda row: aired_at.get(row.plan.id, len(aired_at)))
    return {
        "episode": episode,
        "tonight": view.show.episode.upcoming,
        "live": live,
        "rows": rows,
        "undo": by_item(context, "undo_draft").get("") if draft and draft.episode == episode else None,
        "expected": sorted(bindings.expected(view, book, episode), key=lambda who: view.roster[who].name.casefold()),
        "likely": bindings.likely(view, book, episode),
        "roster": view.roster,
        "titles": view.show.titles,
        "book": book,
    }


def reminders(context: Context) -> Inputs:
    view, book, episode = office_view(context), context.table.state.book, _episode(context)
    rules = bindings.Bindings(view, book, episode)
    plans = [plan for plan in view.office.card if plan.episode == episode and not plan.skipped]
    on_it = {who for plan in plans for who in plan.cast}
    players = [each for each in view.roster.values() if each.active and not each.npw]
    endings = by_item(context, "end_lasting")
    return {
        "episode": episode,
        "missing": [who for who in bindings.expected(view, book, episode) if who not in on_it],
        "unfit": [
            why for each in players if (why := rules.why_not_wrestle(each) or (each.away and rules.why_away(each)))
        ],
        "lasting": [
            (describe(book, each, lambda who: view.roster[who].name), each in rules.in_force, endings.get(str(each.id)))
            for each in view.show.lasting
        ],
        "debts": [
            _debt(view, todo, episode) for todo in view.office.todos if todo.kind in ("book_match", "stipulation")
        ],
        "stories": storylines.ranked(view)[:5],
        "names": {who: each.name for who, each in view.roster.items()},
    }


def _debt(view: CreativeView, todo: Todo, episode: int) -> Debt:
    booked = any(todo.id in plan.settles for plan in bindings.to_come(view))
    theirs = (plan for plan in bindings.to_come(view, episode) if plan.kind == "match" and todo.who in plan.cast)
    if todo.kind == "stipulation" and (plan := next(theirs, None)):
        return Debt(todo, booked, f"edit_plan:{plan.id}", {"settles": [str(key) for key in (*plan.settles, todo.id)]})
    sides = bindings.owed_sides(view, todo)
    return Debt(todo, booked, "plan:match", {"sides": sides, "settles": [str(todo.id)], "episode": str(episode)})


CARD = Panel("card", "desk/card.html", card)
REMINDERS = Panel("reminders", "desk/reminders.html", reminders)
