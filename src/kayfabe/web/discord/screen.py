"""How posting to Discord is going. Not even Creative is shown the address again."""

from typing import Literal

from kayfabe.web.discord.courier import courier_of
from kayfabe.web.discord.ledger import Kind
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import FOUNDERS
from kayfabe.web.live.screen import Screen


class Discord(Part, frozen=True):
    creative: bool
    state: Literal["loading", "off", "on", "stopped"]
    kinds: tuple[Kind, ...] = ()
    trouble: str = ""
    waiting: int = 0
    posted: int = 0
    refused: int = 0


def discord(context: Context, before: Discord | None) -> Discord:
    courier, creative = courier_of(context.room), context.seat.is_creative
    if (link := courier.link) is None:
        return Discord(creative, "off" if courier.loaded.is_set() else "loading")
    receipts = [each for each in courier.receipts.values() if each.channel == link.webhook.channel]
    return Discord(
        creative=creative,
        state="stopped" if link.stopped else "on",
        kinds=tuple(link.since),
        trouble=link.stopped or courier.trouble,
        waiting=len(courier.errands),
        posted=sum(bool(each.message_id) for each in receipts),
        refused=sum(each.refused for each in receipts),
    )


SCREEN = Screen("discord", "Discord", discord, roles=FOUNDERS)
