"""The base classes of every API type. Their docstrings and `doc` texts become the API reference."""

from typing import get_args

from msgspec import Meta, Struct

MAX_BODY = 1024 * 1024
MAX_BATCH = 200


class Input(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Data that a caller sends. Unknown fields are refused, so a typo cannot change a score."""


class Output(Struct, frozen=True, gc=False):
    """Data that only the referee returns. A later release may add fields to it."""


def doc(description: str) -> Meta:
    return Meta(description=description)


def known_codes(codes: object) -> str:
    """Write a sentence that lists a `Literal`'s values, for a field that is an open string."""
    known = ", ".join(f"`{code}`" for code in get_args(codes))
    return f"New codes may appear. Known codes: {known}."


def length(least: int, most: int) -> Meta:
    return Meta(min_length=least, max_length=most)
