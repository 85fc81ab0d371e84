"""Letting people in, and showing them out."""

import asyncio

from msgspec import Struct

from kayfabe.engine.actions.fields import LONGEST_NAME
from kayfabe.engine.actions.validation import clean_line
from kayfabe.engine.history.facts import PlayerSaved
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.roster import name_key
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.journal import Key
from kayfabe.web.http import address
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import Visit, issue
from kayfabe.web.live.room import Room

MOST_CLAIMS = 100
COOKIE_SECONDS = 3
"""Long enough for a reply to reach a phone."""


class Member(Struct, frozen=True):
    """A player, and the name of their wrestler."""

    id: str
    name: str
    wrestler: str | None
    connected: bool


class Claim(Struct, frozen=True):
    """A new device that asks for a player's seat. It shows `number`, to tell two askers apart."""

    id: str
    number: str
    member: Member


def members(room: Room) -> list[Member]:
    show, state = room.moment.show, room.table.state
    found = []
    for player in show.players.values():
        wrestler = show.wrestlers.get(state.wrestler_of(player.id) or "")
        found.append(
            Member(player.id, player.name, wrestler.name if wrestler else None, player.id in room.presence.players)
        )
    return found


def claims(room: Room) -> list[Claim]:
    if not (keys := room.claims()):
        return []
    known = {member.id: member for member in members(room)}
    return [Claim(key.id[:16], claim_number(key), known[key.seat.player]) for key in keys if key.seat.player in known]


def runner(room: Room) -> str:
    return "the host" if room.founder.host else "Creative"


def claim_number(key: Key) -> str:
    return f"{int(key.id[-8:], 16) % 1000:03}"


async def join(room: Room, name: str, *, invited: bool = False) -> Visit:
    wanted = name_key(clean_line("Your name", name, LONGEST_NAME, required=True))
    async with room.door:
        players = room.table.state.players
        if room.locked and not invited:
            raise Denied(403, "This room is locked to new players. Ask whoever is running it to unlock it.")
        if any(name_key(player.name) == wanted for player in players.values()):
            raise Denied(409, "Someone here has that name. If it is you, tap it in the list; if not, add an initial.")
        entry = await room.submit(CREATIVE, Command("add_player", {"name": name}))
    assert entry is not None
    player = next(fact.id for fact in entry.facts if isinstance(fact, PlayerSaved))
    return await issue(room, Seat("player", player=player))


async def claim(room: Room, player: str) -> Visit:
    async with room.door:
        check_player(room, player)
        if len(room.claims()) >= MOST_CLAIMS:
            raise Denied(
                429, "Too many people are waiting to be let in. Ask whoever is running the room to answer them."
            )
        seat = room.founder if room.founder.player == player else Seat("player", player=player)
        return await issue(room, seat, pending=True)


def _other_guests(room: Room, seat: Seat) -> set[str]:
    return set(room.table.state.league.creatives.values()) - {seat.guest} if seat.guest else set()


def claims_for(room: Room, seat: Seat) -> tuple[Claim, ...]:
    """The claims that this seat may approve."""
    return tuple(each for each in claims(room) if each.member.id not in _other_guests(room, seat))


def check_may_admit(room: Room, seat: Seat, claim_ids: list[str]) -> None:
    """Raises `Denied` if one guest Creative would be letting a device into another's seat, and so their secrets."""
    guests = _other_guests(room, seat)
    if any(key.id[:16] in claim_ids and key.seat.player in guests for key in room.claims()):
        raise Denied(403, "Only the regular Creative can let someone into a guest Creative's seat.")


async def answer_claim(room: Room, claim_id: str, *, approved: bool) -> None:
    key = next((key for key in room.claims() if key.id[:16] == claim_id), None)
    if key is None:
        raise Denied(404, "That request has already been answered, or has lapsed.")
    await room.store(room.journal.approve if approved else room.journal.revoke, key)
    await room.reload_keys()


async def admit(room: Room, claim_ids: list[str]) -> None:
    """Approves those that are still waiting. They are named, so that nobody gets in who has not been seen."""
    for key in room.claims():
        if key.id[:16] in claim_ids:
            await room.store(room.journal.approve, key)
    await room.reload_keys()


async def remove(room: Room, player: str) -> None:
    """Removes a player. The journal revokes their keys in the same transaction."""
    check_player(room, player)
    if player == room.founder.player:
        raise Denied(409, "The host cannot be removed.")
    await room.submit(CREATIVE, Command("remove_player", {"player": player}))


async def sign_out(room: Room, player: str) -> None:
    """Revokes a player's devices, and leaves them on the roster."""
    check_player(room, player)
    if player == room.founder.player:
        raise Denied(409, "To sign out the host's other devices, replace the host's link.")
    await room.store(room.journal.revoke_seat, Seat("player", player=player))
    await room.reload_keys()


async def replace_links(room: Room, seat: Seat) -> Visit:
    """Revokes every token for a seat, and gives it a new one."""
    fresh = await issue(room, seat)
    await room.store(room.journal.revoke_seat, seat, but=fresh.token)
    # Its screens are cut off now, but sent away later: the asker's own must first get its new cookie.
    for watcher in [each for each in room.watchers if each.seat.own == seat]:
        room.detach(watcher)
        asyncio.get_running_loop().call_later(COOKIE_SECONDS, watcher.dismiss, f"/r/{room.code}")
    await room.reload_keys()
    return fresh


async def lock(room: Room, locked: bool) -> None:
    await room.store(room.journal.save_setting, "locked", "yes" if locked else "")
    room.locked = locked
    room.refresh()


async def readdress(room: Room, typed: str) -> None:
    """Sets the invitation's address. An empty one goes back to the one that the server finds."""
    try:
        chosen = address.clean(typed) if typed.strip() else ""
    except ValueError as problem:
        raise Denied(400, str(problem)) from None
    if chosen and address.is_loopback(chosen):
        raise Denied(
            400, "On a player's phone, that address means the phone itself. Use this computer's network address."
        )
    await room.store(room.journal.save_setting, "address", chosen)
    room.address = chosen
    room.refresh()


def check_player(room: Room, player: str) -> None:
    if player not in room.table.state.players:
        raise Denied(404, "That player is not in this promotion.")
