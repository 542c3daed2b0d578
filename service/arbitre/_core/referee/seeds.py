"""Random numbers from a seed. docs/fair-dice.md gives the algorithm, which must never change."""

from hashlib import sha256
from itertools import chain, count
from typing import Annotated

from arbitre._wire.structs import doc, length

Seed = Annotated[
    str,
    length(1, 256),
    doc("Any text. The same seed always draws the same dice. The seed is never logged."),
]
Secret = Annotated[str, length(1, 128)]


def commitment(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def seed_of(secret: str, salt: str, *indexes: int) -> str:
    """Build the seed of a hosted match's deal or roll, from its position in the record."""
    return ":".join([secret, *([salt] if salt else []), *map(str, indexes)])


class Stream:
    """The endless sequence of random numbers that a seed gives for one game."""

    def __init__(self, game: str, seed: str) -> None:
        blocks = (sha256(f"{game}:{block}:{seed}".encode()).digest() for block in count())
        self._next_byte = chain.from_iterable(blocks).__next__

    def below(self, bound: int) -> int:
        # Bytes past the last whole multiple of `bound` would favor small numbers.
        fair = 256 - 256 % bound
        while (byte := self._next_byte()) >= fair:
            pass
        return byte % bound
