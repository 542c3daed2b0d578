"""A match of each game against a computer, in Firefox, in WebKit, and as in an old Safari."""

import pytest
from playwright.sync_api import expect

from tests.servers import wait_until
from tests.system.browsers import static_host
from tests.system.playground.drivers import firefox, webkit
from tests.system.playground.player import (
    first_present,
    new_game,
    play_to_the_end,
    press,
    record,
    scores,
    settle,
)
from tests.system.tools import SAME_DICE

# What Safari 15.4 lacks, of the things that a page like this one might use.
AS_SAFARI_15 = """
    for (const name of ["toSorted", "toReversed", "with"]) delete Array.prototype[name];
    for (const name of ["timeout", "any"]) delete AbortSignal[name];
    delete Object.groupBy, delete Promise.withResolvers, delete URL.canParse;
    delete window.CompressionStream, delete window.DecompressionStream;
"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def page(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as page:
        yield page


def test_7_jours_against_the_service(page, home, http):
    play_a_match_and_review_it(page, home, http, "sept-jours")


def test_attrep_on_the_static_site_which_is_then_stored(page, site, tmp_path, http):
    with static_host(tmp_path, site) as url:
        play_a_match_and_review_it(page, url, http, "attrep")  # Its advice needs numpy.
        wait_until(lambda: first_present(page, "#stored"))


def play_a_match_and_review_it(page, url, http, game):
    page.goto(url)
    settle(page)
    page.evaluate(f"(() => {SAME_DICE})()")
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


@pytest.mark.parametrize("game", ["sept-jours", "attrep"])
def test_safari_15_has_what_a_match_needs(visit, game):
    page = visit(script=AS_SAFARI_15)
    press(page, f"tab-{game}")
    new_game(page, ["Ana", ("Robo", "easy")], 1)
    play_to_the_end(page)
    press(page, "open-review")
    expect(page.locator("#review")).to_be_visible()


def test_an_older_browser_is_told_what_it_needs(browser, home):
    with browser.new_page() as page:
        page.add_init_script("delete window.HTMLDialogElement")
        page.goto(home)
        assert page.inner_text("body").startswith("This browser is too old. The games need Safari")
