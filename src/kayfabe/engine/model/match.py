"""A match as everyone sees it. Its sealed finishes are in Creative's office."""

from kayfabe.engine.model.record import Record
from kayfabe.rules.schema import Format
from kayfabe.rules.stipulations import MatchRules

NO_CONTEST = "no_contest"
Sides = tuple[tuple[str, ...], ...]


class Finish(Record, frozen=True):
    """How a fall ends. The winner stands for their whole side, and is None for a no contest."""

    winner: str | None
    method: str


class Question(Record, frozen=True):
    """What a stipulation asks a wrestler. It holds nothing up, and lapses when another segment starts."""

    who: str
    text: str
    segment: int


class Result(Record, frozen=True):
    """A finished match."""

    match: int
    sides: Sides
    winners: tuple[str, ...]
    method: str
    falls: tuple[Finish, ...] = ()
    stipulations: tuple[str, ...] = ()
    stakes: tuple[str, ...] = ()
    title: str | None = None
    title_changed: bool = False

    @property
    def losers(self) -> tuple[str, ...]:
        return tuple(who for side in self.sides for who in side if who not in self.winners) if self.winners else ()


class Match(Record, frozen=True):
    id: int
    sides: Sides
    legal: tuple[str, ...]
    """The legal wrestler of each side, in the order of `sides`."""
    stipulations: tuple[str, ...] = ()
    stakes: tuple[str, ...] = ()
    title: str | None = None
    rules: MatchRules = MatchRules()

    bell: bool = False
    unsigned: tuple[str, ...] = ()
    """Players who have yet to agree to it."""
    arrived: tuple[str, ...] = ()
    """Those whose entrance is over."""
    control: str | None = None
    opener: str | None = None
    """Who is meant to have control at the bell."""
    exchanges: int = 0
    """How often control has moved, so that a late Interrupt is known to be late."""
    announcer: str | None = None
    put_over: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    out: tuple[str, ...] = ()
    king: str | None = None
    timer: int | None = None
    price: int | None = None
    paid: tuple[str, ...] = ()
    counters: dict[str, dict[str, int]] = {}
    uses: dict[str, dict[str, int]] = {}
    falls: tuple[Finish, ...] = ()
    asked_for_finish: tuple[str, ...] = ()
    stopped: bool = False
    """An injury has ended the wrestling, and only the finish is left."""
    over: Result | None = None
    """The final bell has rung, and what it set off is still resolving."""

    # The fields below are reset after each fall.
    finish: Finish | None = None
    """The finish, once a reveal or an override has made it public."""
    method: str | None = None
    """A method forced on a finish that is still sealed."""
    revealed: bool = False
    called: bool = False
    """Creative has called for the finish. An early reveal does not."""
    earned: str | None = None
    """The wrestler whose victory attempt nobody answered."""
    decided: Finish | None = None
    """The finish that the move in progress has settled. It is awarded once that move has fully resolved."""
    conclusive: bool = False
    """Whether `decided` ends the match, however many falls remain."""

    surprises: int = 0
    """How many entrants are to come whom only Creative knows of. They have no side until they enter."""

    walked: tuple[str, ...] = ()
    """Who has walked out on their team, and can no longer be tagged."""

    @property
    def to_come(self) -> int:
        return len(self.waiting) + self.surprises

    @property
    def format(self) -> Format:
        return self.rules.format

    @property
    def wrestlers(self) -> tuple[str, ...]:
        return sum(self.sides, ())

    @property
    def in_ring(self) -> tuple[str, ...]:
        """Everyone who has entered and is not out, partners on the apron included."""
        everyone: tuple[str, ...] = sum(self.sides, ())
        if not self.waiting and not self.out:
            return everyone
        return tuple(who for who in everyone if who not in self.waiting and who not in self.out)

    def side_of(self, who: str | None) -> tuple[str, ...]:
        for side in self.sides:
            if who in side:
                return side
        return ()

    def has_in_ring(self, who: str | None) -> bool:
        return bool(self.side_of(who)) and who not in self.waiting and who not in self.out

    def partners(self, who: str) -> tuple[str, ...]:
        return tuple(other for other in self.side_of(who) if other != who and other not in self.out)

    def opponents(self, who: str) -> tuple[str, ...]:
        """Those in the ring on other sides: the King first, then legal wrestlers."""
        mine = self.side_of(who)
        others = [other for other in self.in_ring if other not in mine]
        if len(others) > 1:
            others.sort(key=lambda other: (other != self.king, other not in self.legal))
        return tuple(others)

    def legal_for(self, who: str) -> str | None:
        side = self.side_of(who)
        return next((legal for legal in self.legal if legal in side), None)

    def falls_won(self, who: str | None) -> int:
        side = self.side_of(who)
        return sum(fall.winner in side for fall in self.falls)

    def would_win(self, who: str | None) -> bool:
        """Whether this fall would give that side the match."""
        return self.falls_won(who) + 1 >= self.format.falls
