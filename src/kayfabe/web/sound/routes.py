"""Choosing and serving entrance music, and setting the room's sound."""

import hashlib
from dataclasses import dataclass
from typing import Annotated

import msgspec
from litestar import Response, get, post, put
from litestar.datastructures import UploadFile
from litestar.enums import RequestEncodingType
from litestar.params import Body as Encoded
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler

from kayfabe.engine.errors import Malformed
from kayfabe.engine.model.appearance import Theme, usual_theme
from kayfabe.engine.model.forms import Command
from kayfabe.formats.clips import LARGEST_CLIP, clean_clip
from kayfabe.formats.problems import FileError
from kayfabe.web.http.api import REFUSED, Body, Done, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import HttpRequest, Visit, enter, rooms_of
from kayfabe.web.live.roles import RUNNERS
from kayfabe.web.table.uploads import admit, delete_unused, upload_guard

PATH = "/rooms/{code:str}/wrestlers/{wrestler:str}/music"
MOST_BYTES = LARGEST_CLIP + 10_000
"""With room for the form around it."""


@dataclass
class ClipUpload:
    file: UploadFile


class ThemeChoice(Body):
    theme: Theme


class Music(msgspec.Struct):
    """`clip` is the id of an upload, which plays in place of the theme."""

    theme: Theme
    clip: str


class MixerChanges(Body):
    """What is left out stays as it is."""

    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] | None = None
    muted: bool | None = None
    announcer: bool | None = None


_GUARD = upload_guard("music", MOST_BYTES, f"A clip can be at most {LARGEST_CLIP // 10**6} MB.")


async def _set(visit: Visit, wrestler: str, *, theme: str = "", clip: str = "") -> Music:
    """Sets the wrestler's music, and deletes whichever of the old clip and the new is left unused."""
    room = visit.room
    old = room.table.state.wrestlers[wrestler].clip
    try:
        await room.submit(visit.seat, Command(f"set_music:{wrestler}", {"theme": theme, "clip": clip}))
    finally:
        await delete_unused(room, old, clip)
    sheet = room.table.state.wrestlers[wrestler]
    return Music(sheet.theme or usual_theme(wrestler), sheet.clip)


@put(PATH, responses=REFUSED, guards=[_GUARD])
async def choose_theme(
    request: HttpRequest, code: FromPath[str], wrestler: FromPath[str], data: JSONBody[ThemeChoice]
) -> Music:
    """Choose a theme, and delete any clip. Creative can set anyone's music, and a player their own."""
    return await _set(await admit(request, code, wrestler, "music"), wrestler, theme=data.theme)


@post(PATH, status_code=200, responses=REFUSED, guards=[_GUARD], request_max_body_size=MOST_BYTES)
async def upload_clip(
    request: HttpRequest,
    code: FromPath[str],
    wrestler: FromPath[str],
    data: Annotated[ClipUpload, Encoded(media_type=RequestEncodingType.MULTI_PART)],
) -> Music:
    """Set entrance music from a 16-bit WAV file of at most 30 seconds and 2 MB."""
    visit = await admit(request, code, wrestler, "music")
    try:
        clip = clean_clip(await data.file.read())
    except FileError as error:
        raise Malformed(f"Nothing was saved: {error.problems[0].message}.") from None
    key = hashlib.sha256(clip).hexdigest()[:32]
    await visit.room.store(visit.room.journal.save_blob, key, clip)
    return await _set(visit, wrestler, clip=key)


@get("/r/{code:str}/music/{key:str}", include_in_schema=False)
async def stored_clip(request: HttpRequest, code: FromPath[str], key: FromPath[str]) -> Response[bytes]:
    visit = await enter(request, code)
    room = visit.room
    known = (each for each in visit.table.state.wrestlers.values() if visit.seat.is_creative or not each.hidden)
    if not any(each.clip == key for each in known) or not (clip := await room.store(room.journal.blob, key)):
        raise Denied(404, "There is no such clip.")
    return Response(clip, media_type="audio/wav", headers={"cache-control": "private, max-age=31536000, immutable"})


@put("/rooms/{code:str}/sound", responses=REFUSED)
async def set_sound(request: HttpRequest, code: FromPath[str], data: JSONBody[MixerChanges]) -> Done:
    """Set the volume, mute or ring announcements, on every screen that plays the show."""
    visit = await enter(request, code, *RUNNERS)
    rooms_of(request).commands.spend(visit.sender)
    room = visit.room
    changes = {name: value for name, value in msgspec.structs.asdict(data).items() if value is not None}
    async with room.door:
        mixer = msgspec.structs.replace(room.mixer, **changes)
        await room.store(room.journal.save_setting, "sound", msgspec.json.encode(mixer).decode())
        room.mixer = mixer
    room.refresh()
    return Done()


ROUTES: list[ControllerRouterHandler] = [stored_clip, api("Sound", choose_theme, upload_clip, set_sound)]
