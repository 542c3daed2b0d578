"""`Game` holds the same match as `play_match`, whatever is sent to it."""

import copy
import pickle
import random

import numpy as np
import pytest

import arbitre
from arbitre import IllegalAction, RequestError, attrep, sept_jours
from tests.matches import SECRET, TABLES, random_record
from tests.samples import DEAL

SLIPS = [
    *["roll", "stop", "keep 5", "keep b2 b2", "eliminate 3", "roll 5 5", "garde 1", "lol"],
    *["deal", "pass", "bid 3", "bid 99", "concede", "o1+3", "o1>D", "y2-1 o3+2", "enchère 12"],
]
DUEL = {"players": ["Ana", "Zoë"], "round_limit": 3}
DUELS = [(attrep, DUEL | {"rules": {"version": 2}}), (sept_jours, DUEL)]


def view(game):
    names = "match", "actions", "awaited", "phase", "is_over", "totals", "winners", "table"
    return [getattr(game, name) for name in names]


def view_of(state):
    computers = {computer.player for computer in state.match.computers}
    return [
        state.match,
        [each.action for each in state.actions],
        [player for player in state.next.players if player not in computers] if state.next else [],
        state.next and state.next.phase,
        not state.next,
        [standing.points for standing in state.standings],
        state.winners,
        state.table,
    ]


def until_a_person_is_awaited(module, state):
    while state.next and not view_of(state)[2]:
        state = module.play_match(match=state.match, secret=SECRET)
    return state


def refusal(game, *arguments):
    try:
        game.play(*arguments)
    except IllegalAction as error:
        return error.violation
    return None


def play_at_random(game, rng, steps=1000):
    for _ in range(steps):
        if not game.is_over:
            game.play(rng.choice(game.actions), rng.choice(game.awaited))


@pytest.mark.parametrize("name", TABLES)
def test_a_game_equals_play_match_at_every_step(name):
    (module, rules), rng = TABLES[name], random.Random(name)
    for _ in range(4):
        record = random_record(rng, rules)
        game = module.Game(record, SECRET)
        state = until_a_person_is_awaited(module, module.play_match(match=record, secret=SECRET))
        while state.next:
            assert view(game) == view_of(state)
            is_slip = rng.random() < 0.3
            action = rng.choice(SLIPS if is_slip else game.actions)
            player = rng.choice([*record["players"], "Léo"] if is_slip else game.awaited)
            state = module.play_match(
                match=state.match, secret=SECRET, player=player, action=action
            )
            assert refusal(game, action, player) == state.violation
        assert view(game) == view_of(state)
        assert refusal(game, "pass" if module is sept_jours else "stop").code == "match_over"


@pytest.mark.parametrize(("module", "record"), DUELS)
def test_a_copy_is_independent_at_any_moment(module, record):
    game, rng = module.Game(record, SECRET), random.Random(1)
    while not game.is_over:
        before, twins = (
            view(game),
            [game.copy(SECRET), copy.deepcopy(game), pickle.loads(pickle.dumps(game))],
        )
        for twin in twins:
            play_at_random(twin, random.Random(2), steps=6)
        assert view(game) == before
        assert view(twins[0]) == view(twins[1]) == view(twins[2])
        assert view(twins[0]) == view(module.Game(twins[0].match, SECRET))
        play_at_random(game, rng, steps=1)


@pytest.mark.parametrize(("module", "record"), DUELS)
def test_a_copy_with_another_secret_draws_other_dice(module, record):
    game = module.Game(record, SECRET)
    games = [game, game.copy(SECRET), game.copy("another"), module.Game(record, "another")]
    for each in games:
        play_at_random(each, random.Random(1), steps=1)
    assert games[0].table == games[1].table != games[2].table == games[3].table


@pytest.mark.parametrize(("module", "record"), DUELS)
def test_each_copy_draws_dice_of_its_own_and_the_same_on_every_run(module, record):
    def first_tables():
        game = module.Game(record, SECRET)
        games = [game, game.copy(), copy.copy(game), game.copy().copy()]
        for each in games:
            play_at_random(each, random.Random(1), steps=1)
        return [repr(each.table) for each in games]

    assert len(set(first_tables())) == 4
    assert first_tables() == first_tables()


