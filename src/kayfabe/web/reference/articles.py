"""What the reference is made of. None of it holds a cycle, so `gc=False` keeps it out of the collector's pauses."""

from msgspec import Struct

from kayfabe.rules import describe
from kayfabe.rules.book import Rulebook
from kayfabe.rules.describe import CardTier
from kayfabe.rules.schema import AdvanceBox, Move


class Link(Struct, frozen=True, gc=False):
    """`to` is an article's id."""

    to: str
    name: str


class Part(Struct, frozen=True, gc=False):
    """A headed piece of an article."""

    heading: str
    text: str = ""
    items: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    tiers: tuple[CardTier, ...] = ()


class Article(Struct, frozen=True, gc=False):
    id: str
    name: str
    text: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    tiers: tuple[CardTier, ...] = ()
    parts: tuple[Part, ...] = ()


class Chapter(Struct, frozen=True, gc=False):
    id: str
    name: str
    text: str
    articles: tuple[Article, ...]


def said(*texts: str) -> tuple[str, ...]:
    return tuple(filter(None, texts))


def filled(*parts: Part) -> tuple[Part, ...]:
    return tuple(part for part in parts if part.text or part.items or part.links or part.tiers)


def move_article(book: Rulebook, key: str, move: Move, *parts: Part) -> Article:
    card = describe.card(book, move)
    text = said(card.when, card.before, *card.standing)
    return Article(
        f"move-{key}", card.name, text, said(card.roll, card.trigger, *card.tags), card.tiers, filled(*parts)
    )


def move_links(book: Rulebook, *keys: str) -> tuple[Link, ...]:
    return tuple(Link(f"move-{key}", book.moves[key].name) for key in keys if key in book.moves)


def box_words(box: AdvanceBox) -> str:
    """Such as `Learn a move (twice). From any Gimmick.`"""
    times = "" if box.unlimited else f" ({ {1: 'once', 2: 'twice'}.get(box.times, f'{box.times} times') })"
    return f"{box.name}{times}. {box.text}".strip()
