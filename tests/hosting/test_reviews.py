"""A review's figures add up."""

import re

import pytest
from msgspec import to_builtins

from arbitre import attrep, sept_jours
from tests.matches import as_released, busy_match, random_matches, states_of
from tests.samples import ATTREP_VARIANTS, SEPT_JOURS_VARIANTS, variant_name


@pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS, ids=variant_name)
def test_a_rounds_losses_are_its_best_total_less_the_total_made(rules):
    for *_, state in random_matches(sept_jours, rules, 6):
        review = sept_jours.review_match(match=as_released(state.match))  # Timeouts count too.
        rounds = sept_jours.score_match(**to_builtins(state.match)).rounds
        for index, (best, played) in enumerate(zip(review.rounds, rounds, strict=True)):
            own = [each for each in review.mistakes if f"/rounds/{index}/" in each.pointer]
            missed = best.best_points - played.plan.points if played.status == "scored" else 0
            assert sum(mistake.points_lost for mistake in own) == missed
            deal = state.match.rounds[index].deal
            plan = sept_jours.score_plan(rules=rules, deal=deal, moves=best.best_plan)
            assert plan.points == best.best_points
        assert sum(each.points_lost for each in review.players) == sum(
            mistake.points_lost for mistake in review.mistakes
        )


@pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)
def test_points_are_the_mean_plus_luck_less_the_points_lost(rules):
    mean = attrep.roll_odds(rules=rules, dice_to_roll=6).expected_points
    for *_, state in random_matches(attrep, rules, 10):
        review = attrep.review_match(match=state.match)
        for standing, player in zip(state.standings, review.players, strict=True):
            expected = state.rounds_played * mean + player.luck - player.points_lost
            assert standing.points == pytest.approx(expected)


@pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)
def test_the_better_play_can_be_played_and_is_no_mistake(rules):
    for *_, state in random_matches(attrep, rules, 4):
        for mistake in attrep.review_match(match=state.match).mistakes:
            index, place = map(int, mistake.pointer.split("/")[3::2])
            rolls = state.match.turns[index].rolls
            turn = {"rolls": [*rolls[:place], {"rolled": rolls[place].rolled}]}
            turns = [*state.match.turns[:index], turn]
            record = to_builtins(state.match) | {
                "turns": turns,
                "computers": [],
                "commitment": None,
            }
            assert attrep.play_match(match=record).picture_code == mistake.picture_code
            for action in mistake.best:
                after = attrep.play_match(match=record, player=mistake.player, action=action)
                assert after.violation is None
                record = after.match
            while len(record.turns[index].rolls) <= place + 1 and after.table.status == "roll":
                after = attrep.play_match(match=record, secret="s", timed_out=True, step="*")
                record = after.match
            pointers = [each.pointer for each in attrep.review_match(match=record).mistakes]
            assert mistake.pointer not in pointers


@pytest.mark.parametrize(
    ("game", "rules"),
    [(sept_jours, SEPT_JOURS_VARIANTS[-1]), *((attrep, rules) for rules in ATTREP_VARIANTS)],
)
@pytest.mark.parametrize("players", [["Robo", "Ana"], ["Ana", "Robo"]])
def test_a_perfect_computer_makes_no_mistake(game, rules, players):
    computers = [{"player": "Robo", "level": "perfect"}]
    record = {"rules": rules, "players": players, "computers": computers, "round_limit": 10}
    *_, state = states_of(game, record, seed=0, timeouts=0.3)
    review = game.review_match(match=state.match)
    assert {mistake.player for mistake in review.mistakes} == {"Ana"}
    if game is attrep:
        assert len(review.win_chances) == 21
        assert review.win_chances[-1] == (players[0] in state.winners) / len(state.winners)


@pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS[::5], ids=variant_name)
def test_the_rounds_account_for_the_score_whoever_joins_or_leaves(rules):
    for seed in range(8):
        state = busy_match(sept_jours, rules, seed)[1][-1][-1]
        review = sept_jours.review_match(match=as_released(state.match))
        closed = [each for each in review.rounds if each]
        for seat, standing in enumerate(state.standings):
            assert sum(each.awards[seat] for each in closed) == standing.points
            assert f" scored {standing.points} point" in review.text.splitlines()[seat]
        for index, round_ in enumerate(closed):
            own = [each for each in review.mistakes if f"/rounds/{index}/" in each.pointer]
            lost_a_bid = round_.outcome in ("slipped", "overbid") and bool(round_.bid)
            assert sum(mistake.failed_bid for mistake in own) == lost_a_bid or round_.bid == 0
            receivers = [each.player for each in state.standings if each.player in round_.text]
            gains = zip(state.match.players, round_.awards, strict=True)
            if round_.bid:
                assert receivers == [name for name, gain in gains if gain or name == round_.player]


def test_a_mistakes_picture_in_7_jours_is_the_table_that_its_player_saw():
    for states in random_matches(sept_jours, SEPT_JOURS_VARIANTS[-1], 4):
        shown = {
            (len(state.match.rounds) - 1, len(state.table.steps)): state.picture_code
            for state in states
            if state.table
        }
        match = states[-1].match
        for mistake in sept_jours.review_match(match=match).mistakes:
            index, *place = map(int, mistake.pointer.split("/")[3::2])
            place = [0] if "/bids/" in mistake.pointer else place
            key = index, *(place or [len(match.rounds[index].moves)])
            if mistake.player not in [each.player for each in match.computers]:
                assert mistake.picture_code == shown[key]


@pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)
def test_a_summary_adds_up_to_the_score_and_agrees_with_the_mistakes(rules):
    for seed in range(6):
        state = busy_match(attrep, rules, seed)[1][-1][-1]
        review = attrep.review_match(match=state.match)
        lines = zip(review.text.splitlines(), review.players, state.standings, strict=True)
        for line, player, standing in lines:
            if line.endswith("has not finished a turn."):
                assert player.accuracy is None
                continue
            par, _, *costs = map(float, re.findall(r"(\d+\.\d+) points", line))
            assert par + player.luck - sum(costs) == pytest.approx(standing.points, abs=0.02)
            lost = sum(each.points_lost for each in review.mistakes if each.player == player.player)
            assert (f"which cost {lost:.2f} points" in line) == (lost >= 0.005)
            assert (player.accuracy or 0) <= max(1 - lost / par, 0) + 0.005
