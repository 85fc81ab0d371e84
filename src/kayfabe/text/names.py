"""Shortening ring names."""

import re
from collections.abc import Iterable

_NO_SURNAME = ("Jr.", "Junior", "Sr.", "Man", "Woman", "Boy", "Girl", "Kid", "One")
_PARTICLES = ("Van", "Von", "De", "Del", "La", "Le", "St.", "St")

ARTICLE = re.compile(r"(the|an?|el|la|le|los|las|his|her|their|my) ", re.IGNORECASE)
"""Matches the start of a name that needs no "the" before it."""


def short_name(name: str, others: Iterable[str] = ()) -> str:
    """What a second mention calls someone: "Tanner", "the Duchess".

    A name with no plain surname stays whole, like "El Rayo". So does one whose surname is a word in one of `others`.
    """
    short = _surname(name)
    if short == name or any(short.split()[-1] in other.split() for other in others):
        return name
    return short


def _surname(name: str) -> str:
    words = re.sub(r'[“"][^”"]*[”"]', " ", name).split()
    plain = all(word[0].isupper() and re.fullmatch(r"[^\W\d_]+(['’.-][^\W\d_]*)*", word) for word in words)
    if not plain or not 2 <= len(words) <= 3:
        return name
    last = words[-1]
    if words[0] == "The":
        return f"the {last if len(last) > 3 and last not in _NO_SURNAME else ' '.join(words[1:])}"
    if ARTICLE.match(name) or "The" in words:
        return name
    if words[-2] in _PARTICLES:
        return " ".join(words[-2:])
    return last if len(last) > 2 and not last.isupper() and last not in _NO_SURNAME else name
