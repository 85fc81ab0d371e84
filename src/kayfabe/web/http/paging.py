"""Long lists, a page at a time. `templates/kit/pager.html` draws the links."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    """`number` counts from 1 to `last`, and `start` is how many items come before these."""

    items: Sequence[T]
    number: int
    last: int
    start: int
    total: int


def paged(items: Sequence[T], size: int, number: int = 1, *, holding: int | None = None) -> Page[T]:
    """The page nearest to `number`, or the one `holding` the item at that index."""
    last = max(-(-len(items) // size), 1)
    number = min(max(number, 1), last) if holding is None else holding // size + 1
    start = (number - 1) * size
    return Page(items[start : start + size], number, last, start, len(items))


def mentions(text: str, query: str) -> bool:
    text = text.casefold()
    return all(word in text for word in query.casefold().split())
