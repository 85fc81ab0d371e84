"""Saying what is wrong with a file, and where."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

MOST_PROBLEMS = 50

Path = tuple[str | int, ...]
"""Keys and list positions, from the top of a document down."""


class Problem(NamedTuple):
    """`line` counts from 1, and is 0 when the data came from no file."""

    line: int
    message: str
    path: Path = ()

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


class FileError(Exception):
    """A file that cannot be used, with the first `MOST_PROBLEMS` reasons in line order."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line))[:MOST_PROBLEMS]
        super().__init__("\n".join(map(str, self.problems)))


def refusal(message: str, line: int = 0) -> FileError:
    """The error to raise for a file with one problem."""
    return FileError([Problem(line, message)])


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A question such as `did you mean momentum?`, or nothing when no known word is close."""
    folded = {each.casefold(): each for each in known}
    close = get_close_matches(word[:100].casefold(), folded, n=1, cutoff=0.7)
    return f"did you mean {folded[close[0]]}?" if close else ""


def unknown(word: str, what: str, known: Iterable[str]) -> str:
    """Says that `word` is no known `what`, and offers the nearest or, when they are few, all of them."""
    known = list(known)
    advice = did_you_mean(word, known) or (f"use one of {', '.join(known)}" if 0 < len(known) <= 16 else "")
    return f"unknown {what} {shown(word)}: {advice}" if advice else f"unknown {what} {shown(word)}"


def shown(text: str) -> str:
    """A user's word, short and on one line, fit for a message."""
    clean = "".join(letter if letter.isprintable() else "?" for letter in text[:60])
    return (clean if re.fullmatch(r"[\w:.+-]+", clean) else f'"{clean}"') + ("…" if len(text) > 60 else "")
