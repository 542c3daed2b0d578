"""Turning a call's arguments into what is sent: a JSON body, or the fields of a path.

msgspec alone would convert silently: bytes to base64, NaN to null, and a set to an unordered list.
"""

import dataclasses
import json
import math
import re
from collections.abc import Mapping, Sequence, Set
from decimal import Decimal
from enum import Enum
from functools import cache
from typing import Any
from urllib.parse import quote

import msgspec

from arbitre_sdk._errors import ArbitreError

Arguments = Mapping[str, object]

_SCALARS = frozenset({str, int, bool, type(None)})
_OURS = ("arbitre_sdk", "arbitre")  # The library's models are accepted in place of the SDK's.
_BINARY = (bytes, bytearray, memoryview)


def as_body(arguments: Arguments, defaults: Arguments) -> bytes:
    """Encode a body. A value that equals its default is left out."""
    body = {}
    for name, value in arguments.items():
        try:
            plain = _plain(value, name)
            if not _is_default(plain, defaults.get(name, msgspec.NODEFAULT)):
                body[name] = msgspec.Raw(msgspec.json.encode(plain))
        except UnicodeEncodeError:  # This error contains the text, which may be a secret.
            raise _refusal(name, "it contains half a surrogate pair") from None
        except (TypeError, ValueError, OverflowError, RecursionError) as error:
            raise _refusal(name, str(error)) from None
    return msgspec.json.encode(body)


def record_or_fields(match: object, fields: Arguments, defaults: Arguments) -> Arguments:
    """Build the body of a call that takes a record either whole, or field by field."""
    # A field without a default is None when it is left out.
    given = {name: value for name, value in fields.items() if value is not defaults.get(name)}
    if match is None:
        if missing := [name for name in fields if name not in given and name not in defaults]:
            raise TypeError(f"give either match, or {' and '.join(missing)}")
        return given
    if given:
        raise TypeError(f"give either match or {' and '.join(given)}, not both")
    record = _plain(match, "match")
    if not isinstance(record, dict):
        raise ArbitreError(f"match must be a record, not {type(match).__name__}.")
    return record


def as_path(template: str, arguments: Arguments) -> str:
    steps = {}
    for name, value in msgspec.json.decode(as_body(arguments, {})).items():
        if not isinstance(value, str):
            raise ArbitreError(f"{name} must be a string, not {type(arguments[name]).__name__}.")
        if value in ("", ".", ".."):  # Even when escaped, these would change the URL's path.
            raise ArbitreError(f"{name} cannot be {value!r}.")
        steps[name] = quote(value, safe="")
    return template.format_map(steps)


def picture_request(path: str) -> tuple[str, Arguments]:
    """Split a room's `picture` into a path's template and its fields."""
    if not (found := re.fullmatch("v1/(?P<game>[^/]+)/pictures/(?P<code>[^/]+)", path)):
        raise ArbitreError(f"path must be the picture of a view or of news, not {path!r}.")
    return "/v1/{game}/pictures/{code}", found.groupdict()


def _plain(value: Any, at: str) -> object:
    """Convert a value to JSON's own types."""
    if type(value) in _SCALARS or value is msgspec.UNSET:
        return value
    if isinstance(value, dict):
        return {
            _plain(key, at): item if type(item) in _SCALARS else _plain(item, f"{at}.{key}")
            for key, item in value.items()
            if item is not msgspec.UNSET
        }
    if isinstance(value, list | tuple):
        return [
            item if type(item) in _SCALARS else _plain(item, f"{at}[{index}]")
            for index, item in enumerate(value)
        ]
    if isinstance(value, msgspec.Struct):
        fields = {}
        for name, key, default in _fields_of(value.__class__):
            plain = _plain(getattr(value, name), f"{at}.{name}")
            if not _is_default(plain, default):
                fields[key] = plain
        return fields
    if isinstance(value, float):
        if not math.isfinite(value):
            raise _refusal(at, f"it is {float(value)}; send a finite number, or leave it out")
        return float(value)
    return _plain(_nearer_json(value, at), at)


def _nearer_json(value: Any, at: str) -> object:
    if isinstance(value, _BINARY):
        raise _refusal(at, "it is bytes; send text as a str, and dice as a list")
    if isinstance(value, Set):
        raise _refusal(at, "it is a set, which loses order and repeats; send a list")
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Decimal):  # Some databases give every number back as one.
        return json.loads(str(value))
    if hasattr(value, "tolist"):  # numpy's arrays and scalars, without importing numpy.
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence):
        return list(value)
    if dataclasses.is_dataclass(type(value)):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    try:
        return msgspec.to_builtins(value, builtin_types=(*_BINARY, Decimal))  # Such as a date.
    except TypeError:
        raise _refusal(at, f"its type is {type(value).__name__}") from None


@cache
def _fields_of(struct: type[msgspec.Struct]) -> list[tuple[str, str, object]]:
    """List each field's name, key and default. Defaults that a user's class adds are ignored."""
    ours = (base for base in struct.__mro__ if base.__module__.partition(".")[0] in _OURS)
    model = next(ours, None)
    if model is None and struct.__struct_config__.omit_defaults:
        model = struct
    defaults: Arguments = {
        field.name: [] if field.default_factory is list else field.default
        for field in (msgspec.structs.fields(model) if model else ())
    }
    names = zip(struct.__struct_fields__, struct.__struct_encode_fields__, strict=True)
    return [(name, key, defaults.get(name, msgspec.NODEFAULT)) for name, key in names]


def _is_default(plain: object, default: object) -> bool:
    if plain is msgspec.UNSET:
        return True
    if isinstance(default, tuple):
        default = list(default)
    # 180.0 is the default 180, but False must not pass for 0, or the service could not refuse it.
    return plain == default and isinstance(plain, bool) == isinstance(default, bool)


def _refusal(at: str, cause: str) -> ArbitreError:
    return ArbitreError(f"{at} cannot be sent as JSON: {cause}.")
