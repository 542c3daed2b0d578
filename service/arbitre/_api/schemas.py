"""JSON Schemas of the games' types, in the shape that client generators handle best."""

from collections.abc import Iterable
from inspect import cleandoc
from typing import Any

import msgspec

from arbitre.attrep import Face
from arbitre.sept_jours import Direction, Pawn

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"


def reference(name: str) -> Schema:
    return {"$ref": _REFERENCE.format(name=name)}


def component_schemas(types: Iterable[Any]) -> dict[str, Schema]:
    """A named schema for each of these Structs, those that they hold, and each titled alias."""
    _, structs = msgspec.json.schema_components(types, ref_template=_REFERENCE)
    components: dict[str, Schema] = {}
    for name, struct in structs.items():
        # Inherited fields come first in a Struct; a reader wants the rules, then what is required.
        order = sorted(
            struct["properties"], key=lambda key: (key != "rules", key not in struct["required"])
        )
        fields = {key: _tidy(struct["properties"][key], components) for key in order}
        components[name] = struct | {
            "description": cleandoc(struct["description"]),
            "properties": fields,
        }
    return dict(sorted(components.items()))


def _tidy(schema: Schema, components: dict[str, Schema]) -> Schema:
    schema = dict(schema)
    if "items" in schema:
        schema["items"] = _tidy(schema["items"], components)
    if "anyOf" in schema:
        schema["anyOf"] = [_tidy(member, components) for member in schema["anyOf"]]
    if "enum" in schema:
        schema["type"] = "integer" if isinstance(schema["enum"][0], int) else "string"
    if schema.get("default", ...) is None:
        del schema["default"]  # Null means absent, which is not a value to fill in.

    # msgspec inlines aliases. One with a title becomes a component, or Swift and Go lose it.
    if name := schema.get("title"):
        if "anyOf" in schema:
            schema["oneOf"] = schema.pop("anyOf")
        components.setdefault(name, schema | {"description": _ALIASES[name]})
        return reference(name) | {"description": schema["description"]}
    return schema


_ALIASES = {
    schema["title"]: schema["description"]
    for schema in map(msgspec.json.schema, (Direction, Face, Pawn))
}
