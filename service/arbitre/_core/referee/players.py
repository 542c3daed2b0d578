"""The players of a match, and the checks on their names."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from arbitre._core.referee.lookalikes import look_alike, what_differs
from arbitre._wire.errors import RequestError, shorten
from arbitre._wire.structs import Input, doc, length

LONGEST_NAME = 64

Label = Annotated[str, length(1, LONGEST_NAME)]
Name = Annotated[Label, doc("A player's name. Names are compared exactly as written.")]
Level = Literal["easy", "medium", "hard", "perfect"]


class Computer(Input, frozen=True):
    """A computer player. The referee makes its plays."""

    player: Name
    """The computer's name, which must be in `players`."""
    level: Level
    """How well the computer plays."""


class Seat(Input, frozen=True):
    """A player's label, and the rounds in which they take part."""

    player: Name
    """The player's name, which must be in `players`."""
    label: Label | None = None
    """The name to show for this player in sentences, instead of `player`. You may change it at any
    time.
    """
    first_round: Annotated[int, Meta(ge=1)] = 1
    """The first round in which the player takes part, counting from 1."""
    last_round: Annotated[int, Meta(ge=0)] | None = None
    """The last round in which the player took part, if they have left. Null if they stay."""


class Entrant(Input, frozen=True):
    """A player as the referee seated them."""

    player: Name
    """The player's name."""
    computer: bool = False
    """True if the player was a computer when seated."""


def check_players(
    players: Sequence[str], computers: Sequence[Computer], seats: Sequence[Seat], at: str
) -> None:
    for place, name in enumerate(players):
        if name in players[:place]:
            cause = f"repeats the name {shorten(name)!r}; players need different names."
            raise RequestError("duplicate_player", f"{at}/players/{place}", cause)
    _check_each_once(computers, players, f"{at}/computers", "computer")
    _check_each_once(seats, players, f"{at}/seats", "player")
    for place, seat in enumerate(seats):
        if seat.last_round is not None and seat.last_round < seat.first_round - 1:
            cause = "is too far before first_round. For a player who took part in no round, use"
            pointer = f"{at}/seats/{place}/last_round"
            raise RequestError("bad_seats", pointer, f"{cause} {seat.first_round - 1}.")


def _check_each_once(
    entries: Sequence[Computer | Seat], players: Sequence[str], at: str, noun: str
) -> None:
    for place, entry in enumerate(entries):
        name, pointer = entry.player, f"{at}/{place}/player"
        if name not in players:
            raise unknown_player(name, players, pointer)
        if any(name == other.player for other in entries[:place]):
            cause = f"repeats the name {shorten(name)!r}; list each {noun} once."
            raise RequestError("duplicate_player", pointer, cause)


def unknown_player(name: str, players: Sequence[str], pointer: str) -> RequestError:
    listed = ", ".join(repr(shorten(player)) for player in players)
    cause = f"names {shorten(name)!r}, who is not one of the players: {listed}."
    if twin := next((player for player in players if look_alike(name, player)), None):
        here, there = what_differs(name, twin)
        cause += f" It looks like {shorten(twin)!r}, but has {here} where that name has {there}."
    return RequestError("unknown_player", pointer, cause)
