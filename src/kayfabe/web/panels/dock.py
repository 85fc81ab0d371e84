"""What stays under a player's thumb, and the small things they can do beside their moves."""

from msgspec.structs import replace

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.show.episodes import faces_the_sack
from kayfabe.engine.undo import latest_mover
from kayfabe.web.http.offer_forms import find_offer
from kayfabe.web.panels import Context, Inputs, Panel
from kayfabe.web.panels.bearing import match_terms, steady
from kayfabe.web.panels.moves import thumb_move
from kayfabe.web.panels.prompt import ALARMS


def _thumb(context: Context) -> Offer | None:
    """Put Over for the Announcer, and Interrupt for anyone in the match."""
    show = context.show
    if (match := show.match) is None:
        return None
    if match.announcer == context.me:
        return find_offer(context.table.offers_of(context.seat, "put_over"), "put_over")
    book = context.table.state.book
    if not match.bell or not match.has_in_ring(context.me) or (key := thumb_move(book)) is None:
        return None
    if show.waiting.prompt is not None:
        # In a window it is among the prompt's own buttons.
        why_not = "Wait for the answer." if show.waiting.kind in ALARMS else "Wait for this move to finish."
        return Offer("", "waiting", book.moves[key].name, why_not=why_not)
    return find_offer(context.table.offers_of(context.seat, "move", item=key), "move", key)


@steady
def _latest_mover(context: Context) -> str | None:
    return latest_mover(context.table.entries)


def dock(context: Context) -> Inputs:
    me = context.show.wrestlers.get(context.me or "")
    if me is None or not me.active or not context.show.episode.on_air:
        return {"momentum": None}
    may_undo = context.seat.host or me.id == _latest_mover(context)
    undo = find_offer(context.table.offers_of(context.seat, "undo"), "undo") if may_undo else None
    if undo:
        undo = replace(undo, warning=undo.warning or undo.hint or "Everyone will see that you took it back.")
    return {
        "momentum": me.momentum,
        "audience": me.audience,
        "at_risk": faces_the_sack(context.table.state, me.id),
        "thumb": _thumb(context),
        "undo": undo,
    }


def ringside(context: Context) -> Inputs:
    actions = ("ask_for_finish", "give_mic", "say")
    return {"offers": tuple(offer for each in actions for offer in context.table.offers_of(context.seat, each))}


DOCK = Panel("dock", "panels/dock.html", dock, recurs=True)
RINGSIDE = Panel(
    "ringside", "panels/ringside.html", ringside, bearing=lambda c: (c.me, c.show.episode, match_terms(c)), recurs=True
)
