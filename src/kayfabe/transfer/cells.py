"""What one cell of a roster means."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from kayfabe.engine.model.forms import Field
from kayfabe.formats.problems import shown, unknown
from kayfabe.text.lists import listed
from kayfabe.transfer.columns import gist

_NOTHING = re.compile(r"(?i)[-‐‑‒–—−.?]*|#?n/?a|none|null|nan|\\N")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_NUMBER = re.compile(r"'?=?±?([-+]?[0-9]{1,6}(?:[.,][0-9]{0,20})?(?:[eE][-+]?[0-9]{1,2})?)")
# Excel writes true and false in the language of its menus.
_YES = (
    "yes y true 1 x ✓ ✔ ☑ ja oui sí si sì sim tak да "
    "wahr vrai verdadero vero verdadeiro waar prawda pravda igaz sant sand sann tosi doğru истина αληθές"
)
_NO = (
    "no n false 0 ☐ nein nee nej nei non não nie нет "
    "falsch faux falso onwaar fałsz nepravda hamis falskt falsk usann epätosi yanlış yanliş ложь ψευδές"
)
_FLAGS = {gist(word) or word: words is _YES for words in (_YES, _NO) for word in words.split()}
_NAMES_LIKE_NOTHING = ("Nan", "NAN", "Na")
_NOBODY = ("npw", "npc", "creative", "gm", "nobody")
_FORMS_OF_ADDRESS = ("mr", "mrs", "ms", "mx", "miss", "dr", "sir")
"""What a column headed Title may hold in place of belts."""
_QUOTED = r'\s*"((?:[^"]|"")+)"\s*'
_OTHER_WORDS = {"face": "babyface", "baby": "babyface", "tecnica": "tecnico", "ruda": "rudo"}


class Unclear(Exception):
    """`str()` gives the cause."""


def is_blank(text: str) -> bool:
    """Empty, or one of the ways in which people write that."""
    return _NOTHING.fullmatch(text) is not None


def is_nobody(player: str) -> bool:
    return gist(player) in _NOBODY or (is_blank(player) and player not in _NAMES_LIKE_NOTHING)


def names(text: str, separators: str) -> tuple[str, ...]:
    """The names in a list. Ticks, counts and words for nothing are not names, unless they are in quotes."""
    found = re.findall(rf"(?:{_QUOTED}|([^{separators}]+))(?:[{separators}]|\Z)", text)
    listed = (quoted.replace('""', '"') or _name(bare.strip()) for quoted, bare in found)
    return tuple(dict.fromkeys(filter(None, listed)))


def _name(text: str) -> str:
    word = gist(text) or text
    return "" if is_blank(text) or word in _FLAGS or word in _FORMS_OF_ADDRESS or _NUMBER.fullmatch(text) else text


def as_list(listed: Iterable[str], separators: str) -> str:
    """The names as one cell, which `names` reads back."""
    return "; ".join(
        name if names(name, separators) == (name,) and '"' not in name else '"{}"'.format(name.replace('"', '""'))
        for name in listed
    )


def number(field: Field, text: str) -> int:
    plain = "".join(unicodedata.normalize("NFKC", text).translate(_DASHES).split())
    if accountants := re.fullmatch(r"\(([0-9.,]+)\)|([0-9.,]+)-", plain):
        plain = f"-{accountants[1] or accountants[2]}"
    found = _NUMBER.fullmatch(plain)
    if found and (value := float(found[1].replace(",", "."))).is_integer() and field.low <= value <= field.high:
        return int(value)
    raise Unclear(f"{field.label} is {shown(text)}, and must be a whole number from {field.low} to {field.high}")


def flag(field: Field, text: str) -> bool:
    if (value := _FLAGS.get(gist(text) if text.isalpha() else text)) is None:
        raise Unclear(f"{field.label} is {shown(text)}, and must be yes or no")
    return value


def choice(field: Field, text: str) -> str:
    if len(found := matches(field, text)) == 1:
        return found[0]
    if found:
        raise Unclear(f"{shown(text)} could be more than one {field.label}: write {listed(found, 'or')}")
    raise Unclear(unknown(text, field.label, (each.label.removeprefix("The ") for each in field.choices)))


def choices(field: Field, text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(choice(field, name) for name in _choice_names(field, text)))


def means_choices(field: Field, text: str) -> bool:
    """Whether any name in the list is one of the choices, or a slip of the finger from one."""
    labels = [gist(each.label) for each in field.choices]
    listed = _choice_names(field, text)
    return any(matches(field, name) or get_close_matches(gist(name), labels, 1, 0.86) for name in listed)


def _choice_names(field: Field, text: str) -> list[str]:
    parts = filter(None, map(str.strip, re.split(r"[;\n]", text)))
    split = (name.strip() for part in parts for name in ([part] if matches(field, part) else re.split("[,|]", part)))
    return list(filter(None, split))


def matches(field: Field, text: str) -> list[str]:
    """The ids that it could mean: itself if it is one, or else by name."""
    if exact := [each.id for each in field.choices if each.id == text]:
        return exact
    if not (wanted := gist(text)):
        return []
    named = [each.id for each in field.choices if gist(each.label) == wanted]
    return named or [each.id for each in field.choices if gist(each.id) in (wanted, _OTHER_WORDS.get(wanted))]
