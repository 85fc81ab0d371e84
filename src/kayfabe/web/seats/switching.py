"""One person's two seats: their wrestler's, and Creative's for the nights that they book.

A guest's token opens both. The regular Creative has a token for each, and a cookie holds the one that is not in use.
"""

from litestar import Response, post
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler

from kayfabe.engine.actions.league.creatives import why_barred
from kayfabe.engine.actions.registry import ACTIONS
from kayfabe.engine.model.roster import Player
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.views.creatives import booker, books_tonight, guest_nights, is_sidelined
from kayfabe.web.http.api import REFUSED, Body, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.live import access
from kayfabe.web.live.access import AS_CREATIVE, SPARE_COOKIE, HttpRequest, Seated, Visit, enter
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import SEATED
from kayfabe.web.live.room import Room
from kayfabe.web.seats import seating


class Playing(Body):
    """The first time, the regular Creative gives an existing `player`'s id, or the `name` of a new one."""

    player: str = ""
    name: str = ""


class Booker(Part, frozen=True):
    """On Creative's screens, once a promotion has had a guest."""

    guest: bool
    tonight: str
    """Who books the next show, if it is someone else."""
    sidelined: bool
    """Whether this Creative may only prepare."""
    barred: tuple[str, ...]
    """The actions that are another Creative's."""
    plays: str
    """The wrestler, or else the player, that this browser can switch to."""
    could_be: tuple[Player, ...]
    """Until it has one: those whose seat it may take."""


def _has_booked(room: Room, player: str) -> bool:
    return player in room.table.state.league.creatives.values()


def as_booker(context: Context) -> Booker | None:
    state, seat = context.table.state, context.seat
    spare = context.room.player_key(context.caller.spare)
    if not (state.league.creatives or spare):
        return None
    player = state.players.get(seat.guest or (spare and spare.seat.player) or "")
    wrestler = context.show.wrestlers.get(state.wrestler_of(player.id if player else None) or "")
    return Booker(
        guest=seat.guest is not None,
        tonight="" if books_tonight(state, seat) else booker(state, state.episode.upcoming),
        sidelined=is_sidelined(state, seat),
        barred=tuple(name for name, each in ACTIONS.items() if why_barred(state, seat, each)),
        plays=wrestler.name if wrestler else player.name if player else "",
        could_be=() if player else tuple(x for x in state.players.values() if not _has_booked(context.room, x.id)),
    )


def way_to_creative(context: Context) -> str:
    """What a player's button to their Creative's seat says. Empty if they have none."""
    if nights := guest_nights(context.table.state, context.seat.player):
        return f"You book {context.show.league.listing(nights[0]).title}"
    spare = context.room.keys.get(context.caller.spare)
    return "Your other seat" if spare and spare.seat.is_creative else ""


def _switched(request: HttpRequest, to: Visit, spare: Visit) -> Response[Seated]:
    response = access.seated(request, to)
    response.set_cookie(access.cookie(request, spare, SPARE_COOKIE))
    return response


@post("/rooms/{code:str}/session/creative", status_code=200, responses=REFUSED)
async def to_creative(request: HttpRequest, code: FromPath[str]) -> Response[Seated]:
    """Switch to Creative's seat, for a player who books a night to come. Their own token goes on working."""
    visit = await enter(request, code, *SEATED)
    if visit.seat.is_creative:
        return access.seated(request, visit)
    if (spare := access.spare_visit(request, visit.room)).seat.is_creative:
        return _switched(request, spare, visit)
    if not (guest := access.visit_with(visit.room, visit.token + AS_CREATIVE)).seat.is_creative:
        raise Denied(403, "You are not the Creative of any show to come.")
    return access.seated(request, guest)


@post("/rooms/{code:str}/session/wrestler", status_code=200, responses=REFUSED)
async def to_wrestler(request: HttpRequest, code: FromPath[str], data: JSONBody[Playing]) -> Response[Seated]:
    """Switch from Creative's seat to the same person's seat as a player."""
    visit = await enter(request, code, *SEATED)
    room = visit.room
    if visit.role != "creative":
        return access.seated(request, access.visit_with(room, visit.token.removesuffix(AS_CREATIVE)))
    if (spare := access.spare_visit(request, room)).seat.player:
        return _switched(request, spare, visit)
    if not room.table.state.league.creatives:
        raise Denied(409, "Give a night to a guest Creative first, on the desk's calendar.")
    access.rooms_of(request).joins.spend(access.client(request))
    if not data.player:
        return _switched(request, await seating.join(room, data.name, invited=True), visit)
    seating.check_player(room, data.player)
    if _has_booked(room, data.player):
        raise Denied(403, "That player is a guest Creative, so their seat opens their secrets.")
    return _switched(request, await access.issue(room, Seat("player", player=data.player)), visit)


ROUTES: list[ControllerRouterHandler] = [api("Seats", to_creative, to_wrestler)]
