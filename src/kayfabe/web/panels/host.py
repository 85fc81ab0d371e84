"""At a table with an automated Creative: each player's cue, and the host's controls."""

from kayfabe.web.panels import Context, Inputs, Panel
from kayfabe.web.panels.bearing import setting
from kayfabe.web.solo import pacing


def bots(context: Context) -> Inputs:
    """For a human Creative who has given a wrestler to a bot."""
    pause = (
        next(iter(context.table.offers_of(context.seat, "pause_bots")), None) if context.show.episode.on_air else None
    )
    return {"pause": pause, "mood": pacing.mood(context.room), "room_code": context.room.code}


BOTS = Panel("cue", "solo/bots.html", bots, bearing=lambda c: (setting(c), pacing.mood(c.room)), recurs=True)
