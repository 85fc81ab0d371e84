"""Running the steps of a move until one has to wait for somebody, and settling up when none is left."""

from msgspec.structs import replace

from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import held_dice
from kayfabe.engine.model.steps import Apply, Do, Flow, Pick, Resolve, Step, Throw, Window
from kayfabe.engine.play import Play, durations, numbers
from kayfabe.engine.resolve import effects, picking, rolling
from kayfabe.engine.show import episodes, final_bell

MOST_STEPS = 20_000
"""Far more than any real move. Triggers cannot loop, so this only stops content that fans out absurdly."""


def run(play: Play) -> None:
    for _ in range(MOST_STEPS):
        if not play.stack:
            if not _advance(play):
                return
        elif _waits(play, play.stack[-1]):
            if isinstance(play.stack[-1], Window):
                numbers.top_spot(play)
            return
        else:
            _take(play, play.stack.pop())
    raise Illegal("That move sets off too many others. Creative can simplify it in the editor.")


def _waits(play: Play, step: Step) -> bool:
    match step:
        case Do() | Resolve() | Apply():
            return False
        case Throw():
            return play.state.settings.physical_dice and not held_dice.release(play.state, step.cast.me, step.cast.move)
        case Pick():
            return picking.waits(replace(play.state, flow=Flow(tuple(play.stack), fired=play.fired)), step)
        case Window():
            return bool(step.open_to) and not (play.state.match and play.match.decided)
    return True


def _take(play: Play, step: Step) -> None:
    match step:
        case Do():
            effects.perform(play, step)
        case Resolve():
            picking.resolve(play, step)
        case Apply():
            rolling.apply(play, step)
        case Throw():
            rolling.throw(play, step)
        case Pick():
            picking.skip(play, step)
        case Window() if not step.open_to:
            effects.unanswered(play, step)


def _advance(play: Play) -> bool:
    if play.state.match and final_bell.advance_match(play):
        return True
    numbers.top_spot(play)
    play.risen = ()
    return episodes.advance_episode(play) or durations.expire(play)
