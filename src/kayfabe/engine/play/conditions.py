"""Whether a move's conditions hold, and what to tell a player when one does not."""

from collections.abc import Callable
from functools import lru_cache

from kayfabe.engine.model.match import Match
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play.casting import client_of, on_screen, rival, stablemates
from kayfabe.rules.labels import TIER_PHRASES
from kayfabe.rules.odds import tier_of
from kayfabe.rules.vocabulary import CONDITIONS, parse_condition
from kayfabe.text.phrases import capitalised


def hold(state: State, cast: Cast, conditions: tuple[str, ...]) -> bool:
    return not conditions or _first_failing(state, cast, conditions) is None


def why_not(state: State, cast: Cast, conditions: tuple[str, ...]) -> str | None:
    if (failing := _first_failing(state, cast, conditions)) is None:
        return None
    _, name, argument = parse_condition(failing)
    return _refusal(failing, argument and _argument_words(state, name, argument))


@lru_cache(maxsize=1024)
def _refusal(condition: str, argument: str) -> str:
    wanted, name, _ = parse_condition(condition)
    words = (CONDITIONS[name].fails if wanted else CONDITIONS[name].holds).format(argument)
    return f"{capitalised(words)}."


@lru_cache(maxsize=1024)
def ask_about_target(conditions: tuple[str, ...]) -> bool:
    return any(parse_condition(condition)[1].startswith(("target_", "heat", "has_target")) for condition in conditions)


def counter(state: State, who: str, name: str) -> int:
    if state.match and name in state.match.rules.counters:
        return state.match.counters.get(who, {}).get(name, 0)
    return state.wrestlers[who].counters.get(name, 0)


def counter_label(state: State, name: str) -> str:
    return (state.match.rules.counters.get(name) if state.match else None) or name.replace("_", " ").title()


def _first_failing(state: State, cast: Cast, conditions: tuple[str, ...]) -> str | None:
    for condition in conditions:
        wanted, name, argument = parse_condition(condition)
        if in_a_match := _OF_MATCH.get(name):
            holds = state.match is not None and in_a_match(state.match, cast)
        else:
            holds = _OF_TABLE[name](state, cast, argument)
        if holds != wanted:
            return condition
    return None


def _argument_words(state: State, name: str, argument: str) -> str:
    if name == "counter":
        held, _, least = argument.partition(":")
        return f"{least or 1} {counter_label(state, held)}"
    if name == "stat":
        stat, _, least = argument.partition(":")
        return f"{int(least):+} {state.book.labels[stat]}"
    if name in ("tier", "natural"):
        return TIER_PHRASES[argument]
    if name in ("target_role", "lasting"):
        entry = (state.book.roles if name == "target_role" else state.book.lasting).get(argument)
        return entry.name if entry else argument
    if name == "stipulation" and argument in state.book.stipulations:
        return state.book.stipulations[argument].name
    if name == "segment":
        return {"match": "a match", "interview": "an interview", "vignette": "a vignette"}.get(argument, argument)
    return state.book.labels.get(argument, argument)


def _holds_counter(state: State, cast: Cast, argument: str) -> bool:
    name, _, least = argument.partition(":")
    return counter(state, cast.me, name) >= int(least or 1)


def _defending(state: State, cast: Cast, _: str) -> bool:
    title = state.titles.get(state.match.title or "") if state.match else None
    return title is not None and cast.me in title.holders


def _rival_is_npw(state: State, cast: Cast, _: str) -> bool:
    opponent = rival(state, cast)
    return opponent is not None and state.wrestlers[opponent].npw


def _target_bigger(state: State, cast: Cast, _: str) -> bool:
    return cast.target is not None and state.wrestlers[cast.target].audience > state.wrestlers[cast.me].audience


def _of_target(test: Callable[[State, Wrestler, Wrestler, str], bool]) -> Callable[[State, Cast, str], bool]:
    """Makes a condition from a test of the state, me, the target and the argument. It fails when there is no target."""
    return lambda s, c, argument: c.target is not None and test(s, s.wrestlers[c.me], s.wrestlers[c.target], argument)


def _lead(me: Wrestler, them: Wrestler, basis: str) -> int:
    return me.value(basis, them.id) - them.value(basis, me.id)


def _has_stat(state: State, cast: Cast, argument: str) -> bool:
    stat, _, least = argument.partition(":")
    return state.wrestlers[cast.me].value(stat, None) >= int(least)


