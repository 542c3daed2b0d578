"""No link, dialog or outage loses a game."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.samples import DEAL
from tests.system.playground.player import (
    FIRST_MOVE,
    PHONE,
    PREFIX,
    SAMPLE_DEAL,
    another_tab,
    attrep,
    cut_off,
    fill_in,
    give_up,
    linked_record,
    out_of_view,
    press,
    reconnect,
    record,
    reload,
    sept_jours,
    settle,
    storage_with,
    stored_text,
)

MOVED = [{"pawn": "orange1", "die": 3, "direction": "clockwise"}]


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
    assert linked_record(page)["rules"] == {"doubling": "total", "jumping": True}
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
    sent, received = record(page, "sept-jours"), linked_record(friend)
    assert received["rules"] == sent["rules"]
    assert received["rounds"][0]["deal"] == sent["rounds"][0]["deal"]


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
    assert linked_record(page)["rounds"][0]["deal"] == puzzle["deal"]

    give_up(page)
    press(page, "back", "daily")
    result, link = page.inner_text("#puzzle-result").splitlines()
    assert result.endswith(f"hard · 0 out of {puzzle['best_points']}")
    assert stored_text(page, "sept-jours") == stored[PREFIX + "sept-jours"]
    friend = visit(link.removeprefix(home))
    expect(friend.locator("#score h2")).to_have_text("Puzzle of Dec 26, 2026 · hard")


BAD_LINKS = {
    "#deal=6666666-00246-3142": "not hold a valid deal",
    "#deal=0406020-002466-3142": "not hold a valid deal",
    "#deal=x": "not hold a valid deal",
    "#puzzle=2026-02-30": "not hold a valid deal",
    f"{SAMPLE_DEAL}&jumping=yes": "“jumping=yes”",
    f"{SAMPLE_DEAL}&amp;jumping=1": "“amp;jumping=1”",
    f"{SAMPLE_DEAL}&doubling=total&doubling=yellow": "“doubling=yellow”",
    "#puzzle=2026-12-24&jumping=1": "“jumping=1”",
}


def test_a_bad_link_leaves_the_game_as_it_is(visit, home):
    page = visit("#deal=", stored=sept_jours(moves=MOVED), failed_calls=True)
    for link, words in BAD_LINKS.items():
        press(page, "dismiss")
        page.goto(home + link)
        expect(page.locator("#notice"), link).to_contain_text(words)
        expect(page.locator("#steps li")).to_have_count(1)


def test_punctuation_after_a_link_changes_nothing(visit, home):
    page = visit(f"{SAMPLE_DEAL}&jumping=1.")
    assert record(page, f"link.{SAMPLE_DEAL[1:]}&jumping=1")["rules"]["jumping"]
    for day, added in enumerate([".", "),", "%20»", "_", "…"], start=1):
        page.goto(f"{home}#puzzle=2026-12-0{day}{added}")
        expect(page.locator("#score h2")).to_contain_text(f"Puzzle of Dec {day}, 2026")


def test_a_change_of_language_during_an_outage_is_finished_after_it(visit):
    page = visit(stored=sept_jours(), failed_calls=True)
    press(page, *FIRST_MOVE)
    cut_off(page)
    press(page, "language", "orange2")
    reconnect(page)
    expect(page.locator("#retry:visible, #log [lang=fr]").first).to_be_visible()
    if page.is_visible("#retry"):
        press(page, "retry")
    expect(page.locator("#status")).to_contain_text("Ana joue un 3")
    expect(page.locator("#how")).to_contain_text("pion")


def test_the_way_back_is_in_view_and_only_promises_a_game_that_exists(visit):
    page = visit("#puzzle=2026-12-24", locale="fr-FR", **PHONE)
    expect(page.locator("#way-back")).to_have_text("Commencer une partie")
    press(page, "back", "daily")
    expect(page.locator("#way-back > *")).to_have_text(
        ["Votre partie est gardée.", "Revenir à ma partie"]
    )
    assert out_of_view(page, "#way-back", "#status", "#table", "#controls") == []


def test_each_link_keeps_its_own_round(visit, home):
    first = visit(SAMPLE_DEAL)
    press(first, *FIRST_MOVE)
    second = another_tab(first, f"{home}#deal=0406020-00246-1155")
    give_up(second)
    for _ in ("open", "reloaded"):
        expect(first.locator("#steps li")).to_have_count(1)
        expect(first.locator("#concede")).to_be_visible()
        reload(first)
    expect(another_tab(first, home).locator("#score h2")).to_have_text("Round 1")


def test_only_the_latest_links_stay_stored(visit):
    keys = [f"link.{number}" for number in range(30)]
    stored = {PREFIX + key: "{}" for key in keys} | {PREFIX + "links": json.dumps(keys)}
    page = visit(SAMPLE_DEAL, stored=stored)
    assert [key for key in keys if stored_text(page, key) is None] == ["link.29"]


@pytest.mark.parametrize("way_in", ["link", "button"])
def test_the_browsers_back_leaves_a_detour_and_forward_returns(visit, home, way_in):
    page = visit(stored=sept_jours(moves=MOVED))
    page.goto(home + SAMPLE_DEAL) if way_in == "link" else press(page, "daily")
    expect(page.locator("#way-back")).to_be_visible()
    page.go_back()
    expect(page.locator("#score h2")).to_have_text("Round 1")
    expect(page.locator("#steps li")).to_have_count(1)
    page.go_forward()
    expect(page.locator("#way-back")).to_be_visible()


def test_a_link_outlasts_an_outage(visit, home):
    page = visit(failed_calls=True)
    cut_off(page)
    page.goto(home + SAMPLE_DEAL)
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    reconnect(page)
    press(page, "retry")
    assert linked_record(page)["rounds"][0]["deal"] == DEAL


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
    expect(page.locator("#warning")).to_be_empty()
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
    page.route("**/v1/**", lambda route: held.append(route), times=1)
    fill_in(page, ["Léo", "Zoë"])
    page.click("#start")
    expect(page.locator("dialog .slow")).to_contain_text("Waiting for the referee")
    page.click("#cancel")
    held[0].continue_()
    settle(page)
    assert record(page, "sept-jours")["players"] == ["Ana"]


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
