"""The invitation, as Creative or the host sees it."""

from kayfabe.web.http.templating import qr
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.network.tunnel import Sharing


class Invitation(Part, frozen=True):
    link: str | None
    """None if no player could reach this server."""
    ticketed: str
    """The link as it is scanned or copied."""
    qr: str
    address: str
    """The one that was typed in, if any."""
    addresses: tuple[str, ...]
    """Those that the server knows of, best first."""
    locked: bool
    alone: bool
    """No other player has a screen open."""
    sharing: Sharing | None
    """Only for whoever started the server."""


def invitation(context: Context) -> Invitation:
    room, ticketed = context.room, context.ticketed_invitation or ""
    return Invitation(
        link=context.invitation,
        ticketed=ticketed,
        qr=context.memo(qr, ticketed) if ticketed else "",
        address=room.address,
        addresses=context.caller.addresses,
        locked=room.locked,
        alone=not room.presence.players - {context.seat.player},
        sharing=context.caller.sharing,
    )
