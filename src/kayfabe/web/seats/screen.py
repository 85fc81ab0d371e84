"""Who is at the table, and the page on which a new device waits to be let in."""

from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import RUNNERS
from kayfabe.web.live.screen import Screen
from kayfabe.web.seats import seating
from kayfabe.web.seats.invitation import Invitation, invitation


class Seats(Part, frozen=True):
    creative: bool
    guest: bool
    """A guest Creative cannot remove anyone, or change the address."""
    invitation: Invitation
    claims: tuple[seating.Claim, ...]
    members: tuple[seating.Member, ...]
    host: str | None
    """The player who cannot be removed."""


class AtTheDoor(Part, frozen=True):
    number: str
    name: str
    runner: str
    """Who will let them in."""


def seats(context: Context, before: Seats | None) -> Seats:
    room = context.room
    return Seats(
        creative=context.seat.is_creative,
        guest=context.seat.guest is not None,
        invitation=invitation(context),
        claims=seating.claims_for(room, context.seat),
        members=tuple(seating.members(room)),
        host=room.founder.player,
    )


def at_the_door(context: Context, before: AtTheDoor | None) -> AtTheDoor:
    assert context.key, "only a claimant opens it"
    player = context.show.players.get(context.key.seat.player or "")
    return AtTheDoor(
        number=seating.claim_number(context.key),
        name=player.name if player else "",
        runner=seating.runner(context.room),
    )


SCREEN = Screen("seats", "Seats", seats, roles=RUNNERS)
WAITING = Screen("waiting", "At the door", at_the_door, roles=("claimant",))
