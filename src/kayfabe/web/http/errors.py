"""Refusals that are the server's, not the game's."""

from kayfabe.engine.errors import Malformed, Refused, WrongSeat
from kayfabe.journal import Full, NotFound, StorageError, Unwritable


class Denied(Exception):
    """`str()` gives the reason. A page that needs a seat sends the browser to `go`."""

    def __init__(self, status: int, reason: str, *, go: str | None = None, wait: int = 0) -> None:
        super().__init__(reason)
        self.status = status
        self.go = go
        self.wait = wait
        """Seconds until it is worth asking again."""


REFUSALS = (Denied, Refused, StorageError)
"""The errors whose text is meant for whoever asked."""

_STATUSES = ((WrongSeat, 403), (Malformed, 400), (Refused, 409), (NotFound, 404), (Unwritable, 507), (Full, 507))


def status_of(problem: Exception) -> int:
    if isinstance(problem, Denied):
        return problem.status
    return next((status for kind, status in _STATUSES if isinstance(problem, kind)), 503)
