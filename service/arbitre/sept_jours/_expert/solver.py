"""Exact search of the ways to finish a plan, without walking through them.

Three facts make it fast.

1. Pawns start on neutral discs, so a total depends only on where the five pawns end. A pawn that
   stays put, or has moved already, is treated as playing a die of 0.
2. Only the other color is ever in a pawn's way. Fix what the yellows do, and the oranges become
   independent of each other: all they share is the dice.
3. The yellows move twice at most. Their *history* is the one to three positions that they go
   through, and an orange only has to pick one of those *moments* to move in.

So the search runs over the yellows' endings, 64 at most, and looks the oranges up in tables. Sets
of discs are bit masks. Every cache has a small, finite set of keys.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations
from operator import itemgetter
from typing import NamedTuple

from arbitre.sept_jours._referee.deals import DISCS, ORANGES, PAWNS, YELLOWS
from arbitre.sept_jours._referee.moves import (
    SIGNS,
    Doubling,
    Table,
    doubling,
    landing_disc,
    most_jumps,
)

Numbers = tuple[int, ...]
History = tuple[Numbers, ...]

_STAY = 0
_ALL_DISCS = (1 << DISCS) - 1
_IMPOSSIBLE = -1000  # Low enough to make any sum that includes it negative.
_BITS_PER_POINT = 12  # Totals are even, so each count gets 24 bits. No deal has 2**24 plans.


class Finish(NamedTuple):
    """A complete plan without its order: each pawn's die and final disc."""

    points: int
    dice: Numbers
    discs: Numbers


def best_finish(table: Table) -> Finish | None:
    """Find the best way to finish, if there is one.

    The yellows' endings are tried from the most promising down, until none can beat the best so
    far.
    """
    ring, rules, discs = tuple(table.ring), table.rules, tuple(table.discs.values())
    worth = _best_values(ring)
    orange1, orange2, orange3 = discs[ORANGES]
    settled = ring[orange1] + ring[orange2] + ring[orange3]

    endings = []
    for yellow_dice, shares, movers in _splits(table):
        for ends in _yellow_ends(discs[YELLOWS], yellow_dice):
            first, second = ends
            yellow = ring[first] + ring[second]
            # At best, every orange that moves gets the best disc that the yellows leave free.
            hope = yellow + settled + movers * worth[_ALL_DISCS ^ (1 << first | 1 << second)]
            factor, extra = doubling(rules, ring, ends)
            base = factor * yellow + extra
            endings.append((factor * hope + extra, base, factor, yellow_dice, ends, shares))
    endings.sort(key=itemgetter(0), reverse=True)

    best_points, best = -1, None
    for hope, base, factor, yellow_dice, ends, shares in endings:
        if hope <= best_points:
            break
        for history in _histories(discs[YELLOWS], ends):
            a = _reach(orange1, history, rules.jumping)
            b = _reach(orange2, history, rules.jumping)
            c = _reach(orange3, history, rules.jumping)
            for i, j, k in shares:
                points = base + factor * (worth[a[i]] + worth[b[j]] + worth[c[k]])
                if points > best_points:
                    best_points, best = points, ((i, j, k, *yellow_dice), (a[i], b[j], c[k]), ends)
    if best is None:
        return None
    dice, reaches, ends = best
    return Finish(best_points, dice, (*(_best_disc(ring, reach) for reach in reaches), *ends))


def count_finishes(table: Table) -> Counter[int]:
    """Count the ordered plans that finish on each total.

    A tally is a polynomial whose coefficient of x**p counts the ways to score p. It is packed into
    one integer, so multiplying two tallies combines the ways of two independent pawns.
    """
    ring, rules, discs = tuple(table.ring), table.rules, tuple(table.discs.values())
    tallies = _tallies(ring)

    @cache
    def ways(origin: int, die: int, history: History) -> Numbers:
        """Return an orange's tally over all moments, then its tally at each of the three."""
        if die == _STAY:
            return tallies[_reach(origin, history, rules.jumping)[_STAY]], 0, 0, 0
        by_moment = [0, 0, 0]
        for moment, (yellows, free) in enumerate(_moments(origin, history)):
            forward, backward = _landings(origin, die, yellows, rules.jumping)
            by_moment[moment] = tallies[forward & free] + tallies[backward & free]
        return sum(by_moment), *by_moment

    orange1, orange2, orange3 = discs[ORANGES]
    by_yellows: Counter[tuple[int, Doubling]] = Counter()
    for yellow_dice, shares, _ in _splits(table):
        for ends in _yellow_ends(discs[YELLOWS], yellow_dice):
            by_yellows[ring[ends[0]] + ring[ends[1]], doubling(rules, ring, ends)] += sum(
                _in_every_order(
                    ways(orange1, i, history), ways(orange2, j, history), ways(orange3, k, history)
                )
                for history in _histories(discs[YELLOWS], ends)
                for i, j, k in shares
            )

    totals: Counter[int] = Counter()
    for (yellow, (factor, extra)), tally in by_yellows.items():
        for orange, plans in _unpack(tally):
            totals[factor * (yellow + orange) + extra] += plans
    return totals


