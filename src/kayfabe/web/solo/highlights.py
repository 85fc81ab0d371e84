"""Segments with only bots in them, as a phone shows them: a few lines each, and the result."""

from collections.abc import Iterator, Sequence

from kayfabe.commentary import Call
from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import not_undone
from kayfabe.engine.model.match import Result, Sides
from kayfabe.engine.model.state import Segment
from kayfabe.rules.handbook import handbook
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.solo import pacing, tempo
from kayfabe.web.table.buttons import Button, button
from kayfabe.web.table.commentary import calls
from kayfabe.web.table.stage import ResultScene, result_scene

MOST_CLIPS, MOST_LINES = 3, 2


class Clip(Part, frozen=True):
    segment: int
    label: str
    sides: Sides
    """Outside a match, everyone is on one."""
    lines: tuple[Call, ...]
    result: ResultScene | None


class RunIn(Part, frozen=True):
    offer: Button
    targets: tuple[str, ...]
    seconds: float


class Highlights(Part, frozen=True):
    clips: tuple[Clip, ...]
    """The latest since a person was on, oldest first."""
    running: bool
    in_full: bool
    """The running one is being watched move by move."""
    run_in: RunIn | None


def highlights(context: Context) -> Highlights | None:
    state, now = context.table.state, pacing.pacing(context.room)
    running = state.episode.segment is not None
    if state.episode.phase != "live" or (running and not tempo.bots_only(state)):
        return None
    in_full = now.tempo.in_full == tempo.slot(state)
    clips = context.room.moment.once(_clips, lambda: tuple(_clips(context))[::-1])
    if not clips or (in_full and not running):
        return None
    return Highlights(clips, running, in_full, _run_in(context, now.run_in) if now.run_in else None)


def _run_in(context: Context, seconds: float) -> RunIn | None:
    offer = context.offer("move", "run_in")
    if offer is None or not offer.enabled or (target := offer.field("target")) is None:
        return None
    return RunIn(button(offer), tuple(each.id for each in target.choices if not each.why_not), seconds)


def _clips(context: Context) -> Iterator[Clip]:
    """The latest first."""
    state, said = context.table.state, calls(context.room)
    for count, (segment, sides, result) in enumerate(_aired(context.table.entries)):
        # Someone who is out of a match, or not yet in it, sees it as highlights while it runs.
        running = not count and state.episode.segment is not None
        if count == MOST_CLIPS or (not running and tempo.people(state, segment.who)):
            return
        yield Clip(
            segment=segment.number,
            label=segment.label or handbook().segments[segment.kind].name,
            sides=sides or (segment.who,),
            lines=_best([call for call in said if call.segment == segment.number], bool(sides)),
            result=result_scene(context.show, context.book, result) if result else None,
        )


def _aired(entries: Sequence[f.Entry]) -> Iterator[tuple[Segment, Sides, Result | None]]:
    """Tonight's segments, the latest first."""
    segment: Segment | None = None
    sides: Sides = ()
    result: Result | None = None
    for entry in reversed(list(not_undone(entries))):
        for fact in entry.facts:
            match fact:
                case f.EpisodeStarted():
                    return
                case f.SegmentStarted():
                    segment = fact.segment
                case f.MatchStarted():
                    sides = fact.match.sides
                case f.MatchEnded():
                    result = fact.result
        if segment:
            yield segment, result.sides if result else sides, result
            segment, sides, result = None, (), None


def _best(said: list[Call], is_match: bool) -> tuple[Call, ...]:
    """A match's latest action. For talk, what it was about and the last word."""
    if is_match:
        action = [call for call in said if call.voice == "play_by_play"] or said
        return tuple(action[-MOST_LINES:])
    words = [call for call in said if call.voice == "said"] or said
    return tuple(words if len(words) <= MOST_LINES else (words[0], words[-1]))
