"""What stays under a player's thumb while the show is on the air."""

from msgspec.structs import replace

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.show.episodes import faces_the_sack
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.solo.pacing import in_highlights
from kayfabe.web.table.buttons import Button, button
from kayfabe.web.table.moves import thumb_move
from kayfabe.web.table.prompt import ALARMS


class Payment(Part, frozen=True):
    id: str
    label: str
    warning: str


class Dock(Part, frozen=True):
    at_risk: bool
    """Of being fired when the Episode ends."""
    thumb: Button | None
    """Put Over for the Announcer. For anyone in the match, the end of their entrance, and later Interrupt."""
    payments: tuple[Payment, ...]
    """The ways to pay for it, if there is more than one."""
    undo: Button | None


def dock(context: Context) -> Dock | None:
    me = context.show.wrestlers.get(context.me or "")
    if me is None or not me.active or not context.show.episode.on_air:
        return None
    thumb = _thumb(context)
    pay = thumb.field("pay") if thumb else None
    return Dock(
        at_risk=faces_the_sack(context.table.state, me.id),
        thumb=button(thumb) if thumb else None,
        payments=tuple(Payment(each.id, each.label, each.hint) for each in pay.choices if each.why_not is None)
        if pay
        else (),
        undo=_undo(context),
    )


def _undo(context: Context) -> Button | None:
    """The Undo button. It is under the thumb, so it always asks first."""
    if (undo := context.offer("undo")) is None:
        return None
    return replace(button(undo), warning=undo.warning or undo.hint or "Everyone will see that you took it back.")


def _thumb(context: Context) -> Offer | None:
    show = context.show
    if (match := show.match) is None:
        return None
    if match.announcer == context.me:
        # In highlights no roll stays open long enough to answer.
        return None if in_highlights(context.room) else context.offer("put_over")
    if not match.bell:
        return context.offer("next_entrance")
    if not match.has_in_ring(context.me) or (key := thumb_move(context.book)) is None:
        return None
    if context.resolving:
        # In a window it is among the prompt's own buttons.
        why_not = "Wait for the answer." if show.waiting.kind in ALARMS else "Wait for this move to finish."
        return Offer("", "waiting", context.book.moves[key].name, why_not=why_not)
    return context.offer("move", key)
