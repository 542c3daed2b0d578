"""Attrep's advice against a plain search of every decision that the referee accepts."""

import random
from functools import cache
from itertools import combinations

import pytest

from arbitre import attrep
from arbitre.attrep import AttrepRules, RollRequest, advise_match, advise_roll, score_roll
from tests.attrep.throws import throws
from tests.matches import states_of
from tests.samples import ATTREP_VARIANTS, random_table, variant_name

every_variant = pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)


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


@cache
def choices(rules, kept, count):
    """Each throw's chance, and its outcomes: points to end on, or the dice to go on with."""
    merged = {}
    for rolled, chance in throws(rules, count).items():
        outcomes = frozenset(
            each.points if each.status == "finished" else (tuple(each.kept), each.dice_to_roll)
            for each in legal_decisions(rules, kept, rolled).values()
        )
        merged[outcomes] = merged.get(outcomes, 0) + float(chance)
    return merged


@cache
def chance_of(rules, turns_after, lead, outcome):
    if isinstance(outcome, tuple):
        return sum(
            chance * max(chance_of(rules, turns_after, lead, each) for each in outcomes)
            for outcomes, chance in choices(rules, *outcome).items()
        )
    if turns_after:
        return 1 - chance_of(rules, turns_after - 1, -lead - outcome, ((), 6))
    return (lead + outcome > 0) + (lead + outcome == 0) / 2


@every_variant
def test_a_short_match_equals_the_plain_recursion(rules):
    rounds = 2 if rules["version"] == 1 else 1
    record = {"rules": rules, "players": ["Ana", "Zoë"], "round_limit": rounds}
    states = [
        state for seed in "abc" for state in states_of(attrep, record, seed, seed, timeouts=0)
    ]
    decisions = [state for state in states if state.next and state.next.phase == "decide"]
    assert len(decisions) > 6
    for state in decisions:
        table, seat = state.table, state.match.players.index(state.table.player)
        position = AttrepRules(**rules), 2 * rounds - len(state.match.turns)
        lead = table.totals[seat] - table.totals[1 - seat]
        expected = {
            each.action: chance_of(
                *position,
                lead,
                (tuple(sorted(table.kept + each.faces)), each.dice_to_roll)
                if each.dice_to_roll
                else each.points,
            )
            for each in state.actions
        }
        found = {each.action: each.win_chance for each in advise_match(match=state.match).actions}
        assert found == pytest.approx(expected, abs=1e-12)
