"""Who may change a wrestler's portrait."""

from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import Connection, Visit, enter
from kayfabe.web.live.roles import SEATED


async def admit(connection: Connection, code: str, wrestler: str) -> Visit:
    """A player gets one answer for every wrestler but their own, so it cannot be used to find a surprise."""
    visit = await enter(connection, code, *SEATED)
    if not any(offer.item == wrestler for offer in visit.room.table.offers_of(visit.seat, "set_portrait")):
        if visit.seat.is_creative:
            raise Denied(404, "There is no such wrestler.")
        raise Denied(403, "You can set only your own wrestler's portrait.")
    return visit
