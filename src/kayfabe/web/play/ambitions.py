"""A wrestler's Want and Advance trigger, and the boxes that their Advances tick."""

from kayfabe.engine.actions.roster.advances import boxes
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button, button, button_if


class Goal(Part, frozen=True):
    """Something that earns an Advance when it is claimed. `text` is empty for a Want that is yet to be chosen."""

    heading: str
    text: str
    claim: Button
    claimed: bool
    choose: Button | None


class Box(Part, frozen=True):
    name: str
    ticked: int
    times: int


class Ambitions(Part, frozen=True):
    goals: tuple[Goal, ...]
    boxes: tuple[Box, ...]
    """The Advance boxes that can be ticked only so many times."""


def ambitions(context: Context) -> Ambitions:
    """The player's goals and Advance boxes. During a match they are empty, unless the sheet is showing."""
    me, on_sheet = context.show.wrestlers.get(context.me or ""), "_sheet" in context.params
    if me is None or not me.active or (context.show.match and not on_sheet):
        return Ambitions((), ())
    choose = button_if(context.offer("choose_want"))
    return Ambitions(
        goals=tuple(
            Goal(
                heading="Your Want" if each.item == "want" else "Your Advance trigger",
                text=each.hint,
                claim=button(each),
                claimed=each.item in me.claims,
                choose=choose if each.item == "want" else None,
            )
            for each in context.offers_of("claim_advance")
        ),
        boxes=tuple(
            Box(box.name, me.boxes.get(key, 0), box.times)
            for key, box in boxes(context.book, me).items()
            if on_sheet and not box.unlimited
        ),
    )
