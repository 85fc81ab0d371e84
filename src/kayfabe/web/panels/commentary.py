"""The announcers' latest lines."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from kayfabe.commentary import Call, Commentary
from kayfabe.web.panels import Context, Inputs, Panel

if TYPE_CHECKING:
    from kayfabe.web.live.room import Room

STORY, GLIMPSE = 8, 2
"""How many lines are sent: where Creative is automated they carry the story, and elsewhere the table does."""

_commentaries: "WeakKeyDictionary[Room, Commentary]" = WeakKeyDictionary()


def calls(room: "Room") -> tuple[Call, ...]:
    return _commentaries.setdefault(room, Commentary()).follow(room.table)


def _announcers(context: Context) -> tuple[Call, ...]:
    """Without the table's own lines, which the ticker has."""
    recent = calls(context.room)[-STORY:]
    return tuple(call for call in recent if call.voice != "said" and call.segment == recent[-1].segment)[-GLIMPSE:]


def on_the_phone(context: Context) -> Inputs:
    story = context.show.promotion.auto_creative
    lines = calls(context.room)[-STORY:] if story else _announcers(context)
    return {"calls": lines, "story": story, "shown": context.show.episode.on_air}


def on_the_tv(context: Context) -> Inputs:
    return {"calls": _announcers(context) if context.show.episode.on_air else ()}


COMMENTARY = Panel("commentary", "solo/commentary.html", on_the_phone, shared=True)
TV_COMMENTARY = Panel("commentary", "solo/tv_commentary.html", on_the_tv, shared=True)
