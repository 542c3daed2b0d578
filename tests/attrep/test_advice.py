"""The advisor against a plain search, in fractions, of every decision that the referee accepts."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from msgspec.structs import asdict

from arbitre.attrep import AttrepRules, advise_roll, roll_odds, score_roll
from arbitre.attrep._expert.strategy import CERTAIN, values
from tests.attrep.plain_search import legal_decisions, throws
from tests.samples import ATTREP_VARIANTS, random_table, variant_name

every_variant = pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)


def worth(rules, verdict, target):
    if verdict.status == "finished":
        return verdict.points if target is None else verdict.points >= target
    return worth_of_throw(rules, tuple(verdict.kept), verdict.dice_to_roll, target)


@cache
def worth_of_throw(rules, kept, count, target):
    return sum(
        chance
        * max(worth(rules, each, target) for each in legal_decisions(rules, kept, rolled).values())
        for rolled, chance in throws(rules, count).items()
    )


def tables(rules, count):
    rng = random.Random(variant_name(rules))
    for _ in range(count):
        table = random_table(rng, rules)
        yield tuple(sorted(table["kept"])), tuple(sorted(table["rolled"]))


@every_variant
@pytest.mark.parametrize("target", [None, 2, 9])
def test_advice_equals_the_plain_search(rules, target):
    variant = AttrepRules(**rules)
    for kept, rolled in tables(rules, 25):
        expected = {
            decision: (
                None if target is None else float(worth(variant, verdict, target)),
                float(worth(variant, verdict, None)),
                decision[2] == "stop",
            )
            for decision, verdict in legal_decisions(variant, kept, rolled).items()
        }
        actions = advise_roll(rules=rules, kept=kept, rolled=rolled, target=target).actions
        found = [
            (
                (
                    tuple(action.decision.eliminate),
                    tuple(action.decision.keep),
                    action.decision.then,
                ),
                (action.target_chance, action.expected_points, action.decision.then == "stop"),
            )
            for action in actions
        ]
        assert dict(found) == expected
        assert [rank for _, rank in found] == sorted(expected.values(), reverse=True)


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
        zip(ATTREP_VARIANTS, ["3893/2916", "1357109/157464", "2816616445/306110016"], strict=True)
    ),
)
def test_mean_of_a_turn_is_exact(rules, mean):
    assert Fraction(values(AttrepRules(**rules), None)[(), 6], CERTAIN) == Fraction(mean)
