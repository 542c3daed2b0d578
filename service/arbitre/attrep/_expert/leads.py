"""Adding one turn to the win table of two players, for all leads at once. Only this needs numpy."""

from collections import Counter
from functools import cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arbitre.attrep._expert.strategy import START, Position, Throw, all_throws
from arbitre.attrep._referee.dice import MOST_POINTS
from arbitre.attrep._referee.variants import AttrepRules

Chances = NDArray[np.float64]


# A chance this close to 0 or 1 is lost in rounding, so a row does not store it.
_SETTLED = 1e-15


# On longer arrays, numpy releases the GIL at every step, and a busy worker is slow to return it.
_LEADS_AT_ONCE = 500


class Row(NamedTuple):
    """The win chances of the player to move, by lead. Below the range is 0, and above it is 1."""

    lowest_lead: int
    chances: Chances


LAST_ROW = Row(0, np.array([0.5]))


def row_before(rules: AttrepRules, row: Row) -> Row:
    # After the turn, the opponent is to move, so `row` is mirrored and its chances are inverted.
    after = np.concatenate([np.zeros(MOST_POINTS), 1 - row.chances[::-1], np.ones(MOST_POINTS)])
    lowest_lead = -(row.lowest_lead + len(row.chances) - 1) - MOST_POINTS
    by_points = np.lib.stride_tricks.sliding_window_view(after, len(after) - MOST_POINTS)
    chances = np.concatenate(
        [
            _solve_turn(rules, list(by_points[:, first : first + _LEADS_AT_ONCE]))
            for first in range(0, by_points.shape[1], _LEADS_AT_ONCE)
        ]
    )
    first, *_, last = np.flatnonzero((chances > _SETTLED) & (chances < 1 - _SETTLED))
    return Row(lowest_lead + int(first), chances[first : last + 1])


def _solve_turn(rules: AttrepRules, stopping: list[Chances]) -> Chances:
    value: dict[Position, Chances] = {}
    for position, throws in _throws_of_a_turn(rules).items():
        total = np.zeros_like(stopping[0])
        for ways, points, next_positions in throws:
            total += ways * reduce(
                np.maximum, map(value.__getitem__, next_positions), stopping[points]
            )
        value[position] = total / 6 ** position[1]
    return value[START]


@cache
def _throws_of_a_turn(rules: AttrepRules) -> dict[Position, list[Throw]]:
    """List the positions reachable from six dice, merging throws that leave the same choices."""
    graph, reached, merged = all_throws(rules), {START}, {}
    for position in reversed(graph):
        if position in reached:
            ways: Counter[tuple[int, frozenset[Position]]] = Counter()
            for throw in graph[position]:
                ways[throw.stop_points, throw.next_positions] += throw.ways
                reached |= throw.next_positions
            merged[position] = [Throw(count, *choices) for choices, count in ways.items()]
    return dict(reversed(merged.items()))
