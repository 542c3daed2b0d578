"""What holds when people and computers join and leave in every phase."""

import pytest
from msgspec.structs import astuple, replace

from arbitre import attrep, sept_jours
from tests.matches import SECRET, TABLES, agreed_terms, busy_match, states_of


@pytest.fixture(scope="module", params=["sept_jours: jumptotal", "attrep: sevens"])
def table(request):
    game, rules = TABLES[request.param]
    return game, [busy_match(game, rules, seed) for seed in range(30)]


def calls_of(table):
    return [call for _, calls in table[1] for call in calls]


def closed(game, state):
    """Who gained what, in each round or turn that is over."""
    verdict = game.score_match(match=state.match)
    if game is attrep:
        return [(t.player, t.turn.points) for t in verdict.turns if t.turn.status == "finished"]
    return [
        [gain for gain in zip(state.match.players, round_.awards, strict=True) if gain[1]]
        for round_ in verdict.rounds
        if round_.status == "scored"
    ]


def test_people_join_and_leave_in_every_phase(table):
    game = table[0]
    phases = {"roll", "choose", "decide"} if game is attrep else {"deal", "bid", "move"}
    for wanted in (game.join_match, game.leave_match):
        assert {
            before.next.phase for call, before, _ in calls_of(table) if call is wanted
        } == phases


def test_joining_and_leaving_change_nothing_that_was_over(table):
    game = table[0]
    for operation, before, after in calls_of(table):
        if operation is not game.play_match:
            past = closed(game, before)
            assert closed(game, after)[: len(past)] == past
            assert after.events[0].kind == ("joined" if operation is game.join_match else "left")
            assert after.events[-1].table == after.table
            assert after.step != before.step


def test_the_record_alone_gives_the_same_match(table):
    game = table[0]
    for *_, state in calls_of(table):
        read = game.play_match(match=state.match)
        assert read == replace(state, events=[], commitment=state.match.commitment)
    for *_, state in calls_of(table)[::3]:
        verdict = game.score_match(match=state.match)
        assert astuple(verdict)[:6] == astuple(state)[:6]


def test_nobody_who_has_left_is_awaited_or_wins(table):
    for *_, state in calls_of(table):
        gone = {seat.player for seat in state.match.seats if seat.last_round is not None}
        assert gone.isdisjoint([*state.winners, *(state.next.players if state.next else [])])
        ranks = sorted((each.rank, each.player in gone) for each in state.standings)
        assert [has_left for _, has_left in ranks] == sorted(has_left for _, has_left in ranks)


def test_advice_reviews_and_verifying_still_work(table):
    game, matches = table
    for secret, calls in matches[:12]:
        for *_, state in calls[::5]:
            assert bool(game.advise_match(match=state.match).actions) == bool(state.next)
        record = calls[-1][2].match
        review = game.review_match(match=record)
        assert [each.player for each in review.players] == record.players
        terms = agreed_terms(record.players, record.salt)
        assert not secret or game.verify_match(match=record, **terms).fair


def test_a_game_plays_on_from_any_record(table):
    game, matches = table
    for secret, calls in matches:
        for *_, state in calls[::9] if secret else ():
            held = game.Game(state.match, secret)
            while not held.is_over:
                held.play(held.actions[0], held.awaited[0])
            verdict = game.score_match(match=held.match)
            assert verdict.finished
            is_solo_7_jours = game is sept_jours and len(held.totals) == 1
            stay = len(held.totals) - sum(each.last_round is not None for each in held.match.seats)
            assert verdict.winners or is_solo_7_jours or not stay
            assert [each.points for each in verdict.standings] == held.totals


@pytest.mark.parametrize("visit", range(6))
def test_a_visitor_who_leaves_without_playing_changes_nothing(visit):
    solo = {"rules": {"version": 2}, "players": ["Ana"], "round_limit": 2}
    alone = list(states_of(attrep, solo, seed=1, timeouts=0))
    state = attrep.join_match(match=alone[visit].match, secret=SECRET, player="Léo")
    state = attrep.leave_match(match=state.match, secret=SECRET, player="Léo")
    assert (state.next, state.table_text) == (alone[visit].next, alone[visit].table_text)
    *_, last = states_of(attrep, state.match, seed=1)
    assert (last.rounds_played, last.winners) == (2, ["Ana"])
    assert last.events[-1].text.startswith("The match is over: Ana scored")


def test_a_label_is_used_to_say_that_someone_left_a_lobby():
    state = sept_jours.join_match(match={"players": ["Ana"]}, player="80351", label="Léo")
    state = sept_jours.leave_match(match=state.match, player="80351")
    assert (state.events[0].player, state.events[0].text[:4]) == ("80351", "Léo ")


@pytest.mark.parametrize("turns", [[], [{"rolls": [{"rolled": [6] * 6, "then": "stop"}]}]])
def test_those_who_were_to_start_later_start_at_once_if_nobody_else_is_left(turns):
    seats = [{"player": "Zoë", "first_round": 5}, {"player": "Léo", "first_round": 7}]
    match = {"rules": {"version": 2}, "players": ["Ana", "Zoë", "Léo"], "seats": seats}
    state = attrep.leave_match(match=match | {"turns": turns}, player="Ana")
    assert state.next.players == ["Zoë"]
    assert [seat.first_round for seat in state.match.seats[:2]] == [1 + len(turns), 7]
