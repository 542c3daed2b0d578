"""The playground's saves and links of 1.2 open. The playground's own tests have those before.

stored/1.2-playground.json was made by playing that release's page. It has the browser's storage,
and the scores that each game and link showed.
"""

import json
from pathlib import Path

import pytest

from arbitre._conformance.cases import differences
from tests.system.playground.player import (
    PREFIX,
    play_to_the_end,
    press,
    scores,
    settle,
    stored_text,
)

RELEASED = json.loads((Path(__file__).parent / "stored/1.2-playground.json").read_bytes())


@pytest.fixture
def page(browser, arbitre_url):
    items = [
        {"name": key, "value": json.dumps(value)} for key, value in RELEASED["storage"].items()
    ]
    state = {"origins": [{"origin": arbitre_url, "localStorage": items}]}
    with browser.new_page(base_url=arbitre_url, storage_state=state) as page:
        yield page
        assert page.page_errors() == []


@pytest.mark.parametrize("shown", RELEASED["shown"], ids=lambda shown: shown["key"])
def test_a_save_opens_whole(page, shown):
    page.goto(f"/{shown['link']}")
    settle(page)
    if not shown["link"]:
        press(page, f"tab-{shown['key']}")
    assert scores(page) == shown["scores"]
    assert page.inner_text("#notice") == ""
    old, new = RELEASED["storage"][PREFIX + shown["key"]], stored_text(page, shown["key"])
    kept = {key: old[key] for key in ("match", "secret")}
    assert list(differences(kept, json.loads(new))) == []


@pytest.mark.parametrize("game", ["sept-jours", "attrep"])
def test_a_save_plays_on_to_its_end(page, game):
    page.goto("/")
    settle(page)
    press(page, f"tab-{game}", "language")
    play_to_the_end(page)
    assert page.inner_text("#notice") == ""
    assert page.locator("#log [lang=en]").count() == 0


def test_a_link_to_a_match_opens_its_replay(page):
    page.goto(f"/{RELEASED['replay']['link']}")
    settle(page)
    press(page, "open-review")
    assert scores(page) == RELEASED["replay"]["scores"]
