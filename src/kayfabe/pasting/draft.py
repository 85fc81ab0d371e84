"""What the reader makes of a paste: a pack, where each part of it came from, and what needs a person's review."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from kayfabe.formats.problems import Path
from kayfabe.pasting.passages import Passage, Span
from kayfabe.rules.schema import Pack

LONGEST_NAME, LONGEST_TEXT = 80, 1000

DoubtKind = Literal[
    "rule",  # reads like a rule, and was kept as prose
    "story",  # a result or option with no effect, which may be right
    "assumed",  # the text does not say, and the draft had to
    "left_out",  # is nowhere in the draft
]


class Source(Struct, frozen=True):
    """The text that the thing at `path` in the pack was drafted from."""

    path: Path
    span: Span


class Doubt(Struct, frozen=True):
    """Something to review at `path` in the pack. The path is empty for text that belongs to nothing."""

    kind: DoubtKind
    path: Path
    span: Span
    message: str


class PasteDraft(Struct, frozen=True):
    """`pack` passes the pack checks. `sources` and `doubts` are in the order of the text."""

    pack: Pack
    sources: tuple[Source, ...]
    doubts: tuple[Doubt, ...]


@dataclass
class Notes:
    """Sources and doubts, gathered while reading."""

    sources: list[Source] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def source(self, path: Path, passage: Passage) -> None:
        self.sources.append(Source(path, passage.span))

    def doubt(self, kind: DoubtKind, path: Path, passage: Passage, message: str) -> None:
        self.doubts.append(Doubt(kind, path, passage.span, message))

    def add(self, other: "Notes") -> None:
        self.sources += other.sources
        self.doubts += other.doubts

    def fitted(self, path: Path, passage: Passage, longest: int = LONGEST_TEXT) -> str:
        """The passage as one line of a pack, cut short with a doubt if it is too long."""
        if len(passage.text) > longest:
            self.doubt("left_out", path, passage[longest - 1 :], f"cut short, at the limit of {longest:,} characters")
            return passage.text[: longest - 1].replace("\n", " ") + "…"
        return passage.text.replace("\n", " ")
