"""Advice, prompts and lists for the table. None of it is a rule that the engine runs."""

from functools import cache
from importlib.resources import files

from msgspec import convert

from kayfabe.formats.shipped import read_shipped
from kayfabe.rules.schema import Content
from kayfabe.rules.vocabulary import Basis, EditionId, SegmentKind


class Entry(Content, frozen=True):
    name: str
    text: str


class Family(Content, frozen=True):
    """Manoeuvres of one sort, with the ids of the Gimmicks they suit and what Wrestling usually rolls for them."""

    name: str
    text: str
    gimmicks: tuple[str, ...]
    stats: tuple[Basis, ...]
    manoeuvres: tuple[Entry, ...]


class SegmentType(Content, frozen=True):
    name: str
    text: str
    styles: tuple[str, ...]


class StrokeLevel(Content, frozen=True):
    need: int
    name: str
    text: str


class FirstNightStep(Content, frozen=True):
    name: str
    creative: str
    players: str


class NpwName(Content, frozen=True):
    name: str
    finisher: str


class Handbook(Content, frozen=True):
    families: dict[str, Family]
    agendas: tuple[Entry, ...]
    principles: tuple[Entry, ...]
    reasons_to_end: tuple[Entry, ...]
    what_if: tuple[Entry, ...]
    on_deck: dict[str, Entry]
    segments: dict[SegmentKind, SegmentType]
    tags: tuple[Entry, ...]
    troubles: tuple[Entry, ...]
    stroke: tuple[StrokeLevel, ...]
    stroke_harm: str
    first_night: dict[str, FirstNightStep]
    glossary: dict[str, Entry]
    edition_glossaries: dict[EditionId, dict[str, Entry]]
    """Terms that an edition adds or changes."""
    npws: tuple[NpwName, ...]
    promotions: tuple[str, ...]

    def terms(self, edition: EditionId) -> dict[str, Entry]:
        """The glossary as that edition has it."""
        return self.glossary | self.edition_glossaries.get(edition, {})


@cache
def handbook() -> Handbook:
    return convert(read_shipped(files("kayfabe.rules") / "handbook.yaml"), Handbook)
