"""Effects that last a while or fall due later, and ending each on time."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.match import Result
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast, Do, Timed
from kayfabe.engine.play import Play, numbers
from kayfabe.rules.schema import Effect


def begin(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    episode = play.state.episode
    segment = episode.segments + (episode.segment is None)
    play.emit(f.TimedChanged((*play.state.timed, Timed(replace(effect, when=()), who, cast, episode.number, segment))))


def end(play: Play, due: Callable[[Timed], bool]) -> bool:
    """Ends the effects in force for which `due` is true, and returns whether there were any.

    A counter goes back to 0.
    """
    ended = _take(play, lambda each: each.running and due(each))
    for each in ended:
        if each.effect.effect == "counter":
            numbers.set_counter(play, each.who, each.effect.what, 0)
    return bool(ended)


def drop(play: Play, due: Callable[[Timed], bool]) -> None:
    """Like `end`, but also forgets matching effects that have yet to start."""
    end(play, due)
    _take(play, due)


def segment_started(play: Play, cast: Collection[str]) -> None:
    """Applies the effects that were waiting for these wrestlers' next segment."""
    expire(play)
    state = play.state
    kinds = ("next_segment", "next_match" if state.match else "next_scene")
    _fall(play, lambda each: each.effect.due in kinds and each.who in cast)


def match_ended(play: Play, result: Result) -> None:
    everyone: tuple[str, ...] = sum(result.sides, ())
    whose = {"match": everyone, "win": result.winners, "lose": result.losers}
    end(play, lambda each: each.who in whose.get(each.effect.until or "", ()))
    _fall(play, lambda each: each.effect.due == "match_end")


def expire(play: Play) -> bool:
    """Ends what belonged to a segment or an Episode that is over. True if anything did."""
    state = play.state
    if not state.timed:
        return False
    ended = end(play, lambda each: _is_over(state, each))
    # Effects from a match still apply if it is called off.
    return _fall(play, lambda each: each.effect.due == "match_end" and _segment_is_over(state, each)) or ended


def _is_over(state: State, timed: Timed) -> bool:
    if timed.effect.until == "episode":
        return not state.episode.on_air
    return timed.effect.until == "segment" and _segment_is_over(state, timed)


def _segment_is_over(state: State, timed: Timed) -> bool:
    episode = state.episode
    return not episode.on_air or episode.segments + (episode.segment is None) > timed.segment


def _take(play: Play, due: Callable[[Timed], bool]) -> list[Timed]:
    if taken := list(filter(due, play.state.timed)):
        play.emit(f.TimedChanged(tuple(each for each in play.state.timed if not due(each))))
    return taken


def _fall(play: Play, due: Callable[[Timed], bool]) -> bool:
    fallen = _take(play, due)
    play.push(*(Do(each.cast, replace(each.effect, due=None), each.who) for each in fallen))
    return bool(fallen)
