"""What holds for any hosted match of either game."""

import json
import random
from itertools import chain, combinations_with_replacement, pairwise, product

import msgspec
import pytest
from msgspec import to_builtins

from arbitre import attrep, sept_jours
from arbitre._core.referee.matches import MatchVerdict
from arbitre._wire.structs import MAX_BODY
from arbitre.attrep._hosting.language.notation import spell_faces
from arbitre.attrep._referee.dice import FACES
from tests.matches import SECRET, TABLES, agreed_terms, random_matches, states_of
from tests.samples import DEAL, PLAN, longest_attrep_match


@pytest.fixture(scope="module", params=TABLES)
def table(request):
    game, rules = TABLES[request.param]
    return game, random_matches(game, rules, 6)


def result(verdict):
    return {field: getattr(verdict, field) for field in MatchVerdict.__struct_fields__}


def every_action(game, state):
    """All that can be typed in the listed spelling, less what is legal but never listed."""
    if game is sept_jours:
        moves = product(
            ["o1", "o2", "o3", "y1", "y2"], "+-", "123456", ["", "^1", "^2", "^3", "^4"]
        )
        bids = [f"bid {points}" for points in range(2, 44, 2)]
        return ["deal", "pass", "concede", *bids, *map("".join, moves)]
    faces = FACES[state.match.rules.version]
    sets = [dice for size in range(1, 6) for dice in combinations_with_replacement(faces, size)]
    keeps = [dice for dice in sets if not state.table or list(dice) != state.table.free]
    return [
        "roll",
        "stop",
        *(f"eliminate {spell_faces(dice)}" for dice in sets),
        *(f"keep {spell_faces(dice)}" for dice in keeps),
    ]


def test_an_action_is_accepted_if_and_only_if_it_is_listed(table):
    game, matches = table
    by_phase = {}
    states = list(chain(*matches))
    for state in random.Random(1).sample(states, len(states)):
        if state.next:
            people_only = msgspec.structs.replace(state.match, computers=[])
            by_phase.setdefault(state.next.phase, game.play_match(match=people_only, secret=SECRET))
    assert len(by_phase) >= 2
    for state in by_phase.values():
        sent = {"match": state.match, "secret": SECRET, "player": state.next.players[0]}
        accepted = set()
        for action in every_action(game, state):
            after = game.play_match.run(game.play_match.request_type(**sent, action=action))
            if after.violation:
                assert (after.match, after.step, after.events) == (state.match, state.step, [])
            else:
                accepted.add(action)
        assert accepted == {each.action for each in state.actions}


def test_scoring_agrees_at_every_step_and_every_match_ends(table):
    game, matches = table
    for states in matches:
        for state in states:
            assert result(game.score_match(**to_builtins(state.match))) == result(state)
        assert states[-1].finished
        assert (states[-1].actions, states[-1].events[-1].kind) == ([], "match_ended")


def test_a_record_sent_back_shows_the_same_table(table):
    game, matches = table
    for states in matches:
        for state in states:
            again = game.play_match(match=state.match, secret=SECRET, action="hello")
            assert msgspec.structs.replace(again, violation=None, events=state.events) == state


def test_the_step_changes_with_the_record_and_makes_a_late_action_stale(table):
    game, matches = table
    for states in matches:
        for before, after in pairwise(states):
            assert (before.step == after.step) == (
                to_builtins(before.match) == to_builtins(after.match)
            )
            if after.next:
                late = game.play_match(
                    match=after.match, secret=SECRET, timed_out=True, step=before.step
                )
                assert late.violation.code == "stale"


def test_the_last_event_shows_the_final_table_and_none_shows_the_secret(table):
    for states in table[1]:
        for state in states:
            assert not state.events or state.events[-1].table == state.table
            assert SECRET.encode() not in msgspec.json.encode(state)


