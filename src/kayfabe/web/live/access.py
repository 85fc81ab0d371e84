"""Who is asking, and whether they may. No request is trusted for where it comes from."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from litestar import Request, Response
from litestar.connection import ASGIConnection
from litestar.datastructures import Cookie
from msgspec import Struct

from kayfabe.engine.history.facts import Entry
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table
from kayfabe.journal import Key, NotFound, stamped
from kayfabe.journal.keys import key_id, sender
from kayfabe.web.http import address
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.caller import Caller
from kayfabe.web.live.context import Context
from kayfabe.web.live.roles import Role, role_of, seat_of
from kayfabe.web.live.room import Room
from kayfabe.web.live.rooms import Rooms

Connection = ASGIConnection[Any, Any, Any, Any]
HttpRequest = Request[Any, Any, Any]

COOKIE = "kayfabe_"
SECOND_COOKIE = "kayfabe-second-"
"""On a shared phone, the seat that is not on screen."""
SPARE_COOKIE = "kayfabe-spare-"
"""Where the regular Creative also plays, whichever of their two seats is not on screen."""
TICKET_COOKIE = "kayfabe-ticket-"
"""The ticket from an invitation's link, for the requests that follow it."""
AS_CREATIVE = ".creative"
"""After a player's token, it asks for their seat as a guest Creative. No token has a full stop of its own."""
COOKIE_SECONDS = 400 * 24 * 3600
_HOMES: dict[Role, str] = {
    "creative": "creative",
    "guest": "creative",
    "host": "play",
    "player": "play",
    "claimant": "waiting",
}


class Visit(NamedTuple):
    room: Room
    key: Key | None
    token: str = ""

    @property
    def seat(self) -> Seat:
        """Their seat, which is a spectator's unless they hold an approved key."""
        return seat_of(self.key)

    @property
    def table(self) -> Table:
        """Without other Creatives' secrets."""
        return self.room.table.seen_by(self.seat)

    @property
    def role(self) -> Role:
        return role_of(self.key)

    @property
    def home(self) -> str:
        """The screen that they belong on."""
        return f"/r/{self.room.code}/{_HOMES[self.role]}" if self.key else f"/r/{self.room.code}"

    @property
    def sender(self) -> str:
        """The key under which their commands are rate-limited."""
        return self.room.code + sender(self.seat)


class Seated(Struct):
    """Send `token` as `Authorization: Bearer TOKEN`. A browser gets it as a cookie, and goes to `go`."""

    code: str
    token: str
    role: Role
    player: str | None
    go: str


def rooms_of(connection: Connection) -> Rooms:
    rooms: Rooms = connection.app.state.rooms
    return rooms


def client(connection: Connection) -> str:
    return address.subscriber(connection.client.host) if connection.client else ""


def is_secure(connection: Connection) -> bool:
    """Whether the connection is over TLS: a trusted proxy says so, or it came to the public https address."""
    public, headers = rooms_of(connection).config.public_url or "", connection.headers
    # Some tunnels replace Host, and leave Origin alone.
    is_public = public.startswith("https:") and public in (f"https://{headers.get('host')}", headers.get("origin"))
    return is_public or connection.scope["scheme"] in ("https", "wss")


def owner_cookie(connection: Connection) -> str:
    """The name of the owner's cookie. Browsers share cookies among a computer's ports, so each server has its own."""
    return f"kayfabe-owner-{rooms_of(connection).config.port}"


def is_owner_key(connection: Connection, key: str) -> bool:
    wanted = rooms_of(connection).config.owner_key
    return wanted is not None and secrets.compare_digest(key_id(key), key_id(wanted))


def is_owner(connection: Connection) -> bool:
    """Whether this is the browser of whoever started the server."""
    return is_owner_key(connection, connection.cookies.get(owner_cookie(connection), ""))


def needs_host_key(connection: Connection) -> bool:
    return bool(rooms_of(connection).reach.host_key) and not is_owner(connection)


def caller(connection: Connection) -> Caller:
    try:
        origin = address.clean(f"{'https' if is_secure(connection) else 'http'}://{connection.headers.get('host', '')}")
    except ValueError:
        origin = ""
    return Caller(rooms_of(connection).reach, origin, is_owner(connection))


def context(connection: Connection, visit: Visit) -> Context:
    """What a screen's function takes, for use in a plain route."""
    second = second_token(connection, visit.room) if visit.seat.player else ""
    held = caller(connection)._replace(second=key_id(second), spare=key_id(spare_visit(connection, visit.room).token))
    return Context(visit.room, visit.key, params(connection), held)


def visit_with(room: Room, token: str) -> Visit:
    """What a token opens. A guest with no night left has their player's seat."""
    own = token.removesuffix(AS_CREATIVE)
    if (key := room.keys.get(key_id(own))) is None:
        return Visit(room, None)
    guest = room.as_guest(key) if own != token else None
    return Visit(room, guest, token) if guest else Visit(room, key, own)


