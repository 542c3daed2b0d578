"""What `/rules/describe` shares between the games. Its text is in each catalog's `rules.toml`."""

from collections.abc import Iterable
from typing import Annotated, get_args

from arbitre._core.language.catalogs import Catalog
from arbitre._core.referee.players import Level
from arbitre._wire.structs import Output, open_set


class ComputerLevel(Output, frozen=True, kw_only=True):
    """A skill level for computer players."""

    level: Annotated[Level, open_set("Level")]
    """The value to send as a computer's `level`."""
    text: str
    """The level's one-word name, to show to players."""


class Variant(Output, frozen=True, kw_only=True):
    code: str
    """A short word that a person can type to pick this variant. It never changes."""
    text: str
    """A one-line label to show to players."""


class Description(Output, frozen=True, kw_only=True):
    name: str
    """The game's name."""
    text: str
    """How to play under these rules, written for someone who has never seen the game. Blank lines
    separate the paragraphs. It has at most 2,000 characters.
    """
    typing: str
    """Help on what a player can type, with examples. It has at most 2,000 characters."""
    most_players: int
    """The most players a match can have, computers included."""
    levels: list[ComputerLevel]
    """Every computer level, weakest first."""


def paragraphs(catalog: Catalog, section: str, keys: Iterable[str], **facts: object) -> str:
    """Join some paragraphs from one section of the catalog, with blank lines between them."""
    return "\n\n".join([catalog.say(f"{section}.{key}", **facts) for key in keys])


def levels(catalog: Catalog) -> list[ComputerLevel]:
    return [
        ComputerLevel(level=level, text=catalog.say(f"levels.{level}")) for level in get_args(Level)
    ]
