import random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

import arbitre
from arbitre import attrep, sept_jours
from tests.figures.levels import LEVELS
from tests.matches import SECRET, TABLES, states_of
from tests.samples import DEAL, PLAN, random_position

every_table = pytest.mark.parametrize(("game", "rules"), TABLES.values(), ids=TABLES)


def computers_only(rules, levels, rounds):
    computers = [{"player": f"{level} {seat}", "level": level} for seat, level in enumerate(levels)]
    players = [computer["player"] for computer in computers]
    return {"rules": rules, "players": players, "computers": computers, "round_limit": rounds}


@every_table
def test_no_level_plays_illegally_or_fails_its_bid(game, rules):
    tables = [LEVELS, *([level] * 2 for level in LEVELS)]
    for levels in tables:
        states = list(states_of(game, computers_only(rules, levels, 4), seed=0, timeouts=0))
        assert [state.rounds_played for state in states] == [1, 2, 3, 4]
        verdict = game.score_match(**to_builtins(states[-1].match))
        assert (verdict.finished, verdict.violation) == (True, None)
        assert game is attrep or all(each.plan.bid_met for each in verdict.rounds)


@every_table
@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_change_with_the_secret(game, rules, level):
    """People play a match; then, at each point, computers take over under two secrets and none."""
    seats = computers_only(rules, [level] * 2, 1)
    computers = [arbitre.Computer(**each) for each in seats.pop("computers")]
    choices = [
        state
        for state in states_of(game, seats, seed=level, timeouts=0)
        if state.next and state.next.phase not in ("deal", "roll")
    ]
    assert choices
    for state in choices:
        record = replace(state.match, computers=computers, commitment=None)
        firsts = [game.play_match(match=record, secret=s).events[0] for s in (SECRET, "x", None)]
        assert firsts[0] == firsts[1] == firsts[2]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("moves", [[], PLAN[:2]])
def test_a_computer_that_takes_over_makes_the_bid_if_it_can_be_made(level, moves):
    round_ = {"deal": DEAL, "bids": [{"player": "Ana", "points": 22}], "passes": ["Zoë"]}
    computers = [{"player": "Ana", "level": level}]
    record = {
        "players": ["Ana", "Zoë"],
        "computers": computers,
        "rounds": [round_ | {"moves": moves}],
    }
    assert sept_jours.play_match(match=record).table.awards == [22, 0]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("others", [["Zoë"], ["Zoë", "Léo"]])
def test_no_level_stops_short_in_the_last_round_while_it_can_catch_up(level, others):
    turns = [{"rolls": [{"rolled": [5, 5, 5, 5, 5, 1], "then": "stop"}]}]
    for face, fifth, sixth in [(2, 1, 3), (2, 4, 6), (3, 1, 2), (4, 5, 6), (6, 2, 3), (1, 3, 5)]:
        record = {
            "rules": {"version": 2},
            "players": ["Ana", *others],
            "round_limit": 1,
            "computers": [{"player": "Zoë", "level": level}],
            "turns": [*turns, {"rolls": [{"rolled": [face] * 4 + [fifth, sixth]}]}],
        }
        table = attrep.play_match(match=record).table
        assert table.status == "roll"
        assert attrep.roll_odds(
            rules={"version": 2}, kept=table.kept, dice_to_roll=len(table.free), target=25
        ).target_chance


def test_a_timeout_never_gives_up_for_a_computer():
    computers = [{"player": "Ana", "level": "perfect"}]
    seats = {"players": ["Ana", "Zoë"], "computers": computers}
    round_ = {"deal": DEAL, "bids": [{"player": "Ana", "points": 22}], "passes": ["Zoë"]}
    state = sept_jours.play_match(match=seats | {"rounds": [round_]}, timed_out=True, step="*")
    assert state.table.awards == [22, 0]

    sent = {"match": seats | {"rules": {"version": 2}}, "secret": SECRET}
    assert attrep.play_match(**sent, timed_out=True, step="*") == attrep.play_match(**sent)


@pytest.mark.parametrize(("game", "rules"), [(sept_jours, None), (attrep, {"version": 2})])
def test_computers_alone_need_a_secret(game, rules):
    state = game.play_match(match=computers_only(rules, ["easy"], 1))
    assert (state.events, state.actions) == ([], [])
    assert "needs a secret" in state.next.text


def test_a_computer_concedes_a_dead_end_that_it_inherits():
    rng = random.Random(1)
    positions = (random_position(rng, {}, 2) for _ in range(1000))
    position = next(
        each
        for each in positions
        if sept_jours.solve_deal(**each).best_points is None
        and sept_jours.score_plan(**each).status == "partial"
    )
    record = computers_only(position.pop("rules"), ["hard"], 1) | {"rounds": [position]}
    assert sept_jours.play_match(match=record).events[0].kind == "conceded"
