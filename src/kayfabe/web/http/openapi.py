"""The API's description of itself."""

from dataclasses import replace
from typing import Any

import msgspec
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, Reference, Schema, SecurityScheme
from litestar.plugins import OpenAPISchemaPlugin
from litestar.typing import FieldDefinition

from kayfabe.engine.model.record import Record

_DESCRIPTION = """Everything that Kayfabe's pages do. A refusal is `{"reason": TEXT}` with a status of 400 or more.

For live updates, open a WebSocket at `/api/rooms/{code}/live` with the same Authorization header. It sends whichever of
`view`, `offers` and `log` changed, and takes commands, which it answers with `ack` or `refused`."""

CONFIG = OpenAPIConfig(
    "Kayfabe",
    "1",
    description=_DESCRIPTION,
    use_handler_docstrings=True,
    render_plugins=[JsonRenderPlugin()],
    components=Components(security_schemes={"seat": SecurityScheme("http", scheme="bearer")}),
    security=[{"seat": []}, {}],
)


class RecordSchemas(OpenAPISchemaPlugin):
    """Litestar's own plugin for structs hashes each default, and a record that holds a dict has no hash."""

    def is_plugin_supported_field(self, field_definition: FieldDefinition) -> bool:
        return not field_definition.is_union and field_definition.is_subclass_of(Record)

    def to_openapi_schema(self, field_definition: FieldDefinition, schema_creator: Any) -> Schema:
        fields = msgspec.structs.fields(field_definition.type_)
        properties = {
            field.encode_name: FieldDefinition.from_annotation(field.type, name=field.encode_name) for field in fields
        }
        required = sorted(field.encode_name for field in fields if field.required)
        schema: Schema = schema_creator.create_component_schema(field_definition, required, properties)
        described = dict(schema.properties or {})
        for field in fields:
            if not field.required:
                default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
                described[field.encode_name] = _with_default(described[field.encode_name], default)
        schema.properties = described
        return schema


def _with_default(schema: Schema | Reference, default: object) -> Schema:
    """A copy of the schema with the default set, since one schema can serve several fields."""
    plain = msgspec.json.decode(msgspec.json.encode(default))
    return replace(schema, default=plain) if isinstance(schema, Schema) else Schema(all_of=[schema], default=plain)
