"""The rules that a table can choose between, and the list of every variant."""

from typing import Annotated, Literal

from arbitre._wire.structs import Input, doc


class AttrepRules(Input, frozen=True):
    """The rules of Attrep that a table plays by."""

    version: Literal[1, 2]
    """Version 1 uses dice with a blue and a red 2, 3 and 4, and the two colors of a number clash.
    Version 2 uses ordinary dice, and faces that add up to 7 clash.
    """
    clashes: Literal["until_clear", "once_per_pair"] = "until_clear"
    """How version 2 settles clashes. `until_clear` removes dice until no clash is left.
    `once_per_pair` removes one die for each separate pair of clashing dice. In version 1, the two
    values mean the same.
    """


Rules = Annotated[AttrepRules, doc("The rules to play by.")]


# People type these codes, so they must never change. The first variant is the default.
VARIANTS = {
    "sevens": AttrepRules(2),
    "pairs": AttrepRules(2, "once_per_pair"),
    "colors": AttrepRules(1),
}
