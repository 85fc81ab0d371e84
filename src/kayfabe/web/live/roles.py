"""The role that each key gives its holder."""

from typing import Literal

from kayfabe.engine.model.seats import SPECTATOR, Seat
from kayfabe.journal import Key

Role = Literal["creative", "guest", "host", "player", "claimant", "spectator"]
CREATIVE_ONLY: tuple[Role, ...] = ("creative", "guest")
FOUNDERS: tuple[Role, ...] = ("creative", "host")
RUNNERS: tuple[Role, ...] = ("creative", "guest", "host")
PLAYERS: tuple[Role, ...] = ("player", "host")
SEATED: tuple[Role, ...] = ("creative", "guest", "host", "player")


def role_of(key: Key | None) -> Role:
    if key is None:
        return "spectator"
    if key.seat.guest:
        return "guest"
    return "claimant" if key.pending else "host" if key.seat.host else key.seat.kind


def seat_of(key: Key | None) -> Seat:
    return SPECTATOR if key is None or key.pending else key.seat
