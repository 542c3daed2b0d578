"""Writes the SDK's models, dicts and methods from the OpenAPI document.

Usage: python sdk/generate.py [--check]
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill, indent
from typing import Any

Schema = dict[str, Any]

ROOT = Path(__file__).parent.parent
PACKAGE = Path("sdk/arbitre_sdk")
DOCUMENT = json.loads((ROOT / "openapi" / "openapi.json").read_bytes())
SCHEMAS: dict[str, Schema] = DOCUMENT["components"]["schemas"]
# The members of a oneOf have names for the sake of other languages. Python needs only their union.
for union in (schema for schema in SCHEMAS.values() if "oneOf" in schema):
    union["oneOf"] = [
        {"enum": SCHEMAS[each["$ref"].rpartition("/")[2]]["enum"]} for each in union["oneOf"]
    ]
# A later service may add values to these. Type checkers see an enum, and msgspec sees any string.
OPEN_SETS = [name for name, schema in SCHEMAS.items() if "x-extensible-enum" in schema]
for name in OPEN_SETS:
    SCHEMAS[name]["enum"] = SCHEMAS[name]["x-extensible-enum"]
OPERATIONS = {
    path: operation
    for path, item in DOCUMENT["paths"].items()
    for operation in item.values()
    if path.startswith("/v1/")
}
GAMES = [
    tag
    for tag in DOCUMENT["tags"]
    if any(tag["name"] in each["tags"] for each in OPERATIONS.values())
]
HEADER = "# Generated from openapi/openapi.json by `make generate`. Do not edit.\n"

SCALARS = {"boolean": "bool", "integer": "int", "null": "None", "number": "float", "string": "str"}


def name_of(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def schema_of(message: Schema) -> Schema:
    (media,) = message["content"].values()
    return dict(media["schema"])


def request_of(operation: Schema) -> Schema:
    """Return the fields of a POST's body or of a GET's path, as one object schema."""
    if "requestBody" in operation:
        return SCHEMAS[name_of(schema_of(operation["requestBody"]))]
    fields = {
        each["name"]: each["schema"] | {"description": each["description"]}
        for each in operation["parameters"]
    }
    return {"properties": fields, "required": list(fields)}


def answer_of(operation: Schema) -> str:
    schema = schema_of(operation["responses"]["200"])
    if "$ref" in schema:
        return name_of(schema)
    return "bytes" if schema.get("format") == "binary" else "str"


def module_of(game: Schema) -> str:
    return f"_{game['name'].replace('-', '_')}"


def class_of(game: Schema) -> str:
    return str(game["name"]).title().replace("-", "")


def reachable(schema: Any) -> Iterator[str]:
    """Yield the names of the components that a schema refers to, at any depth."""
    if isinstance(schema, dict) and "$ref" in schema:
        yield name_of(schema)
        yield from reachable(SCHEMAS[name_of(schema)])
    elif isinstance(schema, dict | list):
        for child in schema.values() if isinstance(schema, dict) else schema:
            yield from reachable(child)


# A request is passed as keyword arguments, so it needs its own type only inside a batch.
ARGUMENTS = sorted(set(reachable([request_of(each) for each in OPERATIONS.values()])))
ANSWERS = reachable([each["responses"]["200"]["content"] for each in OPERATIONS.values()])
MODELS = sorted({*ARGUMENTS, *ANSWERS, *OPEN_SETS})
# A method whose request is a record also accepts it as `match=`, like the other match methods.
RECORDS = {
    name_of(field)
    for each in OPERATIONS.values()
    if (field := request_of(each)["properties"].get("match"))
}
DICTS = [name for name in ARGUMENTS if "properties" in SCHEMAS[name]]


def models() -> str:
    schemas = {name: for_reading(SCHEMAS[name]) for name in MODELS}
    source = run(
        "datamodel_code_generator --input-file-type openapi --output-model-type msgspec.Struct"
        " --enum-field-as-literal all --use-schema-description --use-field-description"
        " --no-use-annotated --use-single-line-docstring --use-default --keyword-only"
        " --target-python-version 3.11 --formatters builtin"
        " --additional-imports typing.TYPE_CHECKING --custom-file-header #",
        json.dumps({"openapi": "3.1.0", "components": {"schemas": schemas}}),
    ).removeprefix("#")
    lines = ["if not TYPE_CHECKING:  # A later service may send other values."]
    return source + "\n    ".join(lines + [f"{name} = str" for name in OPEN_SETS])


def for_reading(schema: Schema) -> Schema:
    """Copy a schema without its limits, which the service enforces and may one day raise.

    Every field is marked as required, with its default, so that none is typed as possibly unset.
    """
    result = {key: schema[key] for key in schema if key in ("$ref", "default", "enum", "type")}
    if "description" in schema:
        result["description"] = fill(schema["description"], 88)
    if "items" in schema:
        result["items"] = for_reading(schema["items"])
    if members := schema.get("anyOf") or schema.get("oneOf"):
        result["anyOf"] = [for_reading(member) for member in members]
    if fields := schema.get("properties"):
        result["required"] = list(fields)
        result["properties"] = {
            name: ({} if name in schema["required"] else {"default": None}) | for_reading(field)
            for name, field in fields.items()
        }
    return result


def argument_type(schema: Schema, field: str) -> str:
    if "$ref" in schema:
        name = name_of(schema)
        return f"{name} | {name}Dict" if name in DICTS else name
    if "anyOf" in schema:
        return " | ".join(argument_type(member, field) for member in schema["anyOf"])
    if "enum" in schema:
        return f"Literal{schema['enum']}"
    if schema.get("type") == "array":
        item = argument_type(schema["items"], field)
        # `Sequence[str]` would accept a lone string.
        return "list[str] | tuple[str, ...]" if item == "str" else f"Sequence[{item}]"
    if schema.get("type") not in SCALARS:
        raise TypeError(f"{field} has a type that the SDK cannot take: {schema}")
    return SCALARS[schema["type"]]


def dicts() -> str:
    lines = [
        "from __future__ import annotations",
        "from collections.abc import Sequence",
        "from typing import Literal, NotRequired, TypedDict",
        imports("_models", ARGUMENTS),
    ]
    for name in DICTS:
        lines.append(f'class {name}Dict(TypedDict):\n    """`{name}` as a plain dict."""\n')
        for field, schema in SCHEMAS[name]["properties"].items():
            kind = argument_type(schema, f"{name}.{field}")
            required = field in SCHEMAS[name]["required"]
            lines.append(f"    {field}: {kind if required else f'NotRequired[{kind}]'}")
    return "\n".join(lines)


def methods(game: Schema) -> str:
    lines = [
        "from collections.abc import Sequence",
        "from typing import Literal, overload",
        imports("_arguments", ["Arguments", "record_or_fields"]),
        imports("_dicts", [f"{name}Dict" for name in DICTS]),
        imports("_models", MODELS),
        imports("_transport", ["AsyncTransport", "Transport"]),
    ]
    for flavor in ("", "Async"):
        lines += [
            f"class {flavor}{class_of(game)}:",
            f'    """{game["description"]}"""\n',
            f"    def __init__(self, transport: {flavor}Transport) -> None:",
            "        self._transport = transport\n",
        ]
        for path, operation in OPERATIONS.items():
            if game["name"] in operation["tags"]:
                lines.append(indent(method(path, operation, bool(flavor)), "    "))
    return "\n".join(lines)


def method(path: str, operation: Schema, is_async: bool) -> str:
    name = operation["operationId"][len(operation["tags"][0]) + 1 :]
    request, verdict = request_of(operation), answer_of(operation)
    fields = request["properties"]
    types = {field: argument_type(schema, f"{name}.{field}") for field, schema in fields.items()}
    notes = {field: schema["description"] for field, schema in fields.items()}
    defaults = {
        field: () if schema.get("default") == [] else schema.get("default")
        for field, schema in fields.items()
        if field not in request["required"]
    }
    define, wait = ("async def", "await ") if is_async else ("def", "")

    def signature(types: dict[str, str], defaults: dict[str, Any]) -> str:
        parameters = [
            f"{field}: {kind}" + (f" = {defaults[field]!r}" if field in defaults else "")
            for field, kind in types.items()
        ]
        return f"{define} {name}(self, *, {', '.join(parameters)}) -> {verdict}:"

    head = signature(types, defaults)
    body = "{" + ", ".join(f"{field!r}: {field}" for field in fields) + "}"
    if (record := request.get("title")) in RECORDS:
        whole = {"match": f"{record} | {record}Dict"}
        either = {
            field: kind if field in defaults else f"{kind} | None"
            for field, kind in (types | whole).items()
        }
        head = f"@overload\n{head} ...\n@overload\n{signature(whole, {})} ...\n" + signature(
            either, dict.fromkeys(either) | defaults
        )
        notes["match"] = "The whole record. Pass it instead of all the other arguments."
        body = f"record_or_fields(match, {body}, defaults)"
    verb = "post" if "requestBody" in operation else "get"
    sent = f"{path!r}, body, {verdict}" + (", defaults" if defaults else "")
    (media_type,) = operation["responses"]["200"]["content"]
    if media_type != "application/json":
        sent += f", media_type={media_type!r}"
    lines = [
        f'"""{docstring(operation, notes)}\n"""',
        *([f"defaults: Arguments = {defaults!r}"] if defaults else []),
        f"body = {body}",
        f"return {wait}self._transport.{verb}({sent})",
    ]
    code = "\n".join(lines) + "\n"
    return f"{head}\n{indent(code, '    ')}"


def docstring(operation: Schema, notes: dict[str, str]) -> str:
    arguments = [
        fill(f"{field}: {note}", 88, initial_indent="    ", subsequent_indent="        ")
        for field, note in notes.items()
    ]
    return "\n\n".join(
        [
            f"{operation['summary']}.",
            fill(operation["description"], 88),
            "Args:\n" + "\n".join(arguments),
            "Raises:\n    ArbitreError: The service refused the request, or did not answer it.",
        ]
    )


def exports() -> str:
    errors = ["ArbitreError", "ConnectionFailedError", "RequestRefusedError", "ResponseError"]
    names = {
        "_client": ["AsyncClient", "Client"],
        "_dicts": [f"{name}Dict" for name in DICTS],
        "_errors": [*errors, "TimedOutError", "UnreadableAnswerError"],
        "_models": MODELS,
        "_room_host": ["RoomHost"],
        **{module_of(game): [class_of(game), f"Async{class_of(game)}"] for game in GAMES},
    }
    lines = ['"""The typed client for Arbitre, the referee for 7 jours and Attrep."""']
    lines += [imports(module, each) for module, each in names.items()]
    return "\n".join([*lines, f"__all__ = {[name for each in names.values() for name in each]}"])


def imports(module: str, names: list[str]) -> str:
    return f"from arbitre_sdk.{module} import {', '.join(names)}"


def run(command: str, text: str) -> str:
    arguments = [sys.executable, "-m", *command.split()]
    done = subprocess.run(
        arguments, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True, cwd=ROOT
    )
    return done.stdout


def main() -> None:
    files = {"__init__.py": exports(), "_dicts.py": dicts(), "_models.py": models()}
    files |= {f"{module_of(game)}.py": methods(game) for game in GAMES}
    for name, source in files.items():
        source = run(f"ruff check --fix-only -q --stdin-filename {PACKAGE / name}", HEADER + source)
        source = run(f"ruff format --stdin-filename {PACKAGE / name}", source)
        if "--check" not in sys.argv:
            (ROOT / PACKAGE / name).write_text(source, encoding="utf-8")
        elif (ROOT / PACKAGE / name).read_text(encoding="utf-8") != source:
            sys.exit(f"{name} is stale; run `make generate`.")


if __name__ == "__main__":
    main()
