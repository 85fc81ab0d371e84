"""How a search's words are read. The page does the same with these, as someone types."""

import re

ALIASES = {
    "dq": "disqualification",
    "battle royal": "regal wrangle",
    "battle royale": "regal wrangle",
    "rumble": "regal wrangle",
    "countout": "count out",
    "kickout": "kick out",
    "deathmatch": "death match",
    "gm": "creative",
    "npc": "npw",
    "xp": "advance",
}
"""What fans and other games say, and this game's word for it."""
ENDING = r"(\w{4})(?:ies|ied|ing|es|ed|s|y)\b"
"""All but its group is dropped from each word, so that "injuries" finds "injury" and "injured"."""


def widened(query: str) -> str:
    words = " ".join(query.casefold().split())
    for alias in sorted(ALIASES, key=len, reverse=True):
        words = re.sub(rf"\b{alias}s?\b", ALIASES[alias], words)
    return re.sub(ENDING, r"\1", words)
