"""Whole matches, and what is told about them."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.samples import DEAL
from tests.system.playground.player import (
    PHONE,
    PREFIX,
    ZOE,
    attrep,
    bid,
    new_game,
    out_of_view,
    play_to_the_end,
    press,
    record,
    reload,
    scores,
    sept_jours,
    settle,
    storage_with,
    stored_text,
)

SCREENS = {"desktop": {"reduced_motion": "no-preference"}, "phone": PHONE | {"locale": "fr-FR"}}


def play_in_view(page):
    def all_in_view():
        assert out_of_view(page, "#score", "#status", "#table", "#controls button") == []
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

    play_to_the_end(page, all_in_view)


def check_the_end(page, http, game):
    """The scores, the result and the review are the referee's. Returns the review."""
    match, language = record(page, game), {"Accept-Language": page.get_attribute("html", "lang")}
    verdict = http.post(f"/v1/{game}/matches/score", json=match).json()
    assert verdict["ended_by"] == "round_limit"
    assert scores(page) == [standing["points"] for standing in verdict["standings"]]
    expect(page.locator("#outcome")).to_contain_text(verdict["winners"][0])
    assert page.text_content("#status.final").startswith(page.text_content("#outcome"))

    press(page, "open-review")
    review = http.post(f"/v1/{game}/matches/review", json={"match": match}, headers=language).json()
    expect(page.locator("#review")).to_contain_text(review["text"].splitlines()[0])
    assert review["mistakes"]
    after_the_position = [each["text"].partition(".")[2] for each in review["mistakes"]]
    expect(page.locator("#mistakes p")).to_contain_text(after_the_position)
    expect(page.locator("b")).to_have_count(0)
    return review


@pytest.mark.parametrize("screen", SCREENS)
def test_a_match_of_7_jours_against_a_computer(visit, http, screen):
    page = visit(**SCREENS[screen])
    new_game(page, [ZOE, ("Robo", "hard")], 2, variant="yellow")
    bid(page, 32)
    expect(page.locator("#hint, #undo, #best-plan")).to_have_count(0)
    play_in_view(page)
    review = check_the_end(page, http, "sept-jours")
    expect(page.locator("#rounds p")).to_have_text([each["text"] for each in review["rounds"]])
    rounds = record(page, "sept-jours")["rounds"]
    assert [each["bids"][-1]["player"] for each in rounds] == [ZOE, "Robo"]


@pytest.mark.parametrize(
    ("screen", "variant"),
    [("desktop", "colors"), ("phone", "sevens"), ("phone", "pairs")],
)
def test_a_match_of_attrep_against_a_computer(visit, http, screen, variant):
    page = visit(**SCREENS[screen])
    press(page, "tab-attrep")
    new_game(page, [ZOE, ("Robo", "easy")], 2, variant=variant)
    press(page, "roll")
    if page.is_visible("#option-0"):
        press(page, "option-0")
    press(page, "advise")
    page.locator("#advice button").last.click()  # A mistake, for the review.
    settle(page)
    play_in_view(page)
    review = check_the_end(page, http, "attrep")
    expect(page.locator("#chances circle")).to_have_count(len(review["win_chances"]))
    luck = page.locator("#luck td").first.inner_text().replace("\u2212", "-").replace(",", ".")
    assert float(luck) == pytest.approx(review["players"][0]["luck"], abs=0.051)


def test_hints_lead_to_the_best_total_and_a_solo_win(visit):
    page = visit(stored=sept_jours())
    while not page.is_visible("#again"):
        before = scores(page)[0]
        if before:
            press(page, "next")
        for _ in range(4):
            press(page, "hint")
            page.click(".hinted")
            settle(page)
        made = scores(page)[0] - before
        expect(page.locator("#status")).to_contain_text(f"The best plan makes {made}.")
    expect(page.locator("#status")).to_contain_text("Ana wins")


