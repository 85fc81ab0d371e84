"""Angles in words: for the log once they have happened, and for Creative while they are planned."""

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.angles import JOBS, Angle, Contract, Ringsider, contract_called
from kayfabe.engine.model.state import State


def the_title(state: State, key: str | None) -> str:
    name = title.name if (title := state.titles.get(key or "")) else "title"
    return f"the {name[4:] if name.lower().startswith('the ') else name}"


def good_for(state: State, title: str | None) -> str:
    return f"good for {the_title(state, title) if title else 'any singles title'}"


def at_ringside(state: State, ringsider: Ringsider) -> str:
    name, job = state.name(ringsider.who), JOBS[ringsider.job].lower()
    if ringsider.corner:
        return f"{name} is in {state.name(ringsider.corner)}'s corner as {job}"
    return f"{name} joins the commentary desk" if ringsider.job == "commentator" else f"{name} is the {job}"


def team_left(state: State, fact: f.TeamLeft) -> str:
    name, end = state.name(fact.who), f" That is the end of {fact.name}." * fact.ended
    if not fact.betrayed:
        return f"{name} leaves {fact.name}." + " The team is no more." * fact.ended
    return f"{name} betrays {state.names(fact.betrayed)}" + (f"!{end}" if end else f", and walks out on {fact.name}!")


def contract_won(state: State, contract: Contract) -> str:
    if contract.holder is None:
        return f"Nobody wins the {contract.called}."
    return f"{state.name(contract.holder)} has the {contract.called}, {good_for(state, contract.title)}!"


def cashed_in(state: State, fact: f.CashedIn) -> str:
    what = f"the {contract_called(fact.name)} on {state.name(fact.champion)}"
    return f"{state.name(fact.who)} cashes in {what}, for {the_title(state, fact.title)}!"


def forfeited(state: State, fact: f.Forfeited) -> str:
    by = f" by {state.name(fact.by)}" if fact.by else ""
    return f"{state.name(fact.who)} is {'unmasked' if fact.what == 'mask' else 'shaved bald'}{by}!"


def planned(state: State, angle: Angle) -> str:
    """A planned angle in words, such as "Ava betrays Bo"."""
    name, other = state.name(angle.who), state.name(angle.other) if angle.other else ""
    team = found.name if (found := state.teams.get(angle.team or "")) else "a team"
    match angle.kind:
        case "ringside":
            return at_ringside(state, Ringsider(angle.who, angle.job or "enforcer", angle.other))
        case "turn":
            return f"{name} turns{other and ' on '}{other}"
        case "betray":
            return f"{name} betrays {other or team}" + ", and turns" * angle.turns
        case "join" | "leave":
            return f"{name} {angle.kind}s {team}"
        case "contract":
            return f"{name} gets the {contract_called(angle.name)}"
        case "unmask" | "shave":
            return f"{name} is {'unmasked' if angle.kind == 'unmask' else 'shaved bald'}{other and ' by '}{other}"
