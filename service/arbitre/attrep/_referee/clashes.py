"""Which dice a roll eliminates. The referee and the advisor both call `settle`."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from msgspec import Struct

from arbitre._wire.structs import Output
from arbitre.attrep._referee.dice import CLASHING_PAIRS, Combination, Dice, Face, score
from arbitre.attrep._referee.variants import AttrepRules


class EliminatedDie(Output, frozen=True, kw_only=True):
    """A die that a clash eliminated."""

    face: Face
    """The die's face."""
    was_kept: bool
    """True if the die had been set aside before this roll."""
    clashed_with: Face
    """The face that it clashed with."""


_ELIMINATED = {
    (face, was_kept): EliminatedDie(face=face, was_kept=was_kept, clashed_with=other)
    for pairs in CLASHING_PAIRS.values()
    for pair in pairs
    for face, other in (pair, pair[::-1])
    for was_kept in (False, True)
}
_TUPLES: dict[Dice, Dice] = {}


class Aftermath(Struct, frozen=True, gc=False):
    """One way to settle a roll's clashes, and the dice that it leaves."""

    gone: Dice
    eliminated: tuple[EliminatedDie, ...]
    kept: Dice
    free: Dice
    points: int
    combinations: tuple[Combination, ...]

    @property
    def must_keep(self) -> bool:
        return not self.eliminated

    @property
    def leaves_a_decision(self) -> bool:
        """True if the player can roll again: a die stays free after any that must be kept."""
        return len(self.free) > (1 if self.must_keep else 0)


def clashing_pairs(version: int, dice: Sequence[Face]) -> list[tuple[Face, Face]]:
    return [(a, b) for a, b in CLASHING_PAIRS[version] if a in dice and b in dice]


def settle(rules: AttrepRules, kept: Sequence[Face], rolled: Sequence[Face]) -> list[Aftermath]:
    """List every way to settle the clashes, by most points, then fewest dice lost, then face."""
    return _settle(rules, tuple(sorted(kept)), tuple(sorted(rolled)))


# Each call about a match replays all its rolls. This cache holds the common ones in a few
# megabytes.
@lru_cache(maxsize=16_384)
def _settle(rules: AttrepRules, kept: Dice, rolled: Dice) -> list[Aftermath]:
    dice = kept + rolled
    ways: list[Dice] = [()]
    # A face clashes with only one other face, so each pair of faces is settled separately.
    for a, b in clashing_pairs(rules.version, dice):
        losses = _losses(rules, dice.count(a), dice.count(b), kept.count(a), kept.count(b))
        ways = [way + (a,) * x + (b,) * y for way in ways for x, y in losses]

    options = [_eliminate(rules.version, kept, rolled, _shared(way)) for way in ways]
    return sorted(options, key=lambda option: (-option.points, len(option.gone), option.gone))


@cache
def _losses(rules: AttrepRules, a: int, b: int, kept_a: int, kept_b: int) -> list[tuple[int, int]]:
    """List how many dice of each face can be lost, when `a` dice clash with `b` dice."""
    pairs = min(a, b)
    if rules.version == 1:
        return [(pairs, pairs)]

    if rules.clashes == "once_per_pair":
        kept_lost = {
            (x, pairs - x): min(x, kept_a) + min(pairs - x, kept_b) for x in range(pairs + 1)
        }
        return [loss for loss, lost in kept_lost.items() if lost == max(kept_lost.values())]

    # `until_clear`: kept dice go first. Then the player removes dice until one face is gone.
    rolled_a, rolled_b = a - kept_a, b - kept_b
    if not rolled_a or not rolled_b:
        return [(kept_a, kept_b)]
    all_of_a = [(a, kept_b + lost) for lost in range(rolled_b)]
    all_of_b = [(kept_a + lost, b) for lost in range(rolled_a)]
    return all_of_a + all_of_b


def _eliminate(version: int, kept: Dice, rolled: Dice, gone: Dice) -> Aftermath:
    """Take dice off the table. For each face, the kept dice go first."""
    still_kept, free, eliminated = list(kept), list(rolled), []
    for face in gone:
        was_kept = face in still_kept
        (still_kept if was_kept else free).remove(face)
        eliminated.append(_ELIMINATED[face, was_kept])
    points, combinations = score(version, _shared(still_kept + free))
    return Aftermath(
        gone, tuple(eliminated), _shared(still_kept), _shared(free), points, combinations
    )


def _shared(dice: Iterable[Face]) -> Dice:
    """Sort the dice and intern the tuple, so that cached aftermaths share their memory."""
    in_order = tuple(sorted(dice))
    return _TUPLES.setdefault(in_order, in_order)


def impossible_pair(rules: AttrepRules, kept: Sequence[Face]) -> tuple[Face, Face] | None:
    """Find two kept faces that clash, if the rules never leave a clash on the table."""
    if rules.version == 1 or rules.clashes == "until_clear":
        return next(iter(clashing_pairs(rules.version, kept)), None)
    return None
