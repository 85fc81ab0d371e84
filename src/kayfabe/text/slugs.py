"""Ids made from names."""

import re
import unicodedata
from collections.abc import Collection


def slug(name: str, taken: Collection[str], fallback: str) -> str:
    """Such as `big_boot`, or `big_boot_2` if that is taken. `fallback` stands in for a name with no Latin letters."""
    letters = unicodedata.normalize("NFKD", name.lower().replace("'", "")).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", re.sub("^[^a-z]+", "", letters))
    stem = "_".join(words[:5])[:40].rstrip("_") or fallback
    return next(key for n in range(1, len(taken) + 2) if (key := stem if n == 1 else f"{stem}_{n}") not in taken)
