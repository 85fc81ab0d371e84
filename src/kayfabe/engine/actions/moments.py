"""Ties an offer to its segment or Episode, so that a tap which arrives in a later one is stale.

The offer's id ends with `:@` and the moment. An id without that ending, as the server's own callers write, means now.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from kayfabe.engine.errors import Stale
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.state import State

Span = Literal["segment", "episode"]


def _now(state: State, span: Span) -> str:
    episode = state.episode
    if span == "episode":
        return f"{episode.number}"
    # Undo gives a segment's number to the next one, so the number alone would not tell the two apart.
    if state.match:
        return f"{episode.number}.{episode.segments}.{state.match.id}"
    if segment := episode.segment:
        return ".".join((str(episode.number), str(segment.number), segment.kind, *segment.who[:1]))
    return f"{episode.number}.{episode.segments}"


def stamped(state: State, span: Span | None, offers: Iterable[Offer]) -> Iterable[Offer]:
    if span is None:
        return offers
    moment = _now(state, span)
    return [replace(offer, id=f"{offer.id}:@{moment}") for offer in offers]


def unstamped(offer_id: str) -> str:
    return offer_id.partition(":@")[0]


def check(state: State, span: Span | None, offer_id: str) -> None:
    """Raises `Stale` if the id names another moment."""
    if span and offer_id.partition(":@")[2] not in ("", _now(state, span)):
        raise Stale("Too late: the show has moved on since then. Nothing was done.")
