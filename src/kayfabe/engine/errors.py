"""Why a command is refused. Each message is written for the player who will read it."""


class Refused(Exception):
    """The command changed nothing. `str()` gives the reason."""


class Illegal(Refused):
    """The rules do not allow it now."""


class Stale(Refused):
    """The moment it answers has passed."""


class Clash(Stale):
    """Someone else has changed a field that this edit changes. `present` has those fields' values, by name."""

    def __init__(self, reason: str, present: dict[str, object]) -> None:
        super().__init__(reason)
        self.present = present


class WrongSeat(Refused):
    """It is someone else's to do."""


class Malformed(Refused):
    """It does not fit the offer's fields."""
