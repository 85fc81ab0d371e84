"""Saving a form that was opened before someone else's change."""

from typing import Any

from kayfabe.engine.errors import Clash
from kayfabe.engine.model.forms import Args, Command, Field, Offer

LONGEST_QUOTE = 200


def changed_args(offer: Offer, command: Command) -> Args:
    """The arguments that the person changed. Each of the others is left to take its present value.

    Raises `Clash` if one of them has meanwhile been changed to something else.
    """
    if not offer.edits:
        return command.args
    changed, clashes = {}, []
    for name, value in command.args.items():
        field = offer.field(name)
        if name in command.shown:
            shown = command.shown[name]
            if _same(field, value, shown):
                continue
            if field and not _same(field, field.default, shown) and not _same(field, field.default, value):
                clashes.append(field)
        changed[name] = value
    if clashes:
        news = " ".join(f"{field.label} is now {_in_words(field)}." for field in clashes)
        reason = f"This changed while you were editing. {news} Nothing was saved. Save again to use yours."
        raise Clash(reason, {field.name: field.default for field in clashes})
    return changed


def _same(field: Field | None, one: object, other: object) -> bool:
    one, other = _plain(one), _plain(other)
    if field and field.kind == "choices" and isinstance(one, list) and isinstance(other, list):
        return sorted(one, key=str) == sorted(other, key=str)
    return one == other


def _plain(value: object) -> object:
    """The value as JSON would carry it, with one spelling of empty. Sides nest deepest, at two lists."""
    if isinstance(value, list | tuple):
        return [list(each) if isinstance(each, tuple) else each for each in value] or None
    return value.strip() or None if isinstance(value, str) else value


def _in_words(field: Field) -> str:
    value: Any = field.default
    labels = {choice.id: choice.label for choice in field.choices}
    if field.kind == "flag":
        return "on" if value else "off"
    if _plain(value) is None:
        return "empty"
    match field.kind:
        case "choice":
            return labels.get(value) or str(value)
        case "choices" | "texts":
            return ", ".join(labels.get(each, each) for each in value)
        case "sides":
            return " vs. ".join(" & ".join(labels.get(who, who) for who in side) for side in value)
        case "text" | "long_text":
            return f"“{value[:LONGEST_QUOTE]}{'…' if len(value) > LONGEST_QUOTE else ''}”"
    return str(value)