def _natural(state: State, cast: Cast, tier: str) -> bool:
    return state.roll is not None and tier_of(sum(state.roll.dice) + state.roll.bonus) == tier


def _last_in(state: State, cast: Cast, _: str) -> bool:
    if match := state.match:
        return not match.to_come and not match.opponents(cast.me)
    segment = state.episode.segment
    return segment is not None and bool(segment.out) and on_screen(state) == (cast.me,)


def _known_to_lose(match: Match, cast: Cast) -> bool:
    side = match.side_of(cast.me)
    return bool(side and match.finish and match.finish.winner and match.finish.winner not in side)


_OF_MATCH: dict[str, Callable[[Match, Cast], bool]] = {
    "match_running": lambda m, c: True,
    "in_match": lambda m, c: m.has_in_ring(c.me),
    "bell_rung": lambda m, c: m.bell,
    "revealed": lambda m, c: m.revealed,
    "has_control": lambda m, c: m.control == c.me,
    "team_has_control": lambda m, c: m.control in m.side_of(c.me),
    "target_has_control": lambda m, c: c.target is not None and m.control == c.target,
    "has_partner": lambda m, c: bool(m.partners(c.me)),
    "legal": lambda m, c: c.me in m.legal,
    "king": lambda m, c: m.king == c.me,
    "timer_out": lambda m, c: m.timer == 0,
    "someone_waiting": lambda m, c: bool(m.to_come),
    "three_in_ring": lambda m, c: len(m.in_ring) >= 3,
    "may_win": lambda m, c: m.finish is None or m.finish.winner in m.side_of(c.me),
    "booked_to_lose": _known_to_lose,
}

_OF_TABLE: dict[str, Callable[[State, Cast, str], bool]] = {
    "in_segment": lambda s, c, _: c.me in on_screen(s),
    "defending": _defending,
    "champion": lambda s, c, _: any(c.me in title.holders for title in s.titles.values()),
    "injured": lambda s, c, _: s.wrestlers[c.me].injuries > 0,
    "face": lambda s, c, _: s.is_face(c.me),
    "target_npw": _rival_is_npw,
    "target_injured": lambda s, c, _: c.target is not None and s.wrestlers[c.target].injuries > 0,
    "target_bigger": _target_bigger,
    "has_client": lambda s, c, _: client_of(s, c.me) is not None,
    "client_in_match": lambda s, c, _: s.match is not None and s.match.has_in_ring(client_of(s, c.me)),
    "audience": lambda s, c, least: s.wrestlers[c.me].audience >= int(least),
    "momentum": lambda s, c, least: s.wrestlers[c.me].momentum >= int(least),
    "heat": lambda s, c, least: s.wrestlers[c.me].heat.get(c.target or "", 0) >= int(least),
    "rolled": lambda s, c, basis: c.stat == basis,
    "stipulation": lambda s, c, key: s.match is not None and key in s.match.stipulations,
    "segment": lambda s, c, kind: s.episode.segment is not None and s.episode.segment.kind == kind,
    "counter": _holds_counter,
    "last_in": _last_in,
    "has_target": lambda s, c, _: c.target is not None,
    "top_spot": lambda s, c, _: s.holds_top_spot(c.me),
    "too_hurt": lambda s, c, _: s.wrestlers[c.me].too_hurt,
    "in_stable": lambda s, c, _: bool(stablemates(s, c.me)),
    "first_time": lambda s, c, _: c.first_time or c.move not in s.wrestlers[c.me].made,
    "gained_audience": lambda s, c, _: s.wrestlers[c.me].gained_audience,
    "target_face": _of_target(lambda s, me, them, _: s.is_face(them.id)),
    "target_role": _of_target(lambda s, me, them, role: role in (them.role, them.advanced_role)),
    "target_momentum": _of_target(lambda s, me, them, least: them.momentum >= int(least)),
    "target_higher": _of_target(lambda s, me, them, basis: _lead(me, them, basis) < 0),
    "target_lower": _of_target(lambda s, me, them, basis: _lead(me, them, basis) > 0),
    "stat": _has_stat,
    "tier": lambda s, c, tier: s.roll is not None and s.roll.tier.replace("mythic", "full") == tier,
    "natural": _natural,
    "lasting": lambda s, c, kind: any((each.kind, each.who) == (kind, c.me) for each in s.lasting),
}
