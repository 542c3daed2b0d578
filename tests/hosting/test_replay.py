"""A replay tells what play told, less what the record does not keep."""

import pytest

import arbitre
from arbitre import attrep, sept_jours
from tests.matches import TABLES, busy_match, random_matches

NOT_KEPT = {"timed_out", "joined", "left", "passed"}


def replayed(game, record):
    rounds = [game.replay_match(match=record, round=number).events for number in range(1, 6)]
    assert rounds[-1] == []
    for number, events in enumerate(rounds, 1):
        assert all(event.table.round == number for event in events if event.table)
    return [event for events in rounds for event in events]


def story(events, not_kept=NOT_KEPT):
    return [
        (each.kind, each.text, each.picture_code) for each in events if each.kind not in not_kept
    ]


def is_subsequence(part, whole):
    rest = iter(whole)
    return all(each in rest for each in part)


@pytest.mark.parametrize("name", TABLES)
def test_a_replay_equals_what_was_told(name):
    game, rules = TABLES[name]
    with arbitre.language("fr"):
        for states in random_matches(game, rules, 3):
            told = []
            for state in states:
                told += state.events
                if state is states[-1] or len(told) % 5 == 0:
                    assert story(replayed(game, state.match)) == story(told)
            assert replayed(game, state.match)[-1] == told[-1]


@pytest.mark.parametrize("name", ["sept_jours: yellow", "attrep: pairs"])
def test_a_replay_invents_nothing_after_joins_and_leaves(name):
    game, rules = TABLES[name]
    for seed in range(25):
        secret, calls = busy_match(game, rules, seed)
        told = [event for *_, state in calls for event in state.events]
        again = replayed(game, calls[-1][2].match)
        assert is_subsequence(story(again, ()), story(told, ()))
        if game is sept_jours or secret:  # With real dice, a leaver's turn may be taken out.
            not_kept = NOT_KEPT | {"bid"}
            assert story(again, not_kept) == story(told, not_kept)


@pytest.mark.parametrize("name", ["sept_jours: jumptotal", "attrep: colors", "attrep: sevens"])
def test_each_event_has_the_picture_of_its_table(name):
    game, rules = TABLES[name]
    states = [state for match in random_matches(game, rules, 2) for state in match]
    assert all(
        state.events[-1].picture_code == state.picture_code for state in states if state.events
    )
    events = [event for state in states for event in state.events]
    assert all((event.picture_code is None) == (event.table is None) for event in events)
    for code in {event.kind: event.picture_code for event in events if event.table}.values():
        assert game.picture(code=code).startswith(b"\x89PNG")


def test_a_replay_uses_todays_labels():
    turns = [{"rolls": [{"rolled": [6] * 6}]}]
    match = {"rules": {"version": 2}, "players": ["7"], "turns": turns}
    (event,) = attrep.replay_match(
        match=match | {"seats": [{"player": "7", "label": "Ana"}]}, round=1
    ).events
    assert (event.player, event.text[:4]) == ("7", "Ana ")
