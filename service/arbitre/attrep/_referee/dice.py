"""The dice of each version: their faces, what they score, and drawing them from a seed."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Literal, get_args

from msgspec import Meta

from arbitre._core.referee.seeds import Stream
from arbitre._wire.structs import Output

DICE = 6

ColoredFace = Literal["blue2", "blue3", "blue4", "red2", "red3", "red4"]
NumberedFace = Literal[1, 2, 3, 4, 5, 6]
# Each enum has a title, because Java's generator ignores an enum written inside a oneOf.
Face = Annotated[
    Annotated[ColoredFace, Meta(title="ColoredFace", description="A die's face in version 1.")]
    | Annotated[NumberedFace, Meta(title="NumberedFace", description="A die's face in version 2.")],
    Meta(
        title="Face",
        description="A die's face: a color and a number in version 1, or 1 to 6 in version 2.",
    ),
]
Dice = tuple[Face, ...]
GroupName = Literal["pair", "three_of_a_kind", "four_of_a_kind", "five_of_a_kind", "six_of_a_kind"]

FACES: dict[int, Dice] = {1: get_args(ColoredFace), 2: get_args(NumberedFace)}
CLASHING_PAIRS: dict[int, list[tuple[Face, Face]]] = {
    1: list(zip(FACES[1][:3], FACES[1][3:], strict=True)),  # The same number in both colors.
    2: list(zip(FACES[2][:3], FACES[2][:2:-1], strict=True)),  # Faces that add up to 7.
}
_GROUPS: dict[int, tuple[GroupName, dict[int, int]]] = {
    2: ("pair", {1: 1, 2: 4}),
    3: ("three_of_a_kind", {1: 2, 2: 9}),
    4: ("four_of_a_kind", {1: 4, 2: 16}),
    5: ("five_of_a_kind", {1: 8, 2: 25}),
    6: ("six_of_a_kind", {1: 16, 2: 36}),
}
MOST_POINTS = max(_GROUPS[DICE][1].values())


class Combination(Output, frozen=True, kw_only=True):
    """A group of dice that show the same face."""

    name: GroupName
    """The group's name, which gives its size."""
    face: Face
    """The face that the dice show."""
    points: int
    """What the group scores."""


@cache  # There are only 924 sets of six dice or fewer.
def score(version: int, dice: Dice) -> tuple[int, tuple[Combination, ...]]:
    """Return the points of sorted dice, and their groups in order of face."""
    groups = []
    for face in FACES[version]:
        if group := _GROUPS.get(dice.count(face)):
            name, points = group
            groups.append(Combination(name=name, face=face, points=points[version]))
    return sum(group.points for group in groups), tuple(groups)


def without(dice: Iterable[Face], gone: Iterable[Face]) -> Dice:
    """Remove `gone` from `dice`. Raises `ValueError` if one of those dice is missing."""
    left = list(dice)
    for face in gone:
        left.remove(face)
    return tuple(left)


def dice_from(seed: str, version: int, count: int) -> list[Face]:
    stream, faces = Stream("attrep", seed), FACES[version]
    return [faces[stream.below(len(faces))] for _ in range(count)]
