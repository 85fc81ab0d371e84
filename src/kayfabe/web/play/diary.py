"""A player between nights: whether they are coming, and what they have missed."""

from litestar import get
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler

from kayfabe.engine.show import attendance
from kayfabe.season.looking_back import CatchUp, catch_up
from kayfabe.web.live.access import HttpRequest, enter
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import SEATED
from kayfabe.web.season.annals import consult
from kayfabe.web.table.buttons import Button, buttons


class Diary(Part, frozen=True):
    answers: tuple[Button, ...]
    replies: dict[str, bool]
    missed: int
    """Episodes in a row, until they have been on screen again."""


class Since(Part, frozen=True):
    news: CatchUp


def diary(context: Context) -> Diary:
    show, me = context.show, context.show.wrestlers.get(context.me or "")
    back = me is None or not me.active or (show.episode.on_air and me.appeared)
    return Diary(
        answers=buttons(context.offers_of("rsvp")),
        replies=show.league.replies_for(show.episode.number + 1),
        missed=0 if back or me is None else attendance.missed(me, show.episode),
    )


@get("/r/{code:str}/data/since/{who:str}", include_in_schema=False)
async def since(request: HttpRequest, code: FromPath[str], who: FromPath[str]) -> Since:
    room = (await enter(request, code, *SEATED)).room
    return Since(await consult(room, lambda history, titles: catch_up(history, titles, who)))


ROUTES: list[ControllerRouterHandler] = [since]
