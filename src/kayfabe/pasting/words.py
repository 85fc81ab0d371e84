"""The small words that the grammar's tables share: numbers, stats and the headings of results."""

import re
from typing import cast

from kayfabe.pasting.passages import pattern
from kayfabe.rules.book import Rulebook
from kayfabe.rules.vocabulary import FINISHER, Basis

_NUMBERS = {"a": 1, "an": 1, "one": 1, "once": 1, "two": 2, "twice": 2, "three": 3, "four": 4, "five": 5, "six": 6}

COUNT = r"(?:[1-9]|one|two|three|four|five|six)\b"
WHEN = r"(?:when(?:ever)?|(?:each|every|any) time)"
STAT = r"(?:look|power|body|real|work)\b"
BASIS = rf"(?:{STAT}|heat\b|audience\b)"

TIER = pattern(
    r"(?:\b(?:on|with) an? |(?<!\S)(?=(?:10\+|7-9|6-|(?-i:Botch|BOTCH|Miss|MISS)):))"
    r"(?:(?P<full>10 ?\+|10 or (?:more|higher|better)|(?:full|strong) (?:hit|success)\b)"
    r"|(?P<partial>7 ?(?:-|—|to) ?9\b|partial(?: hit| success)?\b|(?:weak hit|mixed success)\b)"
    r"|(?P<botch>(?:botch|miss|failure)\b(?: \(6-\))?|6-(?![0-9])|6 or (?:less|lower|under))"
    r"|(?P<hit>7 ?\+|hit\b)|(?P<other>1[1-9] ?\+))"
)
"""Where a result begins. The group that matched names it."""

STAT_VALUE = pattern(rf"\b(?P<stat>{STAT}) ?[:=]? ?(?P<value>[-+]? ?[0-9])\b")
VALUE_STAT = pattern(rf"(?P<value>[-+]?[0-9]) (?P<stat>{STAT})")


def number(text: str) -> int:
    """The value of a word or digit that `COUNT` matched, with or without a sign."""
    return _NUMBERS.get(text.lower()) or int(text.replace(" ", ""))


def basis(word: str) -> Basis:
    return cast(Basis, "power" if word.lower() == "body" else word.lower())


def move_names(book: Rulebook) -> dict[str, str]:
    """The ids of the moves that any sheet may mention, by `name_key`."""
    shared = {name_key(move.name): key for key, move in book.moves.items() if move.kind in ("basic", "role")}
    return shared | {"finishing": FINISHER, "finisher": FINISHER, "wrestle": "wrestling", "promos": "cut_a_promo"}


def name_key(name: str) -> str:
    """A key for comparing names. It is the same for "Run-In" and "make the run in Move"."""
    words = re.findall("[a-z]+", name.lower().replace("'", ""))
    return "".join(word for word in words if word not in ("a", "the", "your", "make", "use", "get", "move", "rolls"))
