"""What the two games' reviews and advice share."""

from typing import Annotated

from arbitre._core.referee.violations import Violation
from arbitre._wire.structs import Output, doc

PictureBefore = Annotated[
    str, doc("The code to give `/pictures` for a picture of the table just before the mistake.")
]
AdviceText = Annotated[str, doc("The best action and the reason for it, worded for a newcomer.")]


class Mistake(Output, frozen=True, kw_only=True):
    pointer: Annotated[str, doc("A JSON Pointer to the play in the request.")]
    player: Annotated[str, doc("The player who made the mistake.")]
    played: Annotated[list[str], doc("What the player played, as a list of actions.")]
    best: Annotated[list[str], doc("The best play from the same position, as a list of actions.")]
    text: Annotated[
        str,
        doc(
            "The position, the play and the better play, in words. The text contains a player's "
            "name, so escape it."
        ),
    ]


class Review(Output, frozen=True, kw_only=True):
    text: Annotated[str, doc("A short summary to show to players, with one line for each.")]
    violation: Annotated[
        Violation | None,
        doc("The illegal play in the record, if there is one. The review stops there."),
    ]
