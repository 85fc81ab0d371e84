"""Playing with no game master, the bots' pace, the commentary and the demo."""

import asyncio
from functools import cache
from typing import Annotated

from litestar import Response, get, post, put
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Meta, Struct
from msgspec.structs import replace

from kayfabe.bots import demo, hosted, league
from kayfabe.commentary import Call
from kayfabe.engine.chance import fresh_rng
from kayfabe.engine.errors import Illegal, Stale
from kayfabe.engine.history.facts import Entry, Signed
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.rules.book import rulebook
from kayfabe.rules.vocabulary import FIRST, EditionId
from kayfabe.web.http.api import REFUSED, Body, Done, api
from kayfabe.web.http.templating import page
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest, Seated, enter, enter_to_act
from kayfabe.web.live.roles import PLAYERS, RUNNERS
from kayfabe.web.solo import hostless, pacing
from kayfabe.web.table.commentary import calls

ROOM = "/rooms/{code:str}"
MOST_BOTS = 12


class Demo(Body):
    host_key: str = ""


class Hosting(Body):
    """`player` is the host's own name. An empty `promotion` is given a name."""

    player: str = ""
    promotion: str = ""
    edition: EditionId = FIRST
    host_key: str = ""


class Soloing(Hosting):
    """The rest describes the wrestler. Whatever is left empty is rolled."""

    gimmick: str = ""
    name: str = ""
    role: str = ""
    pronouns: str = ""


class Pace(Body):
    pace: Annotated[float, Meta(ge=0, le=pacing.SLOWEST, description="Multiplies the pauses. 1 is normal, 0 is none.")]


class Watching(Body):
    segment: Annotated[int, Meta(description="Its number in this Episode.")]
    in_full: bool = True


class CarryingOn(Body):
    offer: str


class Transcript(Struct):
    calls: tuple[Call, ...]


class Rival(Struct):
    id: str
    name: str


@get("/solo", include_in_schema=False)
async def solo_page(request: HttpRequest) -> Response[str]:
    return page("solo/start.html", book=rulebook(()), needs_host_key=access.needs_host_key(request))


@post("/solo", responses=REFUSED)
async def play_solo(request: HttpRequest, data: JSONBody[Soloing]) -> Response[Seated]:
    """Found a promotion with an automated Creative and bot rivals, and take the host's seat in its opening promo."""
    access.check_founding(request, data.host_key)
    wishes = {key: value for key in ("name", "role", "pronouns") if (value := getattr(data, key).strip())}
    player = data.player.strip() or "Host"
    founded = await asyncio.to_thread(
        hosted.solo, fresh_rng(), player, data.promotion, data.gimmick, data.edition, **wishes
    )
    return await access.found(request, founded.entries, host_key=data.host_key, founder=founded.host)


@post("/hosted", responses=REFUSED)
async def host_a_table(request: HttpRequest, data: JSONBody[Hosting]) -> Response[Seated]:
    """Found a promotion with an automated Creative, for a group in which everyone wrestles. You are its host."""
    access.check_founding(request, data.host_key)
    founded = hosted.group(fresh_rng(), data.player.strip() or "Host", data.promotion, data.edition)
    return await access.found(request, founded.entries, host_key=data.host_key, founder=founded.host)


@cache
def _demo_journal() -> tuple[Entry, ...]:
    return tuple(demo.promotion())


@post("/demo", responses=REFUSED)
async def add_demo(request: HttpRequest, data: JSONBody[Demo]) -> Response[Seated]:
    """Add a promotion with six Episodes played by bots, and take Creative's seat."""
    access.check_founding(request, data.host_key)
    response = await access.found(request, await asyncio.to_thread(_demo_journal), host_key=data.host_key)
    response.content = replace(response.content, go=f"/r/{response.content.code}/season")
    return response


@get(f"{ROOM}/commentary", responses=REFUSED)
async def commentary(request: HttpRequest, code: FromPath[str]) -> Transcript:
    """This Episode's commentary. It is the same for every seat."""
    return Transcript(calls((await enter(request, code)).room))


@post(f"{ROOM}/bots", responses=REFUSED)
async def add_rival(request: HttpRequest, code: FromPath[str]) -> Rival:
    """Sign a new wrestler, played by a bot."""
    visit = await enter_to_act(request, code, *RUNNERS)
    room = visit.room
    if sum(each.bot and each.active for each in room.moment.show.wrestlers.values()) >= MOST_BOTS:
        raise Illegal(f"There are already {MOST_BOTS} bots on the roster.")
    # A second tap waits here, and then deals another Gimmick and name.
    async with room.door:
        entry = await room.submit(CREATIVE, league.new_bot(room.table, fresh_rng()))
    rival = next(fact.wrestler for fact in (entry.facts if entry else ()) if isinstance(fact, Signed))
    return Rival(rival.id, rival.name)


@post(f"{ROOM}/bots/skip", status_code=200, responses=REFUSED)
async def skip(request: HttpRequest, code: FromPath[str]) -> Done:
    """Hurry the bots on, until a person is needed or a segment with one begins. Creative or the host only."""
    visit = await enter_to_act(request, code, *RUNNERS)
    pacing.pacing(visit.room).skip()
    return Done()


@post(f"{ROOM}/bots/hold", status_code=200, responses=REFUSED)
async def hold(request: HttpRequest, code: FromPath[str]) -> Done:
    """Ask the bots to start nothing new for five seconds. A page sends it while its player is filling in a form."""
    # Not for Creative, since a lull would tell the players that something is being booked.
    pacing.pacing((await enter(request, code, *PLAYERS)).room).hold()
    return Done()


@post(f"{ROOM}/bots/watch", status_code=200, responses=REFUSED)
async def watch(request: HttpRequest, code: FromPath[str], data: JSONBody[Watching]) -> Done:
    """Play the rest of a segment that has only bots in it move by move, or go back to its highlights."""
    pacing.watch((await enter_to_act(request, code, *PLAYERS)).room, data.segment, in_full=data.in_full)
    return Done()


@post(f"{ROOM}/bots/carry-on", status_code=200, responses=REFUSED)
async def carry_on(request: HttpRequest, code: FromPath[str], data: JSONBody[CarryingOn]) -> Done:
    """While the host is not connected, answer one of the host's offers that keep the night going."""
    context = access.context(request, await enter_to_act(request, code, *PLAYERS))
    offer = next((each for each in hostless.offers(context) if each.id == data.offer), None)
    if offer is None:
        raise Stale("There is no need now: the host is back, or the show has moved on.")
    command = Command(offer.id, hostless.args_for(context, offer))
    await context.room.submit(context.room.founder, command)
    return Done()


@put(f"{ROOM}/bots/pace", responses=REFUSED)
async def set_pace(request: HttpRequest, code: FromPath[str], data: JSONBody[Pace]) -> Done:
    """Set how fast the bots play. Creative or the host only."""
    visit = await enter_to_act(request, code, *RUNNERS)
    await pacing.set_pace(visit.room, data.pace)
    return Done()


ROUTES: list[ControllerRouterHandler] = [
    solo_page,
    api("Bots", play_solo, host_a_table, add_demo, commentary, add_rival, skip, hold, watch, carry_on, set_pace),
]
