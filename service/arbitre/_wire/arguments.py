"""Turning a library call's Python arguments into the request that an HTTP caller would send.

msgspec alone would convert silently: bytes to base64, NaN to null, and a set to an unordered list.
"""

import dataclasses
import json
import math
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from arbitre._wire.decoder import decode
from arbitre._wire.errors import RequestError
from arbitre._wire.mismatches import escape_step

Path = tuple[object, ...]
Request = TypeVar("Request", bound=msgspec.Struct)

_decoder_of: Callable[[type[Request]], msgspec.json.Decoder[Request]] = cache(msgspec.json.Decoder)

_SCALARS = frozenset({str, int, bool, type(None)})
_BYTES = (bytes, bytearray, memoryview)
_DEEPEST = 32  # Far deeper than any valid request. This catches a value that contains itself.


def checked(given: Request) -> Request:
    """Validate a request by passing it through JSON. Building a Struct validates nothing."""
    return converted(given, _decoder_of(type(given)))


def converted(given: object, decoder: msgspec.json.Decoder[Request]) -> Request:
    """Convert a model or a dict to a validated request.

    Usually every argument survives msgspec's round trip unchanged, so nothing was converted
    silently and the slow path can be skipped.
    """
    encode = msgspec.json.encode
    try:
        request = decoder.decode(encode(given))
        if not (dicts := _unlike_their_fields(given, request)):
            return request
        is_faithful = all(each == msgspec.json.decode(encode(each)) for each in dicts)
    except (TypeError, ValueError, OverflowError, RecursionError):
        is_faithful = False
    if not is_faithful:
        # The standard encoder escapes half a surrogate pair, which the decoder then explains.
        request = decode(json.dumps(_plain(given, ())).encode(), decoder)
    # An omitted list defaults to a tuple. One more round trip makes it a list, so that a record
    # equals its stored copy.
    return decoder.decode(encode(request))


def _unlike_their_fields(given: object, request: msgspec.Struct) -> list[object]:
    if not isinstance(given, type(request)):
        return [given]
    pairs = zip(astuple(given), astuple(request), strict=True)
    return [value for value, read in pairs if value not in (read, ())]


def _plain(value: Any, path: Path) -> object:
    if len(path) > _DEEPEST:
        raise _not_json(path[:1], "it nests too deeply")
    match value:
        case list() | tuple():
            return [
                item if type(item) in _SCALARS else _plain(item, (*path, index))
                for index, item in enumerate(value)
            ]
        case msgspec.Struct() if not value.__struct_config__.omit_defaults:
            fields = astuple(value)
            return _object(zip(value.__struct_encode_fields__, fields, strict=True), path)
        case dict() | Mapping():
            return _object(value.items(), path)
        case float() if not math.isfinite(value):
            raise _not_json(path, f"it is {float(value)}; give a whole number, or leave it out")
        case None | str() | int() | float():
            return value
        case bytes() | bytearray() | memoryview():
            raise _not_json(path, "it is bytes; give text as a str, and dice as a list")
        case Set():
            raise _not_json(path, "it is a set, which loses order and repeats; give a list")
        case Sequence():
            return _plain(list(value), path)
    # numpy's arrays and scalars. `tolist` leaves a long double as it is, so it is refused below.
    if hasattr(value, "tolist") and type(listed := value.tolist()) is not type(value):
        return _plain(listed, path)
    if dataclasses.is_dataclass(type(value)):
        names = [field.name for field in dataclasses.fields(value)]
        return _object([(name, getattr(value, name)) for name in names], path)
    try:
        builtin = msgspec.to_builtins(value, builtin_types=_BYTES)  # Such as an enum or a date.
    except TypeError:
        raise _not_json(path, f"its type is {type(value).__name__}") from None
    return _plain(builtin, path)


def _object(fields: Iterable[tuple[object, object]], path: Path) -> dict[str, object]:
    return {
        key if isinstance(key, str) else str(_plain(key, path)): (
            item if type(item) in _SCALARS else _plain(item, (*path, key))
        )
        for key, item in fields
        if item is not msgspec.UNSET
    }


def _not_json(path: Path, cause: str) -> RequestError:
    pointer = "".join(f"/{escape_step(str(step))}" for step in path)
    return RequestError("invalid_request", pointer, f"is not a JSON value: {cause}.")
