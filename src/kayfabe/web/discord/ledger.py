"""What a promotion's file keeps about Discord, apart from the journal and so in no export."""

from typing import Literal

import msgspec

from kayfabe.journal import Journal
from kayfabe.web.discord.webhook import Webhook

Kind = Literal["cards", "promos", "titles", "recaps"]

_SETTING = "discord"
_RECEIPTS = "discord/"


class Link(msgspec.Struct, frozen=True):
    webhook: Webhook
    since: dict[Kind, int] = {}
    """Each kind that is posted, and the entry at which it was switched on. Nothing older is posted."""
    settled: int = 0
    """Discord agrees with the journal as far as this entry."""
    not_before: float = 0
    """The time that Discord last asked us to wait for."""
    stopped: str = ""
    """Why this address will never be called again."""


class Receipt(msgspec.Struct, frozen=True):
    """What became of one piece of news."""

    channel: str
    digest: str
    """Of what was last sent."""
    message_id: str = ""
    """Empty if there is no message to edit."""
    refused: bool = False


def link_of(journal: Journal) -> Link | None:
    return msgspec.json.decode(journal.setting(_SETTING) or "null", type=Link | None)


def save_link(journal: Journal, link: Link | None) -> None:
    journal.save_setting(_SETTING, msgspec.json.encode(link).decode())


def receipts_of(journal: Journal) -> dict[str, Receipt]:
    rows = journal.blobs(_RECEIPTS).items()
    return {name.removeprefix(_RECEIPTS): msgspec.json.decode(data, type=Receipt) for name, data in rows}


def save_receipt(journal: Journal, key: str, receipt: Receipt | None) -> None:
    if receipt:
        journal.save_blob(_RECEIPTS + key, msgspec.json.encode(receipt))
    else:
        journal.delete_blob(_RECEIPTS + key)


def is_behind(journal: Journal) -> bool:
    """Whether there may be something to send."""
    link = link_of(journal)
    return bool(link and not link.stopped and journal.entries(link.settled, most=1))
