import pytest

from arbitre.attrep import AttrepRules
from tests.figures.duel import share_of_wins
from tests.figures.levels import GAMES, LEVELS
from tests.samples import variant_name

BOUNDS = {
    "7 jours": [(0.60, 0.76), (0.78, 0.87), (0.89, 0.97), (1, 1)],
    "Attrep": [(0.80, 0.89), (0.91, 0.96), (0.97, 1), (1, 1)],
}


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        pytest.param(game, rules, id=variant_name(rules))
        for game, (_, variants) in GAMES.items()
        for rules in variants
    ],
)
def test_each_level_makes_its_share_of_best_play(game, rules):
    share, _ = GAMES[game]
    for level, (least, most) in zip(LEVELS, BOUNDS[game], strict=True):
        assert least <= share(rules, level, 500) <= most, level


def test_playing_to_win_beats_playing_for_points():
    assert round(share_of_wins(AttrepRules(2), 5), 3) == 0.534
