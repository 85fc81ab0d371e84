"""How long an automated Creative's show pauses before each act, so that nobody waits long for something to do.

It has no clock. It adds up the pauses that it has given since a person last acted, and shortens them as that sum nears
`LONGEST_WAIT`. A chance to step in that was let pass counts as waiting.
It reads who is in the segments to come, and never a finish.
"""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from kayfabe.bots.bot_view import BEAT, CHANCE, QUICK, SCENE
from kayfabe.bots.crew import Act
from kayfabe.engine.actions.prep.card import unaired
from kayfabe.engine.actions.show.hosting import automated, floor
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.table import Table

LONGEST_WAIT = 20.0
STEP = 0.01
"""Seconds allowed for the server to play one act."""
SHORTEST_CHANCE = 3.5
"""To step in, when one chance follows another."""
_MID_MOVE = 0.45
"""A bot's spend and pick take this much of their usual pause, since the roll stays on screen afterwards."""
_SPARE = 1.5
"""Kept back from the longest wait, for the acts that have no pause."""
_AFTER_CHANCES = 2.0
"""A chance to Interrupt must leave this much of the wait, so that what follows it can be read."""
_SHARE = 0.4
"""The most that one pause may take of what is left of the wait."""
_OPENING_ACTS = 6
"""How much of a match is played before the chance to run in, so that there is something to see."""
_SAFE_TO_OPEN_WITH = ("move:wrestling:", "say", "give_control")
"""None of these ends a match in its first exchanges."""

Slot = tuple[int, int]
"""An Episode, and one of its segments."""


class Pause(NamedTuple):
    seconds: float
    reactable: bool = False
    """It is a person's time to step in, which a brisk pace does not shorten."""
    run_in: bool = False
    """A match that is playing as highlights has stopped for a Run-In."""
    ends_wait: bool = False


def slot(state: State) -> Slot:
    return state.episode.number, state.episode.segments


def people(state: State, among: Iterable[str]) -> list[str]:
    found = (state.wrestlers[who] for who in among if who in state.wrestlers)
    return [each.id for each in found if not each.npw and not automated(state, each)]


def bots_only(state: State) -> bool:
    """Whether a segment is running with no person in it. One who has run in counts until the next roll."""
    if not state.promotion.auto_creative or (segment := state.episode.segment) is None:
        return False
    cast = state.match.in_ring if state.match else segment.who
    return not people(state, (*cast, *([state.roll.who] if state.roll else ()), *_movers(state)))


def _movers(state: State) -> list[str]:
    return [cast.me for step in state.flow.stack if (cast := getattr(step, "cast", None))]


class Tempo:
    """Ask `pause` as often as you like, and call `played` when the act has been."""

    def __init__(self) -> None:
        self.in_full: Slot | None = None
        """A segment that someone has asked to watch in full."""
        self._waited = 0.0
        self._seq = 0
        self._opening = 0
        """Acts since the bell."""
        self._stopped_in: Slot | None = None
        self._lingered_on: Slot | None = None

    def in_highlights(self, state: State) -> bool:
        return bots_only(state) and self.in_full != slot(state)

    def pause(self, table: Table, act: Act) -> Pause:
        state = table.state
        if table.seq != self._seq:  # A person has acted.
            self._seq, self._waited = table.seq, 0.0
        if not act.pause or not state.promotion.auto_creative:
            return Pause(act.pause, act.reactable)
        if floor(state) or (state.episode.segment and self.in_full == slot(state)):
            return Pause(act.pause, act.reactable, ends_wait=True)
        if state.episode.segment is None:
            linger = self._linger(state)
            after = min(QUICK, linger / 8) if act.seat.is_creative else 0
            return Pause(linger if self._lingered_on != slot(state) else after)
        if bots_only(state):
            return self._highlights(table, act)
        if act.reactable and _can_interrupt(table):
            chance = CHANCE if self._waited < SCENE else SHORTEST_CHANCE
            if chance <= self._left - _AFTER_CHANCES:
                return Pause(chance, reactable=True)
        seconds = act.pause * (_MID_MOVE if state.prompt else 1)
        return Pause(min(seconds, BEAT, self._left * _SHARE), act.reactable)

    def played(self, before: State, pause: Pause, seq: int) -> None:
        """`before` is the state in which the pause was taken, and `seq` is the table's since the act."""
        self._seq = seq
        self._waited = 0.0 if pause.ends_wait else self._waited + pause.seconds + STEP
        self._opening = self._opening + 1 if before.match and before.match.bell else 0
        if pause.run_in:
            self._stopped_in = slot(before)
        elif pause.seconds and (before.episode.segment is None or (bots_only(before) and not before.match)):
            self._lingered_on = slot(before)

    @property
    def _left(self) -> float:
        return max(LONGEST_WAIT - _SPARE - self._waited, 0)

    def _highlights(self, table: Table, act: Act) -> Pause:
        """Talk is played at once and stays up a moment. A match stops once, and its result stays up afterwards."""
        state, offer = table.state, act.command.offer
        if (match := state.match) is None:
            return Pause(self._linger(state) if offer.startswith("end_segment") else 0)
        ripe = self._opening >= _OPENING_ACTS or not offer.startswith(_SAFE_TO_OPEN_WITH)
        if match.bell and ripe and not state.prompt and self._stopped_in != slot(state) and _can_run_in(table):
            matches, talks = _bots_to_come(state)
            seconds = CHANCE * self._left / ((matches + 1) * (CHANCE + SCENE) + talks * SCENE)
            if self._left >= SHORTEST_CHANCE:
                return Pause(min(max(seconds, SHORTEST_CHANCE), CHANCE), reactable=True, run_in=True)
        return Pause(0)

    def _linger(self, state: State) -> float:
        """How long the segment that is ending stays up: its share of the time until a person's next."""
        matches, talks = _bots_to_come(state)
        return min(SCENE, max(self._left - matches * SHORTEST_CHANCE, 0) / (1.5 + 1.25 * matches + talks))


def _bots_to_come(state: State) -> tuple[int, int]:
    """The matches, and the other segments, that are on the card before the next with a person in it."""
    tonight = (plan for plan in unaired(state) if plan.episode == state.episode.number and not plan.skipped)
    kinds = [plan.kind for plan in takewhile(lambda plan: not people(state, plan.cast), tonight)]
    return kinds.count("match"), len(kinds) - kinds.count("match")


def _can_make(table: Table, everyone: Iterable[str], moves: Iterable[str]) -> bool:
    offers = (table.offers_of(Seat.of(who), "move", item=key) for key in moves for who in people(table.state, everyone))
    return any(offer.enabled for each in offers for offer in each)


def _can_run_in(table: Table) -> bool:
    return _can_make(table, table.state.wrestlers, ("run_in",))


def _can_interrupt(table: Table) -> bool:
    match = table.state.match
    return match is not None and _can_make(table, match.in_ring, table.state.book.interrupts)
