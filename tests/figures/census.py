"""Figures over every deal of 7 jours."""

from collections import Counter
from functools import cache
from itertools import permutations, product

from msgspec.structs import astuple

from arbitre.sept_jours import Deal, Pawns, SeptJoursRules
from arbitre.sept_jours._expert.solver import best_finish
from arbitre.sept_jours._referee.moves import Table
from tests.samples import SEPT_JOURS_VARIANTS, variant_name


def distinct_deals(jumping):
    """One deal of each kind, with the number of deals that it stands for."""
    # A ring is turned to put the 6 first, and mirrored to put the 4 in its first half.
    rings = [(6, *rest) for rest in set(permutations([0, 0, 0, 0, 2, 4])) if rest.index(4) < 3]
    turns_and_mirrors = 7 * 2
    # Without jumps, a die d one way is a die 7 - d the other way.
    values = range(1, 7) if jumping else (1, 2, 3, 3, 2, 1)
    throws = Counter(tuple(sorted(dice)) for dice in product(values, repeat=4))
    for ring in rings:
        neutral = [disc for disc in range(7) if not ring[disc]]
        placements = Counter(
            (*sorted(discs[:3]), *sorted(discs[3:]))
            for discs in product(neutral, repeat=5)
            if set(discs[:3]).isdisjoint(discs[3:])
        )
        for (discs, placed), (dice, thrown) in product(placements.items(), throws.items()):
            yield Deal(ring, Pawns(*discs), dice), turns_and_mirrors * placed * thrown


def best_scores(rules):
    """How many deals have each best score."""
    scores = Counter()
    for deal, weight in distinct_deals(rules["jumping"]):
        scores[best_finish(Table(SeptJoursRules(**rules), deal)).points] += weight
    return scores


def mean(scores):
    return sum(points * deals for points, deals in scores.items()) / scores.total()


def unplayable_if_blocked():
    """The share of deals with no plan at all, if a pawn could not pass the other color."""

    @cache
    def playable(pawns, dice):  # A pawn is (is yellow, disc, has moved).
        return not dice or any(
            playable(
                tuple(sorted([*pawns[:at], (yellow, path[-1], True), *pawns[at + 1 :]])),
                dice[:place] + dice[place + 1 :],
            )
            for at, (yellow, disc, moved) in enumerate(pawns)
            if not moved
            for place, die in enumerate(dice)
            for path in ([(disc + sign * n) % 7 for n in range(1, die + 1)] for sign in (1, -1))
            if all(color == yellow or held not in path for color, held, _ in pawns)
        )

    deals = Counter()
    for deal, weight in distinct_deals(jumping=True):  # The way around matters here too.
        pawns = tuple((at >= 3, disc, False) for at, disc in enumerate(astuple(deal.pawns)))
        deals[playable(pawns, deal.dice)] += weight
    return deals[False] / deals.total()


def report():
    print(f"unplayable if the other color blocked the way: {unplayable_if_blocked():.1%}")
    for rules in SEPT_JOURS_VARIANTS:
        scores = best_scores(rules)
        print(f"{variant_name(rules)}: mean {mean(scores):.6f}, {min(scores)} to {max(scores)}")
        print(
            "  ",
            *(f"{points}: {scores[points] / scores.total():.1%} " for points in sorted(scores)),
        )
