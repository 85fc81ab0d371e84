"""Phrases with slots, such as "{a} pins {b}"."""

import re
from collections.abc import Callable, Mapping

_SLOT = re.compile(r"\{(\w+)\}([.!?](?= |$))?")
_OWN_STOP = ("?", "!", "?”", "!”", ".”")


def slots(phrase: str) -> frozenset[str]:
    return frozenset(slot[1] for slot in _SLOT.finditer(phrase))


def fill(phrase: str, words: Mapping[str, str] | Callable[[str, str], str]) -> str:
    """Fills each slot once, so a name that looks like a slot stays as it was typed.

    `words` is by slot, and one that it lacks is left alone. Where the word depends on its place, give a function of
    the slot and the phrase before it. A word that brings its own stop, as "Timber!" does, is not given a second.
    """

    def filled(slot: re.Match[str]) -> str:
        name, stop = slot[1], slot[2] or ""
        word = words(name, phrase[: slot.start()]) if callable(words) else words.get(name, f"{{{name}}}")
        return word if word.endswith((*_OWN_STOP, stop)) else word + stop

    return _SLOT.sub(filled, phrase)


def capitalised(text: str) -> str:
    """Changes only the first letter, unlike `str.capitalize`."""
    return text[:1].upper() + text[1:]
