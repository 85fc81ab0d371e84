"""Whether a move's conditions hold, and what to tell a player when one does not."""

from collections.abc import Callable
from functools import lru_cache

from kayfabe.engine.model.match import Match
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play.casting import client_of, on_screen, rival
from kayfabe.rules.vocabulary import CONDITIONS
from kayfabe.text.phrases import capitalised


def hold(state: State, cast: Cast, conditions: tuple[str, ...]) -> bool:
    return not conditions or _first_failing(state, cast, conditions) is None


def why_not(state: State, cast: Cast, conditions: tuple[str, ...]) -> str | None:
    if (failing := _first_failing(state, cast, conditions)) is None:
        return None
    _, name, argument = _parse(failing)
    return _refusal(failing, argument and _argument_words(state, name, argument))


@lru_cache(maxsize=1024)
def _refusal(condition: str, argument: str) -> str:
    wanted, name, _ = _parse(condition)
    words = (CONDITIONS[name].fails if wanted else CONDITIONS[name].holds).format(argument)
    return f"{capitalised(words)}."


@lru_cache(maxsize=1024)
def ask_about_target(conditions: tuple[str, ...]) -> bool:
    return any(_parse(condition)[1].startswith(("target_", "heat")) for condition in conditions)


def counter(state: State, who: str, name: str) -> int:
    if state.match and name in state.match.rules.counters:
        return state.match.counters.get(who, {}).get(name, 0)
    return state.wrestlers[who].counters.get(name, 0)


def counter_label(state: State, name: str) -> str:
    return (state.match.rules.counters.get(name) if state.match else None) or name.replace("_", " ").title()


@lru_cache(maxsize=1024)
def _parse(condition: str) -> tuple[bool, str, str]:
    name, _, argument = condition.removeprefix("not ").partition(":")
    return not condition.startswith("not "), name, argument


def _first_failing(state: State, cast: Cast, conditions: tuple[str, ...]) -> str | None:
    for condition in conditions:
        wanted, name, argument = _parse(condition)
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
    "last_in": lambda m, c: not m.to_come and not m.opponents(c.me),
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
}
