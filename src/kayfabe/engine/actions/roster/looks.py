"""Changing what a wrestler looks like."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions.registry import action
from kayfabe.engine.actions.roster import corrections
from kayfabe.engine.errors import Malformed
from kayfabe.engine.model.appearance import TRAITS
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.play.appearances import appearance_of, own_appearance

# One field of data, since seventeen lists of choices for each wrestler would swell every list of offers.
_FORM = (Field("traits", "data", "Traits to change", hint='Such as {"hair": "mullet", "mask": "none"}.'),)


def _offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for me in corrections.each_wrestler(state, only):
        if seat.is_creative or me.id == seat.wrestler:
            yield Offer(f"set_appearance:{me.id}", "set_appearance", "Change the look", me.id, fields=_FORM)


@action("set_appearance", "desk", "anyone", _offers, "sheet", _offers)
def _set_appearance(play: Play, offer: Offer, args: Args) -> None:
    traits = args["traits"] or {}
    if not isinstance(traits, dict) or not traits.keys() <= TRAITS.keys():
        raise Malformed(f"Give a value for any of these traits: {', '.join(TRAITS)}.")
    for trait, value in traits.items():
        if value not in TRAITS[trait]:
            raise Malformed(f"The trait {trait} must be one of: {', '.join(TRAITS[trait])}.")
    me = play.wrestler(offer.item)
    if me.hidden:
        play.kind = "prep"
    # A lost mask or hair stays stored, so that undo can bring it back, unless they now choose something new.
    shown = appearance_of(me)
    changed = {trait: value for trait, value in traits.items() if value != getattr(shown, trait)}
    play.set_sheet(
        me.id,
        appearance=replace(own_appearance(me), **changed),
        lost_mask=None if "mask" in changed else me.lost_mask,
        lost_hair=None if "hair" in changed else me.lost_hair,
    )
