import pytest

from arbitre.attrep import advise_match
from arbitre.attrep._expert.outlook import Worth, ranked
from arbitre.attrep._expert.strategy import CERTAIN
from tests.samples import ATTREP_VARIANTS

FIRST_SEAT = {
    1: [0.459621107, 0.464067930, 0.486024844],
    5: [0.473295296, 0.479222030, 0.493215857],
    100: [0.493568770, 0.495341570, 0.498406797],
}


@pytest.mark.parametrize("rounds", FIRST_SEAT)
def test_the_first_players_chance_at_the_start(rounds):
    record = {"players": ["Ana", "Zoë"], "round_limit": rounds}
    advice = [advise_match(match=record | {"rules": rules}) for rules in ATTREP_VARIANTS]
    assert [round(each.actions[0].win_chance, 9) for each in advice] == FIRST_SEAT[rounds]


def test_far_behind_on_the_last_turn_four_of_a_kind_rolls_on():
    turns = [{"rolls": [{"rolled": [5, 5, 5, 5, 5, 1], "then": "stop"}]}]
    turns.append({"rolls": [{"rolled": [2, 2, 2, 2, 1, 3]}]})
    record = {"rules": {"version": 2}, "players": ["Ana", "Zoë"], "round_limit": 1, "turns": turns}
    advice = advise_match(match=record).actions
    assert advice[0].action == "keep 2 2 2 2"
    assert [each.win_chance for each in advice if each.action == "stop"] == [0]


def test_chances_that_differ_only_by_rounding_are_ranked_by_points():
    half = CERTAIN // 2
    rated = [("noise", Worth(half + 10**14, 1)), ("points", Worth(half, 2)), ("worse", Worth(0, 3))]
    assert [name for name, _ in ranked(rated)] == ["points", "noise", "worse"]
