"""The JSON API for whole packs: listing, exporting and importing them. Deleting one is the offer `delete_pack`."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec
from litestar import Response, get, post
from litestar.datastructures import UploadFile
from litestar.enums import RequestEncodingType
from litestar.params import Body, FromPath, FromQuery, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from kayfabe.engine.actions.validation import clean_line
from kayfabe.engine.errors import Illegal, Malformed
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.state import State
from kayfabe.formats.problems import FileError
from kayfabe.formats.yamlfile import MOST_BYTES, read_document
from kayfabe.rules.checking import checked, pack_in
from kayfabe.rules.editing import Packs
from kayfabe.rules.editing.references import self_contained
from kayfabe.rules.editing.writing import pack_schema, write_pack
from kayfabe.rules.schema import Pack
from kayfabe.web.content import importing, library
from kayfabe.web.http.api import REFUSED, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import HttpRequest, Visit, enter, enter_to_act
from kayfabe.web.live.roles import RUNNERS

_LARGEST_UPLOAD = 2 * MOST_BYTES
"""Above the real limit, so that a file just over it is told what the limit is."""


@dataclass
class PackFile:
    file: UploadFile
    keep_both: bool = False
    instead_of: str | None = None
    name: str | None = None

    def placed(self, pack: Pack, packs: Packs) -> Pack:
        name = clean_line("The pack's name", self.name or "", 80)
        return importing.placed(pack, packs, keep_both=self.keep_both, instead_of=self.instead_of or "", name=name)


Upload = Annotated[PackFile, Body(media_type=RequestEncodingType.MULTI_PART)]


class LineProblem(Struct):
    line: int
    message: str


class WayIn(Struct):
    """Keeping both packs under a new `name`, or putting this one `instead_of` one of the table's."""

    instead_of: str
    label: str
    note: str
    why_not: str
    name: str
    changes: list[library.Holdings]


class Reading(Struct):
    """What a file holds, or else its problems. It may still be `importable` in another way than the one asked."""

    pack: library.Summary | None
    problems: list[LineProblem]
    importable: bool = False
    name: str = ""
    text: str = ""
    holdings: list[library.Holdings] = []
    ways: list[WayIn] = []


@get("/rooms/{code:str}/packs", responses=REFUSED)
async def list_packs(request: HttpRequest, code: FromPath[str]) -> list[library.Summary]:
    """The table's own packs. Where two hold the same id, the later one is in force."""
    state = (await enter(request, code, *RUNNERS)).room.table.state
    return await asyncio.to_thread(library.summaries, state.packs, state.promotion.edition)


@get("/rooms/{code:str}/packs/{pack_id:str}", responses=REFUSED)
async def export_pack(
    request: HttpRequest,
    code: FromPath[str],
    pack_id: FromPath[str],
    format: FromQuery[Literal["yaml", "json"]] = "json",
) -> Response[bytes]:
    """One pack as a file, with whatever it needs from the table's other packs."""
    state = (await enter(request, code, *RUNNERS)).room.table.state
    if (pack := next((each for each in state.packs if each.id == pack_id), None)) is None:
        raise Denied(404, "This table has no such pack.")
    pack = await asyncio.to_thread(self_contained, pack, state.packs, state.promotion.edition)
    if format == "yaml":
        data = (await asyncio.to_thread(write_pack, pack)).encode()
    else:
        data = msgspec.json.format(msgspec.json.encode(pack), indent=1) + b"\n"
    headers = {"content-disposition": f'attachment; filename="{pack.id}.{format}"'}
    return Response(data, media_type=f"application/{format}", headers=headers)


@post("/rooms/{code:str}/pack-preview", status_code=200, responses=REFUSED, request_max_body_size=_LARGEST_UPLOAD)
async def preview_pack(request: HttpRequest, code: FromPath[str], data: JSONBody[Upload]) -> Reading:
    """Reads a YAML or JSON pack, and says what importing it would do. Nothing is saved."""
    state = (await enter_to_act(request, code, *RUNNERS)).room.table.state
    return await asyncio.to_thread(_preview, await data.file.read(), data, state)


