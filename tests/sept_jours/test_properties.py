import random
from itertools import product

import pytest
from msgspec import to_builtins

from arbitre.sept_jours import Move, score_plan
from tests.samples import SEPT_JOURS_VARIANTS, random_position, variant_name

PAWNS = ["orange1", "orange2", "orange3", "yellow1", "yellow2"]
OTHER_WAY = {"clockwise": "counterclockwise", "counterclockwise": "clockwise"}

every_variant = pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS, ids=variant_name)


def positions(rules, count, moves):
    rng = random.Random(variant_name(rules))
    return [to_builtins(random_position(rng, rules, rng.choice(moves))) for _ in range(count)]


@every_variant
def test_a_move_is_listed_if_and_only_if_it_is_accepted(rules):
    every_move = [Move(*fields) for fields in product(PAWNS, range(1, 7), OTHER_WAY, range(5))]
    for position in positions(rules, 4, moves=[1, 2, 3]):
        before = position["moves"]
        tried = [score_plan(**position | {"moves": [*before, move]}) for move in every_move]
        accepted = [verdict.steps[-1] for verdict in tried if not verdict.violation]
        assert score_plan(**position).legal_moves == accepted


@every_variant
def test_dice_are_conserved(rules):
    for position in positions(rules, 30, moves=range(5)):
        verdict = score_plan(**position)
        used = [step.move.die for step in verdict.steps]
        assert sorted(used + verdict.dice_left) == sorted(position["deal"]["dice"])


def turned(deal, moves):
    pawns = {pawn: (disc + 2) % 7 for pawn, disc in deal["pawns"].items()}
    return deal | {"ring": deal["ring"][-2:] + deal["ring"][:-2], "pawns": pawns}, moves


def mirrored(deal, moves):
    pawns = {pawn: 6 - disc for pawn, disc in deal["pawns"].items()}
    reversed_moves = [move | {"direction": OTHER_WAY[move["direction"]]} for move in moves]
    return deal | {"ring": deal["ring"][::-1], "pawns": pawns}, reversed_moves


def pawns_swapped(deal, moves):
    names = dict(zip(PAWNS, ["orange2", "orange3", "orange1", "yellow2", "yellow1"], strict=True))
    pawns = {names[pawn]: disc for pawn, disc in deal["pawns"].items()}
    return deal | {"pawns": pawns}, [move | {"pawn": names[move["pawn"]]} for move in moves]


def dice_reordered(deal, moves):
    return deal | {"dice": deal["dice"][::-1]}, moves


@every_variant
@pytest.mark.parametrize("symmetry", [turned, mirrored, pawns_swapped, dice_reordered])
def test_symmetry_changes_no_score(rules, symmetry):
    def outcome(deal, moves):
        verdict = score_plan(rules=rules, deal=deal, moves=moves)
        legal = sorted(step.points for step in verdict.legal_moves)
        return verdict.status, verdict.points, verdict.bonus, legal

    for position in positions(rules, 25, moves=[2, 4, 4]):
        deal, moves = position["deal"], position["moves"]
        assert outcome(*symmetry(deal, moves)) == outcome(deal, moves)
