"""Checking a command's arguments against the fields of its offer."""

import re
from datetime import date
from typing import Any

from kayfabe.engine.errors import Illegal, Malformed
from kayfabe.engine.model.forms import Args, Field, Offer

MOST_LINES = 60
LONGEST_LISTED_LINE = 80

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def read_args(offer: Offer, given: Args) -> Args:
    """Every field's value, with defaults filled in."""
    args = {field.name: _read(field, given) for field in offer.fields}
    for name in given:
        if name not in args:
            raise Malformed(f"{offer.label} does not ask for {_shown(name)}.")
    return args


def clean_line(label: str, value: object, longest: int, *, required: bool = False) -> str:
    return _checked(label, " ".join(_text(label, value).split()), longest, required)


def _shown(value: object) -> str:
    return f"“{_UNPRINTABLE.sub('', str(value)[:40])}”"


def _text(label: str, value: object) -> str:
    if not isinstance(value, str):
        raise Malformed(f"{label} must be text.")
    return _UNPRINTABLE.sub("", value.replace("\r\n", "\n").replace("\r", "\n"))


def _checked(label: str, text: str, longest: int, required: bool) -> str:
    if required and not text:
        raise Malformed(f"{label} cannot be empty.")
    if len(text) > longest:
        raise Malformed(f"{label} is too long: {len(text)} characters, and the most is {longest}.")
    return text


def _read(field: Field, given: Args) -> Any:
    value = given.get(field.name, field.default)
    if value is None and (field.required or field.kind != "choice"):
        value = field.default
    if value is None:
        if field.required:
            raise Malformed(f"{field.label} is needed.")
        value = {"text": "", "long_text": "", "date": "", "flag": False, "choices": (), "texts": (), "sides": ()}.get(
            field.kind
        )
        if value is None:
            return None
    match field.kind:
        case "choice":
            return _choice(field, value)
        case "choices":
            return _choices(field, value)
        case "number":
            return _number(field, value)
        case "flag":
            if not isinstance(value, bool):
                raise Malformed(f"{field.label} must be true or false.")
        case "text":
            return clean_line(field.label, value, field.high, required=field.required)
        case "long_text":
            return _checked(field.label, _text(field.label, value).strip(), field.high, field.required)
        case "date":
            return _date(field, value)
        case "texts":
            lines = (clean_line(field.label, line, LONGEST_LISTED_LINE) for line in _list(field, value, MOST_LINES))
            return tuple(dict.fromkeys(filter(None, lines)))
        case "sides":
            return _sides(field, value)
    return value


def _list(field: Field, value: object, most: int) -> list[Any] | tuple[Any, ...]:
    if not isinstance(value, list | tuple):
        raise Malformed(f"{field.label} must be a list.")
    if len(value) > most:
        raise Illegal(f"{field.label}: choose no more than {most}.")
    return value


def _choice(field: Field, value: object) -> str:
    for choice in field.choices:
        if choice.id == value:
            if choice.why_not:
                raise Illegal(choice.why_not)
            return choice.id
    labels = [choice.label for choice in field.choices if not choice.why_not]
    among = f" Choose from {', '.join(labels)}." if 0 < len(labels) <= 8 else ""
    raise Illegal(f"{field.label}: {_shown(value)} is not on offer.{among}")


def _different(field: Field, ids: tuple[str, ...]) -> None:
    if len(set(ids)) < len(ids):
        twice = next(choice for choice in field.choices if ids.count(choice.id) > 1)
        raise Illegal(f"{field.label}: {twice.label} is listed twice.")


def _choices(field: Field, value: object) -> tuple[str, ...]:
    ids = tuple(_choice(field, each) for each in _list(field, value, 10_000))
    _different(field, ids)
    _list(field, ids, field.high)
    if len(ids) < field.low:
        raise Illegal(f"{field.label}: choose {'' if field.low == field.high else 'at least '}{field.low}.")
    return ids


def _sides(field: Field, value: object) -> tuple[tuple[str, ...], ...]:
    listed = ([side] if isinstance(side, str) else _list(field, side, 100) for side in _list(field, value, 100))
    sides = tuple(tuple(_choice(field, who) for who in side) for side in listed if side)
    _different(field, sum(sides, ()))
    if len(sides) < field.low:
        raise Illegal(f"A match needs at least {field.low} sides.")
    return sides


def _date(field: Field, value: object) -> str:
    text = _text(field.label, value).strip()
    try:
        return date.fromisoformat(text).isoformat() if text else ""
    except ValueError:
        raise Malformed(f"{field.label}: {_shown(text)} is not a date. Write it as 2031-04-26.") from None


def _number(field: Field, value: object) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise Malformed(f"{field.label} must be a whole number.")
    if not field.low <= value <= field.high:
        allowed = field.low if field.low == field.high else f"from {field.low} to {field.high}"
        raise Illegal(f"{field.label} must be {allowed}.")
    if (value - field.low) % field.step:
        raise Illegal(f"{field.label} goes in steps of {field.step}.")
    return value
