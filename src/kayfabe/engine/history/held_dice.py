"""Dice from a roll that was undone. They wait for that wrestler to make that move again, so undo never rerolls."""

from collections.abc import Iterator, Sequence
from itertools import count

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import apply
from kayfabe.engine.model.state import State


def _depth(state: State, who: str, move: str) -> int:
    return next(place for place in count() if f.DiceHeld(who, None, move, place).key not in state.held_dice)


def release(state: State, who: str, move: str) -> f.DiceHeld | None:
    """The fact that uses up the dice which this roll must take, or None if it is a fresh roll."""
    depth = _depth(state, who, move)
    fact = f.DiceHeld(who, None, move, depth - 1) if depth else f.DiceHeld(who, None)
    return fact if fact.key in state.held_dice else None


def hold(state: State, taken: Sequence[f.Entry]) -> Iterator[f.DiceHeld]:
    """The facts that keep the dice of entries which are being undone."""
    for fact in reversed([fact for entry in taken for fact in entry.facts]):
        if isinstance(fact, f.DiceHeld) and not fact.move:
            yield fact  # Without this, undo would give these dice to any move, as well as to the one that used them.
        elif isinstance(fact, f.Rolled) and not (roll := fact.roll).typed:
            held = f.DiceHeld(roll.who, roll.dice, roll.move, _depth(state, roll.who, roll.move))
            state = apply(state, held)
            yield held
