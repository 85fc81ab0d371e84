"""Screens that follow a table, with no server and no browser."""

import json

import jsonpatch
import msgspec

from kayfabe.journal import Folder, Key
from kayfabe.web.live.context import Context
from kayfabe.web.live.followers import ScreenFollower
from kayfabe.web.live.room import Room
from kayfabe.web.table.public import public


def room_for(table, entries, folder):
    """Call its `refresh` after each command."""
    folder = Folder(folder)
    with folder.open(code := folder.create(entries)) as journal:
        room = Room(code, journal, None)
    room.table = table
    room.refresh()
    return room


def context_of(room, seat=None, **params):
    return Context(room, Key("key", seat, False) if seat else None, params)


def as_json(value):
    return json.loads(msgspec.json.encode(value))


class Browser:
    """`state` is what a browser would hold. It applies patches with a library that is not ours."""

    def __init__(self, room, screen, seat=None, **params):
        self.follower = ScreenFollower(screen, public, "", context_of(room, seat, **params))
        self.state = as_json(self.follower.changes())["snapshot"]

    def update(self):
        """Gives the frame."""
        frame = as_json(self.follower.changes())
        jsonpatch.apply_patch(self.state, frame.get("patch", []), in_place=True)
        return frame
