"""The words, defaults and limits that the editors' forms are built from, so that no form can drift from the format."""

from functools import cache
from typing import Any

from msgspec import NODEFAULT
from msgspec import inspect as types

from kayfabe.rules import labels
from kayfabe.rules.book import Rulebook
from kayfabe.rules.editing import SECTIONS, Section, entries, plain
from kayfabe.rules.editing.references import parts
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import Effect, Pack
from kayfabe.rules.vocabulary import CHOSEN, CONDITIONS, FINISHER, HOUSE_FINISHER

_OF_AN_EFFECT = ("group", "label", "sentence", "what", "required", "negative")


def vocabulary(book: Rulebook) -> dict[str, Any]:
    stats = {stat: book.labels[stat] for stat in labels.STATS}
    return {
        **_fixed(),
        "stats": stats,
        "todos": labels.todos(book.stipulations),
        "bases": {basis: book.labels[basis] for basis in labels.BASES} | {"flat": "Just the dice"},
        "names": {section: {key: each.name for key, each in entries(book, section).items()} for section in SECTIONS},
        "earned": book.edition.earned,
        "kinds": {key: move.kind for key, move in book.moves.items()},
        "phrases": {key: method.phrase for key, method in book.methods.items()},
        "counters": sorted(_counters(book)),
        "blanks": {section: blank(book, section) for section in ("moves", "methods", "lasting")},
        "finisher": {**plain(book.moves[HOUSE_FINISHER]), "name": ""},
    }


def blank(book: Rulebook, section: Section) -> dict[str, Any]:
    starts: dict[Section, dict[str, Any]] = {
        "moves": {"kind": "custom", "roll": ["look"], "full": {}, "partial": {}},
        "methods": {"phrase": ""},
        "lasting": {"text": "", "until": "episode_end"},
    }
    return {"name": "", **starts.get(section, {})}


@cache
def _fixed() -> dict[str, Any]:
    shapes: dict[str, Any] = {}
    _shape(types.type_info(Pack), shapes)
    return {
        "shapes": shapes,
        "sections": {section: words._asdict() for section, words in labels.SECTIONS.items()},
        "effects": {kind: {name: getattr(form, name) for name in _OF_AN_EFFECT} for kind, form in EFFECTS.items()},
        "patches": {kind: form._asdict() for kind, form in labels.PATCHES.items()},
        "conditions": {name: words._asdict() for name, words in CONDITIONS.items()},
        "any_finisher": {FINISHER: "your finisher"},
        "chosen_move": {CHOSEN: "an Icon's chosen move"},
        "tiers": labels.TIERS,
        "sides": labels.SIDES,
        "periods": labels.PERIODS,
        "segments": labels.SEGMENT_KINDS,
        "gains": labels.GAINS,
        "move_kinds": labels.MOVE_KINDS,
        "holders": labels.MOVE_HOLDERS,
        "triggers": labels.TRIGGERS,
        "who": labels.WHO,
        "groups": labels.GROUPS,
        "choosers": labels.CHOOSERS,
        "takes": labels.TAKES,
        "slots": labels.FORMAT_SLOTS,
        "finishes": labels.FINISHES,
        "until": labels.UNTIL,
        "binds": labels.BINDS,
        "durations": labels.DURATIONS,
        "dues": labels.DUES,
        "whom": labels.WHOM,
    }


def _shape(kind: types.Type, shapes: dict[str, Any]) -> dict[str, Any]:
    """What a form must know about a type. The fields of each struct are added to `shapes`."""
    match kind:
        case types.Metadata():
            return _shape(kind.type, shapes)
        case types.UnionType():
            return _shape(next(each for each in kind.types if not isinstance(each, types.NoneType)), shapes)
        case types.StructType():
            if (name := kind.cls.__name__) not in shapes:
                shapes[name] = {field.name: _shape(field.type, shapes) | _default(field) for field in kind.fields}
            return {"struct": name}
        case types.VarTupleType():
            return {"each": _shape(kind.item_type, shapes)}
        case types.DictType():
            return {"each": _shape(kind.value_type, shapes)}
        case types.IntType():
            return {"low": kind.ge, "high": kind.le}
        case types.StrType():
            return {"longest": kind.max_length}
    return {}


def _default(field: types.Field) -> dict[str, Any]:
    if field.required:
        return {}
    return {"default": plain(field.default_factory() if field.default is NODEFAULT else field.default)}


def _counters(book: Rulebook) -> set[str]:
    """Every counter that this content adds to."""
    found = (part for entry in (*book.moves.values(), *book.stipulations.values()) for part in parts(entry))
    return {part.what for part in found if isinstance(part, Effect) and part.effect == "counter"}
