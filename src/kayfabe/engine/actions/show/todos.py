"""Creative's to-do list."""

from collections.abc import Iterator

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import Clocked, State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import Play
from kayfabe.engine.show import angles


def _dismiss_offers(state: State, seat: Seat) -> Iterator[Offer]:
    return (Offer(f"dismiss:{todo.id}", "dismiss", "Dismiss", str(todo.id)) for todo in state.office.todos)


@action("dismiss", "todo", "creative", _dismiss_offers, "prep")
def _dismiss(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.TodoDone(int(offer.item)))


def _keep_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for todo in state.office.todos:
        if not todo.kept and todo.kind != "book_match":
            yield Offer(f"keep:{todo.id}", "keep", "Keep", str(todo.id), hint="It will outlast this Episode.")


@action("keep", "todo", "creative", _keep_offers, "prep")
def _keep(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.TodoKept(int(offer.item)))


def _stakes_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for todo in state.office.todos:
        if stakes := state.book.stakes.get(todo.stakes):
            form: tuple[Field, ...] = ()
            if stakes.timed:
                form = (fields.number("minutes", "Minutes", 5, 0, 180), fields.number("seconds", "Seconds", 0, 0, 59))
            label = "Record the time" if stakes.timed else "Make it so"
            yield Offer(
                f"settle_stakes:{todo.id}",
                "settle_stakes",
                label,
                item=str(todo.id),
                hint=todo.text,
                fields=form,
                why_not=fields.busy(state),
            )


def clock_words(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@action("settle_stakes", "todo", "creative", _stakes_offers)
def _settle_stakes(play: Play, offer: Offer, args: Args) -> None:
    todo = next(todo for todo in play.state.office.todos if str(todo.id) == offer.item)
    stakes, clock = play.book.stakes[todo.stakes], play.state.promotion.clock
    play.emit(f.TodoDone(todo.id))
    play.label = f"the outcome of {stakes.name}"
    if stakes.timed and todo.who:
        won = Clocked(todo.who, args["minutes"] * 60 + args["seconds"])
        best = min((*clock, won), key=lambda each: each.seconds)
        play.set_promotion(clock=(*clock, won))
        verdict = (
            "That is the time to beat." if best is won else f"The time to beat is still {clock_words(best.seconds)}."
        )
        play.note(f"{play.state.name(won.who)} won in {clock_words(won.seconds)}. {verdict}", won.who)
    else:
        play.emit(f.StakesPaid(todo.stakes, todo.text, todo.losers, todo.match))
        angles.collect_wager(play, todo)
    for who in todo.losers:
        play.push_effects(Cast(who, name=stakes.name, target=todo.who), stakes.losers)


def _close_clock_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.promotion.clock:
        yield Offer("close_clock", "close_clock", "End the Beat the Clock series")


@action("close_clock", "todo", "creative", _close_clock_offers, lasts="episode")
def _close_clock(play: Play, offer: Offer, args: Args) -> None:
    best = min(play.state.promotion.clock, key=lambda each: each.seconds)
    play.note(f"{play.state.name(best.who)} beats the clock, in {clock_words(best.seconds)}.", best.who)
    play.set_promotion(clock=())
    play.label = "the end of the series"
