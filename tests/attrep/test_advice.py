"""The advisor keeps its promises."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from msgspec.structs import asdict

from arbitre.attrep import AttrepRules, advise_roll, roll_odds, score_roll
from arbitre.attrep._expert.strategy import CERTAIN, values
from tests.attrep.throws import throws
from tests.samples import ATTREP_VARIANTS, random_table, variant_name

every_variant = pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)


@every_variant
def test_every_decision_is_accepted_and_worth_what_was_promised(rules):
    rng = random.Random(4)
    for _ in range(40):
        table = random_table(rng, rules)
        for action in advise_roll(**table).actions:
            verdict = score_roll(**table, **asdict(action.decision))
            if action.decision.then == "stop":
                assert (verdict.status, verdict.points) == ("finished", action.expected_points)
            else:
                odds = roll_odds(rules=rules, kept=verdict.kept, dice_to_roll=verdict.dice_to_roll)
                assert odds.expected_points == action.expected_points


@every_variant
def test_outcomes_are_those_of_always_following_the_first_advice(rules):
    @cache
    def outcomes(kept, count):
        chances = Counter()
        for rolled, chance in throws(AttrepRules(**rules), count).items():
            table = {"rules": rules, "kept": kept, "rolled": rolled}
            verdict = score_roll(**table, **asdict(advise_roll(**table).actions[0].decision))
            rolls_on = verdict.status == "roll"
            after = (
                outcomes(tuple(verdict.kept), verdict.dice_to_roll)
                if rolls_on
                else {verdict.points: 1}
            )
            chances.update({points: chance * each for points, each in after.items()})
        return chances

    found = [(each.points, each.chance) for each in roll_odds(rules=rules, dice_to_roll=6).outcomes]
    assert found == sorted((points, float(chance)) for points, chance in outcomes((), 6).items())


@pytest.mark.parametrize(
    ("rules", "mean"),
    list(
        zip(ATTREP_VARIANTS, ["1357109/157464", "2816616445/306110016", "3893/2916"], strict=True)
    ),
)
def test_mean_of_a_turn_is_exact(rules, mean):
    assert Fraction(values(AttrepRules(**rules), None)[(), 6], CERTAIN) == Fraction(mean)
