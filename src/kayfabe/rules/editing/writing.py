"""Writing a pack as a file, and the JSON Schema of such a file."""

from typing import Any

import msgspec
import yaml

from kayfabe.formats.yamlfile import plain_value
from kayfabe.rules.schema import PACK_FORMAT, Pack


def write_pack(pack: Pack) -> str:
    """YAML that `read_pack` reads back as an equal pack."""
    data = msgspec.json.decode(msgspec.json.encode(pack))
    return yaml.dump(data, Dumper=_Writer, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def pack_schema() -> dict[str, Any]:
    """The JSON Schema of a pack file."""
    # JSON Schema's patterns are JavaScript's, which spell the end of the text differently.
    text = msgspec.json.encode(msgspec.json.schema(Pack)).replace(rb"\\Z", b"$")
    schema: dict[str, Any] = msgspec.json.decode(text)
    schema["$defs"]["Pack"]["properties"]["format"] = {"type": "integer", "minimum": 1, "maximum": PACK_FORMAT}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Kayfabe pack", **schema}


class _Writer(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(writer: _Writer, text: str) -> yaml.ScalarNode:
    plain = text.isprintable() and plain_value(text) == text
    return writer.represent_scalar("tag:yaml.org,2002:str", text, style=None if plain else '"')


def _keys(writer: _Writer, data: dict[str, object]) -> yaml.MappingNode:
    node = writer.represent_dict(data)
    node.flow_style = "effect" in data or (node.flow_style and len(str(data)) <= 70)
    return node


def _items(writer: _Writer, data: list[object]) -> yaml.SequenceNode:
    node = writer.represent_list(data)
    node.flow_style = node.flow_style and len(str(data)) <= 90
    return node


_Writer.add_representer(str, _text)
_Writer.add_representer(dict, _keys)
_Writer.add_representer(list, _items)
