"""What the page kit's macros cannot work out for themselves. None of it decides what is legal."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from hashlib import blake2s
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from kayfabe.engine.model.forms import Field, Offer
from kayfabe.engine.model.odds import odds
from kayfabe.engine.model.roster import Title, Wrestler
from kayfabe.rules.book import Rulebook, house_rules

MOST_SEGMENTS, MOST_CHIPS, MOST_CARDS = 4, 8, 12
SHORT_LABEL, LONG_LABEL = 10, 60


class Role(NamedTuple):
    name: str
    side: str


class Chances(NamedTuple):
    """Whole percentages that add up to 100."""

    full: int
    partial: int
    botch: int


def find_offers(offers: Iterable[Offer], action: str, item: str | None = None, by: str | None = None) -> list[Offer]:
    return [each for each in offers if each.action == action and item in (None, each.item) and by in (None, each.by)]


def find_offer(offers: Iterable[Offer], action: str, item: str | None = None, by: str | None = None) -> Offer | None:
    return next(iter(find_offers(offers, action, item, by)), None)


def anonymous(offer: Offer) -> Offer:
    """Only what its button shows."""
    return replace(offer, id="", by=None, fields=(), warning="")


def drawn_fields(offer: Offer, only: Iterable[str] | None = None, skip: Collection[str] = ()) -> list[Field]:
    """In the order of `only`, whose names the offer need not have."""
    fields = offer.fields if only is None else filter(None, map(offer.field, only))
    return [field for field in fields if field.name not in skip]


def defaults_of(offer: Offer) -> dict[str, Any]:
    return {field.name: field.default for field in offer.fields}


def form_id(offer: Offer, *distinctions: object) -> str:
    """An element id that outlasts the offer's own, so that a half-typed line outlasts someone else's move."""
    identity = repr((offer.action, offer.item, offer.by, distinctions))
    return f"form-{blake2s(identity.encode(), digest_size=6).hexdigest()}"


def choice_style(field: Field) -> Literal["segmented", "chips", "cards", "select"]:
    count = len(field.choices)
    longest = max((len(choice.label) for choice in field.choices), default=0)
    wordy = longest > LONG_LABEL or any(choice.hint or choice.why_not for choice in field.choices)
    if field.kind == "choice" and count > (MOST_CARDS if wordy else MOST_CHIPS):
        return "select"
    if wordy:
        return "cards"
    return "segmented" if count <= MOST_SEGMENTS and longest <= SHORT_LABEL else "chips"


def as_json(value: object) -> str:
    """A plain string, so that the template escapes it."""
    return msgspec.json.encode(value).decode()


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def chances(bonus: int, momentum: int = 0, put_over: bool = False) -> Chances:
    exact = odds(bonus, momentum, put_over)
    full, botch = round(exact.full * 100), round(exact.botch * 100)
    return Chances(full, 100 - full - botch, botch)


def initials(name: str) -> str:
    words: list[str] = re.findall(r"[^\W_][\w'’]*", unicodedata.normalize("NFC", name))
    if len(words) > 1 and words[0].lower() == "the":
        del words[0]
    if not words:
        return name.strip()[:1]
    return (words[0][0] + (words[-1][0] if len(words) > 1 else "")).upper()


def rulebook_or_house(book: Rulebook | None = None) -> Rulebook:
    return book or house_rules()


def role_of(wrestler: Wrestler, book: Rulebook | None = None) -> Role:
    roles = rulebook_or_house(book).roles
    keys = filter(None, (wrestler.role, wrestler.advanced_role))
    name = " · ".join(roles[key].name if key in roles else key.replace("_", " ").title() for key in keys)
    return Role(name, "heel" if wrestler.role in roles and roles[wrestler.role].side == "heel" else "face")


def belts_of(wrestler: Wrestler, titles: Mapping[str, Title] | None) -> list[Title]:
    return [title for title in (titles or {}).values() if wrestler.id in title.holders and not title.retired]


GLOBALS: dict[str, Any] = {
    helper.__name__: helper
    for helper in (
        anonymous,
        as_json,
        belts_of,
        chances,
        choice_style,
        defaults_of,
        drawn_fields,
        find_offer,
        find_offers,
        form_id,
        initials,
        role_of,
        rulebook_or_house,
        signed,
    )
}
