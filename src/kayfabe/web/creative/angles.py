"""The angles that are waiting on Creative: those planned for tonight, and holders who want to cash in."""

from kayfabe.engine.show import angles, contracts
from kayfabe.engine.views.angles import planned, the_title
from kayfabe.web.creative.reading import discreet
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button, button_if


class WaitingAngle(Part, frozen=True):
    """`lines` are secret, so they are masked."""

    lines: tuple[str, ...]
    asked: bool
    """Whether a player has asked for it."""
    go: Button
    drop: Button | None


def waiting_angles(context: Context) -> tuple[WaitingAngle, ...]:
    state, found = context.table.state, []
    for contract in contracts.held(state):
        asked, item = contracts.request(state, contract), str(contract.id)
        if asked and not asked.refused and (offer := context.offer("cash_in", item)):
            wish = (
                f"{state.name(asked.who)} wants to cash in the {contract.called} for {the_title(state, asked.title)}."
            )
            refusal = button_if(context.offer("refuse_cash_in", item))
            found.append(WaitingAngle(_lines(wish, offer.why_not), True, discreet(offer, "Consent"), refusal))
    for angle in angles.pending(state):
        if offer := context.offer("spring_angle", item := str(angle.id)):
            lines = _lines(f"{planned(state, angle)}.", angle.notes, offer.why_not)
            drop = button_if(context.offer("drop_angle", item))
            found.append(WaitingAngle(lines, False, discreet(offer, offer.label), drop))
    return tuple(found)


def _lines(*lines: str | None) -> tuple[str, ...]:
    return tuple(filter(None, lines))
