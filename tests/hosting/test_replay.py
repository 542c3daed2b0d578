"""A replay tells what was told at the time."""

import random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

import arbitre
from arbitre import attrep, sept_jours
from tests.matches import SECRET, TABLES, as_released, busy_match, random_matches
from tests.samples import DEAL

SEATING = ("joined", "left")


def replayed(game, record):
    rounds = [game.replay_match(match=record, round=number).events for number in range(1, 7)]
    assert rounds[-1] == []
    return [event for events in rounds for event in events]


def story(events, *left_out):
    return [(each.text, each.picture_code) for each in events if each.kind not in left_out]


@pytest.mark.parametrize("name", TABLES)
def test_a_replay_equals_what_was_told(name):
    game, rules = TABLES[name]
    with arbitre.language("fr"):
        for states in random_matches(game, rules, 3):
            told = []
            for state in states:
                told += state.events
                if state is states[-1] or len(told) % 5 == 0:
                    assert replayed(game, state.match) == told


@pytest.mark.parametrize("name", ["sept_jours: yellow", "attrep: pairs"])
def test_a_replay_equals_what_was_told_whoever_joins_leaves_or_times_out(name):
    game, rules = TABLES[name]
    for seed in range(60):
        told = []
        for *_, after in busy_match(game, rules, seed)[1]:
            told = [*told, *after.events] if after.table else []  # A replay skips the lobby.
        assert replayed(game, after.match) == told or not after.table


@pytest.mark.parametrize("name", ["sept_jours: yellow", "attrep: pairs"])
def test_a_record_with_no_notes_still_tells_its_plays(name):
    game, rules = TABLES[name]
    unnoted = ("timed_out", "passed", *SEATING)
    for *_, state in random_matches(game, rules, 6):
        again = replayed(game, as_released(state.match))
        assert story(again, *unnoted) == story(replayed(game, state.match), *unnoted)


def test_an_auction_that_a_leave_closed_is_told_as_won_even_after_a_forfeit():
    state = sept_jours.play_match(match={"players": [*"ABC"], "rounds": [{"deal": DEAL}]})
    state = sept_jours.play_match(match=state.match, player="A", action="bid 10")
    state = sept_jours.play_match(match=state.match, player="B", action="pass")
    for leaver in "CB":
        state = sept_jours.leave_match(match=state.match, player=leaver)
    kinds = "dealt bid passed left auction_won left match_ended"
    assert [each.kind for each in replayed(sept_jours, state.match)] == kinds.split()


def test_a_bid_that_was_added_by_hand_is_told():
    state = sept_jours.play_match(
        match={"players": [*"AB"]}, secret=SECRET, player="A", action="deal"
    )
    round_ = replace(state.match.rounds[0], bids=[sept_jours.Bid("B", 8)])
    events = replayed(sept_jours, replace(state.match, rounds=[round_]))
    assert [(each.kind, each.bid) for each in events] == [("dealt", None), ("bid", 8)]


@pytest.mark.parametrize("name", ["sept_jours: classic", "attrep: sevens"])
def test_no_notes_change_a_score_or_break_a_replay_or_a_review(name):
    (game, rules), rng = TABLES[name], random.Random(1)
    kinds = ["action", "action", "timeout", "join", "leave", "time_up", "by_referee"]
    actions = ["deal", "pass", "bid 8", "bid ²", "concede", "o1+3", "stop", "roll 1 2 3 4 5 6", "?"]
    for seed in range(25):
        state = busy_match(game, rules, seed)[1][-1][-1]
        for _ in range(6 if state.table else 0):
            record = to_builtins(state.match)
            history = rng.choice(record.get("turns") or record["rounds"])["history"]
            seats = rng.sample(range(4), rng.choice([0, 1, 1, 1, 2]))
            note = {"kind": rng.choice(kinds), "after": rng.randrange(4), "seats": seats}
            place = rng.randint(0, len(history))
            history[place : place + rng.randint(0, 1)] = [note | {"action": rng.choice(actions)}]
            assert game.score_match(match=record).standings == state.standings
            assert replayed(game, record)
            assert len(game.review_match(match=record).players) == len(state.standings)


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
