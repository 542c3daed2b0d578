"""The rules that a table can choose between, and the list of every variant."""

from typing import Annotated, Literal

from arbitre._wire.structs import Input, doc


class AttrepRules(Input, frozen=True):
    """The version that a table plays."""

    version: Annotated[
        Literal[1, 2], doc("1 has blue and red 2, 3 and 4; 2 has ordinary dice, and 7s clash.")
    ]
    clashes: Annotated[
        Literal["until_clear", "once_per_pair"],
        doc(
            "In version 2: settle clashes until none is left, or remove one die for each separate"
            " clashing pair. In version 1 the two are the same."
        ),
    ] = "until_clear"


Rules = Annotated[AttrepRules, doc("The version in play.")]


# Each has a code that people type, which must never change. The first is the one to start with.
VARIANTS = {
    "sevens": AttrepRules(2),
    "pairs": AttrepRules(2, "once_per_pair"),
    "colors": AttrepRules(1),
}