def _in_every_order(first: Numbers, second: Numbers, third: Numbers) -> int:
    """Combine three oranges' tallies, counting each order of those that move at the same moment.

    Every choice of moments counts once. It counts once more for each pair of oranges that share a
    moment. If all three share one, it counts twice more, which makes 1 + 3 + 2 = 6 orders.
    """
    (a, a0, a1, a2), (b, b0, b1, b2), (c, c0, c1, c2) = first, second, third
    return (
        a * b * c
        + (a0 * b0 + a1 * b1 + a2 * b2) * c
        + (a0 * c0 + a1 * c1 + a2 * c2) * b
        + (b0 * c0 + b1 * c1 + b2 * c2) * a
        + (a0 * b0 * c0 + a1 * b1 * c1 + a2 * b2 * c2) * 2
    )


def _unpack(tally: int) -> Iterator[tuple[int, int]]:
    for points in range(0, tally.bit_length() // _BITS_PER_POINT + 1, 2):
        if plans := (tally >> points * _BITS_PER_POINT) % (1 << 2 * _BITS_PER_POINT):
            yield points, plans


def _splits(table: Table) -> list[tuple[Numbers, list[Numbers], int]]:
    """List the ways to hand out the dice: to the yellows, to the oranges, and how many move."""
    return _splits_of(tuple(table.dice), tuple([pawn in table.moved for pawn in PAWNS]))


@cache
def _splits_of(dice: Numbers, moved: tuple[bool, ...]) -> list[tuple[Numbers, list[Numbers], int]]:
    shares = defaultdict(list)
    for order in sorted(set(permutations((*dice, _STAY)))):
        remaining = iter(order)
        dealt = tuple(_STAY if done else next(remaining) for done in moved)
        shares[dealt[YELLOWS]].append(dealt[ORANGES])
    return [(yellow, each, sum(map(bool, each[0]))) for yellow, each in shares.items()]


@cache
def _yellow_ends(starts: Numbers, dice: Numbers) -> list[Numbers]:
    first, second = (
        sorted({landing_disc(start, sign, die) for sign in SIGNS.values()})
        for start, die in zip(starts, dice, strict=True)
    )
    return [(one, other) for one in first for other in second]


@cache
def _histories(starts: Numbers, ends: Numbers) -> list[History]:
    """List the yellows' successive positions, for each order in which they can move."""
    if starts == ends:
        return [(starts,)]
    if starts[0] == ends[0] or starts[1] == ends[1]:
        return [(starts, ends)]
    return [(starts, (ends[0], starts[1]), ends), (starts, (starts[0], ends[1]), ends)]


def _moments(origin: int, history: History) -> Iterator[tuple[Numbers, int]]:
    """Yield each moment at which an orange can still leave.

    A moment is the yellows' discs, with the set of discs that the yellows never hold again.
    """
    for yellows, free in zip(history, _free_discs(history), strict=True):
        if origin in yellows:
            return
        yield yellows, free


@cache
def _free_discs(history: History) -> list[int]:
    return [_ALL_DISCS ^ _mask(sum(history[moment:], ())) for moment in range(len(history))]


@cache
def _landings(origin: int, die: int, yellows: Numbers, jumping: bool) -> Numbers:
    """Return the discs that an orange can reach, in each direction."""
    return tuple(
        _mask(
            landing_disc(origin, sign, die + jumps)
            for jumps in range(1 + (most_jumps(origin, sign, die, yellows) if jumping else 0))
        )
        for sign in SIGNS.values()
    )


@cache
def _reach(origin: int, history: History, jumping: bool) -> bytes:
    """For each die, return the discs on which an orange can end, at any moment."""
    reach = bytearray(7)
    reach[_STAY] = 1 << origin & _free_discs(history)[0]
    for yellows, free in _moments(origin, history):
        for die in range(1, 7):
            forward, backward = _landings(origin, die, yellows, jumping)
            reach[die] |= (forward | backward) & free
    return bytes(reach)


@cache
def _best_values(ring: Numbers) -> list[int]:
    return [max((ring[disc] for disc in discs), default=_IMPOSSIBLE) for discs in _MEMBERS]


@cache
def _tallies(ring: Numbers) -> list[int]:
    return [sum(1 << ring[disc] * _BITS_PER_POINT for disc in discs) for discs in _MEMBERS]


def _best_disc(ring: Numbers, mask: int) -> int:
    return max(_MEMBERS[mask], key=ring.__getitem__)


def _mask(discs: Iterable[int]) -> int:
    return sum(1 << disc for disc in set(discs))


_MEMBERS = [[disc for disc in range(DISCS) if mask >> disc & 1] for mask in range(_ALL_DISCS + 1)]
