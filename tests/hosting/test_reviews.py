"""A review's figures add up."""

import pytest
from msgspec import to_builtins

from arbitre import attrep, sept_jours
from tests.matches import random_matches, states_of
from tests.samples import ATTREP_VARIANTS, SEPT_JOURS_VARIANTS, variant_name


@pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS, ids=variant_name)
def test_a_rounds_losses_are_its_best_total_less_the_total_made(rules):
    for *_, state in random_matches(sept_jours, rules, 6):
        review = sept_jours.review_match(match=state.match)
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
            record = to_builtins(state.match) | {"turns": turns, "computers": []}
            for action in mistake.best:
                after = attrep.play_match(match=record, player=mistake.player, action=action)
                assert after.violation is None
                record = after.match
            while len(record.turns[index].rolls) <= place + 1 and after.table.status == "roll":
                after = attrep.play_match(match=record, secret="s", timed_out=True)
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
