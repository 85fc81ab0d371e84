"""The announcers' latest lines."""

from kayfabe.commentary import Call
from kayfabe.web.panels import Context, Inputs, Panel
from kayfabe.web.table.commentary import calls

STORY, GLIMPSE = 8, 2
"""How many lines are sent: where Creative is automated they carry the story, and elsewhere the table does."""


def _announcers(context: Context) -> tuple[Call, ...]:
    """Without the table's own lines, which the ticker has."""
    recent = calls(context.room)[-STORY:]
    return tuple(call for call in recent if call.voice != "said" and call.segment == recent[-1].segment)[-GLIMPSE:]


def on_the_tv(context: Context) -> Inputs:
    return {"calls": _announcers(context) if context.show.episode.on_air else ()}


TV_COMMENTARY = Panel("commentary", "solo/tv_commentary.html", on_the_tv, shared=True)
