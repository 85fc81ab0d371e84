"""The difference between two values, as a JSON Patch (RFC 6902) from one's JSON to the other's."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, get_args

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import astuple, fields

_encode = msgspec.json.Encoder().encode
_LEAST_TO_MERGE = 3
"""With this many changes to a small struct, it may be shorter to send it whole."""


class Operation(Struct, frozen=True, gc=False):
    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = UNSET


def diff(old: Any, new: Any, path: str = "") -> list[Operation]:
    """Takes structs, dicts with string keys, sequences and plain values. A dict's order is not kept."""
    operations: list[Operation] = []
    if old is not new and old != new:
        _change(old, new, path, operations)
    return operations


def _change(old: Any, new: Any, path: str, operations: list[Operation]) -> None:
    """Appends the operations that turn `old` into `new`, which are known to differ."""
    if type(old) is not type(new):
        operations.append(Operation("replace", path, new))
    elif isinstance(new, Struct):
        _change_struct(old, new, path, operations)
    elif isinstance(new, dict):
        _change_dict(old, new, path, operations)
    elif isinstance(new, tuple | list):
        _change_sequence(old, new, path, operations)
    else:
        operations.append(Operation("replace", path, new))


def _change_struct(old: Struct, new: Struct, path: str, operations: list[Operation]) -> None:
    first = len(operations)
    for was, now, (name, omitted) in zip(astuple(old), astuple(new), _layout(type(new)), strict=True):
        if was is now or was == now:
            continue
        if omitted is not UNSET and _is_omitted(now, omitted):
            operations.append(Operation("remove", path + name))
        elif omitted is not UNSET and _is_omitted(was, omitted):
            operations.append(Operation("add", path + name, now))
        else:
            _change(was, now, path + name, operations)
    if len(operations) - first >= _LEAST_TO_MERGE and _holds_no_structs(type(new)):
        whole = Operation("replace", path, new)
        if len(_encode(whole)) < len(_encode(operations[first:])):
            operations[first:] = [whole]


@cache
def _holds_no_structs(kind: type[Struct]) -> bool:
    def holds(hint: Any) -> bool:
        return (isinstance(hint, type) and issubclass(hint, Struct)) or any(map(holds, get_args(hint)))

    return not any(holds(field.type) for field in fields(kind))


@cache
def _layout(kind: type[Struct]) -> tuple[tuple[str, Any], ...]:
    """Each field's step in a path, and the value at which its JSON leaves it out, or UNSET."""

    def omitted(field: msgspec.structs.FieldInfo) -> Any:
        if field.required or not kind.__struct_config__.omit_defaults:
            return UNSET
        return field.default_factory() if callable(field.default_factory) else field.default

    return tuple((f"/{field.encode_name}", omitted(field)) for field in fields(kind))


def _is_omitted(value: Any, default: Any) -> bool:
    """Whether msgspec omits the value: it is the default, or both are empty collections."""
    return value is default or (isinstance(default, dict | list) and type(value) is type(default) and not value)


def _change_dict(old: dict[str, Any], new: dict[str, Any], path: str, operations: list[Operation]) -> None:
    for key, now in new.items():
        if (was := old.get(key, UNSET)) is UNSET:
            operations.append(Operation("add", _member(path, key), now))
        elif was is not now and was != now:
            _change(was, now, _member(path, key), operations)
    operations += [Operation("remove", _member(path, key)) for key in old if key not in new]


def _member(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def _change_sequence(old: Sequence[Any], new: Sequence[Any], path: str, operations: list[Operation]) -> None:
    dropped = _dropped_from_front(old, new)
    old = old[dropped:]
    start, shortest = 0, min(len(old), len(new))
    if old[:shortest] == new[:shortest]:
        start = shortest
    while start < shortest and old[start] == new[start]:
        start += 1
    old_end, new_end = len(old), len(new)
    while min(old_end, new_end) > start and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1

    kept = start + len(new) - new_end
    if not kept and (len(old) != len(new) or not isinstance(new[0], Struct | dict | tuple | list)):
        operations.append(Operation("replace", path, new))
        return
    operations += [Operation("remove", f"{path}/0")] * dropped
    paired_end = min(old_end, new_end)
    for at in range(start, paired_end):
        if old[at] != new[at]:
            _change(old[at], new[at], f"{path}/{at}", operations)
    operations += [Operation("remove", f"{path}/{paired_end}")] * (old_end - paired_end)
    operations += [Operation("add", f"{path}/{at}", new[at]) for at in range(paired_end, new_end)]


def _dropped_from_front(old: Sequence[Any], new: Sequence[Any]) -> int:
    """How far a window such as the log's latest lines has moved on. It is 0 if that is not what happened."""
    if new and new[0] in old[: len(old) // 2 + 1]:
        return old.index(new[0])
    return 0
