"""From bytes to a typed request, as forgiving as JSON itself and no more."""

import codecs
import re
from typing import TypeVar

import msgspec

from arbitre._wire.errors import RequestError
from arbitre._wire.explaining import explain

T = TypeVar("T")

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
# More than the longest match has. Building them would hold the interpreter, and so every caller.
_MOST_CONTAINERS = 100_000
_HALF_A_PAIR = re.compile(rb"(?<!\\)(?:\\\\)*+\\u[dD][89abAB][0-9a-fA-F]{2}(?!\\u)")


def decode(body: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    """Decode a request, or raise a `RequestError` that names the field and the cause."""
    body = body.removeprefix(codecs.BOM_UTF8)
    try:
        return decoder.decode(body)
    except msgspec.ValidationError as error:
        mismatch = error
    except _UNREADABLE as error:
        raise _malformed(body, error) from None

    # The typed pass stops at the first mismatch, which may only be a whole number written as
    # 5.0, or may hide broken JSON further on.
    if body.count(b"[") + body.count(b"{") > _MOST_CONTAINERS:
        raise _too_much_to_read(mismatch, decoder.type)
    try:
        document = _UNTYPED.decode(body)
    except (msgspec.ValidationError, RecursionError):
        raise _too_much_to_read(mismatch, decoder.type) from None
    except _UNREADABLE as error:
        raise _malformed(body, error) from None
    try:
        request: T = msgspec.convert(document, decoder.type)
    except msgspec.ValidationError as error:
        raise explain(error, decoder.type) from None
    return request


def _too_much_to_read(mismatch: msgspec.ValidationError, request_type: object) -> RequestError:
    if "got `float`" in str(mismatch):  # That one may be whole, so it cannot take the blame.
        cause = "The body nests too much, or holds a number that is far too long."
        return RequestError("invalid_request", None, cause)
    return explain(mismatch, request_type)


def _whole_if_possible(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


_UNTYPED = msgspec.json.Decoder(float_hook=_whole_if_possible)


def _malformed(body: bytes, error: Exception) -> RequestError:
    if not body.strip():
        cause = "The body is empty; send a JSON object."
    elif not _is_utf8(body):
        cause = "The body is not UTF-8; encode it as UTF-8."
    elif _HALF_A_PAIR.search(body):
        cause = "The body is not valid JSON: an escape holds half a surrogate pair."
    else:
        cause = f"The body is not valid JSON: {str(error).removeprefix('JSON is malformed: ')}."
    return RequestError("malformed_json", None, cause)


def _is_utf8(body: bytes) -> bool:
    try:
        # UTF-16 and UTF-32 without a byte order mark decode as UTF-8 with NULs between letters.
        return "\0" not in body.decode()[:2]
    except UnicodeDecodeError:
        return False
