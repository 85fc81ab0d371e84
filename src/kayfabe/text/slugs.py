"""Ids and file names made from names. Programs rely on the ids, so neither way of making them may change."""

import re
import unicodedata
from collections.abc import Container
from itertools import count


def slug(name: str, taken: Container[str], fallback: str) -> str:
    """An id for content, such as `big_boot`. `fallback` stands in for a name with no Latin letters."""
    words = re.findall("[a-z0-9]+", re.sub("^[^a-z]+", "", _ascii(name.lower().replace("'", ""))))
    return _numbered("_".join(words[:5])[:40].rstrip("_") or fallback, taken)


def short_slug(name: str, taken: Container[str], prefix: str) -> str:
    """An id for a wrestler, a team or a title. `prefix` goes before one that would not begin with a letter."""
    stem = re.sub(r"[^a-z0-9]+", "_", _ascii(name).lower()).strip("_")[:24].rstrip("_")
    return _numbered(stem if stem[:1].isalpha() else f"{prefix}{stem}", taken)


def episode_stem(promotion: str, number: int) -> str:
    """Such as `rust-belt-episode-3`: the start of a file name that is safe in a header, and on any disk."""
    return f"{short_slug(promotion, (), 'promotion').replace('_', '-')}-episode-{number}"


def _ascii(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


def _numbered(stem: str, taken: Container[str]) -> str:
    """The stem if it is free, or else the first of `stem_2`, `stem_3` and so on that is."""
    return next(key for n in count(1) if (key := stem if n == 1 else f"{stem}_{n}") not in taken)
