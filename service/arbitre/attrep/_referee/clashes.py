"""Which dice a roll eliminates. The referee and the advisor both ask `settle`."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, NamedTuple

from arbitre._wire.errors import RequestError
from arbitre._wire.structs import Output, doc
from arbitre.attrep._referee.dice import (
    CLASHING_PAIRS,
    DICE,
    AttrepRules,
    Dice,
    Face,
    score,
    without,
)

_OPPOSITE = {
    face: other
    for pairs in CLASHING_PAIRS.values()
    for pair in pairs
    for face, other in (pair, pair[::-1])
}


class ClashOption(Output, frozen=True):
    """One way that a roll's clashes can end."""

    eliminate: Annotated[list[Face], doc("All the dice that go. Send it back as `eliminate`.")]
    points: Annotated[int, doc("What the dice that are left score.")]


class EliminatedDie(Output, frozen=True):
    """A die that a clash removed."""

    face: Annotated[Face, doc("Its face.")]
    was_kept: Annotated[bool, doc("It had been set aside before this roll.")]
    clashed_with: Annotated[Face, doc("The face that it clashed with.")]


class Aftermath(NamedTuple):
    """The dice once an option's dice are gone."""

    eliminated: list[EliminatedDie]
    kept: Dice
    free: Dice

    @property
    def must_keep(self) -> bool:
        return not self.eliminated

    @property
    def leaves_a_decision(self) -> bool:
        """There is a way to roll again: a die is free besides any that must be kept."""
        return len(self.free) > (1 if self.must_keep else 0)


def clashing_pairs(version: int, dice: Sequence[Face]) -> list[tuple[Face, Face]]:
    return [(a, b) for a, b in CLASHING_PAIRS[version] if a in dice and b in dice]


def settle(rules: AttrepRules, kept: Sequence[Face], rolled: Sequence[Face]) -> list[ClashOption]:
    """Every way that the clashes can end: most points first, then fewest dice, then by face."""
    dice = sorted([*kept, *rolled])
    ways: list[Dice] = [()]
    # A face clashes with only one other, so the three pairs of faces are settled apart.
    for a, b in clashing_pairs(rules.version, dice):
        losses = _losses(rules, dice.count(a), dice.count(b), kept.count(a), kept.count(b))
        ways = [way + (a,) * x + (b,) * y for way in ways for x, y in losses]

    options = [
        ClashOption(sorted(way), score(rules.version, without(dice, way))[0]) for way in ways
    ]
    options.sort(key=lambda option: (-option.points, len(option.eliminate), option.eliminate))
    return options


@cache
def _losses(rules: AttrepRules, a: int, b: int, kept_a: int, kept_b: int) -> list[tuple[int, int]]:
    """How many may go, of `a` dice of one face and `b` of the face that it clashes with."""
    pairs = min(a, b)
    if rules.version == 1:
        return [(pairs, pairs)]

    if rules.clashes == "once_per_pair":
        kept_lost = {
            (x, pairs - x): min(x, kept_a) + min(pairs - x, kept_b) for x in range(pairs + 1)
        }
        return [loss for loss, lost in kept_lost.items() if lost == max(kept_lost.values())]

    # One at a time: kept dice go first, then the player picks until one of the faces is gone.
    rolled_a, rolled_b = a - kept_a, b - kept_b
    if not rolled_a or not rolled_b:
        return [(kept_a, kept_b)]
    all_of_a = [(a, kept_b + lost) for lost in range(rolled_b)]
    all_of_b = [(kept_a + lost, b) for lost in range(rolled_a)]
    return all_of_a + all_of_b


def eliminate(kept: Sequence[Face], rolled: Sequence[Face], option: ClashOption) -> Aftermath:
    """Take an option's dice off the table. Of one face, the kept dice go first."""
    still_kept, free, eliminated = sorted(kept), sorted(rolled), []
    for face in option.eliminate:
        was_kept = face in still_kept
        (still_kept if was_kept else free).remove(face)
        eliminated.append(EliminatedDie(face, was_kept, _OPPOSITE[face]))
    return Aftermath(eliminated, tuple(still_kept), tuple(free))


def check_throw(rules: AttrepRules, kept: Sequence[Face], thrown: int, thrown_at: str) -> None:
    """Refuse kept dice, and a number thrown beside them, that no turn reaches."""
    if len(kept) + thrown > DICE:
        cause = f"makes {len(kept) + thrown} dice with the {len(kept)} kept; there are only {DICE}."
        raise RequestError("too_many_dice", thrown_at, cause)
    if pair := impossible_pair(rules, kept):
        cause = f"holds {pair[0]} and {pair[1]}, which clash and so cannot both have been kept."
        raise RequestError("kept_dice_clash", "/kept", cause)


def impossible_pair(rules: AttrepRules, kept: Sequence[Face]) -> tuple[Face, Face] | None:
    """Two kept faces that clash, under rules that never leave a clash on the table."""
    if rules.version == 1 or rules.clashes == "until_clear":
        return next(iter(clashing_pairs(rules.version, kept)), None)
    return None
