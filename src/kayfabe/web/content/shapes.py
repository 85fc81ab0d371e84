"""What a form must know about each field of the pack format, read from its type."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types
from msgspec.structs import replace

from kayfabe.rules.editing import plain
from kayfabe.rules.schema import Pack
from kayfabe.rules.vocabulary import MoveKind
from kayfabe.text.phrases import capitalised

Words = Mapping[Any, str]
"""Labels by id."""


class Shape(Struct, frozen=True, omit_defaults=True):
    """A word is one of `choices`, or of the vocabulary's list that it `names`. A list or a table holds `each`."""

    kind: Literal["struct", "list", "table", "word", "text", "number", "flag"]
    struct: str = ""
    each: "Shape | None" = None
    default: Any = None
    low: int = 0
    high: int = 0
    longest: int | None = None
    choices: dict[str, str] = {}
    names: str = ""
    kinds: tuple[MoveKind, ...] = ()
    """The only kinds of move that it can name."""
    none: str | None = None
    """The label for leaving it empty, if it can be."""
    label: str = ""
    hint: str = ""
    example: str = ""
    paragraph: bool = False
    after: str = ""
    """The field beside it without which it means nothing."""
    adds: str = ""
    """The label of a button that makes a new item or entry from `start`."""
    start: Any = None
    presets: dict[str, dict[str, Any]] = {}
    """Other starts for a table's entries, with the keys that they must have."""
    sentence: str = ""
    """A table's row, with blanks for its `{key}` and `{value}`."""


Shapes = dict[str, dict[str, Shape]]
"""By struct, then by field."""


def pack_shapes(tables: Iterable[Words]) -> Shapes:
    """The fields of every struct in a pack. A field of fixed words takes its labels from one of `tables`."""
    shapes: Shapes = {}
    _shape(types.type_info(Pack), shapes, sorted(tables, key=len))
    return shapes


def _shape(kind: types.Type, shapes: Shapes, tables: list[Words]) -> Shape:
    match kind:
        case types.Metadata():
            return _shape(kind.type, shapes, tables)
        case types.UnionType():
            [held] = (each for each in kind.types if not isinstance(each, types.NoneType))
            return replace(_shape(held, shapes, tables), none="None")
        case types.StructType():
            if (name := kind.cls.__name__) not in shapes:
                shapes[name] = {field.name: _field(field, shapes, tables) for field in kind.fields}
            return Shape("struct", struct=name)
        case types.VarTupleType():
            return Shape("list", each=_shape(kind.item_type, shapes, tables))
        case types.DictType():
            return Shape("table", each=_shape(kind.value_type, shapes, tables))
        case types.LiteralType():
            return Shape("word", choices=_labelled([str(each) for each in kind.values], tables))
        case types.IntType():
            return Shape("number", low=kind.ge or 0, high=kind.le or 0)
        case types.StrType():
            return Shape("text", longest=kind.max_length)
        case types.BoolType():
            return Shape("flag")
    raise TypeError(f"No form can hold {kind}.")


def _field(field: types.Field, shapes: Shapes, tables: list[Words]) -> Shape:
    shape = replace(_shape(field.type, shapes, tables), label=_spelled(field.name))
    if field.required:
        return shape
    return replace(shape, default=plain(field.default_factory() if field.default is NODEFAULT else field.default))


def _labelled(values: list[str], tables: list[Words]) -> dict[str, str]:
    """Labels for the values, from the smallest table that has the most of them, in that table's order."""
    table = max(tables, key=lambda table: sum(value in table for value in values))
    known = {key: label for key, label in table.items() if key in values}
    return known | {value: _spelled(value) for value in values if value not in known}


def _spelled(name: str) -> str:
    return capitalised(name.replace("_", " "))
