"""An action pairs the offers that say when something is legal with the function that does it."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from kayfabe.engine.actions.moments import Span
from kayfabe.engine.history.facts import EntryKind
from kayfabe.engine.model.forms import Area, Args, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play

Offers = Callable[[State, Seat], Iterable[Offer]]
Perform = Callable[[Play, Offer, Args], None]

OpenTo = Literal[
    "creative",
    "table",  # Creative or the host
    "wrestler",  # a player who has one
    "anyone",  # but a spectator
]


class Action(NamedTuple):
    name: str
    area: Area
    open_to: OpenTo
    kind: EntryKind
    offers: Offers
    perform: Perform
    one: Callable[[State, Seat, str], Iterable[Offer]] | None
    """The offers for one item, where finding them all would be slow."""
    brief: Offers | None
    """As much of the offers as a screen shows until someone opens them, where the rest is slow to work out."""
    lasts: Span | None
    """The offer goes stale when this span, a segment or an Episode, ends."""

    def admits(self, seat: Seat) -> bool:
        match self.open_to:
            case "creative":
                return seat.kind == "creative"
            case "table":
                return seat.runs_table
            case "wrestler":
                return seat.wrestler is not None
            case "anyone":
                return seat.kind != "spectator"


ACTIONS: dict[str, Action] = {}


def action(
    name: str,
    area: Area,
    open_to: OpenTo,
    offers: Offers,
    kind: EntryKind = "play",
    one: Callable[[State, Seat, str], Iterable[Offer]] | None = None,
    lasts: Span | None = None,
    brief: Offers | None = None,
) -> Callable[[Perform], Perform]:
    """Registers the decorated function as what happens when one of `offers` is answered.

    By default, offers of moves and of play that runs the show go stale when the segment ends.
    """
    if lasts is None and kind == "play" and area in ("moves", "show"):
        lasts = "segment"

    def register(perform: Perform) -> Perform:
        if name in ACTIONS:
            raise ValueError(f"There is already an action called {name!r}.")
        ACTIONS[name] = Action(
            name=name,
            area=area,
            open_to=open_to,
            kind=kind,
            offers=offers,
            perform=perform,
            one=one,
            brief=brief,
            lasts=lasts,
        )
        return perform

    return register
