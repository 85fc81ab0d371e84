"""Entries that are well formed but cannot do what they say.

Only the editors ask. Pack format 1 allows all of these, so none may stop a pack from loading.
"""

from collections.abc import Iterator, Sequence

from kayfabe.formats.problems import Path
from kayfabe.rules import labels
from kayfabe.rules.checking.move_problems import Found
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import CreativeMove, Effect, Move, Outcome, Stakes
from kayfabe.rules.vocabulary import Tier

_IN_A_MATCH = frozenset({
    "match_running", "in_match", "bell_rung", "revealed", "has_control", "team_has_control", "target_has_control",
    "has_partner", "legal", "king", "timer_out", "someone_waiting", "three_in_ring", "defending", "may_win",
    "booked_to_lose", "client_in_match", "segment:match",
})  # fmt: skip
_NO_MATCH = frozenset(
    {"not match_running", "not segment:match", "segment:interview", "segment:vignette", "segment:action"}
)
_MATCH_GROUPS = (
    "opponents", "partners", "tag_partners", "in_ring", "others_in_ring", "waiting", "challengers", "client_opponents",
)  # fmt: skip
_MATCH_TRIGGERS = ("bell", "booked_to_lose", "move_resolved")
_NO_MATCH_TRIGGERS = ("episode_start", "episode_end", "match_end", "win", "lose", "client_wins", "client_loses")
_MATCH_KINDS = ("finisher", "granted", "npw")
_HITS: tuple[Tier, ...] = ("full", "partial", "mythic")
_ANYWHERE = ("eliminate", "add_stipulation")
_INCIDENTAL = ("control", "override", "method", "book_result")
"""A move that can be made anywhere may have these for when it is made in a match."""


def faults(path: Path, entry: object) -> Found:
    match entry:
        case Move():
            yield from _move(path, entry)
        case Stakes():
            yield from _effects((*path, "losers"), entry.losers, {"not match_running"})
        case CreativeMove():
            yield from _effects((*path, "do"), entry.do, set())


def _move(path: Path, move: Move) -> Found:
    known = set(move.needs)
    if move.trigger in _NO_MATCH_TRIGGERS:
        known.add("not match_running")
    if move.kind in _MATCH_KINDS or move.trigger in _MATCH_TRIGGERS or move.target in _MATCH_GROUPS:
        known.add("match_running")
    if move.kind == "finisher" and known & {*_NO_MATCH, "not in_match", "not bell_rung"}:
        yield (*path, "needs"), "this finisher can never be rolled, since its conditions rule out a match"
        return
    yield from _effects((*path, "before"), move.before, known)
    for tier in ("result", *labels.TIERS):
        if outcome := getattr(move, tier):
            yield from _outcome((*path, tier), outcome, known)
    if move.kind == "finisher":
        for tier in _HITS:
            if (hit := move.outcome(tier)) and not all(map(_ends_the_fall, _ways_through(move, hit))):
                yield (*path, tier), "this hit does not end the match every time: add the effect “Win the fall”"


def _outcome(path: Path, outcome: Outcome, known: set[str]) -> Found:
    yield from _effects((*path, "do"), outcome.do, known)
    for key, option in outcome.options.items():
        named = {"match_running"} if option.names in _MATCH_GROUPS else set()
        yield from _effects((*path, "options", key, "do"), option.do, known | named | set(option.needs))


def _effects(path: Path, effects: Sequence[Effect], known: set[str]) -> Found:
    """`known` are the conditions that hold by the time that the effects are reached."""
    for index, effect in enumerate(effects):
        meaning, holding = EFFECTS[effect.effect], known | set(effect.when)
        if meaning.group != "The match" or effect.effect in _ANYWHERE:
            continue
        in_a_match = any(each in _IN_A_MATCH or each.startswith("stipulation:") for each in holding)
        if holding & _NO_MATCH:
            yield (*path, index), f"“{meaning.label}” needs a match, and this never happens during one"
        elif not in_a_match and effect.effect not in _INCIDENTAL:
            yield (*path, index), f"“{meaning.label}” works only in a match: add the condition “a match is running”"


def _ways_through(move: Move, hit: Outcome) -> Iterator[tuple[Effect, ...]]:
    for picked in [option.do for option in hit.options.values()] or [()]:
        yield (*move.before, *hit.do, *picked)


def _ends_the_fall(effects: Sequence[Effect]) -> bool:
    """Whether one always does, or one of two with opposite conditions."""
    whens = {effect.when for effect in effects if EFFECTS[effect.effect].wins}
    return () in whens or any(len(when) == 1 and (f"not {when[0]}",) in whens for when in whens)
