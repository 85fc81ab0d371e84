"""What a repair recovered and lost. It is stored as data, and put into words here."""

from datetime import datetime

from kayfabe.engine.model.record import Record

_MOST_LISTED = 10


class Gap(Record, frozen=True):
    """A run of entries that are lost."""

    first: int
    last: int
    episode: int = 0
    on_air: bool = False
    after: str = ""
    """The label of the latest move before it."""


class Repair(Record, frozen=True):
    at: int
    recovered: int = 0
    """Entries that were corrected, or taken from a backup."""
    gaps: tuple[Gap, ...] = ()
    known_until: Gap | None = None
    """Where the journal ends, if the damage hides whether there was more."""
    portraits: int = 0
    seats: int = 0
    settings: int = 0
    old_seats: bool = False
    """The seats are as a backup had them."""

    def losses(self) -> list[str]:
        """A sentence for each."""
        said = [f"{_count(gap.last - gap.first + 1, 'action')} lost {_place(gap)}." for gap in self.gaps[:_MOST_LISTED]]
        if rest := sum(gap.last - gap.first + 1 for gap in self.gaps[_MOST_LISTED:]):
            said.append(f"{_count(rest, 'later action')} lost too.")
        if self.known_until:
            said.append(f"The story now stops {_place(self.known_until)}. Anything played later is lost.")
        if self.portraits:
            said.append(f"{_count(self.portraits, 'upload')} lost: a portrait or entrance music.")
        if self.seats:
            said.append(f"{_count(self.seats, 'link')} lost: claim the seat again, or run `kayfabe link`.")
        if self.old_seats:
            said.append("Seats are as the backup had them: newer links may not work, and revoked ones may work again.")
        if self.settings:
            said.append(f"{_count(self.settings, 'room setting')} lost: check the lock and the invitation's address.")
        return said

    def summary(self) -> str:
        recovered = f" {_count(self.recovered, 'action')} recovered." if self.recovered else ""
        losses = " ".join(self.losses()) or "Nothing was lost."
        return f"This promotion's file was damaged, and has been repaired.{recovered} {losses}"

    def when(self) -> str:
        return f"{datetime.fromtimestamp(self.at):%Y-%m-%d %H:%M}"


def _count(number: int, thing: str) -> str:
    return f"One {thing} was" if number == 1 else f"{number:,} {thing}s were"


def _place(gap: Gap) -> str:
    if not gap.episode:
        return "before the first Episode"
    if not gap.on_air:
        return f"after Episode {gap.episode} ended"
    return f"in Episode {gap.episode}" + (f", after “{gap.after}”" if gap.after else "")
