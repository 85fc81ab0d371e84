"""Where a tournament stands. Nothing here is stored, so an undo or an amendment cannot leave it out of date.

Ties are numbered from the final, which is 1. Tie `n` is between the winners of `2n` and `2n + 1`, and the numbers from
`Bracket.size` on are the entrants' starting places.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from kayfabe.engine.model.league import Fought, Reopened, Replaced, Ruled, ShotTaken, Side, Tournament

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 16
FINAL = 1
_ROUNDS = ("Final", "Semi-final", "Quarter-final", "First round")

Status = Literal[
    "waiting",  # for an earlier tie
    "ready",
    "drawn",  # and so still to be settled
    "won",
    "ruled",
    "bye",
    "empty",  # nobody comes out of it
]


class Tie(NamedTuple):
    number: int
    status: Status
    seeds: tuple[int | None, int | None]
    sides: tuple[Side, Side]
    """Empty where nobody is known."""
    winner: int | None = None
    """The winner's seed."""
    episode: int = 0
    match: int = 0

    @property
    def open(self) -> bool:
        """Whether both sides are known and the tie has yet to be settled."""
        return self.status in ("ready", "drawn")

    @property
    def settled(self) -> bool:
        return not self.open and self.status != "waiting"


def round_name(tie: int) -> str:
    return _ROUNDS[tie.bit_length() - 1]


class Bracket:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.entrants = list(tournament.entrants)
        """By seed, with substitutes in place."""
        for event in tournament.events:
            if isinstance(event, Replaced) and 0 <= event.seed < len(self.entrants):
                self.entrants[event.seed] = event.side
        self.size = 1 << max(len(self.entrants) - 1, 1).bit_length()
        self.ties: dict[int, Tie] = {}
        self._through: dict[int, int | None] = {
            self.size + place: seed if seed < len(self.entrants) else None
            for place, seed in enumerate(_draw(self.size))
        }
        """The seed who came out of each settled tie or starting place."""
        for number in range(self.size - 1, 0, -1):
            tie = self.ties[number] = self._work_out(number)
            if tie.settled:
                self._through[number] = tie.winner

    def through(self, number: int) -> Side:
        """Who comes out of a tie or a starting place, if that is known."""
        seed = self._through.get(number)
        return () if seed is None else self.entrants[seed]

    @property
    def finished(self) -> bool:
        return self.ties[FINAL].settled

    @property
    def champion(self) -> Side:
        return self.through(FINAL)

    @property
    def shot_owed(self) -> bool:
        """Whether the winner has a title shot that they have yet to take."""
        taken = {event.seed for event in self.tournament.events if isinstance(event, ShotTaken)}
        return self.tournament.prize == "shot" and bool(self.champion) and self.ties[FINAL].winner not in taken

    def alive(self) -> list[int]:
        """The seeds who have a tie still to settle."""
        return sorted(seed for tie in self.ties.values() if not tie.settled for seed in tie.seeds if seed is not None)

    def in_order(self) -> Iterator[Tie]:
        """Round by round, from the top of the draw."""
        return iter(sorted(self.ties.values(), key=lambda tie: (-tie.number.bit_length(), tie.number)))

    def _work_out(self, number: int) -> Tie:
        feeders = (2 * number, 2 * number + 1)
        one, other = seeds = (self._through.get(feeders[0]), self._through.get(feeders[1]))
        tie = Tie(number, "ready", seeds, (self.through(feeders[0]), self.through(feeders[1])))
        if any(each not in self._through for each in feeders):
            return tie._replace(status="waiting")
        if one is None or other is None:
            alone = other if one is None else one
            return tie._replace(status="empty" if alone is None else "bye", winner=alone)
        ruling: Ruled | None = None
        for event in self.tournament.events:
            match event:
                case Fought(over=True) if (event.tie, event.seeds) == (number, seeds):
                    if (winner := _winner(event)) is not None:
                        return Tie(
                            number=number,
                            status="won",
                            seeds=seeds,
                            sides=event.sides,
                            winner=winner,
                            episode=event.episode,
                            match=event.match,
                        )
                    tie = tie._replace(status="drawn", episode=event.episode, match=event.match)
                case Ruled() if (event.tie, event.seeds) == (number, seeds):
                    ruling = event
                case Reopened() if event.tie == number:
                    ruling = None
        return Tie(number, "ruled", seeds, ruling.sides, ruling.through, ruling.episode) if ruling else tie


def _winner(match: Fought) -> int | None:
    """The winning seed. None for a draw, or for a win by someone who joined the match from outside the tie."""
    won = (seed for seed, side in zip(match.seeds, match.sides, strict=True) if set(side) & set(match.winners))
    return None if match.title_stayed else next(won, None)


def _draw(size: int) -> list[int]:
    """Seeds by starting place. The top seeds meet last, and get the byes."""
    if size == 1:
        return [0]
    return [each for seed in _draw(size // 2) for each in (seed, size - 1 - seed)]
