"""A tournament's part in the show: its matches, and the prize."""

from collections.abc import Mapping

from msgspec.structs import replace

from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.bracket import FINAL, Bracket, Tie
from kayfabe.engine.model.league import BracketEvent, Fought, Replaced, Ruled, ShotTaken, Side, Tournament
from kayfabe.engine.model.match import Result
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.roster import Title
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play


def running(state: State) -> tuple[Tournament, Fought] | None:
    """The tournament that the running match is part of."""
    for tournament in state.league.tournaments.values() if state.match else ():
        for event in tournament.events:
            if isinstance(event, Fought) and state.match and event.match == state.match.id:
                return tournament, event
    return None


def title_at_stake(titles: Mapping[str, Title], tournament: Tournament, tie: int) -> str | None:
    """The title at stake in this tie: the tournament's in the final, as long as that is vacant."""
    title = titles.get(tournament.title or "")
    at_stake = title and tie == FINAL and tournament.prize == "title" and not title.retired and not title.holders
    return tournament.title if at_stake else None


def why_not_start(state: State, plan: Plan) -> str | None:
    if plan.tournament:
        if (tournament := state.league.tournaments.get(plan.tournament)) is None:
            return "Its tournament has been deleted."
        if (tie := Bracket(tournament).ties.get(plan.tie)) is None or tie.settled:
            return "The bracket no longer needs this match."
        if tie.open and plan.awaiting:
            return "Someone is on both sides of it. Name a substitute in the bracket."
    if not plan.awaiting:
        return None
    coming = {each.id for each in state.office.card if each.episode >= state.episode.upcoming and not each.skipped}
    coming -= {each.plan for each in state.office.results if not state.match or each.match != state.match.id}
    if any(place.plan and place.plan not in coming for place in plan.awaiting):
        return "The match that it follows has given it no opponent. Edit it first."
    return "It is waiting for the winner of an earlier match."


def begin(play: Play, plan: Plan) -> None:
    if plan.tournament:
        tie = Bracket(play.state.league.tournaments[plan.tournament]).ties[plan.tie]
        event = Fought(tie.number, _seeds(tie), tie.sides, play.state.episode.number, play.match.id)
        play.emit(f.BracketChanged(plan.tournament, event))


def _seeds(tie: Tie) -> tuple[int, int]:
    one, other = tie.seeds
    assert one is not None and other is not None, "only asked of an open tie"
    return one, other


def conclude(play: Play, result: Result) -> None:
    """Enters the running match's result in its bracket, and uses up a title shot."""
    state = play.state
    for bracket in map(Bracket, state.league.tournaments.values()):
        seed, challenged = bracket.ties[FINAL].winner, set(bracket.champion) & set(sum(result.sides, ()))
        if bracket.shot_owed and result.title == bracket.tournament.title and challenged and seed is not None:
            play.emit(f.BracketChanged(bracket.tournament.id, ShotTaken(seed, result.match)))
    if found := running(state):
        tournament, event = found
        entrants = Bracket(tournament).entrants
        for_title = tournament.prize == "title" and event.tie == FINAL and result.title == tournament.title
        ended = replace(
            event,
            sides=(entrants[event.seeds[0]], entrants[event.seeds[1]]),
            over=True,
            winners=result.winners,
            for_title=for_title,
            title_stayed=for_title and not play.book.method(result.method).moves_title,
        )
        record(play, tournament, ended)


def rule(play: Play, tournament: Tournament, tie: Tie, through: int | None) -> None:
    record(play, tournament, Ruled(tie.number, _seeds(tie), tie.sides, play.state.episode.upcoming, through))


def record(play: Play, tournament: Tournament, event: BracketEvent) -> None:
    """Adds an event. If it decides the tournament without a title match, or undecides it, the title follows."""
    before = Bracket(play.state.league.tournaments[tournament.id]).champion
    play.emit(f.BracketChanged(tournament.id, event))
    after = Bracket(play.state.league.tournaments[tournament.id]).champion
    if after == before:
        return
    if after:
        play.note(f"{play.state.names(after)} {'wins' if len(after) == 1 else 'win'} {tournament.name}.", after[0])
    title = play.state.titles.get(tournament.title or "")
    holders = after if all(play.wrestler(who).active for who in after) else ()
    if tournament.prize == "title" and title and not title.retired and title.holders == before != holders:
        play.emit(f.TitleWon(title.id, holders))


def substitute(play: Play, tournament: Tournament, seed: int, side: Side) -> None:
    bracket = Bracket(tournament)
    for other in bracket.alive():
        if other != seed and (twice := [who for who in side if who in bracket.entrants[other]]):
            raise Illegal(f"{play.state.name(twice[0])} is still in {tournament.name}, and cannot hold two places.")
    play.emit(f.BracketChanged(tournament.id, Replaced(seed, side)))


def follow_swap(play: Play, out: str, stand_in: str | None) -> None:
    """A substitute in a tournament match takes over the place. Someone who withdraws and leaves it empty forfeits."""
    if (found := running(play.state)) is None:
        return
    tournament, event = found
    bracket = Bracket(tournament)
    for seed, other in (event.seeds, event.seeds[::-1]):
        side = bracket.entrants[seed]
        if out in side and stand_in:
            substitute(play, tournament, seed, tuple(stand_in if who == out else who for who in side))
        elif out in side and play.match.side_of(out) == (out,) and bracket.ties[event.tie].seeds == event.seeds:
            rule(play, tournament, bracket.ties[event.tie], other)
