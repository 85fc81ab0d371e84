"""Changing a roll between its dice and its spend."""

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.steps import Throw, Weigh
from kayfabe.engine.play import Play


def _weigh_index(play: Play) -> int | None:
    """The index of the open roll's `Weigh` step on the stack, or None."""
    if play.state.roll is None or play.state.roll.settled:
        return None
    return next((at for at, step in enumerate(play.stack) if isinstance(step, Weigh)), None)


def lift(play: Play, by: str, tiers: int) -> None:
    if (at := _weigh_index(play)) is None or (roll := play.state.roll) is None:
        return
    lifted = replace(roll, lift=roll.lift + tiers)
    if (tier := lifted.tier_at(roll.total)) != roll.tier:
        play.emit(f.RollLifted(by, replace(lifted, tier=tier)))
        # A spend that was chosen for the old tier is now late.
        play.stack[at] = replace(play.stack[at], id=play.next_id())


def reroll(play: Play, who: str) -> None:
    if (at := _weigh_index(play)) is None or (roll := play.state.roll) is None or roll.who != who:
        return
    weigh = play.stack[at]
    assert isinstance(weigh, Weigh)
    play.stack[at] = Throw(play.next_id(), weigh.cast, weigh.results, roll.bonus, roll.modifiers, rival=weigh.rival)
    play.note(f"{play.state.name(who)} rolls again.", who)
