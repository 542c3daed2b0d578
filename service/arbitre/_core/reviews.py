"""What the two games' reviews and advice share."""

from typing import Annotated

from arbitre._core.violations import Violation
from arbitre._wire.structs import Output, doc

PictureBefore = Annotated[str, doc("The code for `/pictures` of the table just before it.")]
AdviceText = Annotated[str, doc("The best action and the reason for it, in words for a newcomer.")]


class Mistake(Output, frozen=True):
    pointer: Annotated[str, doc("A JSON Pointer to the play in the request.")]
    player: Annotated[str, doc("Who made it.")]
    played: Annotated[list[str], doc("What was played, as actions.")]
    best: Annotated[list[str], doc("The best play from the same position, as actions.")]
    text: Annotated[
        str, doc("The position and both plays, in words. It holds a player's name, so escape it.")
    ]


class Review(Output, frozen=True):
    text: Annotated[str, doc("A short summary for the table, a line for each player.")]
    violation: Annotated[Violation | None, doc("The record's own; the review stops there.")]