def _preview(file: bytes, asked: PackFile, state: State) -> Reading:
    packs, edition = state.packs, state.promotion.edition
    ways: list[importing.Way] = []
    name, summary, problems = "", None, []
    try:
        document = read_document(file)
        pack = pack_in(document)
        name, ways = pack.name, list(importing.ways(pack, packs, document, edition))
        summary = library.summary(checked(asked.placed(pack, packs), packs, document, edition), packs, edition)
    except FileError as error:
        problems = [LineProblem(each.line, each.message) for each in error.problems]
    if (first := next((way.summary for way in ways if way.summary), None)) is None:
        return Reading(summary, problems)
    return Reading(
        pack=summary,
        problems=problems,
        importable=True,
        name=name,
        text=first.text,
        holdings=library.holdings(first),
        ways=list(map(_way_in, ways)),
    )


def _way_in(way: importing.Way) -> WayIn:
    old, new = way.instead_of, way.summary
    return WayIn(
        old.id if old else "",
        f"Replace {old.name}" if old else "Keep both",
        "For a newer version of that pack." if old else "Nothing of yours is removed.",
        way.why_not,
        new.name if new else "",
        library.changes(new) if new else [],
    )


@post("/rooms/{code:str}/packs", status_code=200, responses=REFUSED, request_max_body_size=_LARGEST_UPLOAD)
async def import_pack(request: HttpRequest, code: FromPath[str], data: JSONBody[Upload]) -> library.Summary:
    """Imports a YAML or JSON pack. It updates the table's pack with the same id, unless you `keep_both`.

    `name` is what to call it here. `instead_of` is the id of another pack to update, which keeps its name.
    """
    visit = await enter_to_act(request, code, *RUNNERS)
    try:
        pack = await asyncio.to_thread(_read, await data.file.read(), data, visit.room.table.state)
    except FileError as error:
        raise Malformed(f"Nothing was imported.\n{error}") from None
    return await _add(visit, pack)


def _read(file: bytes, asked: PackFile, state: State) -> Pack:
    document = read_document(file)
    return checked(asked.placed(pack_in(document), state.packs), state.packs, document, state.promotion.edition)


@post("/rooms/{code:str}/example-pack", status_code=200, responses=REFUSED)
async def add_example(request: HttpRequest, code: FromPath[str]) -> library.Summary:
    """Adds the ladder match."""
    return await _add(await enter_to_act(request, code, *RUNNERS), await asyncio.to_thread(library.example))


@post("/rooms/{code:str}/ladder-match", status_code=200, responses=REFUSED)
async def add_ladder_match(request: HttpRequest, code: FromPath[str]) -> library.Summary:
    """Adds the ladder match alone, without the example's Gimmick."""
    visit, pack = await enter_to_act(request, code, *RUNNERS), await asyncio.to_thread(library.ladder_match)
    if own := next((each for each in visit.room.table.state.packs if each.id == pack.id), None):
        if pack.stipulations.keys() - own.stipulations.keys():
            raise Illegal(f"Your {own.name} pack no longer has the match. Delete that pack to start it afresh.")
        pack = own
    return await _add(visit, pack)


async def _add(visit: Visit, pack: Pack) -> library.Summary:
    state = visit.room.table.state
    summary = await asyncio.to_thread(library.summary, pack, state.packs, state.promotion.edition)
    await visit.room.submit(visit.seat, Command("save_pack", {"pack": pack}))
    return summary


@get("/pack.schema.json", tags=["Content"])
async def schema() -> dict[str, Any]:
    """The JSON Schema of a pack file."""
    return pack_schema()


ROUTES: list[ControllerRouterHandler] = [
    api("Content", list_packs, export_pack, preview_pack, import_pack, add_example, add_ladder_match),
    schema,
]