def test_each_level_has_a_seat_and_no_name_is_reserved(visit):
    page = visit()
    levels = ["easy", "medium", "hard", "perfect"]
    new_game(page, [("Ana", "easy"), "Advisor", *[(level, level) for level in levels[1:]]])
    assert [each["level"] for each in record(page, "sept-jours")["computers"]] == levels
    expect(page.locator("#status")).to_contain_text("Advisor: bid")


def test_a_computers_turn_goes_at_the_players_pace_and_can_be_read_again(visit):
    computers = [{"player": "Zoë", "level": "hard"}]
    page = visit(stored=attrep({"rolled": [1, 1, 2, 2, 3, 3]}, computers=computers))
    page.clock.install()
    reload(page)
    press(page, "stop")
    page.clock.run_for(10_000)
    expect(page.locator("#status")).to_contain_text("Ana stops and scores 12 points")
    expect(page.locator("#log li")).to_have_count(1)
    assert scores(page) == [12, 0]

    press(page, "onward")
    first_roll = page.inner_text("#status")
    assert first_roll.startswith("Zoë rolls")
    reload(page)
    assert page.inner_text("#status") == first_roll
    press(page, "skip")
    expect(page.locator("#log li").last).to_contain_text(f"Total: {scores(page)[1]}.")
    press(page, "rewind", "onward")
    assert page.inner_text("#status") == first_roll


def test_the_log_and_the_status_follow_the_language(visit):
    page = visit(stored=attrep({"rolled": [1, 1, 2, 2, 3, 3]}))
    press(page, "stop", "roll")
    before = record(page, "attrep")
    press(page, "language")
    for _ in ("switched", "reloaded"):
        expect(page.locator("#log li").first).to_contain_text("Ana s’arrête et marque 12")
        expect(page.locator("#status")).to_contain_text("Zoë lance et obtient")
        reload(page)
    assert record(page, "attrep") == before


def test_the_default_names_follow_the_language(visit):
    page = visit()
    press(page, "tab-attrep", "roll", "language")
    for part in ("#standings", "#status", "#log"):
        expect(page.locator(part)).to_contain_text("Joueur 1")
    expect(page.locator("main")).not_to_contain_text("Player")
    press(page, "new")
    expect(page.locator("[name=player]").first).to_have_value("Joueur 1")
    press(page, "start", "roll", "language")
    expect(page.locator("main")).not_to_contain_text("Joueur")


def test_a_typed_name_is_never_translated(visit):
    page, names = visit(), ["Joueur 2", "Vous", "Player 3"]
    new_game(page, names)
    press(page, "language", "new", "start", "language")
    expect(page.locator("#standings bdi")).to_have_text(names)


def test_the_status_follows_the_language_when_the_log_is_too_long_to(visit):
    page = visit(stored=attrep({"rolled": [1, 1, 2, 2, 3, 3]}))
    press(page, "stop")
    saved = json.loads(stored_text(page, "attrep"))
    saved["log"] *= 201
    page.evaluate(
        "([key, text]) => localStorage[key] = text", [PREFIX + "attrep", json.dumps(saved)]
    )
    press(page, "language")
    expect(page.locator("#status")).to_have_text("Zoë : à vous de lancer.")


def test_a_computers_score_rises_with_the_sentence_that_explains_it(visit):
    match = {"players": ["Ana", "Robo"], "computers": [{"player": "Robo", "level": "perfect"}]}
    page = visit(stored=storage_with("sept-jours", match | {"rounds": [{"deal": DEAL}]}))
    press(page, "pass", "pass")
    while page.is_visible("#onward"):
        assert scores(page) == [0, 0]
        assert page.locator("#backward + #onward").count() == 1
        press(page, "onward")
    expect(page.locator("#status")).to_contain_text(f"scores {scores(page)[1]} points")


def test_the_latest_call_runs_as_a_curl_command(visit):
    page = visit()
    new_game(page, ["D'Arc", ZOE])
    bid(page, 12)
    press(page, "developer-toggle")
    command = page.text_content("#curl-0")
    answer = json.loads(subprocess.check_output(["sh", "-c", command], stderr=subprocess.DEVNULL))
    assert answer["match"] == record(page, "sept-jours")
