"""Moving rosters and whole promotions in and out: the page, and its JSON API.

An upload is the request's whole body, so that the caller's seat or host key is checked before any of it is read.
"""

import asyncio
import io
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from typing import IO, Annotated, Literal, TypeVar
from urllib.parse import unquote

from litestar import Response, get, post
from litestar.openapi.spec import OpenAPIMediaType, OpenAPIType, Operation, RequestBody, Schema
from litestar.params import FromPath, FromQuery, HeaderParameter, JSONBody, QueryParameter
from litestar.response import Stream
from litestar.types import ControllerRouterHandler

from kayfabe.engine.actions.roster.imports import Existing, Recruit
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.forms import Command
from kayfabe.engine.show.promos import board_is_open
from kayfabe.formats import grids
from kayfabe.formats.decoding import CODE_PAGES
from kayfabe.formats.problems import FileError
from kayfabe.journal import Journal
from kayfabe.journal.errors import explained
from kayfabe.journal.syncing import sync_warning
from kayfabe.transfer import guests, promotions
from kayfabe.transfer.roster_preview import RosterPreview, preview_roster
from kayfabe.transfer.roster_writing import roster_csv, roster_xlsx
from kayfabe.web.http.api import REFUSED, Body, Done, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.http.templating import page
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest, Seated, Visit, enter, enter_to_act, rooms_of
from kayfabe.web.live.roles import FOUNDERS

T = TypeVar("T")

_BYTES = "application/octet-stream"
_LARGEST_SIGNING = 2 * grids.MOST_BYTES
_one_file_at_a_time = asyncio.Semaphore(1)
"""Files are read and written one at a time, which bounds the memory that they take."""


class Signing(Body):
    """`wrestlers` is as a preview gave it. `existing` is for names that are already on the roster."""

    wrestlers: list[Recruit]
    existing: Existing = "keep"


@dataclass
class _Upload(Operation):
    def __post_init__(self) -> None:
        file = OpenAPIMediaType(schema=Schema(type=OpenAPIType.STRING, content_media_type=_BYTES))
        self.request_body = RequestBody({_BYTES: file}, "The file itself.", required=True)


async def _work(job: Callable[..., T], *args: object) -> T:
    async with _one_file_at_a_time:
        return await asyncio.to_thread(job, *args)


async def _creative(request: HttpRequest, code: str) -> Visit:
    """Enters as Creative. A roster holds notes and surprises, so even the host is refused."""
    return await enter_to_act(request, code, "creative")


async def _receive(request: HttpRequest, file: IO[bytes], most_bytes: int) -> None:
    async for chunk in request.stream():
        if file.tell() + len(chunk) > most_bytes:
            raise Denied(413, f"That file is too large: the limit is {most_bytes // 10**6:,} MB.")
        with explained():
            file.write(chunk)


async def _upload(request: HttpRequest, most_bytes: int) -> bytes:
    await _receive(request, buffer := io.BytesIO(), most_bytes)
    return buffer.getvalue()