@pytest.mark.parametrize(("module", "record"), DUELS)
def test_a_game_takes_any_secret_and_its_record_follows_it(module, record):
    hosted = module.play_match(match=record, secret=SECRET, timed_out=True, step="*").match
    for match in (hosted, record | {"real_dice": True}):
        for secret in ("another", None):
            game = module.Game(match, secret)
            for each in (game, game.copy(secret)):
                state = module.play_match(match=each.match, secret=secret)
                assert (state.match, bool(state.commitment)) == (each.match, bool(secret))


@pytest.mark.parametrize(("module", "record"), DUELS)
def test_what_a_game_hands_out_is_not_its_own_state(module, record):
    game = module.Game(record, SECRET)
    play_at_random(game, random.Random(1), steps=2)
    before = copy.deepcopy(view(game))
    table = game.table
    dice = table.rolled if module is attrep else table.deal.dice
    for each in (game.actions, game.awaited, game.totals, game.match.players, dice):
        each.clear()
    assert view(game) == before


def test_the_player_may_be_left_out_when_only_one_is_awaited():
    game = sept_jours.Game(DUEL | {"rounds": [{"deal": DEAL}]})
    assert refusal(game, "bid 10").code == "not_a_player"
    game.play("bid 10", "Ana")
    game.play("pass")
    assert (game.phase, game.awaited) == ("move", ["Ana"])


def test_a_deal_that_everyone_passes_does_not_count():
    game = sept_jours.Game(DUEL | {"rounds": [{"deal": DEAL, "passes": ["Ana"]}]})
    game.play("pass")
    assert (game.phase, game.table.status) == ("deal", "passed")


def test_real_dice_are_typed_even_for_a_computer():
    computers = [{"player": "Ana", "level": "easy"}]
    game = attrep.Game(DUELS[0][1] | {"computers": computers})
    assert (game.actions, game.awaited, game.phase) == ([], [], "roll")
    game.play("roll 6 6 6 6 6 6")
    assert (game.totals, game.awaited) == ([36, 0], ["Zoë"])


@pytest.mark.parametrize(
    "sent",
    [
        {"action": 14},
        {"action": b"roll"},
        {"action": "roll" * 2000},
        {"action": "\ud83d"},
        {"action": "roll", "player": ["Ana"]},
    ],
)
@pytest.mark.parametrize(("module", "record"), DUELS)
def test_a_bad_argument_gets_the_error_of_play_match(module, record, sent):
    game = module.Game(record, SECRET)
    with pytest.raises(RequestError) as expected:
        module.play_match(match=record, **sent)
    with pytest.raises(RequestError) as caught:
        game.play(**sent)
    assert (caught.value.code, caught.value.pointer) == (
        expected.value.code,
        expected.value.pointer,
    )
    assert view(game) == view(module.Game(record, SECRET))


@pytest.mark.parametrize(("module", "record"), DUELS)
def test_a_bad_record_or_secret_is_refused_by_name(module, record):
    with pytest.raises(RequestError, match="/match/players/1"):
        module.Game(record | {"players": ["Ana", "Ana"]})
    with pytest.raises(RequestError, match="/secret"):
        module.Game(record, "")
    with pytest.raises(RequestError, match="/secret"):
        module.Game(record, SECRET).copy(secret=7)


def test_an_action_may_come_from_numpy():
    game = attrep.Game(DUELS[0][1], SECRET)
    game.play(np.random.default_rng(1).choice(game.actions))
    assert game.table.player == "Ana"


def test_a_record_with_a_violation_is_over_and_says_why():
    game = attrep.Game(DUELS[0][1] | {"turns": [{"rolls": [{"rolled": [1]}]}]})
    with arbitre.language("en"), pytest.raises(IllegalAction, match="instead of 6") as caught:
        game.play("roll")
    assert game.is_over
    assert pickle.loads(pickle.dumps(caught.value)).violation.code == "wrong_dice_count"
