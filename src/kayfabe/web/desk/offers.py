"""The buttons beside each thing in a list."""

from kayfabe.web.live.context import Context
from kayfabe.web.table.buttons import Button, button


def by_item(context: Context, action: str) -> dict[str, Button]:
    return {offer.item: button(offer) for offer in context.offers_of(action)}
