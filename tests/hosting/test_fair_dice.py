"""What `/matches/verify` tells the players."""

import pytest

import arbitre
from arbitre import attrep, sept_jours
from tests.matches import SECRET, agreed_terms, busy_match

LOBBY = {"players": ["1", "2"], "salt": "luck", "seats": [{"player": "2", "label": "Zoë"}]}
AGREED = agreed_terms(["1", "2"], "luck")


def dealt():
    return sept_jours.play_match(match=LOBBY, secret=SECRET, player="1", action="deal").match


def test_the_text_says_what_holds_or_else_what_is_wrong():
    assert sept_jours.verify_match(match=dealt(), **AGREED).text == (
        "The commitment, the salt and the players are the agreed ones."
        " All the dice in the record are the ones that the secret draws."
        " This check does not judge the players’ decisions."
    )
    stopped = sept_jours.verify_match(match=dealt(), **AGREED | {"salt": "Luck"}).text
    assert stopped.startswith("The record’s salt is not the agreed one.")


def test_the_text_names_what_the_dice_cannot_vouch_for():
    state = sept_jours.play_match(match=dealt(), secret=SECRET, timed_out=True, step="*")
    state = sept_jours.join_match(match=state.match, secret=SECRET, player="3", label="Léo")
    state = sept_jours.leave_match(match=state.match, secret=SECRET, player="2")
    verification = sept_jours.verify_match(match=state.match, **AGREED)
    assert verification.fair
    assert (
        "what you saw: everyone passed on 1 deal in round 1; Zoë left without playing;"
        " Léo joined, to play from round 1."
    ) in verification.text


def test_the_text_warns_of_a_missing_salt():
    verification = sept_jours.verify_match(match={"players": ["Ana"]}, **agreed_terms(["Ana"]))
    assert "The match has no salt" in verification.text


def test_the_right_dice_are_not_fair_if_too_few_were_rolled():
    rules = {"version": 2}
    two = attrep.draw_roll(rules=rules, seed=f"{SECRET}:0:0", dice_to_roll=2).rolled
    match = {"rules": rules, "players": ["Ana"], "turns": [{"rolls": [{"rolled": two}]}]}
    verification = attrep.verify_match(match=match, **agreed_terms(["Ana"]))
    assert (verification.fair, verification.pointer) == (False, "/match/turns/0/rolls/0/rolled")
    assert "breaks a rule of the game. That is the wrong number of dice" in verification.text


def test_the_right_deal_is_not_fair_with_an_illegal_move():
    move = {"pawn": "yellow1", "die": 1, "direction": "clockwise", "jumps": 1}
    rounds = [{"deal": sept_jours.draw_deal(seed=f"{SECRET}:0"), "moves": [move]}]
    match = {"players": ["Ana"], "rounds": rounds}
    verification = sept_jours.verify_match(match=match, **agreed_terms(["Ana"]))
    assert (verification.fair, verification.pointer) == (False, "/match/rounds/0/moves/0")


@pytest.mark.parametrize(("game", "rules"), [(attrep, {"version": 2}), (sept_jours, None)])
def test_a_match_whose_seats_changed_is_fair_only_with_drawn_dice(game, rules):
    for seed in range(6):
        secret, calls = busy_match(game, rules, seed)
        first = next((after for *_, after in calls if after.table), None)
        if first:
            match = calls[-1][-1].match
            terms = agreed_terms(first.match.players, match.salt)
            with arbitre.language("fr"):
                verdict = game.verify_match(match=match, **terms)
            assert verdict.fair == bool(secret)
            leavers = [seat for seat in match.seats if seat.last_round is not None]
            assert not secret or verdict.text.count("a quitté la partie") == len(leavers)
