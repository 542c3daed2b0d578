"""Turning a library call's Python arguments into the request that an HTTP caller would send.

msgspec alone would convert silently: bytes to base64, NaN to null, and a set to an unordered list.
"""

import dataclasses
import json
import math
from collections.abc import Callable, Mapping, Sequence, Set
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec.json import Decoder, encode
from msgspec.structs import astuple

from arbitre._wire.decoder import decode
from arbitre._wire.errors import RequestError, pointer_to

Request = TypeVar("Request", bound=msgspec.Struct)

_decoder_of: Callable[[type[Request]], Decoder[Request]] = cache(Decoder)

_DEEPEST = 32  # Far deeper than any valid request. This catches a value that contains itself.


def checked(given: Request, decoder: Decoder[Request] | None = None) -> Request:
    """Validate a request by passing it through JSON. Building a Struct validates nothing.

    Usually every argument survives msgspec's round trip unchanged, so nothing was converted
    silently and the slow path can be skipped. With a `decoder`, `given` may also be a dict.
    """
    decoder = decoder or _decoder_of(type(given))
    try:
        request = decoder.decode(encode(given))
        if not (dicts := _unlike_their_fields(given, request)):
            return request
        is_faithful = dicts == msgspec.json.decode(encode(dicts))
    except (TypeError, ValueError, OverflowError, RecursionError):
        is_faithful = False
    if not is_faithful:
        # The standard encoder escapes half a surrogate pair, which the decoder then explains.
        request = decode(json.dumps(_plain(given)).encode(), decoder)
    # An omitted list defaults to a tuple. One more round trip makes it a list, so that a record
    # equals its stored copy.
    return decoder.decode(encode(request))


def _unlike_their_fields(given: object, request: msgspec.Struct) -> list[object]:
    if not isinstance(given, type(request)):
        return [given]
    pairs = zip(astuple(given), astuple(request), strict=True)
    return [value for value, read in pairs if value not in (read, ())]


def _plain(value: Any, *path: object) -> object:
    """Convert a value to JSON's own types, or refuse it."""
    match value:
        case _ if len(path) > _DEEPEST:
            path, cause = path[:1], "it nests too deeply"
        case float() if not math.isfinite(value):
            cause = f"it is {float(value)}; give a finite number, or leave it out"
        case None | str() | int() | float():
            return value
        case bytes() | bytearray() | memoryview():
            cause = "it is bytes; give text as a str, and dice as a list"
        case Set():
            cause = "it is a set, which loses order and repeats; give a list"
        case Sequence():
            return [_plain(item, *path, index) for index, item in enumerate(value)]
        case Mapping():
            return {
                key if isinstance(key, str) else str(_plain(key, *path)): _plain(item, *path, key)
                for key, item in value.items()
                if item is not msgspec.UNSET
            }
        case _:
            try:
                return _plain(_nearer_json(value), *path)
            except (TypeError, json.JSONDecodeError):
                cause = f"its type is {type(value).__name__}"
    raise RequestError("invalid_request", pointer_to(path), f"is not a JSON value: {cause}.")


def _nearer_json(value: Any) -> object:
    """Convert only the outside of a value, so that `_plain` still sees what it holds."""
    if isinstance(value, msgspec.Struct) and not value.__struct_config__.omit_defaults:
        return dict(zip(value.__struct_encode_fields__, astuple(value), strict=True))
    if dataclasses.is_dataclass(type(value)):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, Decimal):  # Some databases give every number back as one.
        return json.loads(str(value))
    # numpy's arrays and scalars. `tolist` leaves a long double as it is, so it is refused below.
    if hasattr(value, "tolist") and type(listed := value.tolist()) is not type(value):
        return listed
    return msgspec.to_builtins(value, builtin_types=(bytes, bytearray, memoryview, Decimal))
