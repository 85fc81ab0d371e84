"""The JSON API for ready-made wrestlers: one at a time, or a whole first night's."""

from litestar import post
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from kayfabe.booking import surprise
from kayfabe.booking.quick_start import quick_start
from kayfabe.engine.chance import fresh_rng
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.views import creative_view
from kayfabe.web.http.api import REFUSED, Body, Done, api
from kayfabe.web.live.access import HttpRequest, enter_to_act
from kayfabe.web.live.roles import CREATIVE_ONLY, SEATED


class Signed(Struct):
    name: str


class QuickStart(Body):
    players: int


class Wanted(Body):
    """With no `role`, they join the side that is short. Players see nothing of a `hidden` NPW until they appear."""

    role: str | None = None
    hidden: bool = False


@post("/rooms/{code:str}/quick-start", status_code=200, responses=REFUSED)
async def start_quickly(request: HttpRequest, code: FromPath[str], data: JSONBody[QuickStart]) -> Done:
    """On the first night, fill the roster up to that many players, add NPWs and a title, and book the card."""
    visit = await enter_to_act(request, code, "creative")
    # A second tap waits here, and then finds the card booked.
    async with visit.room.door:
        await visit.room.submit(CREATIVE, quick_start(visit.room.table, fresh_rng(), data.players))
    return Done()


@post("/rooms/{code:str}/surprise-me", status_code=200, responses=REFUSED)
async def surprise_me(request: HttpRequest, code: FromPath[str]) -> Signed:
    """Make a whole wrestler at random, for a player who has none. Creative's is left for a player to take."""
    visit = await enter_to_act(request, code, *SEATED)
    room = visit.room
    offers = surprise.who_wrestle(room.table.offers_of(visit.seat, "make_wrestler"), room.table.state.book)
    command = surprise.wrestler(offers, room.moment.show, fresh_rng())
    await room.submit(visit.seat, command)
    return Signed(command.args["name"])


@post("/rooms/{code:str}/npws", responses=REFUSED)
async def make_npw(request: HttpRequest, code: FromPath[str], data: JSONBody[Wanted]) -> Signed:
    """Make up an NPW. Creative only."""
    visit = await enter_to_act(request, code, *CREATIVE_ONLY)
    made = surprise.npw(creative_view(visit.table.state), fresh_rng(), data.role)
    await visit.room.submit(visit.seat, Command(made.offer, {**made.args, "hidden": data.hidden}))
    return Signed(made.args["name"])


ROUTES: list[ControllerRouterHandler] = [api("Signing", start_quickly, surprise_me, make_npw)]
