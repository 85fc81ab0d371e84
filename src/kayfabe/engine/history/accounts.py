"""Folding the segments that have aired tonight, and the line that tells what happened in each."""

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.state import Account, Aired, State


def off_screen(state: State) -> tuple[Aired, ...]:
    """What has aired, once the running segment is over. Entrants who never came out were not in it."""
    segment, match = state.episode.segment, state.match
    if segment is None:
        return state.episode.aired
    cast = (*segment.who, *(match.wrestlers if match else ()), *(each.who for each in segment.ringside))
    who = tuple(each for each in dict.fromkeys(cast) if each in state.wrestlers and not state.wrestlers[each].hidden)
    sides = match.sides if match and set(match.wrestlers) <= set(who) else ()
    return (*state.episode.aired, Aired(segment.number, who, sides, segment.label))


def recounted(state: State, fact: f.Recounted) -> State:
    """Stores a segment's account, unless the segment or the end of its match has been undone."""
    episode = state.episode
    over = episode.segments - bool(state.match)
    if fact.episode != episode.number or fact.segment > over:
        return state
    accounts = {**episode.accounts, fact.segment: Account(fact.id, fact.who, fact.text)}
    return replace(state, episode=replace(episode, accounts=accounts))


def struck(state: State, line: int) -> State:
    accounts = {number: each for number, each in state.episode.accounts.items() if each.line != line}
    return replace(state, episode=replace(state.episode, accounts=accounts))
