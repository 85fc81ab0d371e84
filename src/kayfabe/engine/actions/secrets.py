"""Marking those of Creative's offers that would give a secret away to someone looking at the screen."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from kayfabe.engine.model.forms import Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State

UNLOGGED = frozenset(("ask_cash_in",))
"""What a player does in secret, and so is not logged when someone does it for them."""
_ALWAYS = frozenset(("use_idea", "early_reveal", "spring_angle"))
"""Actions whose hints tell an On Deck idea, the sealed finish or a planned angle."""
_PRIVATE_NOTES = ("notes", "reason")
_FINISH = ("winner", "method")


def marked(state: State, seat: Seat, offers: Iterable[Offer]) -> list[Offer]:
    """The offers, with `secret` set on those that reveal one. Only Creative's can."""
    if not seat.is_creative:
        return list(offers)
    surprises = {each.id: each.name for each in state.wrestlers.values() if each.hidden}
    return [replace(offer, secret=True) if _tells(state, offer, surprises) else offer for offer in offers]


def _tells(state: State, offer: Offer, surprises: dict[str, str]) -> bool:
    if offer.action in _ALWAYS or (surprises and _names_one(offer, surprises)):
        return True
    return any(_filled_with_secret(state, offer, field) for field in offer.fields if field.default)


def _names_one(offer: Offer, surprises: dict[str, str]) -> bool:
    words = f"{offer.label} {offer.hint} {offer.why_not or ''} {offer.warning}"
    names = (re.escape(name) for name in surprises.values() if name in words)
    return offer.item in surprises or any(re.search(rf"(?<!\w){name}(?!\w)", words) for name in names)


def _filled_with_secret(state: State, offer: Offer, field: Field) -> bool:
    if field.name in _PRIVATE_NOTES:
        return True
    if offer.action == "edit_plan" and field.name.startswith(_FINISH):
        return True
    if offer.action == "rebook" and state.match and state.booked and not state.match.finish:
        return True
    chosen = {"choice": (field.default,), "choices": field.default}.get(field.kind, ())
    if field.kind == "sides":
        chosen = [who for side in field.default for who in side]
    return any(choice.secret and choice.id in chosen for choice in field.choices) if chosen else False
