"""Eight people who play match after match by tapping what their screens show. The server rolls its own dice."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from load.promotions import Promotion

State = dict[str, Any]
"""What a browser holds: `show` and its own `screen`."""

MOVES_A_MATCH = 8
"""Then Creative calls for the finish."""


class Tap(NamedTuple):
    """Seat 0 is Creative's."""

    seat: int
    offer: str
    args: dict[str, Any] = {}


def _offers(part: Any) -> Iterator[State]:
    if isinstance(part, dict) and "action" in part and "id" in part:
        yield part
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _offers(inner)


def buttons(seat: int, part: Any, *starts: str) -> list[Tap]:
    """The enabled ones in a part of a screen, whose ids start in one of those ways, or any."""
    enabled = (each for each in _offers(part) if "why_not" not in each and each["action"] != "cancel")
    return [Tap(seat, each["id"]) for each in enabled if each["id"].startswith(starts or "")]


class People:
    def __init__(self, promotion: Promotion, states: Sequence[State], seed: int) -> None:
        self._promotion = promotion
        self._states = states
        self._rng = Random(seed)
        self._moves = 0

    def _screen(self, seat: int) -> State:
        screen: State = self._states[seat]["screen"]
        return screen

    def next(self) -> Tap:
        show, creative = self._states[0]["show"], self._screen(0)
        if "prompt" in show["waiting"]:
            return self._answer()
        if owed := self._called_on("Your roll", "Hit your finisher"):
            moves = self._screen(owed)["options"]["moves"]
            return buttons(owed, moves["ready"][moves["order"][0]])[0]
        scene = show["stage"]["scene"]
        if not scene or scene["scene"] != "match":
            return self._between_matches()
        due = ("ring_bell", "finish", "waive", *(("reveal",) if self._moves >= MOVES_A_MATCH else ()))
        if steps := buttons(0, creative, *due):
            return steps[0]
        return self._wrestle() or buttons(0, creative, "give_control", "reveal", "move")[0]

    def _called_on(self, *words: str) -> int | None:
        turns = ((seat, self._screen(seat)["turn"]) for seat in range(1, len(self._states)))
        return next((seat for seat, turn in turns if turn and turn["text"].startswith(words)), None)

    def _in_docks(self, action: str) -> list[Tap]:
        return [
            tap for seat in range(1, len(self._states)) for tap in buttons(seat, self._screen(seat)["dock"], action)
        ]

    def _answer(self) -> Tap:
        if self._rng.random() < 0.3 and (put_over := self._in_docks("put_over")):
            return put_over[0]
        for seat in reversed(range(len(self._states))):
            if answers := buttons(seat, self._screen(seat)["prompt"]):
                return self._rng.choice(answers)
        raise RuntimeError("The table is waiting, and no screen has an answer.")

    def _wrestle(self) -> Tap | None:
        self._moves += 1
        if self._rng.random() < 0.15 and (interrupts := self._in_docks("move")):
            return self._rng.choice(interrupts)
        if seat := self._called_on("You have control"):
            usual = ("move:wrestling",) if self._rng.random() < 0.7 else ("move:cheap_heat", "move:work_", "move:cut_")
            ready = self._screen(seat)["options"]["moves"]["ready"]
            if taps := buttons(seat, ready, *usual) or buttons(seat, ready, "move:wrestling"):
                return self._rng.choice(taps)
        return None

    def _between_matches(self) -> Tap:
        creative, rng = self._screen(0), self._rng
        if done_with := buttons(0, creative, "dismiss"):
            return done_with[0]
        for who, person in self._states[0]["show"]["people"].items():
            if person["injuries"] and person["status"] == "active":
                return Tap(0, f"adjust:{who}", {"number": "injuries", "by": -person["injuries"]})
        self._moves = 0
        first, second, third, fourth, announcer = rng.sample(self._promotion.wrestlers, 5)
        npw = rng.choice(self._promotion.npws or [second])
        singles = [[first], [second]]
        sides = rng.choice((singles, singles, [[first], [npw]], [[first, third], [second, fourth]]))
        return Tap(0, "start_now:match", {"sides": sides, "winner": rng.choice(sides)[0], "announcer": announcer})
