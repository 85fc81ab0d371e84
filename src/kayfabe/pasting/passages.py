"""Text that remembers where each of its characters was pasted."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec import Struct


class Span(Struct, frozen=True):
    """`text[start:end]` of the pasted text, counted in code points."""

    start: int
    end: int


def pattern(source: str) -> re.Pattern[str]:
    """A pattern that ignores capitals, which PDFs scatter through words."""
    return re.compile(source, re.IGNORECASE | re.ASCII)


@dataclass(frozen=True, slots=True)
class Passage:
    """Tidied text. `origins` holds, for each character, its offset in the pasted text."""

    text: str = ""
    origins: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.text)

    def __getitem__(self, part: slice) -> "Passage":
        return Passage(self.text[part], self.origins[part])

    @property
    def span(self) -> Span:
        return Span(min(self.origins), max(self.origins) + 1) if self else Span(0, 0)

    def strip(self, characters: str = " \n") -> "Passage":
        start = len(self.text) - len(self.text.lstrip(characters))
        return self[start : len(self.text.rstrip(characters))]

    def split(self, separator: re.Pattern[str]) -> Iterator["Passage"]:
        """The parts between separators, stripped, without the empty ones."""
        start = 0
        for found in separator.finditer(self.text):
            if part := self[start : found.start()].strip():
                yield part
            start = found.end()
        if part := self[start:].strip():
            yield part

    def without(self, found: re.Match[str]) -> "Passage":
        return joined([self[: found.start()].strip(" "), self[found.end() :].strip(" ")])


NOTHING = Passage()


def joined(parts: Iterable[Passage], separator: str = " ") -> Passage:
    texts: list[str] = []
    origins: list[int] = []
    for part in filter(None, parts):
        if texts:
            origins += origins[-1:] * len(separator)
        texts.append(part.text)
        origins += part.origins
    return Passage(separator.join(texts), tuple(origins))
