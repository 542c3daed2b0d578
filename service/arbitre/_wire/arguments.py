"""From a library call's Python arguments to the JSON that a caller over HTTP would send."""

import json
from collections.abc import Mapping, Sequence

import msgspec

from arbitre._wire.errors import RequestError


def as_json(request: object) -> bytes:
    # The standard encoder is used because msgspec's would turn bytes into text, and NaN into null.
    try:
        body = json.dumps(msgspec.to_builtins(request, builtin_types=[bytes], enc_hook=_plain))
    except TypeError as error:
        raise RequestError("invalid_request", None, f"{error}.") from None
    return body.encode()


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence) and not isinstance(value, str):
        return list(value)
    raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")
