"""Changing a wrestler's entrance music."""

import re
from collections.abc import Iterator

from kayfabe.engine.actions.registry import action
from kayfabe.engine.actions.roster import corrections
from kayfabe.engine.errors import Malformed
from kayfabe.engine.model.appearance import THEMES
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play

_FORM = (
    Field("theme", "text", "Theme", hint=f"One of {', '.join(THEMES)}. Empty keeps theirs.", high=16),
    Field("clip", "text", "Stored clip", high=64),
)


def _offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for me in corrections.each_wrestler(state, only):
        if seat.is_creative or me.id == seat.wrestler:
            yield Offer(f"set_music:{me.id}", "set_music", "Set the entrance music", me.id, fields=_FORM)


@action("set_music", "desk", "anyone", _offers, "sheet", _offers)
def _set_music(play: Play, offer: Offer, args: Args) -> None:
    if args["theme"] not in ("", *THEMES):
        raise Malformed(f"The theme must be one of: {', '.join(THEMES)}.")
    if not re.fullmatch("[0-9a-f]*", args["clip"]):
        raise Malformed("That is not the id of a stored clip.")
    me = play.wrestler(offer.item)
    if me.hidden:
        play.kind = "prep"
    play.set_sheet(me.id, theme=args["theme"] or me.theme, clip=args["clip"])
