"""A review never blames the advice, whenever time runs out or the seats change."""

import random

import pytest
from msgspec.structs import replace

from arbitre import Seat, attrep
from tests.matches import NAMES, SECRET, states_of
from tests.samples import ATTREP_VARIANTS, variant_name


def advised_match(rules, seed, interrupt):
    """A match in which everyone takes the first advice, and `interrupt` is called at one moment."""
    rng = random.Random(seed)
    players, secret = NAMES[: rng.choice([2, 2, 3])], f"{SECRET} {seed}"
    record = {
        "rules": rules,
        "players": players,
        "round_limit": rng.choice([None, 2, 3]),
        "computers": [{"player": players[1], "level": "perfect"}] * rng.randint(0, 1),
    }
    state, steps_left = attrep.play_match(match=record, secret=secret), rng.randint(1, 14)
    while state.next and state.rounds_played < 6:
        if steps_left <= 0 and (after := interrupt(state, rng, secret)):
            state, steps_left = after, 1000
            continue
        action = attrep.advise_match(match=state.match).actions[0].action
        player, steps_left = state.next.players[0], steps_left - 1
        state = attrep.play_match(match=state.match, secret=secret, player=player, action=action)
    return state.match


def time_runs_out(state, rng, secret):
    return attrep.play_match(match=replace(state.match, time_up=True), secret=secret)


def someone_comes_late(state, rng, secret):
    return attrep.join_match(match=state.match, secret=secret, player="Léo")


def someone_leaves(state, rng, secret):
    return attrep.leave_match(
        match=state.match, secret=secret, player=rng.choice(state.match.players)
    )


@pytest.mark.parametrize("interrupt", [time_runs_out, someone_comes_late, someone_leaves])
@pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)
def test_the_advice_is_never_a_mistake(rules, interrupt):
    for seed in range(6):
        assert attrep.review_match(match=advised_match(rules, seed, interrupt)).mistakes == []


@pytest.mark.parametrize("players", [2, 3])
def test_without_notes_only_the_turns_near_a_leave_are_in_doubt(players):
    poor = {
        "rolls": [
            {"rolled": [5, 5, 5, 1, 1, 1], "keep": [1]},
            {"rolled": [1, 2, 2, 3, 3], "then": "stop"},
        ]
    }
    match = {
        "rules": {"version": 2},
        "players": NAMES[:players],
        "turns": [poor] * (3 * players - 1),
    }
    review = attrep.review_match(match=match | {"seats": [Seat("Ana", last_round=2)]})
    judged = {int(each.pointer.split("/")[3]) for each in review.mistakes}
    assert judged == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("players", "change", "seat"),
    [
        (NAMES[:2], attrep.join_match, Seat("Léo", first_round=3)),
        (NAMES[:2], attrep.leave_match, Seat("Ana", last_round=2)),
        (NAMES[:3], attrep.leave_match, Seat("Ana", last_round=2)),
    ],
)
def test_a_change_of_seats_leaves_the_earlier_rounds_as_they_were_judged(players, change, seat):
    record = {"rules": {"version": 2}, "players": players, "round_limit": 4}
    for seed in range(3):
        states = states_of(attrep, record, seed, secret=str(seed), timeouts=0)
        match = next(state.match for state in states if state.rounds_played == 2)
        changed = change(match=match, secret=str(seed), player=seat.player).match
        before, after = (attrep.review_match(match=each) for each in (match, changed))
        assert changed.seats == [seat]
        assert after.mistakes == before.mistakes != []
        assert after.players[: len(players)] == before.players
        assert after.win_chances == []
