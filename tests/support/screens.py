"""Screens that follow a table, with no server and no browser."""

import re

import msgspec

from kayfabe.journal import Folder, Key
from kayfabe.web.live.room import Room
from kayfabe.web.panels import Context
from kayfabe.web.panels.drawing import Drawing
from kayfabe.web.panels.log import MOST

LINE = re.compile(r'data-line="(\d+)"')


def room_for(table, entries, folder):
    """Call its `refresh` after each command."""
    folder = Folder(folder)
    with folder.open(code := folder.create(entries)) as journal:
        room = Room(code, journal, None)
    room.table = table
    room.refresh()
    return room


class Follower:
    """`html` is what a browser would hold."""

    def __init__(self, room, screen, seat):
        self.room, self.screen, self.key = room, screen, Key("key", seat, False)
        self.html, self.compared = {}, 0
        self._drawing = Drawing(screen.panels)

    def update(self, **params):
        """Fails if a resting panel differs from that of a screen which has just connected."""
        context = Context(self.room, self.key, params)
        for key, encoded in self._drawing.changes(context).items():
            html = msgspec.json.decode(encoded)
            if key.startswith("+"):
                html = self.html[key := key[1:]].replace(">", f">{html}", 1)
            self.html[key] = html
        shown, told = [int(each) for each in LINE.findall(self.html["log"])], [line.id for line in context.log]
        assert len(shown) >= min(len(told), MOST) and shown == told[::-1][: len(shown)]
        for panel in self.screen.panels:
            if (panel.bearing or panel.held_for) and not (panel.held_for and context.show.waiting.prompt is not None):
                assert self.html[panel.id] == panel.draw(context), panel.id
                self.compared += 1
