"""What to bear in mind while booking a card."""

from kayfabe.booking import bindings
from kayfabe.engine.model.forms import Args
from kayfabe.engine.model.office import Todo
from kayfabe.engine.show import attendance
from kayfabe.engine.views import CreativeView
from kayfabe.web.desk.offers import by_item
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button


class Debt(Part, frozen=True):
    """The offer of `action` for `item`, filled in with `args`, would settle it."""

    todo: Todo
    booked: bool
    action: str
    item: str
    args: Args


class Obligation(Part, frozen=True):
    """A lasting result."""

    id: int
    text: str
    binds: bool
    end: Button | None


class Reminders(Part, frozen=True):
    missing: tuple[str, ...]
    unfit: tuple[str, ...]
    lasting: tuple[Obligation, ...]
    debts: tuple[Debt, ...]


def reminders(context: Context, episode: int) -> Reminders:
    view, book = context.creative, context.book
    rules = bindings.Bindings(view, book, episode)
    on_it = {who for plan in view.office.card if plan.episode == episode and not plan.skipped for who in plan.cast}
    players = (each for each in view.roster.values() if not each.npw and each.active)
    absent = attendance.absent(context.table.state, episode)
    endings = by_item(context, "end_lasting")
    return Reminders(
        missing=tuple(who for who in bindings.expected(view, book, episode) if who not in on_it and who not in absent),
        unfit=tuple(
            why for each in players if (why := rules.why_not_wrestle(each) or (each.away and rules.why_away(each)))
        ),
        lasting=tuple(
            Obligation(each.id, rules.words(each), each in rules.in_force, endings.get(str(each.id)))
            for each in view.show.lasting
        ),
        debts=tuple(
            _debt(view, todo, episode) for todo in view.office.todos if todo.kind in ("book_match", "stipulation")
        ),
    )


def _debt(view: CreativeView, todo: Todo, episode: int) -> Debt:
    booked = any(todo.id in plan.settles for plan in bindings.to_come(view))
    theirs = (plan for plan in bindings.to_come(view, episode) if plan.kind == "match" and todo.who in plan.cast)
    if todo.kind == "stipulation" and (plan := next(theirs, None)):
        settles = [str(key) for key in (*plan.settles, todo.id)]
        return Debt(todo, booked, "edit_plan", str(plan.id), {"settles": settles})
    args = {"sides": bindings.owed_sides(view, todo), "settles": [str(todo.id)], "episode": str(episode)}
    return Debt(todo, booked, "plan", "match", args)
