"""One line of what happened in a segment, added once it is over. It leads that part of the recap."""

from collections.abc import Iterator
from itertools import islice

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import Account, Aired, State
from kayfabe.engine.play import Play

_MOST_NAMED = 4


def _item(state: State, aired: Aired) -> str:
    return f"{state.episode.number}-{aired.number}"


def _called(state: State, aired: Aired) -> str:
    if aired.label or not aired.who:
        return aired.label or f"Segment {aired.number}"
    if len(aired.who) > _MOST_NAMED:
        return f"{state.name(aired.who[0])} and {len(aired.who) - 1} others"
    return " vs. ".join(" & ".join(map(state.name, side)) for side in aired.sides) or state.names(aired.who)


def _offers(state: State, seat: Seat) -> Iterator[Offer]:
    """Latest first. A player cannot write over Creative's line."""
    for aired in reversed(state.episode.aired):
        account = state.episode.accounts.get(aired.number, Account())
        if seat.runs_table or (seat.wrestler in aired.who and not (account.text and account.who is None)):
            line = Field("line", "text", "What happened?", default=account.text, high=fields.LONGEST_LINE)
            hint = _called(state, aired)
            item = _item(state, aired)
            yield Offer(
                f"recount:{item}", "recount", "Save", item=item, by=seat.wrestler, hint=hint, fields=(line,), edits=True
            )


def _latest_offer(state: State, seat: Seat) -> Iterator[Offer]:
    return islice(_offers(state, seat), 1)


@action("recount", "show", "anyone", _offers, "sheet", brief=_latest_offer)
def _recount(play: Play, offer: Offer, args: Args) -> None:
    state = play.state
    aired = next(each for each in state.episode.aired if _item(state, each) == offer.item)
    if args["line"] != state.episode.accounts.get(aired.number, Account()).text:
        play.emit(f.Recounted(play.next_id(), offer.by, args["line"], state.episode.number, aired.number))
