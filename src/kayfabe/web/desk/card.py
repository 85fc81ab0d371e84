"""The desk's card for one Episode."""

from kayfabe.booking import bindings
from kayfabe.engine.actions.prep import places
from kayfabe.engine.model.match import Finish
from kayfabe.engine.model.office import Plan
from kayfabe.rules.book import Rulebook
from kayfabe.web.desk.angles import PlannedAngle, planned_angles
from kayfabe.web.desk.offers import by_item
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button, button_if
from kayfabe.web.table.stage import Verdict


class Row(Part, frozen=True):
    plan: Plan
    stipulations: tuple[str, ...]
    stakes: tuple[str, ...]
    finishes: tuple[Verdict | None, ...]
    staggered: bool
    """Whether they enter one at a time, in an order that is secret."""
    warnings: tuple[str, ...]
    angles: tuple[PlannedAngle, ...]
    start: Button | None
    move: Button | None
    skip: Button | None
    drop: Button | None
    awaiting: tuple[str, ...]
    """The places that are still to be won."""
    announced: bool
    announce: Button | None


class Card(Part, frozen=True):
    episode: int
    live: bool
    rows: dict[str, Row]
    aired: tuple[str, ...]
    waiting: tuple[str, ...]
    undo: Button | None
    expected: tuple[str, ...]
    """The players' wrestlers who could be there."""
    likely: tuple[str, ...]


def card(context: Context, episode: int) -> Card:
    view, book = context.creative, context.book
    office = view.office
    live = view.show.episode.on_air and episode == view.show.episode.number
    start = by_item(context, "start") if live else {}
    move, skip, drop = (by_item(context, action) for action in ("move_plan", "skip_plan", "drop_plan"))
    announce, announced = by_item(context, "announce"), {each.id for each in view.show.league.announcements}
    plans = {str(plan.id): plan for plan in office.card if plan.episode == episode}
    aired = tuple(key for key in map(str, office.aired) if key in plans)
    rows = {
        key: Row(
            plan=plan,
            stipulations=tuple(book.stipulations[each].name for each in plan.stipulations if each in book.stipulations),
            stakes=tuple(
                book.stakes[each].name for each in plan.stakes if each in book.stakes and each != "championship"
            ),
            finishes=tuple(_verdict(book, plan, finish) if finish else None for finish in plan.finishes),
            staggered=bool(bindings.format_of(book, plan).starters),
            warnings=() if key in aired or plan.skipped else tuple(bindings.warnings(view, book, plan)),
            angles=planned_angles(context, plan),
            start=start.get(key),
            move=move.get(key),
            skip=skip.get(key),
            drop=drop.get(key),
            awaiting=tuple(places.words(context.table.state, place) for place in plan.awaiting),
            announced=plan.announcement in announced,
            announce=announce.get(key),
        )
        for key, plan in plans.items()
    }
    return Card(
        episode=episode,
        live=live,
        rows=rows,
        aired=aired,
        waiting=tuple(key for key in plans if key not in aired),
        undo=button_if(context.offer("undo_draft")) if office.draft and office.draft.episode == episode else None,
        expected=tuple(bindings.expected(view, book, episode)),
        likely=tuple(bindings.likely(view, book, episode)),
    )


def _verdict(book: Rulebook, plan: Plan, finish: Finish) -> Verdict:
    winners = next((side for side in plan.sides if finish.winner in side), ())
    # A crowded match may not be won by a pinfall at all, whatever the default says.
    told = bool(winners) and (len(plan.sides) < 3 or finish.method != "pinfall")
    return Verdict(winners, book.method(finish.method).phrase if told else "")
