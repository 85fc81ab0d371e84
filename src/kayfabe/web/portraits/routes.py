"""Portraits: setting one, removing one, and serving them to those who may know of the wrestler."""

import asyncio
import hashlib
from dataclasses import dataclass
from typing import Annotated

from litestar import Response, delete, get, post
from litestar.datastructures import UploadFile
from litestar.enums import RequestEncodingType
from litestar.params import Body, FromPath
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from kayfabe.engine.errors import Malformed
from kayfabe.engine.model.appearance import decoded
from kayfabe.engine.model.forms import Command
from kayfabe.web.drawing.portrait import svg
from kayfabe.web.http.api import REFUSED, Done, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import HttpRequest, Visit, enter, rooms_of
from kayfabe.web.portraits import builder, pictures
from kayfabe.web.table.uploads import admit, delete_unused, upload_guard

PATH = "/rooms/{code:str}/wrestlers/{wrestler:str}/portrait"
MOST_BYTES = pictures.MOST_MEGABYTES * 1024 * 1024


@dataclass
class Upload:
    file: UploadFile


class Stored(Struct):
    url: str


_TOO_LARGE = f"That file is over {pictures.MOST_MEGABYTES} MB. Make the picture smaller and try again."
_GUARD = upload_guard("portrait", MOST_BYTES, _TOO_LARGE)


async def _set(visit: Visit, wrestler: str, key: str) -> None:
    """Sets the wrestler's portrait, and deletes whichever of the old picture and the new is left unused."""
    room = visit.room
    old = room.table.state.wrestlers[wrestler].portrait
    try:
        await room.submit(visit.seat, Command(f"set_portrait:{wrestler}", {"portrait": key}))
    finally:
        await delete_unused(room, old, key)


@post(PATH, status_code=200, responses=REFUSED, guards=[_GUARD], request_max_body_size=MOST_BYTES)
async def upload_portrait(
    request: HttpRequest,
    code: FromPath[str],
    wrestler: FromPath[str],
    data: Annotated[Upload, Body(media_type=RequestEncodingType.MULTI_PART)],
) -> Stored:
    """Set a portrait from a JPEG, PNG, HEIC, AVIF, WebP or GIF. Creative can set anyone's, and a player their own."""
    visit = await admit(request, code, wrestler, "portrait")
    if not (upload := await data.file.read()):
        raise Malformed("That file is empty. Choose a picture.")
    picture = await asyncio.to_thread(pictures.portrait, upload)
    key = hashlib.sha256(picture).hexdigest()[:32]
    await visit.room.store(visit.room.journal.save_blob, key, picture)
    await _set(visit, wrestler, key)
    return Stored(f"/r/{visit.room.code}/portrait/{key}")


@delete(PATH, status_code=200, responses=REFUSED)
async def remove_portrait(request: HttpRequest, code: FromPath[str], wrestler: FromPath[str]) -> Done:
    """Go back to the drawn portrait."""
    visit = await admit(request, code, wrestler, "portrait")
    rooms_of(request).commands.spend(visit.sender)
    await _set(visit, wrestler, "")
    return Done()


@get("/r/{code:str}/portrait/{key:str}", include_in_schema=False)
async def portrait(request: HttpRequest, code: FromPath[str], key: FromPath[str]) -> Response[bytes]:
    visit = await enter(request, code)
    room = visit.room
    known = (each for each in visit.table.state.wrestlers.values() if visit.seat.is_creative or not each.hidden)
    if not any(each.portrait == key for each in known) or not (picture := await room.store(room.journal.blob, key)):
        raise Denied(404, "There is no such portrait.")
    forever = {"cache-control": "private, max-age=31536000, immutable"}
    return Response(picture, media_type=pictures.media_type(picture), headers=forever)


@get("/faces/{file:str}", include_in_schema=False)
async def drawn_face(file: FromPath[str]) -> Response[str]:
    if not (look := decoded(file.removesuffix(".svg"))):
        raise Denied(404, "There is no such face.")
    return Response(svg(look), media_type="image/svg+xml", headers={"cache-control": "public, max-age=86400"})


ROUTES: list[ControllerRouterHandler] = [
    portrait,
    drawn_face,
    builder.wardrobe,
    api("Portraits", upload_portrait, remove_portrait),
]
