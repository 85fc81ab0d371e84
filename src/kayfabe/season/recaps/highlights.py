"""Choosing which of a segment's beats make its story. Ordinary wrestling is not among them."""

from collections.abc import Iterable

from kayfabe.rules.vocabulary import FINISHER
from kayfabe.season import angles
from kayfabe.season.history import Beat, History, Night, Segment
from kayfabe.season.recaps.wording import phrases

MOST_MOVES = 4
MOST_BRIEF_MOVES = 2
MOST_QUOTES = 10
LAST_ELIMINATIONS = 3
"""How many of a match's last eliminations are told. An earlier one is told only for a person's wrestler."""
TALKING = ("cut_a_promo", "cheap_heat", "break_kayfabe", "over", "hijack_the_show", "back_in_my_day")
_ANGLES = ("tag_turn", "walk_out", "run_in", "break_kayfabe", "sign_here", "hijack_the_show")
"""Moves that are news wherever they happen."""
_NEWS = frozenset(("bell", "fall", "joined", "eliminated", "bad_shit", "injury", "turn", "stakes", *angles.KINDS))
_ROUTINE, _SPOKEN, _BIG = 1, 2, 3


def is_speech(beat: Beat) -> bool:
    """A line typed with a talking move runs on from its sentence. Any other is set apart."""
    return beat.kind == "said" and beat.cause is not None and beat.cause.key in TALKING and beat.cause.who == beat.who


def outcome_of(move: Beat) -> str:
    return move.tier if move.tier in ("botch", "mythic") else "hit"


class Highlights:
    def __init__(self, history: History, night: Night, segment: Segment) -> None:
        self._history, self._night, self._segment, self._bout = history, night, segment, segment.bout
        beats, kinds = segment.beats, [beat.kind for beat in segment.beats]
        end = max((at for at, beat in enumerate(beats) if beat.kind == "fall" and beat.last), default=len(beats))
        self._live = set(beats[kinds.index("bell") : end] if "bell" in kinds else ())
        self.decisive = self._decisive()
        """The move that changed who won, if one did."""

    def beats(self, *, brief: bool = False, news_only: bool = False) -> list[Beat]:
        """In order. `news_only` is for a segment that a person has told in their own words."""
        beats = self._segment.beats
        lines = [beat for beat in beats if beat.kind == "said" and beat.line in self._history.lines]
        typed = sorted((beat for beat in lines if not self._is_bots(beat)), key=lambda beat: not is_speech(beat))
        kept = {*typed[:MOST_QUOTES], *filter(self._is_news, beats)}
        injuries = [beat for beat in beats if beat.kind == "injury"]
        kept -= set(injuries) - set({beat.who: beat for beat in injuries}.values())
        early = [beat for beat in beats if beat.kind == "eliminated"][:-LAST_ELIMINATIONS]
        kept.difference_update(beat for beat in early if not self._is_a_persons(beat.who))
        if not news_only:
            spoken = {beat.cause for beat in lines if is_speech(beat) and (beat in kept or _is_aimed(beat))}
            kept.update(self._moves(spoken, MOST_BRIEF_MOVES if brief or self._segment.automated else MOST_MOVES))
            hurtful = (beat.cause for beat in injuries if beat in kept)
            kept.update(move for move in hurtful if move and move.key == "work_real_stiff")
            kept.update(beat.cause for beat in typed[:MOST_QUOTES] if beat.cause and is_speech(beat))
            kept.update(beat for beat in lines if is_speech(beat) and beat.cause in kept & spoken)
            kept.update([beat for beat in beats if beat.kind == "escape" and beat.key == "false_finish"][-1:])
            if (
                self._segment.auto_creative
                and self._segment.who
                and not (self._bout or brief)
                and beats
                and beats[0] in lines
            ):
                kept.add(beats[0])
            if not any(beat.tier == "mythic" for beat in kept & self._live):
                kept.update(self._high_spot())
        return [beat for beat in beats if beat in kept]

    def _is_bots(self, beat: Beat) -> bool:
        wrestler = self._night.roster.get(beat.who or "")
        return wrestler.bot if wrestler and not wrestler.npw else self._segment.auto_creative

    def _is_a_persons(self, who: str | None) -> bool:
        wrestler = self._night.roster.get(who or "")
        return wrestler is not None and not wrestler.npw and not wrestler.bot

    def _is_news(self, beat: Beat) -> bool:
        amended = self._history.amended.get(self._bout.id) if self._bout else None
        if amended and beat.kind == "fall":
            return beat.last
        if amended and beat.kind == "eliminated" and beat.who in amended.winners:
            return False
        return beat.kind in _NEWS and self._history.stands(beat)

    def _decisive(self) -> Beat | None:
        bout = self._bout
        if not bout or not bout.played or bout.id in self._history.amended:
            return None
        since_a_fall: list[Beat] = []
        for beat in (each for each in self._segment.beats if each in self._live):
            since_a_fall = [] if beat.kind == "fall" else since_a_fall + [beat] * (beat.kind == "swerve")
        if not since_a_fall:
            return None
        swerve, winners = since_a_fall[-1], bout.played.winners
        return swerve.cause if (swerve.other in winners if swerve.other else not winners) else None

    def _moves(self, spoken: set[Beat | None], most: int) -> list[Beat]:
        """The `most` important moves, and any other big ones. A wrestler's repeats of one move are left out."""
        weights = {beat: self._weight(beat, spoken) for beat in self._segment.beats if beat.kind == "move"}
        ranked = sorted(filter(weights.get, weights), key=lambda beat: -weights[beat])
        firsts = {(beat.who, beat.key): beat for beat in reversed(ranked)}.values()
        ranked = [beat for beat in ranked if beat in firsts or beat is self.decisive]
        return [beat for at, beat in enumerate(ranked) if at < most or weights[beat] == _BIG]

    def _weight(self, move: Beat, spoken: set[Beat | None]) -> int:
        if move.tier == "rolling" or move.key == FINISHER:
            return 0
        if move is self.decisive or move.tier == "mythic" or move.key in _ANGLES:
            return _BIG
        if move.key == "work_real_stiff":
            return _SPOKEN
        if self._bout and (move in self._live or move not in spoken):
            return 0
        if f"{move.key}.{outcome_of(move)}" not in phrases():
            return 0
        if move in spoken or any(f"pick.{pick}" in phrases() for pick, _ in move.picks):
            return _SPOKEN
        return 0 if move.key in ("cheap_heat", "over") else _ROUTINE

    def _high_spot(self) -> Iterable[Beat]:
        """One manoeuvre that a person named and hit: the last of the best."""
        named = [
            beat
            for beat in self._segment.beats
            if beat.key == "wrestling"
            and beat.manoeuvre
            and beat.tier in ("full", "partial")
            and not self._is_bots(beat)
        ]
        return sorted(named, key=lambda beat: beat.tier == "full")[-1:]


def _is_aimed(line: Beat) -> bool:
    """Whether a line is aimed at someone. A bot's remarks about the town tell no story."""
    return line.cause is not None and line.cause.key != "cheap_heat"
