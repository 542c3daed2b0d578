"""What `/matches/verify` tells the players."""

import pytest

import arbitre
from arbitre import attrep, sept_jours
from tests.matches import SECRET, busy_match

LOBBY = {"players": ["1", "2"], "salt": "luck", "seats": [{"player": "2", "label": "Zoë"}]}
AGREED = {"secret": SECRET, "salt": "luck", "players": ["1", "2"]}


def dealt():
    return sept_jours.play_match(match=LOBBY, secret=SECRET, player="1", action="deal")


def test_the_text_says_what_was_checked_and_what_was_not():
    state = dealt()
    whole = sept_jours.verify_match(match=state.match, commitment=state.commitment, **AGREED)
    assert whole.text == (
        "All the dice in the record are the ones that the secret draws."
        " Checked: the commitment, the salt, the players and the dice."
        " This check does not judge the players’ decisions."
    )
    bare = sept_jours.verify_match(match=state.match, secret=SECRET).text
    assert (
        "Checked: the dice. Not checked: the commitment, the salt and the players. A host" in bare
    )
    stopped = sept_jours.verify_match(match=state.match, **AGREED | {"salt": "Luck"}).text
    assert stopped.startswith("The record’s salt is not the agreed one.")
    assert "Not checked: the commitment, the players and the dice." in stopped


def test_the_text_names_what_the_dice_cannot_vouch_for():
    state = sept_jours.play_match(match=dealt().match, secret=SECRET, timed_out=True)
    state = sept_jours.join_match(match=state.match, secret=SECRET, player="3", label="Léo")
    state = sept_jours.leave_match(match=state.match, secret=SECRET, player="2")
    verification = sept_jours.verify_match(match=state.match, **AGREED)
    assert verification.fair
    assert (
        "what you saw: everyone passed on 1 deal in round 1; Zoë left without playing;"
        " Léo joined, to play from round 1."
    ) in verification.text


def test_the_text_warns_of_a_missing_salt_and_of_a_broken_rule():
    rules = {"version": 2}
    five = attrep.draw_roll(rules=rules, seed=f"{SECRET}:0:0", dice_to_roll=5).rolled
    match = {"rules": rules, "players": ["Ana"], "turns": [{"rolls": [{"rolled": five}]}]}
    text = attrep.verify_match(match=match, secret=SECRET).text
    assert "The match has no salt" in text
    assert "The record also breaks a rule" in text


@pytest.mark.parametrize(("game", "rules"), [(attrep, {"version": 2}), (sept_jours, None)])
def test_a_match_whose_seats_changed_is_fair_only_with_drawn_dice(game, rules):
    for seed in range(6):
        secret, calls = busy_match(game, rules, seed)
        first = next((after for *_, after in calls if after.table), None)
        if first:
            match = calls[-1][-1].match
            with arbitre.language("fr"):
                verdict = game.verify_match(match=match, secret=SECRET, players=first.match.players)
            assert verdict.fair == bool(secret)
            leavers = [seat for seat in match.seats if seat.last_round is not None]
            assert verdict.text.count("a quitté la partie") == len(leavers)
