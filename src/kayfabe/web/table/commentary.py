"""What the announcers have said in a room."""

from weakref import WeakKeyDictionary

from kayfabe.commentary import Call, Commentary, announcers_speak
from kayfabe.web.live.room import Room

LATEST = 8

_commentaries: WeakKeyDictionary[Room, Commentary] = WeakKeyDictionary()


def calls(room: Room) -> tuple[Call, ...]:
    """All of this Episode's commentary."""
    if (commentary := _commentaries.get(room)) is None:
        commentary = _commentaries[room] = Commentary()
    return commentary.follow(room.table)


def latest_calls(room: Room) -> tuple[Call, ...]:
    """While a player has the mic the announcers' last line would go stale, so only the table's own lines are left."""
    latest = calls(room)[-LATEST:]
    return latest if announcers_speak(room.table.state) else tuple(call for call in latest if call.voice == "said")
