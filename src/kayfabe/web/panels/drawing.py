"""Keeps a screen's panels up to date, with as little work as their `Panel`s allow.

Sent HTML is not kept: a copy for every socket would be most of our memory.
"""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
from msgspec import Raw

from kayfabe.web.panels import Context, Panel

if TYPE_CHECKING:
    from kayfabe.web.live.room import Room

Changes = dict[str, Raw]
"""Panels' HTML by their ids, already in JSON. Under "+ID" is HTML to put first inside that panel."""

_encode = msgspec.json.Encoder().encode
_pack = msgspec.msgpack.Encoder(enc_hook=repr).encode
_UNDRAWN = object()


class _Group(NamedTuple):
    """Panels that rest and are held together, so that one look does for them all. Each comes with its place."""

    bearing: Callable[[Context], object] | None
    held_for: Callable[[Context], object] | None
    panels: list[tuple[int, Panel]]


@cache
def _grouped(panels: tuple[Panel, ...]) -> tuple[_Group, ...]:
    groups: dict[object, _Group] = {}
    for place, panel in enumerate(panels):
        kind = panel.bearing, panel.held_for
        groups.setdefault(kind, _Group(*kind, [])).panels.append((place, panel))
    return tuple(groups.values())


@cache
def _parted(panels: tuple[Panel, ...]) -> tuple[tuple[Panel, ...], tuple[Panel, ...]]:
    return tuple(panel for panel in panels if panel.shared), tuple(panel for panel in panels if not panel.shared)


class _Panels:
    """What some panels were last drawn from."""

    def __init__(self, panels: tuple[Panel, ...]) -> None:
        self._groups = _grouped(panels)
        self._bearings: list[object] = [None] * len(self._groups)
        self._subjects: list[object] = [_UNDRAWN] * len(self._groups)
        self._inputs: list[Any] = [None] * len(panels)
        self._digests = [0] * len(panels)

    def changes(self, context: Context) -> Changes:
        changed = {}
        resolving = context.show.waiting.prompt is not None
        for group, (bearing, held_for, panels) in enumerate(self._groups):
            now = None
            if held_for and resolving:
                if self._subjects[group] == held_for(context):
                    continue
            elif bearing and (now := bearing(context)) is not None and now == self._bearings[group]:
                continue
            for place, panel in panels:
                inputs, before = panel.inputs(context), self._inputs[place]
                # A resting panel's inputs are large and seldom compared, so a digest stands for them.
                if (kept := inputs if now is None else hash(_pack(inputs))) == before:
                    continue
                added = panel.addition(before, inputs) if panel.addition and before else None
                html = _encode(panel.html(context.room.code, added or inputs))
                if added or hash(html) != self._digests[place]:
                    changed[f"+{panel.id}" if added else panel.id] = Raw(html)
                self._inputs[place], self._digests[place] = kept, hash(html)
            self._bearings[group], self._subjects[group] = now, held_for and held_for(context)
        return changed


class SharedPanel:
    """One that is the same for everyone in a room, and so is drawn once a moment."""

    def __init__(self, panel: Panel) -> None:
        self._drawn = _Panels((panel,))
        self.version = 0
        self.change: Changes = {}
        """What made this version out of the last, if that happened in this moment."""

    def catch_up(self, spectator: Context) -> None:
        self.change = self._drawn.changes(spectator)
        self.version += bool(self.change)


def _catch_up(room: "Room", panels: tuple[Panel, ...]) -> None:
    if panels not in (done := room.moment.worked_out):
        spectator = Context(room, None, {})
        for panel in (each for each in panels if each not in done):
            (room.shared.get(panel) or room.shared.setdefault(panel, SharedPanel(panel))).catch_up(spectator)
        done.update(panels, [panels])


class Drawing:
    """One screen in one browser."""

    def __init__(self, panels: tuple[Panel, ...]) -> None:
        self._shared, own = _parted(panels)
        self._own = _Panels(own)
        self._versions = [0] * len(self._shared)

    def changes(self, context: Context) -> Changes:
        """The panels whose HTML differs from when it was last asked."""
        changed, room = self._own.changes(context), context.room
        _catch_up(room, self._shared)
        for place, panel in enumerate(self._shared):
            shared = room.shared[panel]
            if behind := shared.version - self._versions[place]:
                in_step = behind == 1 and shared.change
                changed |= shared.change if in_step else {panel.id: Raw(_encode(panel.draw(context)))}
                self._versions[place] = shared.version
        return changed
