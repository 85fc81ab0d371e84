"""Telling what kind of file something is, and summing it up for `kayfabe check`."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple

import msgspec

from kayfabe.cli.files import open_file, read_file
from kayfabe.engine.actions.roster.imports import new_sheet
from kayfabe.engine.model.state import Promotion, State
from kayfabe.formats import grids
from kayfabe.formats.clips import is_clip
from kayfabe.formats.problems import FileError, Problem
from kayfabe.formats.yamlfile import MOST_BYTES, read_documents
from kayfabe.formats.zips import is_zip
from kayfabe.rules.checking import read_pack
from kayfabe.rules.editing import SECTIONS
from kayfabe.rules.schema import Pack
from kayfabe.rules.vocabulary import FIRST, STATS
from kayfabe.scripting.reading import read_scripts
from kayfabe.transfer import promotions
from kayfabe.transfer.columns import has_roster_header
from kayfabe.transfer.roster_reading import read_roster

Kind = Literal["pack", "roster", "script", "export"]

_BY_SUFFIX: dict[str, Kind] = {".kayfabe": "export", ".yaml": "pack", ".yml": "pack", ".json": "pack"}
_SECTIONS = (*SECTIONS, "stats")


class Report(NamedTuple):
    file: Path
    kind: Kind | None
    summary: Sequence[str] = ()
    details: dict[str, Any] = {}
    notices: Sequence[Problem] = ()
    problems: Sequence[Problem] = ()


def inspect(file: Path, pack_files: list[Path]) -> Report:
    packs: tuple[Pack, ...] = ()
    for each in pack_files:
        try:
            packs += (read_pack(read_file(each, MOST_BYTES), packs),)
        except FileError as error:
            return Report(each, "pack", problems=error.problems)
    state = State(Promotion(edition=next((each.rules for each in packs if each.rules), FIRST)), packs=packs)
    kind: Kind | None = None
    try:
        with open_file(file, promotions.MOST_BYTES) as opened:
            if promotions.is_export(opened):
                kind = "export"
                return _export(file, opened)
            opened.seek(0)
            data = opened.read(max(MOST_BYTES, grids.MOST_BYTES) + 1)
        kind = _kind(file, data, state)
        if kind == "export":
            return _export(file, data)
        return {"pack": _pack, "roster": _roster, "script": _script}[kind](file, data, state)
    except FileError as error:
        return Report(file, kind, problems=error.problems)


def _kind(file: Path, data: bytes, state: State) -> Kind:
    """The kind of file, judged by what it holds. Its name decides only if it is too broken to tell."""
    named = _BY_SUFFIX.get(file.suffix.lower(), "roster")
    if is_zip(data):
        return "export" if named == "export" else "roster"
    with suppress(FileError):
        keys = {key for each in read_documents(data) if isinstance(each.data, dict) for key in each.data}
        if keys & {"steps", "wrestlers"}:
            return "script"
        if keys & {"id", "format", *_SECTIONS}:
            return "pack"
    if has_roster_header(data, state.book):
        return "roster"
    if b"\nsteps:" in data:
        return "script"
    return "pack" if b"\nformat:" in b"\n" + data or b'"format":' in data else named


def _count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"


def _roster(file: Path, data: bytes, state: State) -> Report:
    roster, book = read_roster(data, state), state.book
    summary = [f"A roster of {_count(len(roster.recruits), 'wrestler')}:"]
    wrestlers = []
    for recruit in roster.recruits.values():
        sheet = new_sheet(book, recruit)
        wrestlers.append({name: getattr(sheet, name) for name in ("name", "role", "npw", *STATS, "audience")})
        parts = [
            "NPW" if sheet.npw else f"played by {recruit.player or 'nobody yet'}",
            *([book.gimmicks[sheet.gimmick].name] if sheet.gimmick else []),
            book.roles[sheet.role].name,
            *(f"{book.labels[stat]} {getattr(sheet, stat):+}" for stat in STATS if not sheet.npw),
            f"Audience {sheet.audience}",
        ]
        summary.append(f"  {sheet.name}: {', '.join(parts)}")
    return Report(file, "roster", summary, {"wrestlers": wrestlers}, roster.notices)


def _pack(file: Path, data: bytes, state: State) -> Report:
    pack = read_pack(data, state.packs)
    summary = [f"A pack: {pack.name} ({pack.id})"]
    for section in _SECTIONS:
        replaced = state.book.labels if section == "stats" else getattr(state.book, section)
        names = [
            getattr(each, "name", each) + (f" (replaces {key})" if key in replaced else "")
            for key, each in getattr(pack, section).items()
        ]
        if names:
            summary.append(f"  {section.replace('_', ' ').capitalize()}: {', '.join(map(str, names))}")
    return Report(file, "pack", summary, {"pack": msgspec.to_builtins(pack)})


def _script(file: Path, data: bytes, state: State) -> Report:
    scripts = read_scripts(data, file.parent)
    summary = [f"  {each.title or 'Untitled'}: {_count(len(each.steps), 'step')}" for each in scripts]
    details = {"scripts": [{"title": each.title, "steps": len(each.steps)} for each in scripts]}
    return Report(file, "script", [f"{_count(len(scripts), 'show script')}, for `kayfabe run`:", *summary], details)


def _export(file: Path, source: IO[bytes] | bytes) -> Report:
    _, blobs, _, state, length = promotions.read_export(source)
    counts = {"episodes": state.episode.number, "wrestlers": len(state.wrestlers), "players": len(state.players)}
    clips = sum(map(is_clip, blobs.values()))
    counts |= {"packs": len(state.packs), "portraits": len(blobs) - clips, "clips": clips}
    parts = [_count(number, name.removesuffix("s").replace("episode", "Episode")) for name, number in counts.items()]
    summary = [f"An exported promotion: {state.promotion.name}", f"  {', '.join(parts)}"]
    promotion = {"name": state.promotion.name, **counts, "entries": length}
    return Report(file, "export", summary, {"promotion": promotion})
