"""Choosing which of a segment's beats make its story."""

from itertools import zip_longest

from kayfabe.rules.book import house_rules
from kayfabe.rules.vocabulary import FINISHER
from kayfabe.season.history import Beat, History, Segment
from kayfabe.season.recaps.wording import phrases

ROUTINE_BEATS = 7
"""How much ordinary action a segment's story keeps. The turning points are kept besides."""
BRIEF_BEATS = 2
MOST_BIG_MOVES = 8
MOST_QUOTES = 10
TURNING_POINT = 7
CUT_INS = ("interrupt", "npw_control")
_SILENT = ("tag", "plain_roll", "champions_advantage", "bad_shit", "aftermath", "play_politics")
_WEIGHTS = {
    "run_in": 8,
    "break_kayfabe": 8,
    "tag_turn": 9,
    "walk_out": 9,
    "work_real_stiff": 7,
    "cheap_heat": 2,
    "wrestling": 3,
}
_KIND_WEIGHTS = {"tag": 2, "crowned": 4, "escape": 7, "bell": 0, "said": 0}


class Highlights:
    def __init__(self, history: History, segment: Segment) -> None:
        self._history, self._segment, self._bout = history, segment, segment.bout
        self._decisive = {beat.cause for beat in segment.beats if beat.kind == "fall"}
        self._fateful = {beat.cause for beat in segment.beats if beat.kind in ("injury", "swerve")}

    def beats(self) -> list[Beat]:
        beats = self._segment.beats
        quotes = [beat for beat in beats if beat.kind == "said" and beat.line in self._history.lines]
        quotes = sorted(quotes, key=lambda beat: -self.weight(beat.cause) if beat.cause else -5)[:MOST_QUOTES]
        quoted = {beat.cause for beat in quotes}
        weights = {beat: self.weight(beat) for beat in beats}
        routine = [beat for beat in beats if 0 < weights[beat] < TURNING_POINT]
        # The opening move sets the scene. Among equals, the rest are spread from bell to bell.
        ranked = sorted(enumerate(routine), key=lambda each: (each[0] > 0, -weights[each[1]], each[0] * 0.618 % 1))
        kept = {*quotes, *(beat for _, beat in ranked[:ROUTINE_BEATS])}
        turning = sorted((beat for beat in beats if weights[beat] >= TURNING_POINT), key=lambda beat: -weights[beat])
        kept |= {beat for beat in turning if beat.kind != "move" or beat.tier == "mythic"}
        kept.update([beat for beat in turning if beat.kind == "move"][:MOST_BIG_MOVES])
        kept |= {beat for beat in beats if weights[beat] and beat in quoted}
        # The bell and the cut-ins go to the teller, who knows whether they change the story so far.
        action = [beat for beat in beats if beat.kind != "said"]
        for beat, following in zip_longest(action, action[1:]):
            is_escape = following is not None and following.kind == "escape"
            if beat.kind == "bell" or (beat.kind == "move" and beat.key in CUT_INS and not is_escape):
                kept.add(beat)
        return [beat for beat in beats if beat in kept]

    def brief(self) -> list[Beat]:
        """For a segment that gets only a few sentences: its turning points, and the best from each speaker."""
        beats = self._segment.beats
        spoken = {beat.cause for beat in beats if beat.kind == "said" and beat.line in self._history.lines}
        ranked = sorted(filter(self.weight, beats), key=lambda beat: -self.weight(beat) - 2 * (beat in spoken))
        best = list({beat.who: beat for beat in reversed(ranked)}.values())
        kept = {*sorted(best, key=ranked.index)[:BRIEF_BEATS]}
        kept |= {beat for beat in ranked if self.weight(beat) >= TURNING_POINT}
        return [beat for beat in beats if beat in kept or (beat.kind == "said" and beat.cause in kept & spoken)]

    def weight(self, beat: Beat) -> int:
        """How much it matters. One of no weight is never told by itself."""
        if beat.kind in ("swerve", "fall") and self._bout and self._bout.id in self._history.amended:
            return TURNING_POINT * beat.last
        amended = self._history.amended.get(self._bout.id) if self._bout else None
        if not self._history.stands(beat) or (amended and beat.kind == "eliminated" and beat.who in amended.winners):
            return 0
        if beat.kind != "move":
            return _KIND_WEIGHTS.get(beat.kind, TURNING_POINT)
        book = self._history.book
        known, built_in = book.moves.get(beat.key), beat.key in house_rules(book.edition_id).moves
        if beat.tier == "rolling" or beat.key in _SILENT or beat.key in CUT_INS or (known and known.kind == "npw"):
            return 0
        if beat.key == FINISHER:
            return 5 if beat.tier == "botch" and beat not in self._decisive else 0
        if built_in and known and known.trigger and f"{beat.key}.hit" not in phrases():
            return 0
        if beat.tier == "mythic" or beat in self._fateful:
            return 10
        newsworthy = any(f"pick.{option}" in phrases() for option, _ in beat.picks)
        return _WEIGHTS.get(beat.key, 4 if built_in else 7) + 2 * bool(beat.manoeuvre) + 2 * newsworthy
