"""A drawn portrait's address spells out the appearance. It names no wrestler or room, so it tells no secret."""

from kayfabe.engine.model.appearance import code_of
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.play.appearances import appearance_of


def drawing_url(wrestler: Wrestler) -> str:
    return f"/faces/{code_of(appearance_of(wrestler))}.svg"


def portrait_url(wrestler: Wrestler, room_code: str) -> str:
    """The address of the uploaded portrait, or else of the drawn one."""
    return f"/r/{room_code}/portrait/{wrestler.portrait}" if wrestler.portrait else drawing_url(wrestler)
