"""What advice and reviews tell a player, word for word."""

import pytest

from arbitre import attrep
from arbitre.attrep._hosting.coaching.explanations import chance_in_words


def duel(*rolls, **fields):
    """Ana has scored 25, and these are Zoë's rolls."""
    turns = [{"rolls": [{"rolled": [5, 5, 5, 5, 5, 1], "then": "stop"}]}, {"rolls": list(rolls)}]
    seats = [{"player": "2", "label": "Zoë"}]
    record = {"rules": {"version": 2}, "players": ["Ana", "2"], "seats": seats, "turns": turns}
    return record | fields


FOUR_TWOS = {"rolled": [2, 2, 2, 2, 1, 3]}


@pytest.mark.parametrize(
    ("match", "text"),
    [
        (
            duel(),
            "Roll 6 dice, as there is nothing to choose yet."
            " With best play, this turn makes 8.62 points on average.",
        ),
        (
            duel(FOUR_TWOS),
            "It is best to stop at 16 points."
            " If you keep a 1 and four 2s, and roll 1 die, the turn makes only",
        ),
        (
            duel(FOUR_TWOS, round_limit=1),
            "It is best to keep four 2s, and roll 2 dice. Your chance to win the match is then",
        ),
        (
            duel(FOUR_TWOS, round_limit=1, players=["Ana", "2", "Léo"]),
            "You can no longer catch the leader if you stop at 16 points.",
        ),
        (
            duel({"rolled": [3, 3, 2, 5, 6, 1]}),
            "You can eliminate a 1 and a 2. It makes little or no difference if you eliminate",
        ),
        (
            duel(FOUR_TWOS | {"keep": FOUR_TWOS["rolled"]}),
            "Every die is kept, so you can only stop at 16 points.",
        ),
    ],
)
def test_advice_in_attrep_gives_its_reason(match, text):
    assert text in attrep.advise_match(match=match).text


def test_a_mistake_in_attrep_gives_the_dice_that_were_held():
    first = {"rolled": [5, 5, 5, 1, 1, 3], "keep": [1, 5, 5, 5], "then": "roll"}
    match = duel(first, {"rolled": [6, 4], "then": "stop"})
    assert attrep.review_match(match=match).mistakes[-1].text == (
        "In round 1, Zoë had kept 1, 5, 5, 5 and rolled 6, 4. Losing a 1 left 4, 5, 5, 5, 6."
        " Zoë stopped at 9 points. It was better to keep a 4, and roll 1 die:"
        " the turn would have made 9.44 points on average."
    )


def test_a_mistake_that_only_loses_chances_claims_no_points():
    review = attrep.review_match(match=duel(FOUR_TWOS | {"then": "stop"}, round_limit=1))
    (mistake,) = review.mistakes
    assert mistake.text.endswith(f"would have been {mistake.chance_lost:.1%} instead of 0.0%.")
    assert "Zoë made 1 mistake, at almost no cost in points." in review.text


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "0.0%"), (1e-6, "under 0.1%"), (1 - 1e-6, "over 99.9%"), (1, "100.0%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, words):
    assert chance_in_words(chance) == words
