from fractions import Fraction
from itertools import count

import pytest

from arbitre.sept_jours import (
    PlanRequest,
    SeptJoursRules,
    draw_deal,
    draw_puzzle,
    score_plan,
    solve_deal,
)
from tests.samples import SEPT_JOURS_VARIANTS, variant_name


def greedy_chance(rules, deal, best, moves=()):
    verdict = score_plan.run(PlanRequest(rules=SeptJoursRules(**rules), deal=deal, moves=moves))
    if not verdict.legal_moves:
        return Fraction(verdict.status == "complete" and verdict.points == best)
    highest = max(step.points for step in verdict.legal_moves)
    grabs = [step.move for step in verdict.legal_moves if step.points == highest]
    return sum(greedy_chance(rules, deal, best, (*moves, move)) for move in grabs) / len(grabs)


@pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS, ids=variant_name)
def test_a_puzzle_is_the_first_deal_of_its_difficulty(rules):
    firsts = {}
    for number in count():
        deal = draw_deal(seed=f"puzzle:{number}")
        best = solve_deal(rules=rules, deal=deal).best_points
        chance = greedy_chance(rules, deal, best)
        difficulty = ["hard", "medium", "easy", "easy"][int(3 * chance)]
        firsts.setdefault(difficulty, (deal, best, float(chance)))
        if len(firsts) == 3:
            break
    for difficulty, expected in firsts.items():
        puzzle = draw_puzzle(rules=rules, seed="puzzle", difficulty=difficulty)
        assert (puzzle.deal, puzzle.best_points, puzzle.greedy_chance) == expected


def test_the_longest_seed_has_room_for_a_number():
    assert draw_puzzle(seed="x" * 256, difficulty="easy").greedy_chance >= 2 / 3
