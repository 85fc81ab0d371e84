"""Phrases with slots, such as "{a} pins {b}"."""

import re
from collections.abc import Callable, Mapping

_SLOT = re.compile(r"\{(\w+)\}")
_DOUBLE_STOP = re.compile(r"([?!.]”|[?!]|(?<!\.)\.(?=\.(?: |$)))[.!?](?= |$)")


def slots(phrase: str) -> frozenset[str]:
    return frozenset(_SLOT.findall(phrase))


def fill(phrase: str, words: Mapping[str, str] | Callable[[str, str], str]) -> str:
    """Fills each slot once, so a name that looks like a slot stays as it was typed.

    `words` is by slot, and one that it lacks is left alone. Where the word depends on its place, give a function of
    the slot and the phrase before it.
    """
    if callable(words):
        return _SLOT.sub(lambda slot: words(slot[1], phrase[: slot.start()]), phrase)
    return _SLOT.sub(lambda slot: words.get(slot[1], slot[0]), phrase)


def capitalised(text: str) -> str:
    """Changes only the first letter, unlike `str.capitalize`."""
    return text[:1].upper() + text[1:]


def one_stop(text: str) -> str:
    """Drops a sentence's own stop after a name that brings one, as "Timber!" and "Rex Jr." do."""
    return _DOUBLE_STOP.sub(r"\1", text)
