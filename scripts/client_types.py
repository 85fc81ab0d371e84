"""Writes the browser's types, in client/generated, from the structs that the server sends.

There is a file for each folder of `kayfabe.web`, and one for each other package that those structs refer to.
"""

import importlib
import json
import pkgutil
import shutil
import types
import typing
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import msgspec

import kayfabe.web
from kayfabe.engine.model.forms import Command
from kayfabe.web.live import events

OUT = Path(__file__).parents[1] / "client" / "generated"
ALIASES = {"live": {"Event": events.Event}}
PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
    Any: "unknown",
    object: "unknown",
}


def file_of(kind: type) -> str:
    _, package, *inner = kind.__module__.split(".")
    return inner[0] if package == "web" and len(inner) > 1 else package


class Writer:
    def __init__(self) -> None:
        self.declarations: dict[str, dict[str, str]] = defaultdict(dict)
        self.imports: dict[str, set[str]] = defaultdict(set)
        self._seen: dict[tuple[str, str], type] = {}

    def type_of(self, hint: Any, file: str) -> str:
        origin, args = get_origin(hint), get_args(hint)
        if origin is None:
            return PLAIN.get(hint) or self._reference(hint, file)
        if origin is Literal:
            return " | ".join(json.dumps(each) for each in args)
        if origin in (types.UnionType, typing.Union):
            return " | ".join(self.type_of(each, file) for each in args if each is not msgspec.UnsetType)
        if origin in (dict, Mapping):
            keys, values = (self.type_of(each, file) for each in args)
            return f"Partial<Record<{keys}, {values}>>" if get_origin(args[0]) else f"Record<string, {values}>"
        if origin is tuple and args[-1] is not Ellipsis:
            return f"[{', '.join(self.type_of(each, file) for each in args)}]"
        if origin in (tuple, list, set, frozenset, Sequence):
            return f"Array<{self.type_of(args[0], file)}>"
        raise TypeError(f"There is no TypeScript for {hint}.")

    def _reference(self, kind: type, file: str) -> str:
        self.declare(kind)
        if (home := file_of(kind)) == file:
            return kind.__name__
        self.imports[file].add(home)
        return f"{home}.{kind.__name__}"

    def declare(self, kind: type) -> None:
        file, name = file_of(kind), kind.__name__
        if (known := self._seen.get((file, name))) is kind:
            return
        if known:
            raise TypeError(f"{known} and {kind} would have the same name in {file}.ts. Rename one.")
        self._seen[file, name] = kind
        if issubclass(kind, msgspec.Struct):
            self.declarations[file][name] = f"export interface {name} {{\n{''.join(self._members(kind, file))}}}"
        elif issubclass(kind, tuple):
            items = (f"{key}: {self.type_of(hint, file)}" for key, hint in typing.get_type_hints(kind).items())
            self.declarations[file][name] = f"export type {name} = [{', '.join(items)}];"
        else:
            raise TypeError(f"There is no TypeScript for {kind}.")

    def _members(self, kind: type[msgspec.Struct], file: str) -> Iterator[str]:
        config, hints = kind.__struct_config__, typing.get_type_hints(kind)
        if config.tag_field:
            yield f"  {config.tag_field}: {json.dumps(config.tag)};\n"
        for field in msgspec.structs.fields(kind):
            optional = not field.required and (config.omit_defaults or field.default is msgspec.UNSET)
            if optional and isinstance(field.default, int | str) and field.default:
                yield f"  /** Left out when it is {json.dumps(field.default)}. */\n"
            yield f"  {json.dumps(field.encode_name)}{'?' * optional}: {self.type_of(hints[field.name], file)};\n"


def web_structs() -> Iterator[type[msgspec.Struct]]:
    for found in pkgutil.walk_packages(kayfabe.web.__path__, "kayfabe.web."):
        for name, kind in vars(importlib.import_module(found.name)).items():
            ours = isinstance(kind, type) and kind.__module__ == found.name and not name.startswith("_")
            if ours and issubclass(kind, msgspec.Struct):
                yield kind


def main() -> None:
    writer = Writer()
    writer.declare(Command)
    for kind in web_structs():
        writer.declare(kind)
    for file, aliases in ALIASES.items():
        for name, hint in aliases.items():
            writer.declarations[file][name] = f"export type {name} = {writer.type_of(hint, file)};"
    shutil.rmtree(OUT, ignore_errors=True)
    OUT.mkdir()
    for file, declarations in writer.declarations.items():
        imports = [f'import type * as {other} from "./{other}";' for other in sorted(writer.imports[file])]
        heading = "// Written by scripts/client_types.py. Change the Python, not this."
        (OUT / f"{file}.ts").write_text("\n\n".join([heading, *imports, *declarations.values()]) + "\n", "utf-8")


if __name__ == "__main__":
    main()
