"""What a release promises to keep, one promise a line: `python -m tests.releases.surface` saves them.

Stored records leave out a field that is at its default, so a changed default would change saved promotions.
"""

import re
import tempfile
import tomllib
from pathlib import Path

import msgspec
import typer.main
from msgspec import inspect as types

import kayfabe
from kayfabe.cli import app
from kayfabe.engine.actions.registry import ACTIONS
from kayfabe.engine.history.facts import Entry
from kayfabe.engine.model.state import State
from kayfabe.rules.book import house_rules, option_lists
from kayfabe.rules.editing import SECTIONS
from kayfabe.rules.vocabulary import CONDITIONS
from kayfabe.scripting.script import Written
from kayfabe.web.http.config import Config, Limits
from kayfabe.web.server.app import create_app

ROOT = Path(__file__).parents[2]
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def _reachable(shape, seen):
    if id(shape) not in seen:
        seen.add(id(shape))
        yield shape
        inner = [field.type for field in getattr(shape, "fields", ())]
        inner += [*getattr(shape, "types", ()), *getattr(shape, "item_types", ())]
        inner += [getattr(shape, name) for name in ("type", "item_type", "value_type") if hasattr(shape, name)]
        for each in inner:
            yield from _reachable(each, seen)


def _formats():
    """The journal, which holds packs too, and show scripts."""
    shapes = types.multi_type_info([Entry, State, Written])
    seen = set()
    for struct in (each for shape in shapes for each in _reachable(shape, seen)):
        if isinstance(struct, types.StructType):
            name = f"{struct.tag_field}:{struct.tag}" if struct.tag else struct.cls.__name__
            yield f"record {name}"
            for field in struct.fields:
                default = field.default_factory() if callable(field.default_factory) else field.default
                written = "" if field.required else f" = {msgspec.json.encode(default).decode()}"
                yield f"field {name}.{field.encode_name}{written}"
                for inner in getattr(field.type, "types", (field.type,)):
                    yield from (f"word {name}.{field.encode_name} {word!r}" for word in getattr(inner, "values", ()))


def _routes():
    with tempfile.TemporaryDirectory() as data:
        paths = create_app(Config(Path(data)))._app.openapi_schema.to_schema()["paths"]
    for path, methods in paths.items():
        yield from (f"route {method.upper()} {re.sub(r'{[^}]+}', '*', path)}" for method in methods)


def promises():
    book = house_rules()
    found = {*_formats(), *_routes()}
    found |= {f"python {name}" for name in kayfabe.__all__}
    for name, command in typer.main.get_command(app).commands.items():
        found |= {f"command {name} {flag}" for each in command.params for flag in each.opts if flag.startswith("-")}
    found |= {f"limit {name}" for name in vars(Limits())}
    found |= {f"action {name}" for name in ACTIONS}
    found |= {f"condition {name}" for name in CONDITIONS}
    found |= {f"built-in {section} {key}" for section in SECTIONS for key in getattr(book, section)}
    return found | {f"option {owner} {key}" for owner, _, options in option_lists(book) for key in options}


def record(target):
    (target / "promises.txt").write_text("".join(f"{line}\n" for line in sorted(promises())), "utf-8")


if __name__ == "__main__":
    record(Path(__file__).with_name(VERSION))
