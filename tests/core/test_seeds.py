"""Draws are uniform. The seeds are fixed, so these never fail by chance."""

from collections import Counter
from itertools import pairwise
from math import sqrt

import pytest
from msgspec.structs import astuple

from arbitre.attrep import draw_roll
from arbitre.sept_jours import draw_deal


def assert_uniform(samples, kinds):
    counts = Counter(samples)
    expected = counts.total() / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == kinds
    assert chi_squared < kinds + 4 * sqrt(2 * kinds)


def test_deals_are_uniform_over_rings_placements_and_dice():
    deals = [draw_deal(seed=str(number)) for number in range(6000)]
    assert_uniform((tuple(deal.ring) for deal in deals), 210)
    # Each pawn's disc is renumbered among the neutral ones.
    placements = [
        tuple(deal.ring[:disc].count(0) for disc in astuple(deal.pawns)) for deal in deals
    ]
    assert_uniform(placements, 204)
    assert_uniform(
        (pair for deal in deals for pair in (tuple(deal.dice[:2]), tuple(deal.dice[2:]))), 36
    )


@pytest.mark.parametrize("version", [1, 2])
def test_rolls_are_uniform_and_neighboring_seeds_are_independent(version):
    rolls = [
        draw_roll(rules={"version": version}, seed=f"secret:0:{number}", dice_to_roll=6).rolled
        for number in range(2000)
    ]
    assert_uniform((tuple(roll[at : at + 2]) for roll in rolls for at in (0, 2, 4)), 36)
    assert_uniform(((roll[0], after[0]) for roll, after in pairwise(rolls)), 36)
