"""The stories that an automated Creative tells: the files in `shapes`, and the loose scenes in `stock.yaml`."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import get_args

from msgspec import convert

from kayfabe.formats.shipped import read_shipped
from kayfabe.rules.stories.schema import ChapterId, Scene, Shape, Stock


@cache
def shapes() -> dict[str, Shape]:
    found: dict[str, Shape] = {}
    for file in sorted((files(__name__) / "shapes").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".yaml"):
            found |= convert(read_shipped(file), dict[str, Shape])
    return found


@cache
def stock() -> Stock:
    return convert(read_shipped(files(__name__) / "stock.yaml"), Stock)


def of_chapter(shape: str, chapter: ChapterId, part: str) -> dict[str, Scene]:
    """The scenes that could come `before` or `after` its match, by key."""
    night = shapes()[shape].chapter(chapter)
    found = night.before if part == "before" else night.after
    return {f"{shape}.{chapter}.{part}.{place}": scene for place, scene in enumerate(found)}


def of_pool(pool: str) -> dict[str, Scene]:
    return {f"{pool}.{name}": scene for name, scene in stock().pools[pool].items()}


@cache
def scenes() -> dict[str, Scene]:
    """Every scene, by the key that the journal stores."""
    return {key: scene for some in _all() for key, scene in some.items()}


def _all() -> Iterator[dict[str, Scene]]:
    yield from map(of_pool, stock().pools)
    for shape in shapes():
        for chapter in get_args(ChapterId):
            yield from (of_chapter(shape, chapter, part) for part in ("before", "after"))
