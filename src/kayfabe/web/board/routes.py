"""Reading the promo board, a page at a time."""

from weakref import WeakKeyDictionary

from litestar import get
from litestar.params import FromPath, FromQuery
from litestar.types import ControllerRouterHandler

from kayfabe.season.board import Archive, Pinned
from kayfabe.web.http.api import REFUSED, api
from kayfabe.web.live.access import HttpRequest, enter
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import SEATED
from kayfabe.web.live.room import Room

THREADS_A_PAGE = 15

_archives: WeakKeyDictionary[Room, Archive] = WeakKeyDictionary()


class BoardPost(Part, frozen=True):
    id: int
    text: str
    """Empty if it has been removed."""
    who: str | None
    player: str | None
    aimed_at: str | None
    out_of_character: bool
    edited: bool
    aired: int
    can_air: bool
    at: int


class BoardPage(Part, frozen=True):
    threads: list[list[BoardPost]]
    """Threads, the most recently active first. Each is a post and then its replies."""
    older: int
    """The `before` of the next page, or 0 if there is none."""


def archive_of(room: Room) -> Archive:
    return _archives.setdefault(room, Archive())


def _shown(pinned: Pinned) -> BoardPost:
    post = pinned.post
    return BoardPost(
        id=post.id,
        text=post.text,
        who=post.who,
        player=post.player,
        aimed_at=post.aimed_at,
        out_of_character=post.out_of_character,
        edited=post.edited,
        aired=post.aired,
        can_air=post.can_air,
        at=pinned.at,
    )


@get("/rooms/{code:str}/board", responses=REFUSED)
async def read_board(request: HttpRequest, code: FromPath[str], before: FromQuery[int] = 0) -> BoardPage:
    """Read the promo board."""
    room = (await enter(request, code, *SEATED)).room
    read = archive_of(room).threads
    threads = await room.store(read, room.journal, room.table.seq, before=before, most=THREADS_A_PAGE + 1)
    page = [[_shown(each) for each in thread] for thread in threads[:THREADS_A_PAGE]]
    return BoardPage(page, page[-1][-1].id if len(threads) > len(page) else 0)


ROUTES: list[ControllerRouterHandler] = [api("Promo board", read_board)]
