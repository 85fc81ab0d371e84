"""The to-do list, with what is urgent first, and for each item the action that settles it."""

from collections import defaultdict
from typing import Literal

from kayfabe.booking.bindings import owed_sides, to_come
from kayfabe.engine.model.forms import Args
from kayfabe.engine.model.office import Todo
from kayfabe.engine.views import CreativeView
from kayfabe.rules.labels import TODO_KINDS
from kayfabe.rules.vocabulary import TodoKind
from kayfabe.web.creative.reading import discreet, name_of
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button, button_if

MOST_URGENT = 2
"""Any more would push tonight's card off a laptop's screen."""


class Remedy(Part, frozen=True):
    """A dialog, and what to fill in. `item` is "soft" or "hard" for Creative's moves."""

    label: str
    action: Literal["plan", "edit_plan", "creative_move", "substitute", "change_terms", "edit_promotion"]
    item: str
    args: Args


class Reminder(Part, frozen=True):
    id: int
    kind: TodoKind
    heading: str
    who: str
    against: str
    text: str
    episode: int
    segment: int
    kept: bool
    booked: bool
    remedy: Remedy | None
    offers: tuple[Button, ...]


class Todos(Part, frozen=True):
    urgent: tuple[Reminder, ...]
    recent: tuple[Reminder, ...]
    older: tuple[Reminder, ...]
    """Those from before last week. Empty unless the `older` parameter asks for them."""
    older_count: int
    close_clock: Button | None


def todos(context: Context) -> Todos:
    view, episode = context.creative, context.show.episode
    close_clock = button_if(context.offer("close_clock")) if context.show.promotion.clock else None
    if not view.office.todos:
        return Todos(urgent=(), recent=(), older=(), older_count=0, close_clock=close_clock)
    booked = {key for plan in to_come(view) for key in plan.settles}
    urgent: list[Todo] = []
    recent: list[Todo] = []
    older: list[Todo] = []
    for todo in reversed(view.office.todos):
        tonight = episode.on_air and todo.episode == episode.number
        if tonight and not (todo.kept or todo.id in booked) and len(urgent) < MOST_URGENT:
            urgent.append(todo)
        else:
            (recent if todo.episode >= episode.upcoming - 1 else older).append(todo)
    recent.sort(key=lambda todo: todo.id in booked)
    unfolded = older if "older" in context.params else []
    offers = defaultdict[str, tuple[Button, ...]](tuple)
    for offer in context.offers("todo") if urgent or recent or unfolded else ():
        offers[offer.item] += (discreet(offer),)

    def reminders(group: list[Todo]) -> tuple[Reminder, ...]:
        return tuple(_reminder(context, todo, todo.id in booked, offers[str(todo.id)]) for todo in group)

    return Todos(
        urgent=reminders(urgent),
        recent=reminders(recent),
        older=reminders(unfolded),
        older_count=len(older),
        close_clock=close_clock,
    )


def _reminder(context: Context, todo: Todo, booked: bool, offers: tuple[Button, ...]) -> Reminder:
    view = context.creative
    return Reminder(
        id=todo.id,
        kind=todo.kind,
        heading=TODO_KINDS[todo.kind],
        who=name_of(view.roster, todo.who) if todo.who else "",
        against=name_of(view.roster, todo.against) if todo.against and todo.kind != "hard_move" else "",
        text=todo.text,
        episode=todo.episode,
        segment=todo.segment,
        kept=todo.kept,
        booked=booked,
        remedy=None if booked else _remedy(context, todo),
        offers=offers,
    )


def _remedy(context: Context, todo: Todo) -> Remedy | None:
    match todo.kind:
        case "book_match":
            return _new_match(context.creative, todo, "Book it")
        case "stipulation" | "substitute":
            return _change_a_match(context, todo)
        case "hard_move" | "npw_injury" | "story":
            who = todo.against if todo.kind == "npw_injury" else todo.who
            kind = "soft" if todo.kind == "story" else "hard"
            return Remedy(f"{kind.title()} Move", "creative_move", kind, {"who": who} if who else {})
        case "promotion_sheet":
            return Remedy("Open the sheet", "edit_promotion", "", {})
    return None


def _new_match(view: CreativeView, todo: Todo, label: str) -> Remedy:
    args = {"sides": owed_sides(view, todo), "settles": [str(todo.id)], **_with_its_stipulation(todo, ())}
    return Remedy(label, "plan", "match", args)


def _with_its_stipulation(todo: Todo, already: tuple[str, ...]) -> Args:
    named = todo.kind == "stipulation" and todo.terms
    return {"stipulations": list(dict.fromkeys((*already, todo.terms)))} if named else {}


def _change_a_match(context: Context, todo: Todo) -> Remedy | None:
    """A way to settle the to-do by changing a match: the running one if that is possible, or else their next."""
    view, match, substitute = context.creative, context.show.match, todo.kind == "substitute"
    label = "Substitute" if substitute else "Add it"
    if match and match.side_of(todo.who):
        if substitute and context.offer("substitute"):
            return Remedy(label, "substitute", "", {"out": todo.who})
        if not substitute and context.offer("change_terms"):
            return Remedy(label, "change_terms", "", _with_its_stipulation(todo, match.stipulations))
    theirs = [plan for plan in to_come(view) if plan.sides and todo.who in plan.cast]
    if plan := min(theirs, key=lambda plan: todo.against not in plan.cast, default=None):
        args = {"settles": [str(n) for n in (*plan.settles, todo.id)], **_with_its_stipulation(todo, plan.stipulations)}
        return Remedy(label, "edit_plan", str(plan.id), args)
    return None if substitute else _new_match(view, todo, "Book a match with it")