def spare_visit(connection: Connection, room: Room) -> Visit:
    return visit_with(room, connection.cookies.get(SPARE_COOKIE + room.code, ""))


def second_token(connection: Connection, room: Room) -> str:
    return connection.cookies.get(SECOND_COOKIE + room.code, "")


def params(connection: Connection) -> dict[str, str]:
    return dict(connection.query_params.items())


async def enter(connection: Connection, code: str, *roles: Role, public: bool = False, token: str = "") -> Visit:
    """The room with that code, and the caller's seat in it. With `roles`, refuses anyone who has none of them.

    A `public` visit is a spectator's, whatever the request carries.
    """
    rooms, code = rooms_of(connection), code.strip().upper()
    stated = "" if public else token or _bearer(connection)
    token = stated or connection.cookies.get(COOKIE + code, "")
    invited = bool(ticket(connection, code))
    if not token and not invited:
        rooms.guesses.check(client(connection))
    try:
        room = await rooms.get(code)
    except NotFound:
        rooms.guesses.spend(client(connection))
        raise
    if token:
        await room.reload_keys()
    visit = visit_with(room, token)
    if visit.key is None:
        # Someone with a seat or a ticket gets in even when a neighbour behind the same address has been guessing.
        if not invited:
            rooms.guesses.check(client(connection))
        if stated:
            raise Denied(401, "That link or token does not open this room. It may have been replaced by a newer one.")
    if public:
        visit = Visit(room, None)
    if roles and visit.role not in roles:
        if visit.role == "spectator":
            raise Denied(401, "You have no seat in this room. Join it first.", go=visit.home)
        if visit.role == "claimant":
            raise Denied(403, "Your seat has not been approved yet.", go=visit.home)
        raise Denied(403, "That is not for your seat.", go=visit.home)
    return visit


def ticket(connection: Connection, code: str) -> str:
    """The room's ticket, if the request's link or cookie has it."""
    wanted = rooms_of(connection).reach.ticket(code)
    shown = (connection.query_params.get("t", ""), connection.cookies.get(TICKET_COOKIE + code, ""))
    return wanted if any(secrets.compare_digest(key_id(each), key_id(wanted)) for each in shown) else ""


def _bearer(connection: Connection) -> str:
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    return bearer.strip() if scheme.lower() == "bearer" else ""


def socket_holder(connection: Connection, room: Room) -> str:
    """The key under which this socket is counted, even on a public screen. Empty for a spectator's."""
    key = visit_with(room, _bearer(connection) or connection.cookies.get(COOKIE + room.code, "")).key
    return "" if key is None else key.id if key.pending else sender(key.seat)


async def enter_to_act(connection: Connection, code: str, *roles: Role) -> Visit:
    """As `enter`, for work that counts against the seat's allowance of commands."""
    visit = await enter(connection, code, *roles)
    rooms_of(connection).commands.spend(visit.sender)
    return visit


def check_founding(connection: Connection, host_key: str) -> None:
    """Refuses someone who may not found a promotion now. `found` calls it; call it sooner before slow work."""
    rooms = rooms_of(connection)
    if (wanted := rooms.reach.host_key) and not is_owner(connection):
        rooms.guesses.check(client(connection))
        if not secrets.compare_digest(host_key.encode(), wanted.encode()):
            rooms.guesses.spend(client(connection))
            raise Denied(403, "This server needs its host key to found a promotion. Ask whoever runs it.")
    rooms.foundings.check(client(connection))


async def found(
    connection: Connection,
    entries: Iterable[Entry],
    *,
    host_key: str = "",
    founder: Seat = CREATIVE,
    blobs: Mapping[str, bytes] = {},
    imported: bool = False,
) -> Response[Seated]:
    """Saves a promotion and seats the caller: as Creative, or as `Seat("player", player=ID, host=True)`."""
    check_founding(connection, host_key)
    rooms = rooms_of(connection)
    rooms.foundings.spend(client(connection))
    entries = entries if imported else map(stamped, entries)
    return seated(connection, await issue(await rooms.found(entries, founder, blobs), founder))


async def issue(room: Room, seat: Seat, *, pending: bool = False) -> Visit:
    token = await room.store(room.journal.issue, seat, pending=pending)
    await room.reload_keys()
    return Visit(room, Key(key_id(token), seat, pending), token)


def seated(connection: Connection, visit: Visit) -> Response[Seated]:
    answer = Seated(visit.room.code, visit.token, visit.role, visit.key.seat.player if visit.key else None, visit.home)
    return Response(answer, cookies=[cookie(connection, visit)])


def cookie(connection: Connection, visit: Visit, name: str = COOKIE) -> Cookie:
    """The cookie that keeps the seat in this browser. For a visit with no token, it deletes that cookie."""
    return Cookie(
        key=name + visit.room.code,
        value=visit.token,
        max_age=COOKIE_SECONDS if visit.token else 0,
        httponly=True,
        secure=is_secure(connection),
        samesite="lax",
    )
