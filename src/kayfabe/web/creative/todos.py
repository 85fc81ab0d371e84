"""The to-do list, and for each item the action that settles it."""

from typing import NamedTuple
from urllib.parse import urlencode

from kayfabe.booking.bindings import owed_sides, to_come
from kayfabe.engine.model.forms import Args
from kayfabe.engine.model.office import Todo
from kayfabe.engine.views import CreativeView
from kayfabe.rules.labels import TODO_KINDS
from kayfabe.web.creative.reading import first_of, name_of, view_of
from kayfabe.web.panels import Context, Inputs, Panel


class Remedy(NamedTuple):
    """A dialog under /r/CODE/, and what to fill in."""

    label: str
    path: str
    args: Args = {}


class Item(NamedTuple):
    todo: Todo
    kind: str
    who: str
    against: str
    remedy: Remedy | None
    booked: bool


def todos(context: Context) -> Inputs:
    view = view_of(context)
    items = []
    for todo in view.office.todos:
        who, against = (name_of(view, each) if each else "" for each in (todo.who, todo.against))
        booked = any(todo.id in plan.settles for plan in to_come(view))
        remedy = None if booked else _remedy(context, view, todo)
        items.append(Item(todo, TODO_KINDS[todo.kind], who, against, remedy, booked))
    return {
        "items": items,
        "offers": context.offers("todo"),
        "started": view.show.episode.phase != "first_night",
    }


def _remedy(context: Context, view: CreativeView, todo: Todo) -> Remedy | None:
    match todo.kind:
        case "book_match":
            return _new_match(view, todo, "Book it")
        case "stipulation" | "substitute":
            return _change_a_match(context, view, todo)
        case "hard_move" | "npw_injury" | "story":
            who = todo.against if todo.kind == "npw_injury" else todo.who
            kind = "soft" if todo.kind == "story" else "hard"
            return Remedy(f"{kind.title()} Move", f"booth/moves?{urlencode({'kind': kind, 'who': who or ''})}")
        case "promotion_sheet":
            return Remedy("Open the sheet", "form/edit_promotion")
    return None


def _new_match(view: CreativeView, todo: Todo, label: str) -> Remedy:
    args = {"sides": owed_sides(view, todo), "settles": [str(todo.id)], **_with_its_stipulation(todo, ())}
    return Remedy(label, "booking/plan:match", args)


def _with_its_stipulation(todo: Todo, already: tuple[str, ...]) -> Args:
    named = todo.kind == "stipulation" and todo.terms
    return {"stipulations": list(dict.fromkeys((*already, todo.terms)))} if named else {}


def _change_a_match(context: Context, view: CreativeView, todo: Todo) -> Remedy | None:
    """The running match if it can still be changed, or else their next one."""
    substitute = todo.kind == "substitute"
    label = "Substitute" if substitute else "Add it"
    match = view.show.match
    if (
        match
        and match.side_of(todo.who)
        and (offer := first_of(context, "substitute" if substitute else "change_terms"))
    ):
        args = {"out": todo.who} if substitute else _with_its_stipulation(todo, match.stipulations)
        return Remedy(label, f"form/{offer.id}", args)
    theirs = [plan for plan in to_come(view) if plan.sides and todo.who in plan.cast]
    if plan := min(theirs, key=lambda plan: todo.against not in plan.cast, default=None):
        args = {"settles": [str(n) for n in (*plan.settles, todo.id)], **_with_its_stipulation(todo, plan.stipulations)}
        return Remedy(label, f"booking/edit_plan:{plan.id}", args)
    return None if substitute else _new_match(view, todo, "Book a match with it")


def _with_the_show(context: Context) -> object:
    """An empty list has nothing to offer, but the end of a Beat the Clock series."""
    state = context.table.state
    return None if state.office.todos else (state.episode.phase, state.promotion.clock)


TODOS = Panel("todos", "creative/todos.html", todos, bearing=_with_the_show)
