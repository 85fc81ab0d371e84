"""A live screen: who may open it, and the function that says what it shows.

    class Seats(Part, frozen=True):
        locked: bool

    SCREEN = Screen("seats", "Seats", lambda context, before: Seats(context.room.locked), roles=RUNNERS)

It is served at /r/CODE/seats, and drawn by `client/seats/seats.entry.tsx`. After each command the function runs again,
and the socket carries the difference. What everyone may know is not repeated here: every screen also gets `Public`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import SEATED, Role

P = TypeVar("P", bound=Part)


@dataclass(frozen=True, eq=False)
class Screen(Generic[P]):
    name: str
    title: str
    """For the browser's tab, before the promotion's name."""
    build: Callable[[Context, P | None], P]
    """Its second argument is what the screen shows now, or None if it is new."""
    roles: tuple[Role, ...] = SEATED
    body_class: str = ""
    public: bool = False
    """Anyone with the code may open it, and is a spectator whatever cookies they hold."""
    overlays: bool = False
    """With `?overlay`, it may be laid over a stream, whose software adds styles of its own."""
