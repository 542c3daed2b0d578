"""What the two games' reviews share."""

from typing import Annotated

from arbitre._core.violations import Violation
from arbitre._wire.structs import Output, doc


class Mistake(Output, frozen=True):
    pointer: Annotated[str, doc("A JSON Pointer to the play in the request.")]
    player: Annotated[str, doc("Who made it.")]
    played: Annotated[list[str], doc("What was played, as actions.")]
    best: Annotated[list[str], doc("The best play from the same position, as actions.")]
    text: Annotated[str, doc("A sentence for players. It may hold their names, so escape it.")]


class Review(Output, frozen=True):
    text: Annotated[str, doc("A short summary for the table, a line for each player.")]
    violation: Annotated[Violation | None, doc("The record's own; the review stops there.")]
