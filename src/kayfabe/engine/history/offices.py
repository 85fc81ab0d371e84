"""Each Creative has an office of their own. `State.office` is that of whoever books tonight, and the rest wait."""

from collections.abc import Callable

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.changes import patched
from kayfabe.engine.history.places import refilled
from kayfabe.engine.model.office import Office
from kayfabe.engine.model.state import State

_ALWAYS_PASSED_ON = ("todos", "answered", "cash_ins")
_OF_THE_MATCH = ("finishes", "entry_order", "surprises")
"""Passed on as well while a match is running, since the next Creative cannot finish it without them."""


def turned_to(state: State, creative: str) -> State:
    """The same promotion, with that Creative's office as `office`."""
    if creative == state.creative:
        return state
    waiting = {**state.other_offices, state.creative: state.office}
    office = waiting.pop(creative, Office())
    return replace(state, creative=creative, office=office, other_offices=waiting)


def in_office(state: State, creative: str, change: Callable[[State], State]) -> State:
    return turned_to(change(turned_to(state, creative)), state.creative)


def in_every_office(state: State, change: Callable[[State], State]) -> State:
    for creative in state.other_offices:
        state = in_office(state, creative, change)
    return change(state)


def office_changed(state: State, fact: f.OfficeChanged) -> State:
    return in_office(state, fact.creative, lambda s: refilled(replace(s, office=patched(s.office, fact.changes))))


def handed_over(state: State) -> State:
    """The state with `office` switched to that of whoever books the upcoming Episode."""
    if (creative := state.league.creative_of(state.episode.upcoming)) == state.creative:
        return state
    old, empty = state.office, Office()
    passed = {name: getattr(old, name) for name in _ALWAYS_PASSED_ON + (_OF_THE_MATCH if state.match else ())}
    if not state.episode.on_air:
        del passed["cash_ins"]
    cleared = replace(old, **{name: getattr(empty, name) for name in _ALWAYS_PASSED_ON + _OF_THE_MATCH})
    state = turned_to(replace(state, office=cleared), creative)
    return replace(state, office=replace(state.office, **passed))


def night_assigned(state: State, fact: f.NightAssigned) -> State:
    creatives = {key: each for key, each in {**state.league.creatives, fact.episode: fact.player}.items() if each}
    state = replace(state, league=replace(state.league, creatives=creatives))
    return handed_over(in_office(in_every_office(state, _shelved), fact.player, _shelved))


def _shelved(state: State) -> State:
    """Shelves the plans for nights that another Creative now books, and restores those for nights that came back."""
    office = state.office

    def is_theirs(episode: int) -> bool:
        return state.league.creative_of(episode) == state.creative

    plans = (*office.card, *(plan for plan in office.shelved if plan.episode >= state.episode.number))
    sorted_out = replace(
        office,
        card=tuple(plan for plan in plans if is_theirs(plan.episode)),
        shelved=tuple(plan for plan in plans if not is_theirs(plan.episode)),
        draft=office.draft if office.draft and is_theirs(office.draft.episode) else None,
    )
    return refilled(replace(state, office=sorted_out))
