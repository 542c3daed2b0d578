"""Decoding bytes into a typed request. Any valid JSON spelling is accepted, and nothing else."""

import codecs
from typing import TypeVar

import msgspec

from arbitre._wire.errors import RequestError
from arbitre._wire.mismatches import explain
from arbitre._wire.syntax_errors import what_is_wrong

T = TypeVar("T")

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
# More arrays and objects than the longest match has. Building so many would block every caller.
_MOST_CONTAINERS = 100_000


def decode(body: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    """Decode a request, or raise a `RequestError` that names the field and the cause."""
    body = body.removeprefix(codecs.BOM_UTF8)
    try:
        return decoder.decode(body)
    except msgspec.ValidationError as error:
        mismatch = error
    except _UNREADABLE as error:
        raise RequestError("malformed_json", None, what_is_wrong(body, error)) from None

    # The typed pass stops at the first mismatch. That may only be a whole number written as 5.0, or
    # it may hide broken JSON further on. So decode again, without types.
    if body.count(b"[") + body.count(b"{") > _MOST_CONTAINERS:
        raise _too_much_to_read(mismatch, decoder.type)
    try:
        document = _UNTYPED.decode(body)
    except (msgspec.ValidationError, RecursionError):
        raise _too_much_to_read(mismatch, decoder.type) from None
    except _UNREADABLE as error:
        raise RequestError("malformed_json", None, what_is_wrong(body, error)) from None
    try:
        request: T = msgspec.convert(document, decoder.type)
    except msgspec.ValidationError as error:
        raise explain(error, decoder.type, document) from None
    return request


def _too_much_to_read(mismatch: msgspec.ValidationError, request_type: object) -> RequestError:
    if "got `float`" in str(mismatch):  # The float may be a whole number, so do not blame it.
        cause = "The body has too many nested values, or a number that is far too long."
        return RequestError("invalid_request", None, cause)
    return explain(mismatch, request_type)


def _whole_if_possible(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


_UNTYPED = msgspec.json.Decoder(float_hook=_whole_if_possible)
