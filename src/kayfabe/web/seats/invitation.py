"""The invitation, as Creative or the host sees it."""

from kayfabe.web.http.templating import qr
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.network.tunnel import Sharing


class Invitation(Part, frozen=True):
    link: str | None
    """None if no player could reach this server."""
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
    room, link = context.room, context.invitation
    return Invitation(
        link=link,
        qr=context.memo(qr, link) if link else "",
        address=room.address,
        addresses=context.caller.addresses,
        locked=room.locked,
        alone=not room.presence.players - {context.seat.player},
        sharing=context.caller.sharing,
    )
