"""Every throw of some dice, with its exact chance."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from arbitre.attrep._referee.dice import FACES


@cache
def throws(rules, count):
    rolls = Counter(tuple(sorted(dice)) for dice in product(FACES[rules.version], repeat=count))
    return {rolled: Fraction(ways, 6**count) for rolled, ways in rolls.items()}
