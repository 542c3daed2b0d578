"""Each game has one list of variants. Every test that goes through the variants reads it."""

from itertools import product

import pytest
from msgspec import inspect

from arbitre import attrep, sept_jours
from tests.samples import VARIANTS

# In version 1 the two ways to settle clashes are the same game.
SAME_AS_A_LISTED_VARIANT = {attrep.AttrepRules(1, "once_per_pair")}


def values_of(field):
    return [False, True] if isinstance(field.type, inspect.BoolType) else field.type.values


@pytest.mark.parametrize(
    ("game", "rules_type"), [(sept_jours, sept_jours.SeptJoursRules), (attrep, attrep.AttrepRules)]
)
def test_the_list_has_every_combination_of_the_rules_once(game, rules_type):
    fields = inspect.type_info(rules_type).fields
    possible = {rules_type(*values) for values in product(*map(values_of, fields))}
    assert set(VARIANTS[game].values()) == possible - SAME_AS_A_LISTED_VARIANT
    assert len(set(VARIANTS[game].values())) == len(VARIANTS[game])


@pytest.mark.parametrize(
    ("game", "codes"),
    [
        (
            sept_jours,
            {
                "classic": {},
                "yellow": {"doubling": "yellow"},
                "total": {"doubling": "total"},
                "jump": {"jumping": True},
                "jumpyellow": {"doubling": "yellow", "jumping": True},
                "jumptotal": {"doubling": "total", "jumping": True},
            },
        ),
        (
            attrep,
            {
                "sevens": {"version": 2},
                "pairs": {"version": 2, "clashes": "once_per_pair"},
                "colors": {"version": 1},
            },
        ),
    ],
)
def test_a_code_never_changes_its_meaning_and_the_first_stays_the_default(game, codes):
    listed = {each.code: each.rules for each in game.describe_rules().variants}
    assert next(iter(listed)) == next(iter(codes))
    for code, rules in codes.items():
        assert listed[code] == type(listed[code])(**rules)
