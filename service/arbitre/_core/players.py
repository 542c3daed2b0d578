"""The players of a match, and the checks on their names."""

from collections.abc import Sequence
from typing import Annotated, Literal

from arbitre._core.lookalikes import look_alike, what_differs
from arbitre._wire.errors import RequestError, shorten
from arbitre._wire.structs import Input, doc, length

Name = Annotated[str, length(1, 64), doc("A player's name, compared exactly as written.")]
Level = Literal["easy", "medium", "hard", "perfect"]


class Computer(Input, frozen=True):
    """A seat that the referee plays."""

    player: Annotated[Name, doc("One of the match's players.")]
    level: Annotated[Level, doc("How well it plays.")]


def check_players(players: Sequence[str], computers: Sequence[Computer], at: str) -> None:
    for seat, name in enumerate(players):
        if name in players[:seat]:
            cause = f"repeats the name {shorten(name)!r}; players need different names."
            raise RequestError("duplicate_player", f"{at}/players/{seat}", cause)
    for place, computer in enumerate(computers):
        name, pointer = computer.player, f"{at}/computers/{place}/player"
        if name not in players:
            raise unknown_player(name, players, pointer)
        if any(name == other.player for other in computers[:place]):
            cause = f"repeats the name {shorten(name)!r}; list each computer once."
            raise RequestError("duplicate_player", pointer, cause)


def unknown_player(name: str, players: Sequence[str], pointer: str) -> RequestError:
    listed = ", ".join(repr(shorten(player)) for player in players)
    cause = f"names {shorten(name)!r}, who is not one of the players: {listed}."
    if twin := next((player for player in players if look_alike(name, player)), None):
        here, there = what_differs(name, twin)
        cause += f" It only looks like {shorten(twin)!r}: it has {here} where that has {there}."
    return RequestError("unknown_player", pointer, cause)
