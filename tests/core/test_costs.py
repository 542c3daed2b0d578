"""What operations say that a request will cost, which the service schedules by."""

import json

import pytest

from arbitre import attrep, sept_jours
from arbitre.attrep._expert import win_chances
from tests.case_runner import CASES, OPERATIONS


def cost(operation, request):
    return operation.cost(operation.parse(json.dumps(request).encode()))


def test_any_request_that_fits_the_schema_has_a_cost():
    for name, case in CASES.items():
        if case.status != 400:
            assert cost(OPERATIONS[case.path], case.request) >= 0, name


@pytest.mark.parametrize("operation", [attrep.play_match, attrep.advise_match, attrep.review_match])
def test_growing_the_table_of_win_chances_is_costly_only_the_first_time(operation):
    win_chances._rows.cache_clear()
    computers = [{"player": "Robo", "level": "perfect"}]
    match = {"rules": {"version": 1}, "players": ["Robo", "Ana"], "computers": computers}
    request = {"match": match | {"round_limit": 5}}
    first = cost(operation, request)
    attrep.review_match(**request)
    assert first > 10 * cost(operation, request)


def test_a_join_that_begins_a_duel_costs_what_its_table_of_win_chances_does():
    win_chances._rows.cache_clear()
    solo = {"rules": {"version": 1}, "players": ["Ana"], "round_limit": 100}
    joining = {"match": solo, "player": "Robo"}
    assert (
        cost(attrep.join_match, joining | {"level": "perfect"})
        > 1000
        > cost(attrep.join_match, joining)
    )


@pytest.mark.parametrize(("game", "rules"), [(attrep, {"version": 2}), (sept_jours, {})])
def test_strange_names_and_long_texts_are_too_costly_for_the_event_loop(game, rules):
    plain = {"rules": rules, "players": list("ABCDEF")}
    strange = [name + "\ufdfa" * 63 for name in plain["players"]]
    seats = [{"player": name, "label": name} for name in strange]
    assert cost(game.play_match, {"match": plain, "action": "roll"}) < 2
    assert cost(game.play_match, {"match": plain, "action": "1, " * 78}) > 2
    assert cost(game.play_match, {"match": plain | {"players": strange, "seats": seats}}) > 2
