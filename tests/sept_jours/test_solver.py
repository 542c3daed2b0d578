"""The solver against a plain walk through the referee's own legal moves."""

import random
from collections import Counter

import pytest
from msgspec.structs import astuple

from arbitre.sept_jours import PlanRequest, SeptJoursRules, analyze_deal, score_plan, solve_deal
from tests.samples import SEPT_JOURS_VARIANTS, random_position, variant_name


def brute_force(rules, deal):
    """A function from moves to the totals of all the plans that begin with them."""
    rules, seen = SeptJoursRules(**rules), {}

    def totals(moves):
        verdict = score_plan.run(PlanRequest(rules=rules, deal=deal, moves=moves))
        if verdict.status == "complete":
            return Counter([verdict.points])
        found = Counter()
        for step in verdict.legal_moves:
            # The same steps in another order leave the same table.
            key = frozenset([*verdict.steps, step])
            if key not in seen:
                seen[key] = totals([*moves, step.move])
            found.update(seen[key])
        return found

    return totals


@pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS, ids=variant_name)
@pytest.mark.parametrize(("played", "count"), [(0, 1), (1, 4), (2, 30), (3, 30), (4, 5)])
def test_solver_equals_brute_force(rules, played, count):
    rng = random.Random(f"{variant_name(rules)} {played}")
    for _ in range(count):
        position = random_position(rng, rules, played)
        moves, totals = position["moves"], brute_force(rules, position["deal"])
        expected = totals(moves)

        analysis = analyze_deal(**position)
        assert [astuple(total) for total in analysis.totals] == sorted(expected.items())
        assert {rated.move: rated.best_points for rated in analysis.next_moves} == {
            step.move: max(totals([*moves, step.move]), default=None)
            for step in score_plan(**position).legal_moves
        }
        assert solve_deal(**position).best_points == max(expected, default=None)


@pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS, ids=variant_name)
def test_the_referee_accepts_every_best_plan_at_its_promised_score(rules):
    rng = random.Random(variant_name(rules))
    for _ in range(100):
        position = random_position(rng, rules, rng.choice([0, 0, 1]))
        solution = solve_deal(**position)
        if solution.best_points is None:
            assert position["moves"], "every deal has a legal plan"
            continue
        verdict = score_plan(**position | {"moves": solution.best_plan})
        assert (verdict.status, verdict.points) == ("complete", solution.best_points)
        assert solution.best_plan[: len(position["moves"])] == position["moves"]