def test_the_dice_are_fair_until_one_is_changed(table):
    game, matches = table
    rng = random.Random(2)
    for *_, state in matches:
        record = msgspec.json.decode(msgspec.json.encode(state.match))
        proof = agreed_terms(record["players"], record["salt"]) | {"match": record}
        assert game.verify_match(**proof).fair
        if game is sept_jours:
            index = rng.randrange(len(record["rounds"]))
            dice, faces = record["rounds"][index]["deal"]["dice"], range(1, 7)
            pointer = f"/match/rounds/{index}/deal"
        else:
            index = rng.randrange(len(record["turns"]))
            place = rng.randrange(len(record["turns"][index]["rolls"]))
            dice = record["turns"][index]["rolls"][place]["rolled"]
            faces = FACES[record["rules"]["version"]]
            pointer = f"/match/turns/{index}/rolls/{place}/rolled"
        dice.reverse()
        assert game.verify_match(**proof).fair
        dice[0] = rng.choice([face for face in faces if face != dice[0]])
        verification = game.verify_match(**proof)
        assert (verification.fair, verification.pointer) == (False, pointer)


def test_every_picture_code_has_a_picture(table):
    game, matches = table
    assert game.picture(code=matches[0][-1].picture_code).startswith(b"\x89PNG")


def test_the_advice_rates_the_listed_actions(table):
    game, matches = table
    for state in matches[0] + matches[1]:
        advised = [each.action for each in game.advise_match(match=state.match).actions]
        if state.next and state.next.phase == "bid":
            assert len(advised) == 1
        else:
            assert sorted(advised) == sorted(each.action for each in state.actions)


def test_a_table_where_nobody_ever_bids_ends_when_the_record_is_full():
    record = {"players": ["Ana", "Zoë"], "rounds": [{"deal": DEAL, "concede": True}] * 198}
    *_, last = states_of(sept_jours, record, seed=0, timeouts=1)
    assert (len(last.match.rounds), last.finished, last.actions) == (200, True, [])
    assert last.winners == ["Ana", "Zoë"]
    assert "is full" in last.events[-1].text


def test_the_longest_match_of_attrep_fills_a_record_that_can_be_sent_back():
    *_, last = states_of(attrep, longest_attrep_match(1199), seed=0)
    assert (len(last.match.turns), last.finished) == (1200, True)
    assert len(msgspec.json.encode(last.match)) < MAX_BODY


@pytest.mark.parametrize(("stored", "turns"), [(1195, 1197), (1199, 1200), (1200, 1200)])
def test_a_full_record_ends_at_its_last_complete_round(stored, turns):
    pair, six = (
        {"rolls": [{"rolled": dice, "then": "stop"}]} for dice in ([1, 1, 2, 2, 3, 3], [6] * 6)
    )
    played = [six, *[pair] * 1196, pair, six, six][:stored]
    record = {"rules": {"version": 2}, "players": list("ABCDEFG"), "turns": played}
    *_, last = states_of(attrep, record, seed=0, timeouts=1)
    assert (len(last.match.turns), last.rounds_played) == (turns, 171)
    assert (last.ended_by, last.winners, last.standings[1].points) == (
        "round_limit",
        ["A"],
        171 * 12,
    )
    assert result(attrep.score_match(match=last.match)) == result(last)


def test_a_record_of_long_names_and_many_bids_stops_before_it_outgrows_a_request():
    players = [dice * 64 for dice in "🎲🎯"]
    bids = [{"player": players[n % 2], "points": n} for n in range(30)]
    rounds = [{"deal": DEAL, "bids": bids, "moves": PLAN}]
    roomy, bulky = (
        sept_jours.play_match(match={"players": players, "rounds": rounds * count})
        for count in (40, 41)
    )
    assert (roomy.next.phase, bulky.next) == ("deal", None)
    assert sept_jours.advise_match(match=bulky.match).actions == []
    # Python's own encoder escapes all but ASCII.
    assert len(json.dumps(to_builtins(bulky.match))) < MAX_BODY


def test_passes_that_count_for_nothing_do_not_crowd_out_one_that_does():
    round_ = {"deal": DEAL, "passes": ["Ana"] * 6}
    record = {"players": ["Ana", "Zoë", "Léo"], "rounds": [round_]}
    state = sept_jours.play_match(match=record, player="Zoë", action="pass")
    assert state.match.rounds[0].passes == ["Ana", "Zoë"]
