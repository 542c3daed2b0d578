"""A review judges each decision by what was known then, and blames only whoever made it."""

import pytest
from msgspec.structs import replace

from arbitre import Computer, attrep, sept_jours
from tests.matches import SECRET, TABLES, as_released, busy_match, states_of
from tests.samples import DEAL, PLAN

DUEL = {"rules": {"version": 2}, "players": ["Ana", "Zoë"]}
GAMES = [(attrep, DUEL), (sept_jours, {"players": ["Ana", "Zoë"]})]


def decided_in(game, before, after):
    """The pointer of the decision that a person made in this call, if they made one."""
    first = after.events[0] if after.events else None
    is_a_decision = first and first.kind not in ("timed_out", "joined", "left", "match_ended")
    computers = [each.player for each in before.match.computers]
    if not is_a_decision or first.player in computers or before.next.phase in ("roll", "deal"):
        return None
    if game is attrep:
        turns = before.match.turns
        return f"/match/turns/{len(turns) - 1}/rolls/{len(turns[-1].rolls) - 1}"
    at = f"/match/rounds/{len(before.match.rounds) - 1}"
    if before.next.phase == "bid":
        return f"{at}/bid {first.bid} by {first.player}"
    return f"{at}/moves/{len(before.table.steps)}" if first.kind == "moved" else f"{at}/concede"


@pytest.mark.parametrize("name", ["sept_jours: classic", "attrep: sevens", "attrep: pairs"])
def test_the_best_play_of_a_mistake_is_the_advice_of_that_moment(name):
    (game, rules), checked = TABLES[name], 0
    for seed in range(50):
        calls = busy_match(game, rules, seed)[1]
        moments = {}
        for _, before, after in calls:
            moments.setdefault(decided_in(game, before, after), []).append(before.match)
        record = calls[-1][-1].match
        review = game.review_match(match=record)
        for mistake in review.mistakes:
            at = mistake.pointer
            if "/bids/" in at:
                at = f"{at.partition('/bids/')[0]}/{mistake.played[0]} by {mistake.player}"
            if mistake.player not in [each.player for each in record.computers]:
                advised = [game.advise_match(match=each).actions[0].action for each in moments[at]]
                assert advised[0] == mistake.best[0] or advised[1] == mistake.best[1]
                checked += 1
        blamed = {mistake.player for mistake in review.mistakes}
        for each in review.players:
            assert (each.accuracy is not None and each.accuracy <= 0.999) == (each.player in blamed)
    assert checked > 30


@pytest.mark.parametrize(("game", "lobby"), GAMES)
def test_a_match_of_nothing_but_timeouts_has_nothing_to_judge(game, lobby):
    *_, last = states_of(game, lobby | {"players": ["Ana"], "round_limit": 8}, seed=0, timeouts=1)
    review = game.review_match(match=last.match)
    assert (review.mistakes, review.players[0].accuracy) == ([], None)
    assert game.review_match(match=as_released(last.match)).mistakes


@pytest.mark.parametrize(("game", "lobby"), GAMES)
@pytest.mark.parametrize("is_given_back", [False, True])
def test_a_stand_in_makes_no_mistake_in_a_persons_name(game, lobby, is_given_back):
    robo = Computer("Zoë", "easy")
    lobby = lobby | {"round_limit": 12, "computers": [robo]}
    state = game.play_match(match=lobby, secret=SECRET, timed_out=True, step="*")
    away = replace(state.match, computers=[robo, Computer("Ana", "easy")])
    *_, last = states_of(game, away, seed=0)
    record = replace(last.match, computers=[robo]) if is_given_back else last.match
    assert {each.player for each in game.review_match(match=record).mistakes} == {"Zoë"}
    assert len({each.player for each in game.review_match(match=as_released(record)).mistakes}) == 2


def test_once_time_is_up_a_safe_stop_that_loses_is_the_mistake():
    def play(state, **sent):
        return attrep.play_match(match=state.match, secret="t1751", **sent)

    state = play(attrep.play_match(match=DUEL), player="Ana", action="roll")
    state = replace(state, match=replace(state.match, time_up=True))
    while state.next.players == ["Ana"] or state.next.phase != "decide":
        state = play(state, player=state.next.players[0], action=play(state).actions[0].action)
    assert (state.standings[0].points, sorted(state.table.rolled)) == (16, [1, 1, 1, 4, 4, 5])
    advised = attrep.advise_match(match=state.match).actions[0].action

    thrown = attrep.review_match(match=play(state, player="Zoë", action="stop").match)
    assert (thrown.mistakes[-1].player, thrown.mistakes[-1].best) == ("Zoë", [advised])
    assert thrown.players[1].accuracy < 0.9
    while state.next:
        state = play(
            state, player="Zoë", action=attrep.advise_match(match=state.match).actions[0].action
        )
    assert attrep.review_match(match=state.match).players[1].accuracy == 1


