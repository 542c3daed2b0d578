"""JSON Schemas of the games' types, in the shape that client generators handle best."""

from collections.abc import Iterable, Iterator, Sequence
from inspect import cleandoc
from typing import Any, get_args, get_type_hints

import msgspec

from arbitre._api.docstrings import field_docstrings

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"


def reference(name: str) -> Schema:
    return {"$ref": _REFERENCE.format(name=name)}


def component_schemas(types: Sequence[Any]) -> dict[str, Schema]:
    """Build a named schema for each Struct, each nested Struct and each titled alias."""
    owners = _owners(types)
    _, structs = msgspec.json.schema_components(types, ref_template=_REFERENCE)
    components: dict[str, Schema] = {name: {} for name in structs}  # No open set may take these.
    for name, struct in structs.items():
        # A Struct lists inherited fields first. Readers want `rules`, then the required fields.
        order = sorted(
            struct["properties"], key=lambda key: (key != "rules", key not in struct["required"])
        )
        for key, text in field_docstrings(owners[name]).items():
            struct["properties"][key]["description"] = text
        fields = {key: _tidy(struct["properties"][key], components, owners) for key in order}
        components[name] = struct | {
            "description": cleandoc(struct["description"]),
            "properties": fields,
        }
    return dict(sorted(components.items()))


def _tidy(schema: Schema, components: dict[str, Schema], owners: dict[str, Any]) -> Schema:
    schema = dict(schema)
    if name := schema.pop("open_set", None):
        return _opened(name, schema, components)
    if "items" in schema:
        schema["items"] = _tidy(schema["items"], components, owners)
    if "anyOf" in schema:
        schema["anyOf"] = [_tidy(member, components, owners) for member in schema["anyOf"]]
    if "enum" in schema:
        schema["type"] = "integer" if isinstance(schema["enum"][0], int) else "string"
    if schema.get("default", ...) is None:
        del schema["default"]  # Null means absent, so a client must not fill it in.

    # msgspec inlines aliases. Swift and Go generators need a titled alias as a component.
    if name := schema.get("title"):
        if "anyOf" in schema:
            schema["oneOf"] = [{"$ref": each["$ref"]} for each in schema.pop("anyOf")]
        components.setdefault(name, schema | {"description": owners[name].description})
        return reference(name) | {"description": schema["description"]}
    return schema


def _opened(name: str, field: Schema, components: dict[str, Schema]) -> Schema:
    """Replace a field's enum with any string, because generated clients refuse an unknown value."""
    enum, *null = field.get("anyOf", [field])
    note = f"New values may appear. Known values: `{'`, `'.join(enum['enum'])}`."
    component = {"description": note, "type": "string", "x-extensible-enum": enum["enum"]}
    if components.setdefault(name, component) != component:
        raise TypeError(f"Two types are named {name}")
    kind = {"anyOf": [reference(name), *null]} if null else reference(name)
    return kind | {"description": f"{field['description']} {note}"}


def _owners(types: Iterable[Any]) -> dict[str, Any]:
    """Map each name to its Struct or its titled alias. Refuse two types that share a name."""
    owners: dict[str, Any] = {}
    for name, owner in _named(types):
        if owners.setdefault(name, owner) is not owner:
            raise TypeError(f"Two types are named {name}: {owners[name]} and {owner}")
    return owners


def _named(types: Iterable[Any]) -> Iterator[tuple[str, Any]]:
    seen, waiting = set(), list(types)
    while waiting:
        kind = waiting.pop()
        if isinstance(kind, msgspec.Meta) and kind.title:
            yield kind.title, kind
        elif isinstance(kind, type) and issubclass(kind, msgspec.Struct) and kind not in seen:
            seen.add(kind)
            yield kind.__name__, kind
            waiting += get_type_hints(kind, include_extras=True).values()
        else:
            waiting += get_args(kind)
