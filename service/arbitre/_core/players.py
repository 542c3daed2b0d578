"""The players of a match, and the checks on their names."""

from collections.abc import Sequence
from typing import Annotated

from arbitre._wire.errors import RequestError, shorten
from arbitre._wire.structs import doc, length

Name = Annotated[str, length(1, 64), doc("A player's name, compared exactly as written.")]


def check_players(players: Sequence[str], at: str) -> None:
    for seat, name in enumerate(players):
        if name in players[:seat]:
            cause = f"repeats the name {shorten(name)!r}; players need different names."
            raise RequestError("duplicate_player", f"{at}/players/{seat}", cause)


def unknown_player(name: str, players: Sequence[str], pointer: str) -> RequestError:
    cause = f"names {shorten(name)!r}, who is not one of the players."
    return RequestError("unknown_player", pointer, cause)
