"""Fitting a document to a msgspec type, and saying in plain words everything that does not fit."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from kayfabe.formats.problems import MOST_PROBLEMS, FileError, Path, Problem, did_you_mean, shown, unknown
from kayfabe.formats.yamlfile import MOST_DEPTH, MOST_VALUES, Document, plain_value

T = TypeVar("T")

_LISTS = (types.ListType, types.VarTupleType, types.SetType, types.FrozenSetType)
_SURROGATE = re.compile("[\ud800-\udfff]")


def convert(document: Document, kind: type[T], at: Path = (), synonyms: Mapping[str, str] = {}) -> T:
    """The document, or the part of it `at` a path, as `kind`. Raises `FileError` with every problem.

    It forgives what has one meaning: a lone value for a list of one, a number for text, a key left empty.
    Where a key or a set word is expected, one of its `synonyms` will do.
    """
    data = document.data
    for step in at:
        data = data[step]
    fitter = _Fitter(document, synonyms)
    fitted = fitter.fit(data, _shape(kind), at)  # type: ignore[arg-type]
    if fitter.problems:
        raise FileError(fitter.problems)
    try:
        return msgspec.convert(fitted, kind)
    except msgspec.ValidationError as error:
        raise FileError([document.problem(at, located(at, str(error)))]) from None


def located(path: Path, message: str) -> str:
    """The message, followed by where it applies, with list positions counted from 1."""
    steps = (f"item {step + 1}" if isinstance(step, int) else shown(step) for step in path)
    return f"{message} (in {' > '.join(steps)})" if path else message


@cache
def _shape(kind: Any) -> types.Type:
    return types.type_info(kind)


def _found(value: object) -> str:
    match value:
        case None:
            return "nothing"
        case bool():
            return str(value).lower()
        case int() if abs(value) > 10**18:
            return "a huge number"
        case str() | int() | float():
            return shown(str(value))
        case list() | tuple():
            return "a list"
        case dict():
            return "keys with values"
    return "something else"


def _wanted(shape: types.Type) -> str:
    match shape:
        case types.UnionType():
            return " or ".join(dict.fromkeys(_wanted(each) for each in shape.types if not _takes(each, None)))
        case types.BoolType():
            return "true or false"
        case types.IntType(ge=int(low), le=int(high)):
            return f"a whole number from {low} to {high}"
        case types.IntType(ge=int(low)):
            return f"a whole number, {low} or more"
        case types.IntType():
            return "a whole number"
        case types.FloatType():
            return "a number"
        case types.StrType():
            return "text"
        case types.LiteralType() if len(shape.values) <= 16:
            return f"one of {', '.join(str(value) for value in shape.values if value != '')}"
        case types.LiteralType():
            return f"a word such as {shape.values[1]}"
        case types.StructType():
            return f"keys such as {', '.join(field.encode_name for field in shape.fields[:3])}"
        case types.DictType():
            return "keys with values"
    return "a list"


def _takes(shape: types.Type, value: object) -> bool:
    """Whether the value is the right sort of thing, whatever is inside it."""
    match shape:
        case types.NoneType():
            return value is None
        case types.BoolType():
            return isinstance(value, bool)
        case types.IntType():
            return type(value) is int
        case types.FloatType():
            return type(value) in (int, float)
        case types.StrType():
            return isinstance(value, str)
        case types.LiteralType():
            return type(value) in map(type, shape.values)
        case types.StructType() | types.DictType():
            return isinstance(value, dict)
    return isinstance(value, list | tuple) if isinstance(shape, _LISTS) else True


class _Fitter:
    def __init__(self, document: Document, synonyms: Mapping[str, str]) -> None:
        self.synonyms = synonyms
        self.document = document
        self.problems: list[Problem] = []
        self.values = 0

    def report(self, path: Path, message: str, *, keyed: bool = False) -> None:
        self.problems.append(self.document.problem(path, located(path[:-1] if keyed else path, message)))
        if len(self.problems) >= MOST_PROBLEMS:
            raise FileError(self.problems)

    def fit(self, value: Any, shape: types.Type, path: Path) -> Any:
        self.values += 1
        if self.values > MOST_VALUES or len(path) > MOST_DEPTH:
            limit = f"{MOST_VALUES:,} values, nested {MOST_DEPTH} deep"
            raise FileError([self.document.problem(path, f"there is too much here: the limit is {limit}")])
        if isinstance(shape, types.Metadata):
            shape = shape.type
        choices = shape.types if isinstance(shape, types.UnionType) else (shape,)
        meant = self.synonyms.get(value) if isinstance(value, str) else None
        if meant and any(isinstance(each, types.LiteralType) and meant in each.values for each in choices):
            value = meant
        fitting = [each for each in choices if _takes(each, value)]
        if len(fitting) == 1:
            return self.inside(value, fitting[0], path)
        if fitting:
            return value  # A tagged union, which msgspec tells apart.
        for each in choices:
            if isinstance(each, types.StrType) and type(value) in (int, float) and abs(value) < 10**18:
                return self.inside(str(value), each, path)
            if isinstance(each, types.IntType) and type(value) is float and value.is_integer():
                return self.inside(int(value), each, path)
            if isinstance(value, str) and (bare := plain_value(value)) is not None and _takes(each, bare):
                return self.inside(bare, each, path)  # A number or a flag in quotes.
            if isinstance(each, _LISTS) and value is not None:
                return [self.fit(value, each.item_type, path)]
        advice = ': put text with ": " in quotes' if isinstance(value, dict) and _wanted(shape) == "text" else ""
        self.report(path, f"expected {_wanted(shape)}, but found {_found(value)}{advice}")
        return value

    def inside(self, value: Any, shape: types.Type, path: Path) -> Any:
        if isinstance(shape, _LISTS):
            return [self.fit(item, shape.item_type, (*path, index)) for index, item in enumerate(value)]
        match shape:
            case types.StructType():
                return self.struct(value, shape, path)
            case types.DictType():
                return {
                    self.key(str(key), shape.key_type, path): self.fit(item, shape.value_type, (*path, str(key)))
                    for key, item in value.items()
                }
            case types.LiteralType() if value not in shape.values:
                self.report(path, unknown(str(value), "word", (str(each) for each in shape.values if each != "")))
            case types.IntType(ge=low, le=high) if (low is not None and value < low) or (
                high is not None and value > high
            ):
                self.report(path, f"expected {_wanted(shape)}, but found {_found(value)}")
            case types.StrType() if fault := _text_fault(value, shape):
                self.report(path, fault)
        return value

    def key(self, key: str, shape: types.Type, path: Path) -> str:
        if isinstance(shape, types.LiteralType) and key not in shape.values:
            if self.synonyms.get(key) in shape.values:
                return self.synonyms[key]
            self.report((*path, key), unknown(key, "key", map(str, shape.values)), keyed=True)
        elif isinstance(shape, types.StrType) and (fault := _text_fault(key, shape)):
            self.report((*path, key), fault, keyed=True)
        return key

    def struct(self, value: dict[Any, Any], shape: types.StructType, path: Path) -> dict[str, Any]:
        fields = {field.encode_name: field for field in shape.fields}
        fitted, misspelt = {}, set()
        for given, item in value.items():
            meant = self.synonyms.get(given)
            key = meant if meant in fields and meant not in value else str(given)
            if key == shape.tag_field:
                fitted[key] = item
            elif key in fields:
                if item is not None or fields[key].required:
                    fitted[key] = self.fit(item, fields[key].type, (*path, key))
            elif shape.forbid_unknown_fields:
                misspelt.add(guess := did_you_mean(key, fields))
                cut = item is None and not guess
                message = f"unknown key {shown(key)}: inside {{ }}, put text with a comma in quotes" if cut else ""
                self.report((*path, key), message or unknown(key, "key", fields), keyed=True)
        for name, field in fields.items():
            if field.required and name not in fitted and did_you_mean(name, [name]) not in misspelt:
                self.report(path, f"{name} is missing")
        return fitted


def _text_fault(text: str, shape: types.StrType) -> str:
    if _SURROGATE.search(text):
        return "this text has half of a character in it"
    if shape.max_length is not None and len(text) > shape.max_length:
        return f"this text has {len(text):,} characters: the limit is {shape.max_length:,}"
    if shape.min_length is not None and len(text) < shape.min_length:
        return "this text is too short" if text else "this cannot be empty"
    if shape.pattern is not None and not re.search(shape.pattern, text):
        tidy = re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")
        advice = f": did you mean {tidy}?" if re.search(shape.pattern, tidy) else ""
        return f"{shown(text)} is not an id, which is a short word of a-z, 0-9 and _ that starts with a letter{advice}"
    return ""