def _attachment(name: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="{name}"'}


def _download(content: bytes, name: str) -> Response[bytes]:
    return Response(content, media_type=_BYTES, headers=_attachment(name))


def _exported(journal: Journal) -> IO[bytes]:
    """The export in a temporary file. It is written whole first, so that a failure is never half a download."""
    with explained(), ExitStack() as on_failure:
        promotions.write_export(journal, file := on_failure.enter_context(tempfile.TemporaryFile()), guests_too=False)
        on_failure.pop_all()
    return file


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(lambda: file.read(2**18), b"")


@get("/r/{code:str}/transfer", include_in_schema=False)
async def transfer_page(request: HttpRequest, code: FromPath[str]) -> Response[str]:
    room = (await enter(request, code, "creative")).room
    config = rooms_of(request).config
    return page(
        "transfer/page.html",
        room_code=room.code,
        promotion_name=room.name,
        board_open=board_is_open(room.table.state),
        needs_host_key=access.needs_host_key(request),
        repairs=await room.store(room.journal.repairs),
        sync_warning=await room.store(sync_warning, config.data),
    )


@post("/r/{code:str}/transfer/preview", include_in_schema=False, request_max_body_size=None)
async def preview_page(request: HttpRequest, code: FromPath[str], encoding: FromQuery[str] = "") -> Response[str]:
    visit = await _creative(request, code)
    room, data, state = visit.room, await _upload(request, grids.MOST_BYTES), visit.table.state
    found = await _work(preview_roster, data, state, encoding)
    return page("transfer/preview.html", room_code=room.code, preview=found, book=state.book, code_pages=CODE_PAGES)


@post(
    "/rooms/{code:str}/roster/preview",
    status_code=200,
    responses=REFUSED,
    operation_class=_Upload,
    request_max_body_size=None,
)
async def preview(request: HttpRequest, code: FromPath[str], encoding: FromQuery[str] = "") -> RosterPreview:
    """What importing a CSV or XLSX roster would do, or its problems. Nothing is saved. `encoding` overrules a guess."""
    visit = await _creative(request, code)
    return await _work(preview_roster, await _upload(request, grids.MOST_BYTES), visit.table.state, encoding)


@post("/rooms/{code:str}/roster", status_code=200, responses=REFUSED, request_max_body_size=_LARGEST_SIGNING)
async def import_roster(request: HttpRequest, code: FromPath[str], data: JSONBody[Signing]) -> Done:
    """Sign every wrestler of a preview, or none of them."""
    visit = await _creative(request, code)
    args = {"wrestlers": data.wrestlers, "existing": data.existing}
    await visit.room.submit(visit.seat, Command("import_roster", args))
    return Done()


@get("/rooms/{code:str}/roster", responses=REFUSED, media_type=_BYTES)
async def export_roster(
    request: HttpRequest,
    code: FromPath[str],
    kind: Annotated[Literal["csv", "xlsx"], QueryParameter(name="format")] = "csv",
) -> Response[bytes]:
    """The roster as a spreadsheet, with Creative's notes."""
    state = (await _creative(request, code)).table.state
    content = await _work(roster_csv if kind == "csv" else roster_xlsx, state)
    return _download(content, promotions.file_name(state, f"-roster.{kind}"))


@get("/rooms/{code:str}/export", responses=REFUSED, media_type=_BYTES)
async def export_promotion(request: HttpRequest, code: FromPath[str]) -> Stream:
    """The whole promotion as one file. It holds Creative's secrets, no guest Creative's, and nobody's seat.

    A host who plays with others can have it only between Episodes, when no finish is sealed.
    """
    visit = await enter_to_act(request, code, *FOUNDERS)
    room = visit.room
    if not visit.seat.is_creative and (why_not := promotions.why_host_must_wait(room.table.state)):
        raise Illegal(why_not)
    if why_not := guests.why_wait(room.table.state):
        raise Illegal(why_not)
    file = await _work(_exported, room.journal)
    headers = _attachment(promotions.file_name(room.table.state)) | {"content-length": str(file.tell())}
    return Stream(_pieces(file), media_type=_BYTES, headers=headers)


@post("/imports", responses=REFUSED, operation_class=_Upload, request_max_body_size=None)
async def import_promotion(
    request: HttpRequest, host_key: Annotated[str, HeaderParameter(name="X-Host-Key")] = ""
) -> Response[Seated]:
    """Add an exported promotion as a new room, and take Creative's seat. A host key is percent-encoded."""
    access.check_founding(request, host_key := unquote(host_key))
    with tempfile.TemporaryFile() as file:
        await _receive(request, file, promotions.MOST_BYTES)
        try:
            found = await _work(promotions.read_export, file)
        except FileError as error:
            rooms_of(request).foundings.spend(access.client(request))  # Checking a bad file is work too.
            raise Denied(400, f"Nothing was imported: {error}.") from None
        return await access.found(
            request, found.entries, host_key=host_key, founder=found.founder, blobs=found.blobs, imported=True
        )


ROUTES: list[ControllerRouterHandler] = [
    transfer_page,
    preview_page,
    api("Moving in and out", preview, import_roster, export_roster, export_promotion, import_promotion),
]
