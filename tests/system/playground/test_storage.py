"""No other tab or fault of storage loses a game."""

import json

import pytest
from playwright.sync_api import expect

from tests.servers import wait_until
from tests.system.playground.player import (
    ASLEEP,
    FIRST_MOVE,
    PHONE,
    PREFIX,
    another_tab,
    cut_off,
    fill_in,
    out_of_view,
    press,
    record,
    reload,
    scores,
    sept_jours,
    storage_with,
    stored_text,
)

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def fill_storage(page):
    page.evaluate(
        """() => {
            for (let size = 2 ** 23; size >= 1; size /= 2) {
                const key = `filler${localStorage.length}`;
                try { localStorage.setItem(key, "x".repeat(size)); } catch {}
            }
        }"""
    )


def test_another_tabs_play_shows_at_once(visit, home):
    first = visit(stored=sept_jours())
    second = another_tab(first, home)
    press(second, *FIRST_MOVE)
    expect(first.locator("#steps li")).to_have_count(1)


@pytest.mark.parametrize("missed", ["before its call", "during its call"])
def test_a_tab_that_missed_a_play_catches_up_first(visit, home, missed):
    first, held = visit(stored=sept_jours(), script=ASLEEP), []
    second = another_tab(first, home)
    if missed == "during its call":
        first.route("**/matches/play", lambda route: held.append(route), times=1)
        first.click("#concede")
        wait_until(lambda: first.title() and held)
        press(second, *FIRST_MOVE)
        held[0].continue_()
    else:
        press(second, *FIRST_MOVE)
        first.click("#concede")
    expect(first.locator("#notice")).to_contain_text("went on in another tab")
    expect(first.locator("#steps li")).to_have_count(1)
    assert not record(first, "sept-jours")["rounds"][0]["concede"]


def test_a_new_game_warns_of_a_match_that_began_in_another_tab(visit, home):
    first = visit(stored=sept_jours())
    fill_in(first, ["Léo", "Zoë"])
    press(another_tab(first, home), *FIRST_MOVE)
    press(first, "start")
    expect(first.locator("#warning")).to_contain_text("another tab")
    expect(first.locator("#start")).to_have_text("Erase it and start")
    assert record(first, "sept-jours")["players"] == ["Ana"]
    press(first, "start")
    assert record(first, "sept-jours")["players"] == ["Léo", "Zoë"]


def test_without_storage_the_page_says_so_and_plays_on(visit):
    forbid = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } });"
    page = visit(script=forbid, failed_calls=True)
    press(page, "concede", "daily", "back")
    expect(page.locator("#unsaved")).to_contain_text("not saved")
    cut_off(page)
    press(page, "next")
    expect(page.locator("#notice")).to_have_text("The referee cannot be reached.Try again")


def test_full_storage_keeps_the_record_if_it_can_and_else_the_last_save(visit):
    page = visit(stored=sept_jours())
    press(page, *FIRST_MOVE)
    fill_storage(page)
    press(page, "orange3", "die-1", "clockwise-0")
    expect(page.locator("#notice")).to_contain_text("saved, but not its log")
    reload(page)
    expect(page.locator("#steps li")).to_have_count(2)

    fill_storage(page)
    press(page, "concede", "next")
    expect(page.locator("#unsaved")).to_contain_text("not saved")
    assert len(record(page, "sept-jours")["rounds"][0]["moves"]) == 2
    page.evaluate("for (const key in localStorage) key[0] == 'f' && localStorage.removeItem(key)")
    press(page, "concede")
    expect(page.locator("#unsaved")).to_be_empty()
    assert len(record(page, "sept-jours")["rounds"]) == 2


@pytest.mark.parametrize("text", ["{", "null", '{"match": 1}', '{"format": 2, "match": {}}'])
def test_an_unreadable_save_is_set_aside(visit, text):
    page = visit(stored={PREFIX + "sept-jours": text}, failed_calls=True)
    expect(page.locator("#notice")).to_contain_text("cannot read your saved game")
    assert stored_text(page, "sept-jours") == text
    press(page, "concede")
    reload(page)
    expect(page.locator("#unreadable-0")).to_have_text(text)
    assert json.loads(stored_text(page, "sept-jours.unreadable")) == [text]


@pytest.mark.parametrize("rolled", [[9] * 6, [1]], ids=["an error", "a violation"])
def test_a_save_that_is_refused_in_part_goes_on_from_before(visit, http, rolled):
    turns = [{"rolls": [{"rolled": [1] * 6}]}]
    match = {"rules": {"version": 2}, "players": ["Ana", "Zoë"], "turns": turns}
    request = {"match": match, "secret": "s", "player": "Ana", "action": "stop"}
    match = http.post("/v1/attrep/matches/play", json=request).json()["match"]
    match["turns"].append({"rolls": [{"rolled": rolled}]})
    stored = storage_with("attrep", match)
    page = visit(stored=stored, failed_calls=True)
    expect(page.locator("#notice")).to_contain_text("cannot read the end")
    assert scores(page) == [36, 0]
    press(page, "roll")
    assert json.loads(stored_text(page, "attrep.unreadable")) == [stored[PREFIX + "attrep"]]


def test_the_warning_stays_in_view_in_either_game_and_before_closing(visit):
    page = visit(stored=sept_jours(), **PHONE)
    press(page, "tab-attrep", "tab-sept-jours")
    page.evaluate(f"() => {{ {FULL} }}")
    press(page, "concede", "tab-attrep")
    page.evaluate("scrollTo(0, 9999)")
    expect(page.locator("#unsaved")).to_contain_text("not saved")
    assert out_of_view(page, "#unsaved") == []
    with page.expect_event("dialog") as question:
        page.close(run_before_unload=True)
    assert question.value.type == "beforeunload"
    question.value.accept()


@pytest.mark.parametrize(("choice", "rounds"), [("keep-own", 3), ("take-saved", 1)])
def test_unsaved_plays_wait_for_a_choice_when_another_tab_saves(visit, home, choice, rounds):
    first = visit(stored=sept_jours())
    first.evaluate(f"() => {{ window.setItem = Storage.prototype.setItem; {FULL} }}")
    press(first, "concede", "next")
    press(another_tab(first, home), *FIRST_MOVE)
    expect(first.locator("#unsaved")).to_contain_text("Another tab has saved")
    first.evaluate("() => { Storage.prototype.setItem = setItem }")
    press(first, "concede", "next")
    assert len(record(first, "sept-jours")["rounds"]) == 1
    press(first, choice)
    expect(first.locator("#unsaved")).to_be_empty()
    expect(first.locator("#score h2")).to_have_text(f"Round {rounds}")
    assert len(record(first, "sept-jours")["rounds"]) == rounds
