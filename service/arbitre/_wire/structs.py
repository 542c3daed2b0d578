"""The bases of every type. A type's docstring and `doc` texts become the API reference."""

from typing import get_args

from msgspec import Meta, Struct

MAX_BODY = 1024 * 1024
MAX_BATCH = 200


class Input(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Something a caller sends. A misspelled field must not silently change a score."""


class Output(Struct, frozen=True, gc=False):
    """Something only the referee says. A later release may add fields to it."""


def doc(description: str) -> Meta:
    return Meta(description=description)


def known_codes(codes: object) -> str:
    """A sentence that lists a `Literal`, for a field that stays an open string."""
    known = ", ".join(f"`{code}`" for code in get_args(codes))
    return f"New codes may appear. Known codes: {known}."


def length(least: int, most: int) -> Meta:
    return Meta(min_length=least, max_length=most)
