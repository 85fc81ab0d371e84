"""A place in a match that is held for "the winner of" another. A form treats it as one more wrestler."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.errors import Illegal
from kayfabe.engine.history.places import filled, winner
from kayfabe.engine.model.bracket import FINAL, Bracket, round_name
from kayfabe.engine.model.forms import Choice
from kayfabe.engine.model.league import Tournament
from kayfabe.engine.model.match import Finish
from kayfabe.engine.model.office import Place, Plan
from kayfabe.engine.model.state import State
from kayfabe.engine.show import tournaments
from kayfabe.engine.views import announcements
from kayfabe.engine.views.log import billing


def key(place: Place) -> str:
    """The place's id in a form. It has a hyphen, which no wrestler's id has."""
    return f"winner-{place.plan}" if place.plan else f"winner-{place.tournament}-{place.tie}"


def words(state: State, place: Place) -> str:
    """Who holds the place, or what it is waiting for."""
    if side := winner(state, place):
        return " & ".join(map(state.name, side))
    if tournament := state.league.tournaments.get(place.tournament):
        return announcements.out_of(Bracket(tournament), place.tie, state.name).words
    source = next((plan for plan in state.office.card if plan.id == place.plan), None)
    if source is None and all(each.plan != place.plan for each in state.office.results):
        return f"Winner of a deleted {'tournament' if place.tournament else 'match'}"
    if source is None or source.awaiting or any(state.wrestlers[who].surprise for who in source.cast):
        return f"Winner of {source.label}" if source and source.label else "Winner of an earlier match"
    return f"Winner of {billing(state, source.sides)}"


def for_tie(state: State, tournament: Tournament, tie: int) -> Plan:
    title = tournaments.title_at_stake(state.titles, tournament, tie)
    plan = Plan(
        0,
        max(tournament.final if tie == FINAL else 0, state.episode.upcoming),
        "match",
        label=f"{tournament.name} {round_name(tie).lower()}",
        stakes=("championship",) if title else (),
        title=title,
        places=tuple(Place(tournament=tournament.id, tie=feeder) for feeder in (2 * tie, 2 * tie + 1)),
        tournament=tournament.id,
        tie=tie,
    )
    return filled(state, plan)


def _offered_places(state: State, plan: Plan) -> Iterator[Place]:
    """The places that the plan's form lists. There are none unless the plan already has one."""
    yield from (replace(place, side=(), wins=()) for place in plan.places)
    if plan.places and not plan.tournament:
        followers = _dependent_plans(state, plan.id)
        for each in state.office.card:
            if each.kind == "match" and each.episode >= state.episode.upcoming and each.id not in followers:
                yield Place(each.id)
        for tournament in state.league.tournaments.values():
            if not Bracket(tournament).finished:
                yield Place(tournament=tournament.id, tie=FINAL)


def _dependent_plans(state: State, plan: int) -> set[int]:
    """The plan, and those that wait on it however indirectly."""
    found, card = {plan} if plan else set(), state.office.card
    while more := {each.id for each in card if any(place.plan in found for place in each.places)} - found:
        found |= more
    return found


def choices(state: State, plan: Plan) -> tuple[Choice, ...]:
    def choice(place: Place) -> Choice:
        side = winner(state, place)
        return Choice(key(place), words(state, place), secret=any(state.wrestlers[who].hidden for who in side))

    return tuple({key(place): choice(place) for place in _offered_places(state, plan)}.values())


def key_for(plan: Plan, who: str | None) -> str | None:
    """The key of the place that `who` holds, or else their own id. A booked win then follows the place."""
    return next((key(place) for place in plan.places if who in place.side), who)


def spelled_out(plan: Plan) -> Plan:
    """The plan as its form has it, with a key for each place."""
    if not plan.places:
        return plan
    finishes = dict(enumerate(plan.finishes))
    for place in plan.places:
        finishes |= {fall: Finish(key(place), method) for fall, method in place.wins}
    return replace(
        plan,
        sides=(*plan.own_sides, *((key(place),) for place in plan.places)),
        finishes=tuple(finishes.get(fall) for fall in range(max(finishes, default=-1) + 1)),
        control=key_for(plan, plan.control),
    )


def read(state: State, was: Plan, plan: Plan) -> Plan:
    """The inverse of `spelled_out`: turns the keys in `plan` back into places. `was` is the plan before the edit."""
    offered = {key(place): place for place in _offered_places(state, was)}
    if any(len(side) > 1 and set(side) & offered.keys() for side in plan.sides):
        raise Illegal("The winner of another match takes a side of their own.")
    if was.tournament and set(plan.sides) != {(each,) for each in offered}:
        raise Illegal("A tournament match takes its sides from the bracket. Name a substitute there.")
    places = []
    for name in (side[0] for side in plan.sides if side[0] in offered):
        wins = tuple((fall, each.method) for fall, each in enumerate(plan.finishes) if each and each.winner == name)
        places.append(replace(offered[name], wins=wins))
    control = next(iter(winner(state, offered[plan.control])), None) if plan.control in offered else plan.control
    own = tuple(side for side in plan.sides if side[0] not in offered)
    return filled(state, replace(plan, sides=own, places=tuple(places), control=control))
