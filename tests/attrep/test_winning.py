"""Playing to win, against a plain recursion through the decisions that the referee accepts."""

from functools import cache

import pytest

from arbitre import attrep
from arbitre.attrep import AttrepRules, advise_match
from tests.attrep.plain_search import legal_decisions, throws
from tests.matches import states_of
from tests.samples import ATTREP_VARIANTS, variant_name

FIRST_SEAT = {
    1: [0.486024844, 0.459621107, 0.464067930],
    5: [0.493215857, 0.473295296, 0.479222030],
    100: [0.498406797, 0.493568770, 0.495341570],
}


@pytest.mark.parametrize("rounds", FIRST_SEAT)
def test_the_first_players_chance_at_the_start(rounds):
    record = {"players": ["Ana", "Zoë"], "round_limit": rounds}
    advice = [advise_match(match=record | {"rules": rules}) for rules in ATTREP_VARIANTS]
    assert [round(each.actions[0].win_chance, 9) for each in advice] == FIRST_SEAT[rounds]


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


@pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)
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


def test_far_behind_on_the_last_turn_four_of_a_kind_rolls_on():
    turns = [{"rolls": [{"rolled": [5, 5, 5, 5, 5, 1], "then": "stop"}]}]
    turns.append({"rolls": [{"rolled": [2, 2, 2, 2, 1, 3]}]})
    record = {"rules": {"version": 2}, "players": ["Ana", "Zoë"], "round_limit": 1, "turns": turns}
    advice = advise_match(match=record).actions
    assert advice[0].action == "keep 2 2 2 2"
    assert [each.win_chance for each in advice if each.action == "stop"] == [0]
