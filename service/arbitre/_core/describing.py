"""What the two games' descriptions share. The words are in each catalog's `rules.toml`."""

from collections.abc import Iterable
from typing import Annotated, get_args

from arbitre._core.catalogs import Catalog
from arbitre._core.players import Level
from arbitre._wire.structs import Output, doc


class ComputerLevel(Output, frozen=True):
    """How well a computer can be set to play."""

    level: Annotated[Level, doc("The value for a computer's `level`.")]
    text: Annotated[str, doc("Its name for players, in one word.")]


class Variant(Output, frozen=True):
    code: Annotated[str, doc("One short word that a person can type. It never changes.")]
    text: Annotated[str, doc("A label of one line for players.")]


class Description(Output, frozen=True):
    name: Annotated[str, doc("The game's name.")]
    text: Annotated[
        str,
        doc(
            "How to play under these rules, for someone who has never seen the game. Blank lines"
            " separate its paragraphs. It has 2,000 characters at most."
        ),
    ]
    typing: Annotated[
        str, doc("What a player can type, with examples. It has 2,000 characters at most.")
    ]
    most_players: Annotated[int, doc("How many players a match can have, computers included.")]
    levels: Annotated[list[ComputerLevel], doc("Every level of computer, weakest first.")]


def paragraphs(catalog: Catalog, section: str, keys: Iterable[str], **facts: object) -> str:
    """The chosen paragraphs of one section of the catalog, with blank lines between them."""
    return "\n\n".join([catalog.say(f"{section}.{key}", **facts) for key in keys])


def levels(catalog: Catalog) -> list[ComputerLevel]:
    return [ComputerLevel(level, catalog.say(f"levels.{level}")) for level in get_args(Level)]
