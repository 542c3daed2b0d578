"""The tutorial's page, put together as its reader would, plays both games in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.samples import ROOT
from tests.system.tools import SAME_DICE

TUTORIAL = (ROOT / "docs/tutorial.md").read_text("utf-8")
(HTML,) = re.findall(r"```html\n(.*?)```", TUTORIAL, re.DOTALL)
FIRST_SCRIPT, *ADDITIONS = re.findall(r"```js\n(.*?)```", TUTORIAL, re.DOTALL)
WHOLE_SCRIPT = "".join([FIRST_SCRIPT, *ADDITIONS])


@pytest.fixture
def open_page(browser, arbitre_url, tmp_path):
    def open_with(script):
        (tmp_path / "index.html").write_text(HTML, "utf-8")
        script = script.replace("http://127.0.0.1:8000", arbitre_url)
        (tmp_path / "game.js").write_text(script, "utf-8")
        page.goto((tmp_path / "index.html").as_uri())
        return page

    errors = []
    with browser.new_context() as context:
        context.add_init_script(SAME_DICE)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield open_with
    assert errors == []


def play_to_the_end(page):
    page.wait_for_selector("#buttons button")
    while button := page.query_selector("#buttons button"):
        button.click()
        button.wait_for_element_state("hidden")  # The answer replaces every button.
    expect(page.locator("#prompt")).to_have_text("The match is over.")
    page.wait_for_function("document.images[0].naturalWidth === 600")


def test_the_first_script_plays_attrep_and_survives_a_reload(open_page):
    page = open_page(FIRST_SCRIPT)
    page.click("#buttons button")
    expect(page.locator("#events")).to_contain_text("Ana rolls")
    picture = page.get_attribute("#picture", "src")
    page.reload()
    expect(page.locator("#picture")).to_have_attribute("src", picture)
    play_to_the_end(page)


def test_the_additions_take_typing_and_give_a_hint_and_a_new_match(open_page, http):
    page = open_page(WHOLE_SCRIPT)
    page.wait_for_selector("#buttons button")
    for text, place, shown in [("stop", "#message", "roll"), ("roll please", "#events", "rolls")]:
        page.fill("#typed", text)
        page.press("#typed", "Enter")
        expect(page.locator(place)).to_contain_text(shown)
    page.click("#hint")
    advice = http.post("/v1/attrep/matches/advise", json={"match": page.evaluate("game.match")})
    expect(page.locator("#message")).to_have_text(advice.json()["text"])
    page.click("#restart")
    expect(page.locator("#picture")).to_be_hidden()


def test_two_changes_make_it_play_sept_jours(open_page):
    script = WHOLE_SCRIPT.replace("attrep", "sept-jours").replace("rules: { version: 2 },", "")
    page = open_page(script)
    expect(page.locator("#buttons")).to_have_text("Deal")
    play_to_the_end(page)
