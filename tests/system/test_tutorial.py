"""The tutorial's page, put together as its reader would, plays both games in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.manual import DEFAULT_URL, PAGES, with_fixed_dice

TUTORIAL = with_fixed_dice(PAGES["docs/tutorial.md"])
(HTML,) = re.findall(r"```html\n(.*?)```", TUTORIAL, re.DOTALL)
FIRST_SCRIPT, TYPING = re.findall(r"```js\n(.*?)```", TUTORIAL, re.DOTALL)


@pytest.fixture
def open_tab(browser, arbitre_url, tmp_path):
    def open_with(script):
        (tmp_path / "index.html").write_text(HTML, "utf-8")
        (tmp_path / "game.js").write_text(script.replace(DEFAULT_URL, arbitre_url), "utf-8")
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((tmp_path / "index.html").as_uri())
        return page

    errors = []
    with browser.new_context() as context:
        yield open_with
    assert errors == []


def press(page, label=""):
    button = page.locator("#buttons button", has_text=label).first.element_handle()
    button.click()
    button.wait_for_element_state("hidden")  # The answer replaces every button.


def start(page, game):
    for label in (game, "Add a computer", "Start"):
        press(page, label)


@pytest.mark.parametrize("game", ["Attrep", "7 jours"])
def test_the_first_script_plays_a_match_and_survives_a_reload(open_tab, game):
    page = open_tab(FIRST_SCRIPT)
    start(page, game)
    press(page)
    picture = page.get_attribute("#picture", "src")
    page.reload()
    expect(page.locator("#picture")).to_have_attribute("src", picture)
    while "The match is over" not in page.text_content("#prompt"):
        press(page, "Pass" if "pass" in page.text_content("#prompt") else "")
    page.wait_for_function("document.images[0].naturalWidth === 600")


def test_an_older_tab_loses_no_play(open_tab):
    older = open_tab(FIRST_SCRIPT)
    start(older, "Attrep")
    newer = open_tab(FIRST_SCRIPT)
    press(newer)
    older.wait_for_function(
        "room => localStorage.room === room", arg=newer.evaluate("localStorage.room")
    )
    press(older)
    expect(older.locator("#reply")).to_contain_text("moved on")
    assert older.get_attribute("#picture", "src") == newer.get_attribute("#picture", "src")


def test_the_addition_takes_typing(open_tab):
    page = open_tab(FIRST_SCRIPT + TYPING)
    start(page, "Attrep")
    for text, place, shown in [
        ("stop", "#reply", "cannot do that"),
        ("any hint?", "#reply", "chance"),
        ("roll please", "#news", "Ana rolls"),
    ]:
        page.fill("#typed", text)
        page.press("#typed", "Enter")
        expect(page.locator(place)).to_contain_text(shown)
