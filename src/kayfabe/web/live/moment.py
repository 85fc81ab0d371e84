"""What is worked out once for all of a room's sockets, between one change and the next."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar, TypeVarTuple

import msgspec

from kayfabe.engine.history.facts import Entry
from kayfabe.engine.model.seats import SPECTATOR
from kayfabe.engine.table import Table
from kayfabe.engine.views import Show
from kayfabe.engine.views.log import Line
from kayfabe.web.live.diff import diff
from kayfabe.web.live.events import events_of

T = TypeVar("T")
Args = TypeVarTuple("Args")

_encode = msgspec.json.Encoder().encode


class Moment:
    def __init__(self, table: Table, cause: Entry | None = None) -> None:
        """`cause` is the entry that led here, if a command did."""
        self._table = table
        self.cause = cause
        self._built: dict[Hashable, Any] = {}
        self._patches: dict[tuple[int, int], tuple[bytes, object, object]] = {}

    @cached_property
    def show(self) -> Show:
        return self._table.view(SPECTATOR).show

    @cached_property
    def log(self) -> tuple[Line, ...]:
        return tuple(self._table.log())

    @cached_property
    def events(self) -> bytes:
        """What the room has just seen happen, as a JSON array. Empty if nothing."""
        events = events_of(self.cause, self._table.state) if self.cause else ()
        return _encode(events) if events else b""

    def once(self, key: Hashable, build: Callable[[], T]) -> T:
        """What `build` gives, or gave to whoever asked first with the same key."""
        if key not in self._built:
            self._built[key] = build()
        built: T = self._built[key]
        return built

    def patch(self, old: object, new: object, path: str) -> bytes:
        """The operations that turn one into the other, as the items of a JSON array."""
        if old is new:
            return b""
        if (known := self._patches.get(pair := (id(old), id(new)))) is None:
            # Both are kept with the patch, so that their ids cannot be reused.
            known = self._patches[pair] = _encode(diff(old, new, path))[1:-1], old, new
        return known[0]

    def drop_patches(self) -> None:
        """Lets go of the screens that the patches were made from, once every socket has had its own."""
        self._patches.clear()


class Memo:
    """Calls a pure function again only when its arguments have changed.

    The function sees nothing but its arguments, so its result cannot go stale. While they stay equal the result is the
    same object, at which a diff stops.
    """

    def __init__(self) -> None:
        self._latest: dict[Hashable, tuple[tuple[Any, ...], Any]] = {}

    def __call__(self, function: Callable[[*Args], T], *args: *Args, key: Hashable = None) -> T:
        """`key` tells apart the subjects of one function, such as wrestlers. The latest call for each is kept."""
        latest = self._latest.get(slot := (function, key))
        result: T = latest[1] if latest and latest[0] == args else function(*args)
        self._latest[slot] = args, result
        return result
