"""Filling in "the winner of" on the card. The fold does it after every fact that could change who that is."""

from msgspec.structs import replace

from kayfabe.engine.model.bracket import FINAL, Bracket
from kayfabe.engine.model.league import League, Side
from kayfabe.engine.model.match import Finish
from kayfabe.engine.model.office import Office, Place, Plan
from kayfabe.engine.model.state import State


def refilled(state: State) -> State:
    office = state.office
    if not any(plan.places for plan in office.card):
        return state
    aired = {each.plan for each in office.results}
    card = tuple(filled(state, plan) if plan.places and plan.id not in aired else plan for plan in office.card)
    return state if card == office.card else replace(state, office=replace(office, card=card))


def filled(state: State, plan: Plan) -> Plan:
    """The plan with whoever has won each of its places, and with the falls that those places were booked to win.

    A tournament match is skipped once its tie has been settled some other way.
    """
    sides, places, finishes = list(plan.own_sides), [], dict(enumerate(plan.finishes))
    for place in plan.places:
        side = winner(state, place)
        # Nobody can be on two sides, so such a place stays open until Creative edits the match.
        side = () if any(who in other for other in sides for who in side) else side
        sides += [side] if side else []
        places.append(replace(place, side=side))
        finishes |= {fall: Finish(side[0], method) if side else None for fall, method in place.wins}
    cast: Side = sum(sides, ())
    tournament = state.league.tournaments.get(plan.tournament)
    tie = Bracket(tournament).ties.get(plan.tie) if tournament else None
    return replace(
        plan,
        skipped=plan.skipped or bool(tie and tie.settled),
        sides=tuple(sides),
        places=tuple(places),
        finishes=tuple(finishes.get(fall) for fall in range(max(finishes, default=-1) + 1)),
        control=plan.control if plan.control in cast else None,
        announcer=None if plan.announcer in cast else plan.announcer,
    )


def winner(state: State, place: Place) -> Side:
    if place.plan:
        return next((each.winners for each in state.office.results if each.plan == place.plan), ())
    tournament = state.league.tournaments.get(place.tournament)
    return Bracket(tournament).through(place.tie) if tournament else ()


def decided_at(office: Office, league: League, place: Place) -> int:
    """The Episode that the place's match is booked or saved for, or 0 if there is none or it has a winner."""
    if place.side:
        return 0
    if place.plan:
        return next((plan.episode for plan in office.card if plan.id == place.plan), 0)
    tie, tournament = (place.tournament, place.tie), league.tournaments.get(place.tournament)
    booked = [plan.episode for plan in office.card if (plan.tournament, plan.tie) == tie and not plan.skipped]
    return max(booked, default=tournament.final if tournament and place.tie == FINAL else 0)