def test_time_that_the_host_gives_back_counts_again():
    state = attrep.play_match(
        match=DUEL | {"round_limit": 3}, secret=SECRET, player="Ana", action="roll"
    )
    for time_up in (True, False):
        state = attrep.play_match(match=replace(state.match, time_up=time_up), secret=SECRET)
    *_, last = states_of(attrep, state.match, seed=3, timeouts=0)
    assert attrep.review_match(match=last.match) == attrep.review_match(
        match=as_released(last.match)
    )


def test_an_older_record_is_in_doubt_only_until_its_next_play():
    poor = {"rolled": [5, 5, 5, 1, 1, 1], "keep": [1], "then": "roll"}
    turns = [{"rolls": [poor, {"rolled": [1, 2, 2, 3, 3], "then": "stop"}]}]
    state = attrep.play_match(
        match=DUEL | {"turns": turns, "time_up": True}, player="Zoë", action="roll 1 1 2 2 3 5"
    )
    *_, last = states_of(attrep, replace(state.match, real_dice=False), seed=1, timeouts=0)
    assert {each.player for each in attrep.review_match(match=last.match).mistakes} == {"Zoë"}


def test_a_bad_elimination_is_the_players_even_if_a_timeout_ends_the_turn():
    match = DUEL | {"players": ["Ana"], "turns": [{"rolls": [{"rolled": [6, 6, 6, 6, 1, 2]}]}]}
    state = attrep.play_match(match=match, action="eliminate 6 6 6 6")
    state = attrep.play_match(match=state.match, timed_out=True, step=state.step)
    (mistake,) = attrep.review_match(match=state.match).mistakes
    assert (mistake.played, mistake.best) == (["eliminate 6 6 6 6"], ["eliminate 1"])
    assert "Ana eliminated four 6s. It was better to eliminate a 1" in mistake.text


def test_a_bad_keep_is_judged_alone_if_time_ran_out_after_the_elimination():
    match = DUEL | {"turns": [{"rolls": [{"rolled": [6, 6, 6, 6, 1, 2]}]}]}
    state = attrep.play_match(match=match, player="Ana", action="eliminate 1")
    state = replace(state, match=replace(state.match, time_up=True))
    for action in ("keep 2", "roll 3 3 1 1", "stop"):
        state = attrep.play_match(match=state.match, player="Ana", action=action)
    assert attrep.review_match(match=state.match).mistakes[0].played == ["eliminate 1", "keep 2"]


def test_an_overbid_is_judged_against_a_bid_that_was_withdrawn_later():
    state = sept_jours.play_match(
        match={"players": [*"ABC"], "rounds": [{"deal": DEAL | {"dice": [1, 1, 1, 1]}}]}
    )
    best = sept_jours.advise_match(match=state.match).actions[0].best_points
    state = sept_jours.play_match(match=state.match, player="C", action=f"bid {best}")
    state = sept_jours.play_match(match=state.match, player="A", action=f"bid {best + 1}")
    state = sept_jours.leave_match(match=state.match, player="C")
    for _ in range(2):
        state = sept_jours.play_match(match=state.match, timed_out=True, step="*")
    (mistake,) = sept_jours.review_match(match=state.match).mistakes
    assert (mistake.pointer, mistake.best) == ("/match/rounds/0/bids/0", ["pass"])


def test_an_overbid_before_a_perfect_plan_is_not_called_flawless():
    rounds = [{"deal": DEAL, "bids": [{"player": "Ana", "points": 24}], "moves": PLAN}]
    review = sept_jours.review_match(match={"players": ["Ana", "Zoë"], "rounds": rounds})
    assert review.mistakes[0].text == (
        "In round 1, Ana bid 24, but the deal allowed only 22. It was better to bid 22."
        " Ana scored nothing, as a total of 22 does not reach 24. Zoë received 24 points."
    )
    assert review.text.splitlines()[0].endswith("than its deal allowed. Accuracy: 0.0%.")


def test_the_win_chances_end_at_the_result_when_time_cuts_a_match_short():
    state = attrep.play_match(
        match=DUEL | {"round_limit": 9}, secret=SECRET, player="Ana", action="roll"
    )
    *_, last = states_of(attrep, replace(state.match, time_up=True), seed=1)
    chances = attrep.review_match(match=last.match).win_chances
    assert (len(chances), chances[-1]) == (3, ("Ana" in last.winners) / len(last.winners))
