"""Who is asking."""

from typing import Literal

from kayfabe.engine.model.record import Record


class Seat(Record, frozen=True):
    """A place at the table.

    A player's seat names the `player`, whose wrestler is looked up each time, or else a `wrestler` directly.
    A `host` is a player at a table with an automated Creative: they can keep the game moving, and see no secrets.
    A `guest` is the player who is in a Creative's seat for the nights that they book.
    """

    kind: Literal["creative", "player", "spectator"]
    player: str | None = None
    wrestler: str | None = None
    host: bool = False
    guest: str | None = None

    @classmethod
    def of(cls, wrestler: str) -> "Seat":
        """The seat of whoever plays this wrestler."""
        return cls("player", wrestler=wrestler)

    @property
    def own(self) -> "Seat":
        """The seat whose tokens open this one."""
        return Seat("player", player=self.guest) if self.guest else self

    @property
    def is_creative(self) -> bool:
        return self.kind == "creative"

    @property
    def runs_table(self) -> bool:
        return self.host or self.kind == "creative"


CREATIVE = Seat("creative")
SPECTATOR = Seat("spectator")
