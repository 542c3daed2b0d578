"""Best play for a whole turn, solved backward from its end.

Before a throw, only the kept dice and the number of dice to roll matter. The rules treat the three
clashing pairs alike, and the two faces of a pair alike. So only the *shape* of the kept dice
matters, which leaves fewer than 100 positions. Each throw loses a die or keeps one, so no position
repeats within a turn.

Values are integers, in units of 1/`CERTAIN`. That keeps them exact, so equal choices really tie.
Every cache has a small, finite set of keys.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from arbitre.attrep._referee.clashes import Aftermath, impossible_pair, settle
from arbitre.attrep._referee.dice import CLASHING_PAIRS, DICE, FACES, MOST_POINTS, Dice, Face
from arbitre.attrep._referee.plays import legal_keeps
from arbitre.attrep._referee.variants import AttrepRules

CERTAIN = 6**36  # No turn throws more than 6 + 2 * (5 + 4 + 3 + 2 + 1) dice.

Position = tuple[Dice, int]
"""The kept dice, in their standard shape, and the number of dice to roll."""

START: Position = (), DICE


class Throw(NamedTuple):
    """A group of throws that leave the same choices."""

    ways: int
    stop_points: int
    next_positions: frozenset[Position]


class Rank(NamedTuple):
    """The sort key of a decision, with the most important field first."""

    goal: int
    """The chance of reaching the target. Without a target, this repeats `mean`."""
    mean: int
    stops: bool
    """In a tie, stopping comes first."""
    position: Position | None
    """Breaks the last ties, so that the advice and the odds follow one strategy."""


def rank_of_stopping(points: int, target: int | None) -> Rank:
    return Rank(payoff(points, target), payoff(points, None), True, None)


def rank_of_rolling(rules: AttrepRules, position: Position, target: int | None) -> Rank:
    return Rank(values(rules, target)[position], values(rules, None)[position], False, position)


@cache
def standard_shape(version: int, kept: Dice) -> Dice:
    """Return the one set of kept dice that represents every set of the same shape."""
    pairs = CLASHING_PAIRS[version]
    shape = sorted(sorted(map(kept.count, pair)) for pair in pairs)
    counts = zip(chain(*pairs), chain(*shape), strict=True)
    return tuple(face for face, count in counts for _ in range(count))


def position_of(version: int, kept: Iterable[Face], dice_to_roll: int) -> Position:
    return standard_shape(version, tuple(sorted(kept))), dice_to_roll


def ways_to_roll_on(version: int, after: Aftermath) -> list[tuple[Dice, Position]]:
    """List each legal `keep` that leaves dice to roll, with the position that it leads to."""
    return [
        (keep, position_of(version, after.kept + keep, len(after.free) - len(keep)))
        for keep in legal_keeps(after.free, after.must_keep)
    ]


def payoff(points: int, target: int | None) -> int:
    """Return the value of stopping: the points or, with a target, whether they reach it."""
    return CERTAIN * (points if target is None else points >= target)


def values(rules: AttrepRules, target: int | None) -> dict[Position, int]:
    """Return each position's mean payoff with best play."""
    # All targets of 0 or less share one table, and so do all targets that are out of reach.
    return _values(rules, target and min(max(target, 0), MOST_POINTS + 1))


@cache
def _values(rules: AttrepRules, target: int | None) -> dict[Position, int]:
    return solve_turn(rules, lambda points: payoff(points, target))


def solve_turn(rules: AttrepRules, of_stopping: Callable[[int], int]) -> dict[Position, int]:
    """Compute each position's mean value with best play, given the value of each final score."""
    value: dict[Position, int] = {}
    for position, throws in all_throws(rules).items():
        total = sum(
            ways * max([of_stopping(stop_points), *[value[each] for each in next_positions]])
            for ways, stop_points, next_positions in throws
        )
        value[position] = total // 6 ** position[1]
    return value


@cache
def final_scores(rules: AttrepRules, position: Position) -> Counter[int]:
    """Compute the chance of each final score, with best play for points."""
    totals: Counter[int] = Counter()
    for ways, stop_points, next_positions in all_throws(rules)[position]:
        rolling = [rank_of_rolling(rules, each, None) for each in next_positions]
        best = max([rank_of_stopping(stop_points, None), *rolling]).position
        if best is None:
            totals[stop_points] += ways * CERTAIN
        else:
            for points, chance in final_scores(rules, best).items():
                totals[points] += ways * chance
    return Counter({points: total // 6 ** position[1] for points, total in totals.items()})


@cache
def all_throws(rules: AttrepRules) -> dict[Position, list[Throw]]:
    """Map every position to its throws. Each position comes after those that it leads to."""
    graph: dict[Position, list[Throw]] = {}

    def visit(position: Position) -> None:
        if position not in graph:
            throws = _throws(rules, *position)
            for throw in throws:
                for each in throw.next_positions:
                    visit(each)
            graph[position] = throws

    for size in range(DICE):
        for kept in combinations_with_replacement(FACES[rules.version], size):
            if not impossible_pair(rules, kept):
                for count in range(1, DICE - size + 1):
                    visit((standard_shape(rules.version, kept), count))
    return graph


def _throws(rules: AttrepRules, kept: Dice, count: int) -> list[Throw]:
    pairs = CLASHING_PAIRS[rules.version]
    ways_by_roll: Counter[Dice] = Counter()
    first_of_shape: dict[object, Dice] = {}
    for rolled, ways in _rolls(rules.version, count):
        held = [[(kept.count(face), rolled.count(face)) for face in pair] for pair in pairs]
        shape = tuple(sorted(tuple(sorted(pair)) for pair in held))
        ways_by_roll[first_of_shape.setdefault(shape, rolled)] += ways

    throws = []
    for rolled, ways in ways_by_roll.items():
        options = settle(rules, kept, rolled)
        positions = {
            position for after in options for _, position in ways_to_roll_on(rules.version, after)
        }
        throws.append(Throw(ways, options[0].points, frozenset(positions)))
    return throws


@cache
def _rolls(version: int, count: int) -> list[tuple[Dice, int]]:
    """List each distinct throw of `count` dice, with the number of ways to roll it."""
    return [
        (rolled, factorial(count) // prod(map(factorial, Counter(rolled).values())))
        for rolled in combinations_with_replacement(FACES[version], count)
    ]
