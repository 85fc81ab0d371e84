"""What a request or socket says of where it came from, apart from its seat."""

from typing import NamedTuple

from kayfabe.web.network.reach import Reach
from kayfabe.web.network.tunnel import Sharing


class Caller(NamedTuple):
    reach: Reach | None = None
    origin: str = ""
    """The address that their browser used."""
    is_owner: bool = False
    second: str = ""
    """The id of the key that their browser holds beside its own."""
    spare: str = ""
    """The same for the regular Creative's other seat."""

    @property
    def addresses(self) -> tuple[str, ...]:
        """Where players might reach this server now, best first, and never localhost."""
        return self.reach.addresses(self.origin) if self.reach else ()

    @property
    def sharing(self) -> Sharing | None:
        """The state of the tunnel, which only the server's owner is shown."""
        return self.reach.sharing if self.reach and self.is_owner else None

    def invitation(self, code: str, typed: str) -> str | None:
        """The link that players open. The tunnel's address outranks one that Creative `typed`."""
        shared = self.reach.sharing.address if self.reach else None
        address = shared or typed or next(iter(self.addresses), None)
        return f"{address}/r/{code}" if address else None


NOBODY = Caller()
