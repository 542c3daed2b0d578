"""The rules that a table can choose between, and the list of every variant."""

from typing import Annotated, Literal

from arbitre._wire.structs import Input, doc


class SeptJoursRules(Input, frozen=True):
    """The optional rules of 7 jours that a table plays by."""

    doubling: Literal["none", "yellow", "total"] = "none"
    """What is doubled when both yellow pawns end on the same disc. `yellow` doubles their points,
    `total` doubles the plan's total, and `none` doubles nothing.
    """
    jumping: bool = False
    """True if orange pawns may jump over yellow pawns."""


Rules = Annotated[
    SeptJoursRules | None,
    doc("The optional rules to play by. The default is no doubling and no jumping."),
]


BASE_GAME = SeptJoursRules()


# People type these codes, so they must never change. The first variant is the default.
VARIANTS = {
    "classic": BASE_GAME,
    "yellow": SeptJoursRules("yellow"),
    "total": SeptJoursRules("total"),
    "jump": SeptJoursRules(jumping=True),
    "jumpyellow": SeptJoursRules("yellow", jumping=True),
    "jumptotal": SeptJoursRules("total", jumping=True),
}
