"""The rules that a table can choose between, and the list of every variant."""

from typing import Annotated, Literal

from arbitre._wire.structs import Input, doc


class SeptJoursRules(Input, frozen=True):
    """The variants that a table plays."""

    doubling: Annotated[
        Literal["none", "yellow", "total"],
        doc("What is doubled when both yellows end on one disc: their points, or the total."),
    ] = "none"
    jumping: Annotated[bool, doc("Oranges may jump over yellows.")] = False


Rules = Annotated[SeptJoursRules | None, doc("The variants in play; none if absent.")]


BASE_GAME = SeptJoursRules()


# Each has a code that people type, which must never change. The first is the one to start with.
VARIANTS = {
    "classic": BASE_GAME,
    "yellow": SeptJoursRules("yellow"),
    "total": SeptJoursRules("total"),
    "jump": SeptJoursRules(jumping=True),
    "jumpyellow": SeptJoursRules("yellow", jumping=True),
    "jumptotal": SeptJoursRules("total", jumping=True),
}
