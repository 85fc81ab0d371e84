"""Who may change a wrestler's portrait."""

from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import Connection, Visit, enter
from kayfabe.web.live.roles import SEATED


async def admit(connection: Connection, code: str, wrestler: str) -> Visit:
    """Refuses anyone who may not change this wrestler.

    The refusal is the same for any id, so it reveals no surprise.
    """
    visit = await enter(connection, code, *SEATED)
    if not any(offer.item == wrestler for offer in visit.room.table.offers_of(visit.seat, "set_portrait")):
        if visit.seat.is_creative:
            raise Denied(404, "There is no such wrestler.")
        raise Denied(403, "You can set only your own wrestler's portrait.")
    return visit
