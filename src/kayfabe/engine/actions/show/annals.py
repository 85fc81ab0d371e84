"""Corrections to the history, which change no number in play.

The state holds no past, so the season's pages check a correction before they send it. The history ignores one that
names something which never happened.
"""

from collections.abc import Iterator

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.match import NO_CONTEST, Result
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import final_bell

LONGEST_RECAP = 50_000
MOST_DEFENCES = 9999


def _everyone(state: State) -> tuple[Choice, ...]:
    """Choices of every wrestler, including those who have left the promotion."""
    return fields.people(state, (each.id for each in state.wrestlers.values() if not each.hidden))


def _serial(state: State, name: str, label: str) -> Field:
    return Field(name, "number", label, required=True, low=1, high=state.serial)


def _strike_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.serial:
        warning = "Strike this line from the log, the recaps and every export? It cannot be brought back."
        yield Offer("strike", "strike", "Strike a line", fields=(_serial(state, "line", "Line"),), warning=warning)


@action("strike", "desk", "table", _strike_offers, "sheet")
def _strike(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.LineStruck(args["line"]))


def _result_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.serial and state.episode.number:
        everyone = _everyone(state)
        form = (
            _serial(state, "match", "Match"),
            fields.some_of("winners", "Winners", everyone, hint="Nobody, for a no contest."),
            fields.one_of("method", "How", fields.named(state.book.methods)),
            fields.maybe("title", "The title that was at stake", fields.named(state.titles)),
            fields.some_of("holders", "Who holds it now", everyone),
            fields.some_of("stakes", "Forfeits that this leaves owing", fields.named(state.book.stakes)),
            fields.some_of("losers", "Who owes them", everyone),
        )
        yield Offer("amend_result", "amend_result", "Amend a result", fields=form)


@action("amend_result", "desk", "table", _result_offers, "sheet")
def _amend_result(play: Play, offer: Offer, args: Args) -> None:
    if play.state.match and play.match.id == args["match"]:
        raise Illegal("That match is still running.")
    if args["winners"] and args["method"] == NO_CONTEST:
        raise Illegal("A no contest has no winner. Choose another way to win, or choose nobody.")
    match, winners, losers, title = args["match"], args["winners"], args["losers"], args["title"]
    if args["stakes"] and (not winners or not losers or set(winners) & set(losers)):
        raise Illegal("A forfeit needs a winner, and someone else to owe it.")
    method = args["method"] if winners else NO_CONTEST
    play.emit(f.ResultAmended(match, winners, method, title))
    play.correct("A past result has been amended.")
    if title and set(args["holders"]) != set(play.state.titles[title].holders):
        play.emit(f.TitleWon(title, args["holders"]))
    final_bell.raise_stakes(play, Result(match, (winners, losers), winners, method, stakes=args["stakes"]))


def _reign_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.titles:
        form = (
            fields.one_of("title", "Title", fields.named(state.titles)),
            Field("key", "text", "Reign", high=40, hint="Empty, to enter one from before Kayfabe."),
            fields.some_of("holders", "Held by", _everyone(state)),
            Field("names", "text", "Held by", high=120, hint="For holders who were never on the roster."),
            Field("began", "text", "Began", high=fields.LONGEST_NAME),
            Field("ended", "text", "Ended", high=fields.LONGEST_NAME),
            fields.number("defences", "Defences", 0, -MOST_DEFENCES, MOST_DEFENCES, "Beyond those played here."),
            fields.line("note", "Note"),
            fields.number("place", "Place in the lineage", 0, 0, 9999, "Only for a reign from before Kayfabe."),
            fields.flag("removed", "Leave it out of the lineage"),
        )
        yield Offer("save_reign", "save_reign", "Enter or amend a reign", fields=form)


@action("save_reign", "desk", "table", _reign_offers, "sheet")
def _save_reign(play: Play, offer: Offer, args: Args) -> None:
    if not args["key"]:
        if not args["holders"] and not args["names"]:
            raise Illegal("Say who held the title.")
        args |= {"key": f"before-{play.next_id()}", "place": args["place"] or 9999}
    play.emit(f.ReignSaved(**args))


def _recap_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if latest := state.episode.number:
        form = (
            Field("episode", "number", "Episode", default=latest, low=1, high=latest),
            Field("text", "long_text", "The recap", high=LONGEST_RECAP, hint="Empty goes back to the written one."),
        )
        yield Offer("edit_recap", "edit_recap", "Edit a recap", fields=form)


@action("edit_recap", "desk", "table", _recap_offers, "sheet")
def _edit_recap(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.RecapEdited(args["episode"], args["text"]))
