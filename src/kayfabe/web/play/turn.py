"""The line at the top of a phone: whom the table is waiting for, and whether it is you."""

from kayfabe.engine.actions.show.creative_moves import PLAIN_ROLL
from kayfabe.engine.actions.show.hosting import floor
from kayfabe.engine.career.scenes import deciding
from kayfabe.engine.show import entrances
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.prompt import ALARMS

_YOURS = {
    "control": "You have control",
    "throw": "Roll your dice",
    "roll": "Your roll: take it, or spend",
    "pick": "Your pick",
    "stroke": "Your bid",
    "consent": "Will you wrestle this match?",
    "finisher": "Hit your finisher!",
    **ALARMS,
}


class Turn(Part, frozen=True):
    text: str
    key: str
    """Changes each time that the player is called on afresh."""


class SecondSeat(Part, frozen=True):
    """The other player on a shared phone."""

    name: str
    turn: Turn | None


def second_seat(context: Context) -> SecondSeat | None:
    if (key := context.second) is None or (player := context.show.players.get(key.seat.player or "")) is None:
        return None
    return SecondSeat(player.name, turn(Context(context.room, key, {})))


def turn(context: Context) -> Turn | None:
    """What this player is being asked to do, or None if the table is not waiting for them."""
    show, waiting, moves = context.show, context.show.waiting, context.book.moves
    if (me := show.wrestlers.get(context.me or "")) and me.bot:
        return None
    owed = [each.move for each in show.owed if each.who == context.me and each.move in moves]
    kind = "roll" if all(moves[key].roll for key in owed) else "move"
    to_roll = f"Your {kind}: {' and '.join(moves[key].name for key in owed)}" if owed else ""
    if owed and not waiting.pressing:  # It holds nothing up, so the table is not waiting for it.
        return Turn("Creative calls on you to roll" if PLAIN_ROLL in owed else to_roll, "called")
    if waiting.kind and context.me in waiting.who:
        text = to_roll if waiting.kind == "owed" else _YOURS.get(waiting.kind, waiting.text)
        return Turn(f"{text} for {waiting.move}" if waiting.move else text, f"{waiting.kind} {waiting.prompt}")
    if context.me in deciding(context.table.state):
        return Turn("Your decision", "deciding")
    if waiting.kind in ("", "finisher") and context.me in floor(context.table.state):
        # The bots that the table seems to be waiting for are themselves waiting for this player.
        return Turn("Your call on the finish" if show.match and show.match.called else "You're on", "floor")
    if not waiting.pressing and context.me and entrances.on_the_ramp(context.table.state) == context.me:
        return Turn("Your entrance: tell us about it", "entrance")
    return None
