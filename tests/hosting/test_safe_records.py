"""A host's slip with the secret, the step or the players is refused, and never changes a score."""

import pytest
from msgspec.structs import replace

from arbitre import Computer, RequestError, Seat, attrep, sept_jours
from tests.matches import SECRET, states_of

DUEL = {"players": ["Ana", "Zoë"], "round_limit": 3}
pytestmark = pytest.mark.parametrize(
    ("game", "lobby"), [(attrep, DUEL | {"rules": {"version": 2}}), (sept_jours, DUEL)]
)


def under_way(game, lobby):
    return next(state for state in states_of(game, lobby, seed=1) if state.rounds_played).match


@pytest.mark.parametrize("players", [["Ana", "Zoë", "Léo"], ["Ana"], ["Zoë", "Ana"], ["Ana", "Zo"]])
def test_changing_the_players_by_hand_is_refused_everywhere(game, lobby, players):
    match = replace(under_way(game, lobby), players=players)
    for operation in (game.play_match, game.score_match, game.review_match, game.Game):
        with pytest.raises(RequestError, match="/matches/join or /matches/leave") as caught:
            operation(match=match)
        assert caught.value.code == "bad_seats"


def test_the_rest_of_the_setup_may_change(game, lobby):
    changes = {"seats": [Seat("Ana", "Anna")], "computers": [Computer("Zoë", "easy")]}
    match = replace(under_way(game, lobby), round_limit=9, **changes)
    assert game.play_match(match=match, secret=SECRET).violation is None


def test_a_lobby_may_change_its_players_even_if_it_was_a_match(game, lobby):
    emptied = {"turns" if game is attrep else "rounds": []}
    match = replace(under_way(game, lobby), players=["Léo", "Ana"], **emptied)
    state = game.play_match(match=match, secret=SECRET, timed_out=True, step="*")
    assert [each.player for each in state.match.lineup] == ["Léo", "Ana"]


def test_a_read_without_the_secret_shows_what_the_host_sees(game, lobby):
    for state in states_of(game, lobby, seed=2):
        assert game.play_match(match=state.match) == replace(state, events=[])


def test_an_old_timer_is_stale_in_the_rematch(game, lobby):
    old, new = (game.play_match(match=lobby, secret=secret) for secret in ("old", "new"))
    for match in (new.match, lobby):
        late = game.play_match(match=match, secret="new", timed_out=True, step=old.step)
        assert late.violation.code == "stale"


def test_a_step_of_the_lobby_serves_for_the_first_call_with_the_secret(game, lobby):
    step = game.play_match(match=lobby).step
    assert game.play_match(match=lobby, secret=SECRET, timed_out=True, step=step).violation is None


def test_each_wrong_secret_has_its_own_cause_and_none_is_quoted(game, lobby):
    match = under_way(game, lobby)
    for record, secret, cause in [
        (match, f"{SECRET}\n", "is not the secret that this match began with"),
        (match, None, "is missing"),
        (lobby | {"real_dice": True}, SECRET, "real dice"),
    ]:
        with pytest.raises(RequestError, match=cause) as caught:
            game.play_match(match=record, secret=secret, action="hello")
        assert SECRET not in str(caught.value)


@pytest.mark.parametrize("has_dice", [False, True])
def test_only_the_call_that_sets_time_up_tells_the_end(game, lobby, has_dice):
    match = under_way(game, lobby) if has_dice else game.play_match(match=lobby).match
    ended = game.play_match(match=replace(match, time_up=True), secret=SECRET)
    assert [(each.kind, each.players) for each in ended.events] == [("match_ended", ended.winners)]
    assert game.play_match(match=ended.match, secret=SECRET) == replace(ended, events=[])
