"""The base classes of every API type. Docstrings, of fields too, become the API reference."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from msgspec import Meta, Struct

MAX_BODY = 1024 * 1024
MAX_BATCH = 200

Text = TypeVar("Text", bound=str)
if TYPE_CHECKING:  # `Sequence[str]` would accept a lone string, and msgspec refuses this union.
    Texts = list[Text] | tuple[Text, ...]
else:
    Texts = Sequence


class Input(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Data that a caller sends. Unknown fields are refused, so a typo cannot change a score."""


class Output(Struct, frozen=True, gc=False):
    """Data that only the referee returns. A later release may add fields to it."""


def doc(description: str) -> Meta:
    """Describe a type alias that several fields share. A field's own docstring overrides this."""
    return Meta(description=description)


def open_set(name: str) -> Meta:
    """Mark an answer's `Literal` as one that may grow. The schema and the clients call it `name`.

    Type checkers still allow only the known values, but clients decode any string.
    """
    return Meta(extra_json_schema={"open_set": name})


def length(least: int, most: int) -> Meta:
    return Meta(min_length=least, max_length=most)
