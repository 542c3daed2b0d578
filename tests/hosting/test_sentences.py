"""Read alone, the events tell the whole story, in either language."""

import re

import pytest

import arbitre
from arbitre import attrep, sept_jours
from tests.contract import known_values
from tests.matches import SECRET, TABLES, random_matches
from tests.samples import DEAL


def story(game, record, *actions, language="en"):
    """All that the actions report. One that starts with a name and a colon is that player's."""
    lines = []
    with arbitre.language(language):
        for each in actions:
            player, _, action = each.rpartition(": ")
            state = game.play_match(match=record, player=player or None, action=action)
            record = state.match
            lines += (
                [state.violation.message] if state.violation else [e.text for e in state.events]
            )
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in lines]


SOLO = {"rules": {"version": 2}, "players": ["Ana"], "round_limit": 1}
TURN = ["roll 5 5 5 1 1 3", "keep 1 5 5 5", "roll 6 4", "keep 4", "roll 5"]


def test_a_turn_of_attrep_in_english():
    assert story(attrep, SOLO, *TURN) == [
        "Ana rolls 5, 5, 5, 1, 1, 3.",
        "Ana keeps a 1 and three 5s, and goes on with 2 dice.",
        "Ana rolls 6, 4. Already kept: 1, 5, 5, 5.",
        "Dice that add up to 7 clash: 1 with 6.",
        "Ana loses a 1, because kept dice go first.",
        "Ana keeps a 4, and goes on with 1 die.",
        "Ana rolls 5. Already kept: 4, 5, 5, 5.",
        "Nothing clashed, so the last die must be kept and the turn ends."
        " Ana scores 16 points for four 5s. Total: 16.",
        "The match is over: Ana scored 16 points in 1 round.",
    ]


def test_a_turn_of_attrep_in_french():
    record = SOLO | {"rules": {"version": 1}}
    assert story(attrep, record, "lance b2 r2 b2 r2 b4 r4", language="fr")[2:] == [
        "Ana perd deux 2 bleus, un 4 bleu, deux 2 rouges et un 4 rouge.",
        "Il ne reste aucun dé à lancer : le tour se termine."
        " Ana marque 0 point, faute de dés identiques. Total : 0.",
        "La partie est terminée : Ana a marqué 0 point en 1 manche.",
    ]


def test_a_loss_says_which_of_its_dice_had_been_kept():
    actions = ["roll 5 5 5 1 1 3", "keep 1 1", "roll 6 6 3 4", "eliminate 1 1 4"]
    assert story(attrep, SOLO, *actions, language="fr")[-1] == (
        "Ana perd deux 1 et un 4. Les dés gardés partent en premier : ici, deux 1."
    )


@pytest.mark.parametrize(("language", "initial"), [("en", "y"), ("fr", "j")])
def test_a_yellow_pawn_has_the_initial_of_the_language_but_one_action(language, initial):
    record = {"players": ["Ana"], "rounds": [{"deal": DEAL}]}
    with arbitre.language(language):
        ambiguous = sept_jours.play_match(match=record, action="y1 > B").violation.message
        state = sept_jours.play_match(match=record, action="o1+3 o2-4 y2+2")
    assert f"{initial}1+4" in ambiguous
    assert f"B=4 ({initial}2)" in state.table_text
    assert f"o2-4, {initial}2+2" in state.table_text
    assert "y1+1" in [each.action for each in state.actions]


@pytest.mark.parametrize(
    ("language", "ending"),
    [
        ("en", ["Zoë and Léo get 1 point each.", "Zoë and Léo share the win, with 1 point each!"]),
        ("fr", ["Zoë et Léo reçoivent 1 point par personne.", "à égalité avec 1 point !"]),
    ],
)
def test_a_failed_bid_says_what_the_others_get(language, ending):
    record = {"players": ["Ana", "Zoë", "Léo"], "round_limit": 1, "rounds": [{"deal": DEAL}]}
    actions = ["Ana: bid 1", "Zoë: pass", "Léo: pass", "Ana: concede"]
    *_, failure, outcome = story(sept_jours, record, *actions, language=language)
    assert failure.endswith(ending[0])
    assert outcome.endswith(ending[1])


def test_a_name_is_never_taken_for_a_word_or_a_fact():
    assert story(attrep, SOLO | {"players": ["red2 {faces}"]}, TURN[0])[0].startswith(
        "red2 {faces} "
    )


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", [name for name in TABLES if "jump" in name or "attrep" in name])
def test_sentences_are_whole_and_what_they_suggest_is_accepted(name, language):
    game, rules = TABLES[name]
    kinds = known_values("AttrepEventKind" if game is attrep else "SeptJoursEventKind")
    with arbitre.language(language):
        states = [state for match in random_matches(game, rules, 3) for state in match]
    for state in states:
        for each in state.events:
            assert each.kind in kinds
            assert re.fullmatch(r"[^{}\[\]]+[.!]", each.text)
            assert "None" not in each.text
        if state.next and not state.match.computers:
            for typed in re.findall(r"[“«]\s?(.+?)\s?[”»]", state.next.text):
                sent = {"player": state.next.players[0], "action": typed}
                assert game.play_match(match=state.match, secret=SECRET, **sent).violation is None


def test_nobody_is_asked_to_type_what_would_be_refused():
    record = {"players": ["Ana", "Zoë"], "rounds": [{"deal": DEAL}]}
    _, too_high, too_low = story(sept_jours, record, "Ana: 22", "Zoë: 30", "Zoë: 20")
    assert too_high.endswith("Type “pass”.")
    assert too_low.endswith("Type “pass”.")
    robot = {"players": ["Robo"], "computers": [{"player": "Robo", "level": "easy"}]}
    state = sept_jours.play_match(match=robot, secret=SECRET)
    assert state.next.text == "The computer is about to play for Robo."


def test_a_review_names_only_what_differs_and_only_those_who_played():
    turns = [
        {
            "rolls": [
                {"rolled": [5, 5, 5, 5, 5, 2], "eliminate": [2], "keep": [5], "then": "roll"},
                {"rolled": [1, 1, 3, 3], "then": "stop"},
            ]
        }
    ]
    review = attrep.review_match(
        match={"rules": {"version": 2}, "players": ["Ana", "Zoë"], "turns": turns}
    )
    assert "Losing a 2 left 5, 5, 5, 5, 5. Ana kept a 5, and rolled 4" in review.mistakes[0].text
    assert review.mistakes[0].best == ["eliminate 2", "stop"]
    assert review.text.endswith("\nZoë has not finished a turn.")


def test_the_round_above_the_dice_is_the_one_that_they_were_thrown_in():
    turns = [{"rolls": [{"rolled": [5, 5, 5, 5, 5, 1], "then": "stop"}]}]
    state = attrep.play_match(match=SOLO | {"round_limit": 2, "turns": turns})
    assert state.table_text.startswith("Round 1 of 2")
