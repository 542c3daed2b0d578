"""A match of each game against a computer, in Firefox and in WebKit."""

import pytest

from tests.system.playground.drivers import firefox, webkit
from tests.system.playground.player import (
    first_present,
    play_to_the_end,
    press,
    record,
    scores,
    settle,
)


@pytest.fixture(scope="module", params=[firefox, webkit])
def page(request, home, tmp_path_factory):
    with request.param(home, tmp_path_factory.mktemp("browser")) as page:
        settle(page)
        yield page


@pytest.mark.parametrize("game", ["sept-jours", "attrep"])
def test_a_match_and_its_review(page, http, game):
    press(page, f"tab-{game}", "new", "add-computer")
    page.evaluate("document.querySelector('[name=length]').value = 1")
    press(page, "start")
    if game == "sept-jours":  # The highest bid, so that the person moves the pawns.
        page.evaluate("(bid.value = 22, bid.dispatchEvent(new Event('input')))")
        press(page, "announce")
    play_to_the_end(page)
    verdict = http.post(f"/v1/{game}/matches/score", json=record(page, game)).json()
    assert verdict["finished"]
    assert scores(page) == [standing["points"] for standing in verdict["standings"]]
    press(page, "open-review")
    assert first_present(page, "#review")
