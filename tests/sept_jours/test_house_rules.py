"""A new rule belongs to the referee alone. Sentences and pictures follow it with no change."""

import pytest

from arbitre import sept_jours
from arbitre.sept_jours._hosting.pictures.codes import picture_code
from arbitre.sept_jours._referee.moves import Table
from arbitre.sept_jours._referee.rounds import RoundInPlay
from tests.samples import DEAL, DEAL_CODE

MATCH = {
    "players": ["Ana", "Zoë", "Léo", "Max"],
    "rounds": [
        {"deal": DEAL, "bids": [{"player": "Ana", "points": 20}], "passes": ["Zoë", "Léo", "Max"]}
    ],
}


@pytest.mark.parametrize(
    ("action", "awards", "told", "reviewed"),
    [
        ("concede", [-20, 0, 0, 0], "and scores -20 points.", "scored -20 points instead of 20."),
        (
            "concede",
            [0, 7, 3, 7],
            "scores nothing. Zoë and Max get 7 points each. Léo gets 3 points.",
            "Zoë and Max received 7 points each. Léo received 3 points.",
        ),
        ("o1+3 o2-4 o3+1 y2+2", [20, 0, 0, 0], "and scores 20 points.", "so Ana scored 20 points."),
    ],
)
def test_sentences_tell_the_awards_that_the_referee_gave(
    monkeypatch, action, awards, told, reviewed
):
    monkeypatch.setattr(RoundInPlay, "awards", lambda _: awards)
    state = sept_jours.play_match(match=MATCH, player="Ana", action=action)
    assert [each.points for each in state.standings] == awards
    assert state.events[-1].text.endswith(told)
    assert sept_jours.review_match(match=state.match).rounds[0].text.endswith(reviewed)


def test_a_picture_code_ignores_a_rule_that_it_does_not_show():
    class HouseRules(sept_jours.SeptJoursRules, frozen=True):
        penalty: bool = True

    deal = sept_jours.play_match(match=MATCH).table.deal
    table = Table(HouseRules(jumping=True), deal)
    table.play([sept_jours.Move("orange1", 3, "clockwise")])
    assert picture_code(deal, table) == f"{DEAL_CODE}-nj-o1c3"
