"""The JSON API for who sits where."""

from litestar import Response, delete, get, post, put
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from kayfabe.engine.model.seats import Seat
from kayfabe.web.http.api import REFUSED, Body, Done, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.http.templating import qr
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest, Seated, Visit, enter, enter_to_act, rooms_of
from kayfabe.web.live.roles import FOUNDERS, RUNNERS, SEATED, Role
from kayfabe.web.seats import seating

ROOM = "/rooms/{code:str}"


class Lobby(Struct):
    """`role` is the caller's. Only Creative or the host is shown `claims`."""

    code: str
    name: str
    role: Role
    locked: bool
    invitation: str | None
    players: list[seating.Member]
    claims: list[seating.Claim]


class Joining(Body):
    name: str


class Claiming(Body):
    player: str


class Admitting(Body):
    claims: list[str]


class Readdressing(Body):
    address: str = ""


class Link(Struct):
    """`qr` is the URL as an image."""

    token: str
    url: str
    qr: str


@get(ROOM, responses=REFUSED)
async def lobby(request: HttpRequest, code: FromPath[str]) -> Lobby:
    """Who is in a room, who is connected, and who is asking to be let in."""
    visit = await enter(request, code)
    room, invitation = visit.room, access.context(request, visit).invitation
    claims = seating.claims(room) if visit.seat.runs_table else []
    return Lobby(
        code=room.code,
        name=room.name,
        role=visit.role,
        locked=room.locked,
        invitation=invitation,
        players=seating.members(room),
        claims=claims,
    )


@post(f"{ROOM}/players", responses=REFUSED)
async def join(request: HttpRequest, code: FromPath[str], data: JSONBody[Joining]) -> Response[Seated]:
    """Take a new player's seat."""
    visit, rooms = await enter(request, code), rooms_of(request)
    rooms.joins.spend(access.client(request))
    return access.seated(request, await seating.join(visit.room, data.name))


@delete(f"{ROOM}/players/{{player:str}}", status_code=200, responses=REFUSED)
async def remove(request: HttpRequest, code: FromPath[str], player: FromPath[str]) -> Done:
    """Remove a player, and revoke their tokens."""
    visit = await enter_to_act(request, code, *FOUNDERS)
    await seating.remove(visit.room, player)
    return Done()


@delete(f"{ROOM}/players/{{player:str}}/devices", status_code=200, responses=REFUSED)
async def sign_out(request: HttpRequest, code: FromPath[str], player: FromPath[str]) -> Done:
    """Revoke a player's tokens, and keep the player."""
    visit = await enter_to_act(request, code, *FOUNDERS)
    await seating.sign_out(visit.room, player)
    return Done()


@post(f"{ROOM}/claims", responses=REFUSED)
async def claim(request: HttpRequest, code: FromPath[str], data: JSONBody[Claiming]) -> Response[Seated]:
    """Ask for an existing player's seat. The token works once Creative or the host approves."""
    visit = await enter(request, code)
    rooms_of(request).joins.spend(access.client(request))
    return access.seated(request, await seating.claim(visit.room, data.player))


@post(f"{ROOM}/claims/{{claim_id:str}}", status_code=200, responses=REFUSED)
async def approve(request: HttpRequest, code: FromPath[str], claim_id: FromPath[str]) -> Done:
    """Approve a claim."""
    visit = await enter_to_act(request, code, *RUNNERS)
    seating.check_may_admit(visit.room, visit.seat, [claim_id])
    await seating.answer_claim(visit.room, claim_id, approved=True)
    return Done()


@post(f"{ROOM}/admissions", status_code=200, responses=REFUSED)
async def admit(request: HttpRequest, code: FromPath[str], data: JSONBody[Admitting]) -> Done:
    """Approve several claims at once. One that is no longer waiting is passed over."""
    visit = await enter_to_act(request, code, *RUNNERS)
    seating.check_may_admit(visit.room, visit.seat, data.claims)
    await seating.admit(visit.room, data.claims)
    return Done()


@delete(f"{ROOM}/claims/{{claim_id:str}}", status_code=200, responses=REFUSED)
async def turn_down(request: HttpRequest, code: FromPath[str], claim_id: FromPath[str]) -> Done:
    """Turn a claim down."""
    visit = await enter_to_act(request, code, *RUNNERS)
    await seating.answer_claim(visit.room, claim_id, approved=False)
    return Done()


@put(f"{ROOM}/lock", responses=REFUSED)
async def lock(request: HttpRequest, code: FromPath[str]) -> Done:
    """Keep new players out. Claims still arrive."""
    visit = await enter_to_act(request, code, *RUNNERS)
    await seating.lock(visit.room, True)
    return Done()


@delete(f"{ROOM}/lock", status_code=200, responses=REFUSED)
async def unlock(request: HttpRequest, code: FromPath[str]) -> Done:
    """Let new players in."""
    visit = await enter_to_act(request, code, *RUNNERS)
    await seating.lock(visit.room, False)
    return Done()


@put(f"{ROOM}/address", responses=REFUSED)
async def readdress(request: HttpRequest, code: FromPath[str], data: JSONBody[Readdressing]) -> Done:
    """Change the address on the invitation. An empty one goes back to the server's own."""
    visit = await enter_to_act(request, code, *FOUNDERS)
    await seating.readdress(visit.room, data.address)
    return Done()


@post(f"{ROOM}/links", responses=REFUSED)
async def new_link(request: HttpRequest, code: FromPath[str]) -> Link:
    """A link to the caller's own seat, for another device. Opening it never uses it up."""
    visit = await enter(request, code, *SEATED)
    return await link_to(request, visit, visit.seat.own)


async def link_to(request: HttpRequest, visit: Visit, seat: Seat) -> Link:
    (rooms := rooms_of(request)).joins.spend(access.client(request))
    if sum(key.seat == seat for key in visit.room.keys.values()) >= rooms.config.limits.links_per_seat:
        raise Denied(429, "This seat has too many links. Sign out its other devices, then make a new one.")
    token = (await access.issue(visit.room, seat)).token
    invitation = access.context(request, visit).invitation or f"{request.base_url}r/{visit.room.code}"
    return Link(token, url := f"{invitation}/key#{token}", qr(url))


@delete(f"{ROOM}/links", status_code=200, responses=REFUSED)
async def revoke_links(request: HttpRequest, code: FromPath[str]) -> Response[Seated]:
    """Revoke every link and token for the caller's seat, and give the caller a new one."""
    visit = await enter(request, code, *SEATED)
    rooms_of(request).joins.spend(access.client(request))
    return access.seated(request, await seating.replace_links(visit.room, visit.seat.own))


ROUTES: list[ControllerRouterHandler] = [
    api(
        "Seats", lobby, join, remove, sign_out, claim, approve, admit, turn_down, lock, unlock, readdress,
        new_link, revoke_links,
    )
]  # fmt: skip
