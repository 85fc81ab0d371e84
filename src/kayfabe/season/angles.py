"""Angles as beats: picking them out of the facts, following amended results, and their lines in a career."""

from dataclasses import replace
from typing import cast

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.angles import JOBS, Job, contract_called
from kayfabe.season.history import Beat, History

KINDS = frozenset(("ringside", "team_joined", "team_left", "betrayal", "contract", "cash_in", "forfeit"))


def beat_of(fact: f.Fact) -> Beat | None:
    match fact:
        case f.CameToRingside(ringsider=each):
            return Beat("ringside", each.who, each.corner, each.job)
        case f.TeamJoined():
            return Beat("team_joined", fact.who, name=fact.name)
        case f.TeamLeft(betrayed=()):
            return Beat("team_left", fact.who, name=fact.name, last=fact.ended)
        case f.TeamLeft():
            alone = fact.betrayed[0] if len(fact.betrayed) == 1 else None
            return Beat("betrayal", fact.who, alone, name=fact.name, group=fact.betrayed, last=fact.ended)
        case f.ContractWon(contract=won):
            return Beat("contract", won.holder, name=won.called, match=won.match, contract=won.id)
        case f.CashedIn():
            return Beat("cash_in", fact.who, fact.champion, fact.title, contract_called(fact.name), last=fact.joins)
        case f.Forfeited():
            return Beat("forfeit", fact.who, fact.by, fact.what, group=(fact.who,), match=fact.match)
    return None


def on_record(history: History, beat: Beat) -> Beat | None:
    """The beat after any amended results, or None. A contract that was cashed in stays with whoever cashed it."""
    if beat.kind != "contract" or not (bout := history.results.get(beat.match)):
        return beat if history.stands(beat) else None
    winners = result.winners if (result := history.outcome(bout)) else ()
    holder = history.cashed_by.get(beat.contract) or (beat.who if beat.who in winners else next(iter(winners), None))
    return replace(beat, who=holder) if holder else None


def milestone(history: History, played: Beat, who: str) -> str:
    """What an angle was to this wrestler's career, or nothing."""
    if (beat := on_record(history, played)) is None:
        return ""
    one, other = history.name(beat.who), history.name(beat.other) if beat.other else ""
    if beat.who != who:
        if beat.kind == "betrayal" and who in beat.group:
            return f"Betrayed by {one}"
        if beat.kind == "forfeit" and beat.other == who:
            return f"Took {one}’s {beat.key}"
        return ""
    match beat.kind:
        case "ringside":
            return JOBS[cast(Job, beat.key)] + (other and f" for {other}")
        case "team_joined":
            return f"Joined {beat.name}"
        case "team_left":
            return f"Left {beat.name}"
        case "betrayal":
            return f"Betrayed {other}, and left {beat.name}" if other else f"Betrayed {beat.name}"
        case "contract":
            return f"{'Won' if beat.match else 'Was given'} the {beat.name}"
        case "cash_in":
            return f"Cashed in the {beat.name} on {other}"
    return ("Unmasked" if beat.key == "mask" else "Shaved bald") + (other and f" by {other}")
