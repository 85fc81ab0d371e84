"""Entrance music. The themes themselves are in `client/sound`."""

import zlib
from typing import Literal, get_args

Theme = Literal["rock", "doom", "hip_hop", "synth", "lucha", "fanfare", "country", "funk"]
THEMES: tuple[Theme, ...] = get_args(Theme)


def usual_theme(wrestler_id: str) -> Theme:
    """The theme of a wrestler who has not chosen one."""
    return THEMES[zlib.crc32(wrestler_id.encode()) % len(THEMES)]
