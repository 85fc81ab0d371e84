"""An offer as a button. Its form, which can be long, is fetched when the button is pressed."""

from collections.abc import Iterable

from kayfabe.engine.model.forms import Offer
from kayfabe.web.live.part import Part


class Button(Part, frozen=True, omit_defaults=True):
    """All of an `Offer` but its fields."""

    id: str
    action: str
    label: str
    item: str = ""
    by: str | None = None
    hint: str = ""
    why_not: str | None = None
    urgent: bool = False
    warning: str = ""
    bonus: int | None = None
    has_form: bool = False


def button(offer: Offer) -> Button:
    return Button(
        id=offer.id,
        action=offer.action,
        label=offer.label,
        item=offer.item,
        by=offer.by,
        hint=offer.hint,
        why_not=offer.why_not,
        urgent=offer.urgent,
        warning=offer.warning,
        bonus=offer.bonus,
        has_form=bool(offer.fields),
    )


def buttons(offers: Iterable[Offer]) -> tuple[Button, ...]:
    return tuple(map(button, offers))


def button_if(offer: Offer | None) -> Button | None:
    return button(offer) if offer else None
