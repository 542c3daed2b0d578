"""These need nothing but time: jumping breaks the symmetry of the dice."""

import pytest

from tests.figures.census import best_scores, mean, unplayable_if_blocked


@pytest.mark.parametrize(
    ("doubling", "expected", "maximum"),
    [("none", 20.617598, 22), ("yellow", 27.136844, 32), ("total", 35.983753, 40)],
)
def test_best_score_over_all_deals_with_jumping(doubling, expected, maximum):
    scores = best_scores({"doubling": doubling, "jumping": True})
    assert (round(mean(scores), 6), max(scores)) == (expected, maximum)


def test_most_deals_would_be_unplayable_if_the_other_color_blocked_the_way():
    assert round(unplayable_if_blocked(), 3) == 0.672
