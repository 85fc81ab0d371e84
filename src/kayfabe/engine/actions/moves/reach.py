"""Whom a wrestler can aim a move at."""

from kayfabe.engine.actions import fields
from kayfabe.engine.model.forms import Choice
from kayfabe.engine.model.state import State
from kayfabe.engine.play import casting
from kayfabe.engine.show import ring
from kayfabe.rules.schema import Move
from kayfabe.rules.vocabulary import Group


class Reach:
    """Caches lists of targets, since most of a wrestler's moves share the same few."""

    def __init__(self, state: State, me: str) -> None:
        self._state = state
        self._me = me
        self._members: dict[Group, tuple[str, ...]] = {}
        self._choices: dict[tuple[str, ...], tuple[Choice, ...]] = {}

    def targets(self, move: Move) -> tuple[str, ...]:
        if move.target is None:
            return ()
        if (targets := self._members.get(move.target)) is None:
            targets = self._members[move.target] = casting.members(self._state, self._me, move.target)
        if move.result and any(effect.effect == "eliminate" and effect.who == "target" for effect in move.result.do):
            return tuple(who for who in targets if not ring.protected(self._state, who))
        return targets

    def likeliest(self, move: Move, targets: tuple[str, ...]) -> str | None:
        if not targets or not move.target_optional:
            return targets[0] if targets else None
        screen = casting.on_screen(self._state)
        return targets[0] if self._me in screen and targets[0] in screen else None

    def choices(self, targets: tuple[str, ...]) -> tuple[Choice, ...]:
        if targets not in self._choices:
            self._choices[targets] = fields.people(self._state, targets)
        return self._choices[targets]
