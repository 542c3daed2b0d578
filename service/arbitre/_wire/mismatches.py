"""Turn msgspec's validation errors into a JSON Pointer and a sentence that says what to send."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cache
from typing import Any

from msgspec import ValidationError, inspect

from arbitre._wire.errors import RequestError, pointer_to, shorten

_LOCATION = re.compile(r" - at `\$((?:\.\w+|\[\d+\])+)`$")
_UNKNOWN_FIELD = re.compile(r"Object contains unknown field `(.*)`", re.DOTALL)
_MISSING_FIELD = re.compile(r"Object missing required field `(\w+)`")
_WRONG_VALUE = re.compile(r"Invalid enum value (['\"]?)(.*)\1", re.DOTALL)
_WRONG_TYPE = re.compile(r"Expected `.*`, got `(\w+)`")

_LONGEST_STEP = 100  # A pointer cannot be truncated, so for a longer key it names the parent.
_JSON_TYPES = {
    "array": "an array",
    "bool": "a boolean",
    "float": "a floating-point number",
    "int": "an integer",
    "null": "null",
    "object": "an object",
    "str": "a string",
}

_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def explain(error: ValidationError, request_type: object, document: Any = None) -> RequestError:
    """Say where a request breaks the schema, and what is allowed there.

    `document` is the request as plain values, if it could be parsed.
    """
    message, path = str(error), []
    # The caller chooses an unknown field's name, so the name itself may look like a location.
    if location := _LOCATION.search(message[-200:]):
        steps = re.findall(r"\w+", location[1])
        if _fields(_type_at(request_type, steps)) or not _UNKNOWN_FIELD.match(message):
            message, path = message.removesuffix(location[0]), steps
    expected = _type_at(request_type, path)
    unknown = _UNKNOWN_FIELD.fullmatch(message)
    advice = "" if unknown or document is None else _advice(request_type, path, document)

    if unknown:
        name, known = unknown[1], _fields(expected)
        if len(name) <= _LONGEST_STEP:
            path.append(name)
            cause = f"is not a known field.{_suggestion(name, known)}"
        else:
            cause = f'has an unknown field, "{shorten(name)}".'
        cause += f" Known: {', '.join(known)}."
    elif missing := _MISSING_FIELD.fullmatch(message):
        path.append(missing[1])
        cause = f"is missing; it must be {_describe(_fields(expected)[missing[1]])}."
    elif wrong := _WRONG_VALUE.fullmatch(message):
        value = shorten(wrong[2])
        shown = f'"{value}"' if wrong[1] else value
        hint = _suggestion(value, [name for name in _values(expected) if isinstance(name, str)])
        cause = f"must be {_describe(expected)}, not {shown}.{hint}{advice}"
    elif got := _WRONG_TYPE.fullmatch(message):
        cause = f"must be {_describe(expected)}, not {_JSON_TYPES.get(got[1], got[1])}.{advice}"
    else:
        cause = f"must be {_describe(expected)}.{advice}"
    return RequestError("invalid_request", pointer_to(path), cause)


def _advice(request_type: object, path: list[str], value: Any) -> str:
    """Guess what the caller meant by the value at `path`, and return a sentence of advice."""
    for step in path:
        value = value[int(step) if isinstance(value, list) else step]
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        match _alternatives(_type_at(request_type, path)):
            case [inspect.StructType() | inspect.CollectionType()]:
                return " It seems to be encoded as JSON twice."
    match _alternatives(_type_at(request_type, path[:-1])):
        case [inspect.StructType(fields=fields)] if path and not value:
            if any(field.name == path[-1] and not field.required for field in fields):
                return " It is optional, so you can leave it out."
    return ""


def _type_at(request_type: object, path: list[str]) -> inspect.Type | None:
    found: inspect.Type | None = _type_info(request_type)
    for step in path:
        match _alternatives(found):
            case [inspect.CollectionType(item_type=item_type)] if step.isdigit():
                found = item_type
            case _:
                found = _fields(found).get(step)
    return found


def _alternatives(kind: inspect.Type | None) -> list[inspect.Type]:
    """List the types that a value may have, leaving out null and annotations."""
    match kind:
        case inspect.Metadata(type=inner):
            return _alternatives(inner)
        case inspect.UnionType(types=members):
            return [each for member in members for each in _alternatives(member)]
        case None | inspect.NoneType():
            return []
    return [kind]


def _fields(kind: inspect.Type | None) -> dict[str, inspect.Type]:
    structs = [each for each in _alternatives(kind) if isinstance(each, inspect.StructType)]
    return {field.name: field.type for struct in structs for field in struct.fields}


def _values(kind: inspect.Type | None) -> list[object]:
    enums = [each for each in _alternatives(kind) if isinstance(each, inspect.LiteralType)]
    return [value for enum in enums for value in enum.values]


def _describe(kind: inspect.Type | None) -> str:
    match _alternatives(kind):
        case [inspect.StructType()]:
            return f"an object (fields: {', '.join(_fields(kind))})"
        case [inspect.CollectionType(min_length=least, max_length=most)]:
            return f"an array{_size(least, most, 'items')}"
        case [inspect.StrType(min_length=least, max_length=most, pattern=None)]:
            return f"a string{_size(least, most, 'characters')}"
        case [inspect.IntType(ge=least, le=most, gt=None, lt=None, multiple_of=None)]:
            return f"an integer{_range(least, most)}"
        case [inspect.FloatType(ge=least, le=most, gt=None, lt=None, multiple_of=None)]:
            return f"a number{_range(least, most)}"
        case [inspect.BoolType()]:
            return "a boolean (true or false)"
        case [*enums] if enums and all(isinstance(each, inspect.LiteralType) for each in enums):
            return "one of " + ", ".join(repr(value).replace("'", '"') for value in _values(kind))
    raise TypeError(f"error messages cannot describe the type {kind}")


def _size(least: int | None, most: int | None, unit: str) -> str:
    if most is None:
        return f" of {least} or more {unit}" if least else ""
    return f" of {most if least == most else f'{least or 0} to {most}'} {unit}"


def _range(least: float | None, most: float | None) -> str:
    if least is None:
        return "" if most is None else f" of {most} or less"
    return f" of {least} or more" if most is None else f" from {least} to {most}"


def _suggestion(text: str, names: Iterable[str]) -> str:
    plain = unicodedata.normalize("NFKC", text).lower()
    # By spelling alone, the nearest name to the British "anticlockwise" is its opposite.
    nearest = get_close_matches(plain.replace("anti", "counter"), list(names), n=1)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""
