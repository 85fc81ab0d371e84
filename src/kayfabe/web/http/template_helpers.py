"""What the templates cannot work out for themselves."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from kayfabe.engine.model.roster import Title, Wrestler
from kayfabe.rules.book import Rulebook, house_rules
from kayfabe.rules.effects import signed


class Role(NamedTuple):
    name: str
    side: str


def as_json(value: object) -> str:
    """The value as JSON in a plain string, so that the template escapes it."""
    return msgspec.json.encode(value).decode()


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
    helper.__name__: helper for helper in (as_json, belts_of, initials, role_of, rulebook_or_house, signed)
}
