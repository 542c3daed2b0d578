import pytest

from tests.figures.census import best_scores, distinct_deals, mean


def test_symmetry_leaves_14400_deals_without_jumping():
    assert sum(1 for _ in distinct_deals(jumping=False)) == 14_400


@pytest.mark.parametrize(
    ("doubling", "expected", "maximum"),
    [("none", 17.584532, 22), ("yellow", 24.288550, 32), ("total", 31.048753, 40)],
)
def test_best_score_over_all_deals(doubling, expected, maximum):
    scores = best_scores({"doubling": doubling, "jumping": False})
    assert (scores.total(), round(mean(scores), 6), max(scores)) == (55_520_640, expected, maximum)
