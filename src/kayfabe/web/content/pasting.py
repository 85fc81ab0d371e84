"""Pasted text as a draft for the editor."""

import secrets
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from kayfabe.formats.problems import Path
from kayfabe.pasting.draft import Doubt, DoubtKind
from kayfabe.pasting.reader import read_paste
from kayfabe.rules.book import Rulebook, rulebook
from kayfabe.rules.editing import NEW, Draft, Packs, Section, plain
from kayfabe.rules.schema import Gimmick, Pack
from kayfabe.rules.vocabulary import EditionId
from kayfabe.text.lists import listed
from kayfabe.text.phrases import capitalised
from kayfabe.text.plurals import counted
from kayfabe.web.content.drafts import pointed_at

_LONGEST_QUOTE = 200


class Stretch(NamedTuple):
    """Part of the text, in code points."""

    start: int
    end: int


class Query(Struct):
    """Something to review at `path` in the draft's content. The path is empty for text that belongs to nothing."""

    kind: DoubtKind
    path: Path
    span: Stretch
    quote: str
    message: str


class Pasted(Struct):
    """`roots` are the Gimmicks, and the moves that belong to none. `sources` are by `section.key`."""

    draft: Draft
    roots: list[tuple[Section, str]]
    sources: dict[str, Stretch]
    doubts: list[Query]
    summary: str


def pasted(text: str, packs: Packs, edition: EditionId) -> Pasted:
    """Reads the text into a draft. Ids are made on saving, so that they follow corrected names and replace nothing."""
    read = read_paste(text, packs, edition)
    pack = read.pack
    found = [*(("gimmicks", key) for key in pack.gimmicks), *(("moves", key) for key in pack.moves)]
    keys: dict[Path, str] = {entry: f"{NEW}{number}" for number, entry in enumerate(found, 1)}
    moves = {key: keys["moves", key] for key in pack.moves}
    content = {
        "gimmicks": {keys["gimmicks", key]: _listing(each, moves) for key, each in pack.gimmicks.items()},
        "moves": {moves[key]: pointed_at(plain(each), key, moves[key]) for key, each in pack.moves.items()},
    }
    held = {
        key for each in pack.gimmicks.values() for key in (*each.moves, *each.optional, each.finisher, each.injured)
    }
    roots: list[tuple[Section, str]] = [("gimmicks", key) for key in content["gimmicks"]]
    roots += [("moves", new) for key, new in moves.items() if key not in held]

    sources: dict[str, Stretch] = {}
    for source in read.sources:
        if source.path[:2] in keys:
            entry, span = f"{source.path[0]}.{keys[source.path[:2]]}", source.span
            start, end = sources.get(entry, (span.start, span.end))
            sources[entry] = Stretch(min(start, span.start), max(end, span.end))
    counts = [counted(len(each), noun) for noun, each in (("Gimmick", pack.gimmicks), ("move", moves)) if each]
    return Pasted(
        Draft(*roots[0], content, id=secrets.token_hex(8), pasted=True),
        roots,
        sources,
        [
            *_namesakes(pack, keys, sources, rulebook(packs, edition)),
            *(_query(each, text, keys) for each in read.doubts),
        ],
        f"Drafted {listed(counts)}.",
    )


def _namesakes(pack: Pack, keys: dict[Path, str], sources: dict[str, Stretch], book: Rulebook) -> Iterator[Query]:
    """A query for each entry whose name is already in use, as when a sheet is pasted twice."""
    taken = {each.name.casefold() for each in book.gimmicks.values()}
    for key, gimmick in pack.gimmicks.items():
        if gimmick.name.casefold() in taken:
            new = keys["gimmicks", key]
            start = sources[f"gimmicks.{new}"].start
            message = "This table has a Gimmick of that name already, and will have both."
            yield Query("assumed", ("gimmicks", new, "name"), Stretch(start, start), gimmick.name, message)


def _listing(gimmick: Gimmick, moves: dict[str, str]) -> dict[str, Any]:
    data: dict[str, Any] = plain(gimmick)
    for field in ("moves", "optional", "finisher", "injured"):
        if named := data.get(field):
            data[field] = moves.get(named, named) if isinstance(named, str) else [moves[key] for key in named]
    return data


def _query(doubt: Doubt, text: str, keys: dict[Path, str]) -> Query:
    span = Stretch(doubt.span.start, doubt.span.end)
    quote = " ".join(text[span.start : min(span.end, span.start + _LONGEST_QUOTE)].split())
    path = (doubt.path[0], keys[doubt.path[:2]], *doubt.path[2:]) if doubt.path[:2] in keys else ()
    cut = "…" if span.end - span.start > _LONGEST_QUOTE else ""
    return Query(doubt.kind, path, span, quote + cut, f"{capitalised(doubt.message)}.")
