"""The bases of every type. A type's docstring and `doc` texts become the API reference."""

from msgspec import Meta, Struct

MAX_BATCH = 200


class Input(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Something a caller sends. A misspelled field must not silently change a score."""


class Output(Struct, frozen=True, gc=False):
    """Something only the referee says. A later release may add fields to it."""


def doc(description: str) -> Meta:
    return Meta(description=description)


def length(least: int, most: int) -> Meta:
    return Meta(min_length=least, max_length=most)
