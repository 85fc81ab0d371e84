"""Reading the pronouns that someone typed."""

import re
from typing import NamedTuple


class Pronouns(NamedTuple):
    """Each field is named for the slot that it fills in a phrase."""

    he: str
    him: str
    his: str
    himself: str


THEY = Pronouns("they", "them", "their", "themself")
"""For one person."""
THEY_ALL = THEY._replace(himself="themselves")

_COMMON = {
    "he": Pronouns("he", "him", "his", "himself"),
    "she": Pronouns("she", "her", "her", "herself"),
    "they": THEY,
    "it": Pronouns("it", "it", "its", "itself"),
}
_USUALLY = {"xe": Pronouns("xe", "xem", "xyr", "xemself"), "ze": Pronouns("ze", "zir", "zir", "zirself")}
_WORD = r"[^\W\d_]+"


def pronouns(typed: str) -> Pronouns | None:
    """From "she/her", "he/they", "xe/xem" or any three forms, as in "ey/em/eir". None for anything else."""
    text = typed.lower()
    first = next(iter(re.findall(_WORD, text)), "")
    if first in _COMMON:
        return _COMMON[first]
    if forms := re.match(rf"\W*({_WORD}) ?/ ?({_WORD}) ?/ ?({_WORD})", text):
        return Pronouns(forms[1], forms[2], forms[3], f"{forms[2]}self")
    return _USUALLY.get(first)
