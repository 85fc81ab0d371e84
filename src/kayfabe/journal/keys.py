"""Who may sit where. A token is shown once, and only its hash is kept."""

import hashlib
from typing import Any, NamedTuple

from kayfabe.engine.model.seats import Seat

CLAIM_SECONDS = 3600
"""How long a claim waits for approval."""


class Key(NamedTuple):
    """What a token opens. A `pending` one is a claim on the seat, and opens nothing yet."""

    id: str
    seat: Seat
    pending: bool = False

    @classmethod
    def from_row(cls, row: tuple[Any, ...]) -> "Key":
        digest, kind, player, host, pending = row
        return cls(digest, Seat(kind, player=player, host=bool(host)), bool(pending))


def key_id(token: str) -> str:
    # A token is 192 random bits, so a fast hash is enough.
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def sender(seat: Seat) -> str:
    """The scope within which a command's id counts once."""
    return f"{seat.kind}:{seat.player or seat.guest or ''}:{seat.wrestler or ''}"
