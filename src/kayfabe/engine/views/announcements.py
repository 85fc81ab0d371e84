"""The sides of an announced match or of a tie, as everyone may read them."""

from collections.abc import Callable
from typing import NamedTuple

from kayfabe.engine.model.bracket import FINAL, Bracket, round_name
from kayfabe.engine.model.league import Announcement, League, Side
from kayfabe.engine.model.match import Sides

Namer = Callable[[str], str]
_UNDECIDED = "To be decided"


class Billed(NamedTuple):
    who: Side
    """Those who are known."""
    words: str


def sides(announcement: Announcement, league: League, name: Namer) -> list[Billed]:
    if announcement.tournament:
        tournament = league.tournaments.get(announcement.tournament)
        feeders = (2 * announcement.tie, 2 * announcement.tie + 1)
        return [out_of(Bracket(tournament), each, name) for each in feeders] if tournament else []
    named = (
        Billed(side, " & ".join([*map(name, side), *["a mystery partner" if side else "A mystery opponent"] * unknown]))
        for side, unknown in zip(announcement.sides, announcement.surprises, strict=False)
    )
    winners = (f"Winner of {_billing(each, name)}" if each else _UNDECIDED for each in announcement.winners_of)
    drawn = (
        out_of(Bracket(league.tournaments[key]), tie, name) if key in league.tournaments else Billed((), _UNDECIDED)
        for key, tie in announcement.winners_of_ties
    )
    return [*named, *(Billed((), words) for words in winners), *drawn]


def out_of(bracket: Bracket, number: int, name: Namer) -> Billed:
    """Who comes out of a tie or a starting place."""
    if side := bracket.through(number):
        return Billed(side, _billing((side,), name))
    if (tie := bracket.ties.get(number)) is None or tie.settled:
        return Billed((), "Bye")
    if number == FINAL:
        return Billed((), f"Winner of {bracket.tournament.name}")
    if tie.open:
        return Billed((), f"Winner of {_billing(tie.sides, name)}")
    return Billed((), f"Winner of {round_name(number).lower()} {number - (1 << (number.bit_length() - 1)) + 1}")


def _billing(sides: Sides, name: Namer) -> str:
    return " vs. ".join(" & ".join(map(name, side)) for side in sides)
