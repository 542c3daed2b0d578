"""What advice and reviews tell a player, word for word."""

import pytest

import arbitre
from arbitre import sept_jours
from tests.samples import DEAL, PLAN

WEAK_PLAN = [*PLAN[:3], PLAN[3] | {"direction": "counterclockwise"}]  # 6 + 6 + 6 + 0
STUCK = {
    "deal": {
        "ring": [2, 0, 0, 0, 4, 6, 0],
        "pawns": {"orange1": 3, "orange2": 3, "orange3": 1, "yellow1": 6, "yellow2": 6},
        "dice": [6, 6, 4, 3],
    },
    "moves": [
        {"pawn": "yellow1", "die": 6, "direction": "counterclockwise"},
        {"pawn": "orange3", "die": 6, "direction": "counterclockwise"},
    ],
}


def auction(bid, **round_):
    """Players have ids, so a sentence that forgets a label fails."""
    bids = [] if bid is None else [{"player": "1", "points": bid}]
    seats = [{"player": "1", "label": "Ana"}, {"player": "2", "label": "Zoë"}]
    return {
        "players": ["1", "2"],
        "seats": seats,
        "rounds": [{"deal": DEAL, "bids": bids} | round_],
    }


def test_a_review_says_what_a_slip_cost_and_who_gained():
    review = sept_jours.review_match(match=auction(20, moves=WEAK_PLAN))
    price = "Ana scored nothing, as a total of 18 does not reach 20. Zoë received 20 points."
    assert review.mistakes[0].text == (
        "In round 1, after o1+3, o2-4 and o3+1, the position was"
        " A · B=4 · C · D=6 (o1 o2 o3) · E (y1) · F=2 · G (y2), with 2 left to play."
        " Ana moved Yellow 2 from G to E with a 2, which lowered the best total from 22 to 18."
        " A total of 22 was possible by moving Yellow 2 from G to B with a 2."
        f" This mistake put the bid of 20 out of reach. {price}"
    )
    assert review.rounds[0].text == (
        "In round 1, Ana won the auction with 20, though the deal allowed 22."
        f" The plan made 18. {price}"
    )
    assert review.text.splitlines() == [
        "Ana scored 0 points. Ana failed 1 bid, worth 20 points. That gave"
        " the others 20 points in all. Ana made 1 mistake in moving the pawns, and so missed"
        " 4 points of a possible 22. Accuracy: 81.8%.",
        "Zoë scored 20 points, all from others’ failed bids. Zoë did not play a plan.",
    ]


def test_perfect_moves_do_not_hide_a_bid_that_was_too_high():
    review = sept_jours.review_match(match=auction(24, moves=PLAN))
    assert review.rounds[0].text.startswith("In round 1, Ana bid 24, but the deal allowed only 22.")
    assert "gave the others 24 points in all. 1 bid was higher than its deal" in review.text


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Ana did not finish the plan"), ("fr", "Ana n’a pas fini son")]
)
def test_an_unfinished_plan_is_not_called_giving_up(language, words):
    unfinished = sept_jours.play_match(
        match=auction(8, moves=PLAN[:1]), player="1", action="concede"
    )
    with arbitre.language(language):
        assert words in sept_jours.review_match(match=unfinished.match).mistakes[0].text


def test_french_writes_a_yellow_pawn_with_a_j():
    with arbitre.language("fr"):
        text = sept_jours.review_match(match=auction(8, **STUCK)).mistakes[-1].text
    assert "après j1-6, la position était A=2 (j1)" in text
    assert "ne permettait plus de finir le plan" in text


@pytest.mark.parametrize(
    ("match", "words"),
    [
        ({"players": ["Ana"]}, "Deal the next round."),
        (auction(20), "Bid 22. That is the best total that this deal allows"),
        (auction(22), "Pass. The top bid is 22 and this deal allows 22 at most"),
        (auction(22, moves=PLAN[:3]), "Move Yellow 2 from G to B with a 2. That leads to a total"),
        (auction(22, moves=PLAN[:3]), "enough for the bid of 22."),
        (auction(24, moves=PLAN[:3]), "the bid of 24 is out of reach."),
        (auction(22, moves=PLAN) | {"round_limit": 1}, "No more can be played"),
    ],
)
def test_advice_in_7_jours_gives_its_reason(match, words):
    assert words in sept_jours.advise_match(match=match).text


def test_advice_says_when_every_move_is_a_dead_end():
    state = sept_jours.play_match(match={"players": ["Ana"]}, action="deal 6004200-22611-2624")
    state = sept_jours.play_match(match=state.match, action="o2+4 o1-6")
    assert "Every move leads to a dead end" in sept_jours.advise_match(match=state.match).text
