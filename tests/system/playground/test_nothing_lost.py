"""No link, dialog, outage, other tab or fault of storage loses a game."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.servers import wait_until
from tests.system.playground.player import (
    ASLEEP,
    DEAL,
    PHONE,
    PREFIX,
    SAMPLE_DEAL,
    attrep,
    cut_off,
    fill_in,
    give_up,
    out_of_view,
    press,
    reconnect,
    record,
    reload,
    scores,
    sept_jours,
    settle,
    storage_with,
    stored_text,
)

FIRST_MOVE = ("orange1", "die-0", "clockwise-0")
MOVED = [{"pawn": "orange1", "die": 3, "direction": "clockwise"}]


def fill_storage(page):
    page.evaluate(
        """() => {
            for (let size = 2 ** 23, key = 0; size >= 1; size /= 2) {
                try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch {}
            }
        }"""
    )


@pytest.mark.parametrize("game", ["sept-jours", "attrep"])
def test_a_shared_deal_is_played_on_top_of_the_game(visit, home, game):
    stored = sept_jours(moves=MOVED) if game == "sept-jours" else attrep({"rolled": [1] * 6})
    page = visit(stored=stored)
    before = page.inner_text("main")
    page.goto(f"{home}#deal=0406020-00246-1155&doubling=total&jumping=1")
    expect(page.locator("#score")).to_contain_text("Shared deal")
    settle(page)
    press(page, *FIRST_MOVE)
    reload(page)
    expect(page.locator("#steps li")).to_have_count(1)
    assert record(page, "deal")["rules"] == {"doubling": "total", "jumping": True}
    give_up(page)
    press(page, "start-over")
    expect(page.locator("#steps li")).to_have_count(0)
    press(page, "back")
    assert page.inner_text("main") == before
    assert stored_text(page, game) == stored[PREFIX + game]


def test_a_link_shares_the_deal_and_its_rules(visit, home):
    page = visit()
    fill_in(page, ["Ana"], variant="jumptotal")
    press(page, "start", "share")
    friend = visit(page.inner_text("#link").removeprefix(home))
    for field in ("rules", "rounds"):
        assert record(friend, "deal")[field] == record(page, "sept-jours")[field]


def test_the_puzzle_is_the_same_for_everyone_and_has_a_result_to_share(visit, home, http):
    own = {"rules": {"doubling": "total"}, "players": ["Ana"], "rounds": [{"deal": DEAL}]}
    stored = storage_with("sept-jours", own)
    page = visit(stored=stored, timezone_id="UTC")
    page.clock.set_fixed_time(datetime(2026, 12, 26, 12, tzinfo=UTC))
    press(page, "daily")
    expect(page.locator("#score h2")).to_have_text("Puzzle of Dec 26, 2026 · hard")
    expect(page.locator("#hint")).to_have_count(0)
    request = {"seed": "2026-12-26", "difficulty": "hard"}
    puzzle = http.post("/v1/sept-jours/puzzles/draw", json=request).json()
    assert record(page, "puzzle")["rounds"][0]["deal"] == puzzle["deal"]

    give_up(page)
    press(page, "back", "daily")
    result, link = page.inner_text("#puzzle-result").splitlines()
    assert result.endswith(f"hard · 0 out of {puzzle['best_points']}")
    assert stored_text(page, "sept-jours") == stored[PREFIX + "sept-jours"]
    friend = visit(link.removeprefix(home))
    expect(friend.locator("#score h2")).to_have_text("Puzzle of Dec 26, 2026 · hard")


@pytest.mark.parametrize("link", ["#deal=6666666-00246-3142", "#deal=x", "#puzzle=2026-02-30"])
def test_a_bad_link_leaves_the_game_as_it_is(visit, link):
    page = visit(link, stored=sept_jours(moves=MOVED), failed_calls=True)
    expect(page.locator("#notice")).to_contain_text("not hold a valid deal")
    expect(page.locator("#steps li")).to_have_count(1)


def test_the_way_back_is_in_view_and_only_promises_a_game_that_exists(visit):
    page = visit("#puzzle=2026-12-24", locale="fr-FR", **PHONE)
    expect(page.locator("#way-back")).to_have_text("Commencer une partie")
    press(page, "back", "daily")
    expect(page.locator("#way-back > *")).to_have_text(
        ["Votre partie est gardée.", "Revenir à ma partie"]
    )
    assert out_of_view(page, "#way-back", "#status", "#table", "#controls") == []


def test_a_link_outlasts_an_outage(visit, home):
    page = visit(failed_calls=True)
    cut_off(page)
    page.goto(home + SAMPLE_DEAL)
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    reconnect(page)
    press(page, "retry")
    assert record(page, "deal")["rounds"][0]["deal"] == DEAL


@pytest.mark.parametrize("meanwhile", [["language"], ["tab-attrep", "tab-sept-jours"]])
def test_a_play_that_waits_for_the_referee_outlasts_a_look_elsewhere(visit, meanwhile):
    page = visit(stored=sept_jours(), failed_calls=True)
    cut_off(page)
    press(page, *FIRST_MOVE, *meanwhile)
    reconnect(page)
    press(page, "retry")
    expect(page.locator("#steps li")).to_have_count(1)
    expect(page.locator("#notice")).to_be_empty()
    assert page.get_attribute("#log li", "lang") == page.get_attribute("html", "lang")


def test_a_new_game_warns_only_of_a_match_in_progress(visit):
    page = visit(stored=sept_jours())
    press(page, "new")
    expect(page.locator("#warning")).to_have_count(0)
    press(page, "cancel", *FIRST_MOVE, "new")
    expect(page.locator("#warning")).to_contain_text("erases it")
    expect(page.locator("#start")).to_have_text("Erase it and start")


def test_a_game_canceled_during_an_outage_never_starts(visit):
    page = visit(stored=sept_jours(moves=MOVED), failed_calls=True)
    cut_off(page)
    fill_in(page, ["Léo", "Zoë"])
    press(page, "start")
    expect(page.locator("#setup-problem")).to_have_text("The referee cannot be reached.")
    press(page, "cancel")
    expect(page.locator("#notice")).to_be_empty()
    press(page, "concede")
    reconnect(page)
    press(page, "retry")
    assert record(page, "sept-jours")["players"] == ["Ana"]
    expect(page.locator("#status")).to_contain_text("Ana gives up the round")


def test_a_game_canceled_during_its_call_never_starts(visit):
    page, held = visit(stored=sept_jours(moves=MOVED)), []
    page.route("**/v1/**", lambda route: held.append(route))
    fill_in(page, ["Léo", "Zoë"])
    page.click("#start")
    expect(page.locator("dialog .slow")).to_contain_text("Waiting for the referee")
    page.click("#cancel")
    held[0].continue_()
    settle(page)
    assert record(page, "sept-jours")["players"] == ["Ana"]


def test_another_tabs_play_shows_at_once(visit, home):
    first = visit(stored=sept_jours())
    second = first.context.new_page()
    second.goto(home)
    settle(second)
    press(second, *FIRST_MOVE)
    expect(first.locator("#steps li")).to_have_count(1)


@pytest.mark.parametrize("missed", ["before its call", "during its call"])
def test_a_tab_that_missed_a_play_catches_up_first(visit, home, missed):
    first, held = visit(stored=sept_jours(), script=ASLEEP), []
    second = first.context.new_page()
    second.goto(home)
    settle(second)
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


def test_without_storage_the_page_says_so_and_plays_on(visit):
    forbid = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } });"
    page = visit(script=forbid, failed_calls=True)
    expect(page.locator("#notice")).to_contain_text("not saved")
    press(page, "concede", "daily", "back")
    expect(page.locator("#unsaved")).to_contain_text("not saved")
    cut_off(page)
    press(page, "next")
    expect(page.locator("#notice")).to_contain_text("not saved, so keep this tab open")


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
    expect(page.locator("#notice")).to_contain_text("not saved")
    assert len(record(page, "sept-jours")["rounds"][0]["moves"]) == 2
    page.evaluate("for (const key in localStorage) key[0] == 'f' && localStorage.removeItem(key)")
    press(page, "concede")
    expect(page.locator("#unsaved")).to_have_count(0)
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
def test_a_save_that_is_refused_in_part_goes_on_from_before(visit, rolled):
    turns = [{"rolls": [{"rolled": [1] * 6, "then": "stop"}]}, {"rolls": [{"rolled": rolled}]}]
    match = {"rules": {"version": 2}, "players": ["Ana", "Zoë"], "turns": turns}
    stored = storage_with("attrep", match)
    page = visit(stored=stored, failed_calls=True)
    expect(page.locator("#notice")).to_contain_text("cannot read the end")
    assert scores(page) == [36, 0]
    press(page, "roll")
    assert json.loads(stored_text(page, "attrep.unreadable")) == [stored[PREFIX + "attrep"]]


def test_a_slow_call_and_an_outage_show_wherever_the_page_is_scrolled(visit):
    page, held = visit(stored=sept_jours(), failed_calls=True, **PHONE), []
    page.route("**/v1/**", lambda route: held.append(route))
    page.click("#concede")
    page.evaluate("scrollTo(0, 9999)")
    expect(page.locator("#slow")).to_contain_text("Waiting for the referee")
    assert out_of_view(page, "#slow", "#status") == ["#status"]
    held[0].abort()
    expect(page.locator("#notice")).to_contain_text("cannot be reached. Your game is safe.")
    assert out_of_view(page, "#notice", "#status") == ["#status"]
    reconnect(page)
    press(page, "retry")
    expect(page.locator("#status")).to_contain_text("gives up the round")
    expect(page.locator("#notice")).to_be_empty()
