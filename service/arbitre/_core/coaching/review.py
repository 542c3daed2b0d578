"""What the two games' reviews and advice share."""

from typing import Annotated

from arbitre._core.referee.violations import Violation
from arbitre._wire.structs import Output, doc

AdviceText = Annotated[str, doc("The best action and the reason for it, worded for a newcomer.")]


class Mistake(Output, frozen=True, kw_only=True):
    pointer: str
    """A JSON Pointer to the play in the request."""
    player: str
    """The player who made the mistake."""
    played: list[str]
    """What the player played, as a list of actions."""
    best: list[str]
    """The best play from the same position, as a list of actions."""
    text: str
    """The position, the play and the better play, in words. The text contains a player's name, so
    escape it.
    """
    picture_code: str
    """The code to give `/pictures` for a picture of the table just before the mistake."""


class Review(Output, frozen=True, kw_only=True):
    text: str
    """A short summary to show to players, with one line for each."""
    violation: Violation | None
    """The illegal play in the record, if there is one. The review stops there."""
