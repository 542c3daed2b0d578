"""Every throw, and every decision that the referee accepts, found by trying them all."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

from arbitre.attrep import RollRequest, score_roll
from arbitre.attrep._referee.dice import FACES


@cache
def throws(rules, count):
    rolls = Counter(tuple(sorted(dice)) for dice in product(FACES[rules.version], repeat=count))
    return {rolled: Fraction(ways, 6**count) for rolled, ways in rolls.items()}


@cache
def legal_decisions(rules, kept, rolled):
    def judge(**decision):
        return score_roll.run(RollRequest(rules=rules, kept=kept, rolled=rolled, **decision))

    verdicts = {}
    for option in judge().options:
        eliminate = tuple(option.eliminate)
        verdicts[eliminate, (), "stop"] = judge(eliminate=eliminate, then="stop")
        for keep in {keep for size in range(len(rolled)) for keep in combinations(rolled, size)}:
            if (verdict := judge(eliminate=eliminate, keep=keep, then="roll")).status == "roll":
                verdicts[eliminate, keep, "roll"] = verdict
    return verdicts
