"""A timed match finishes the round on the table, and starts no other."""

import pytest
from playwright.sync_api import expect

from tests.system.playground.player import (
    ASLEEP,
    attrep,
    bid,
    cut_off,
    give_up,
    new_game,
    play_to_the_end,
    press,
    reconnect,
    record,
    reload,
    settle,
    with_deadline,
)

NOON = 1_800_000_000


def run_out(page):
    page.clock.set_fixed_time(NOON + 3600)


def test_a_timed_match_ends_with_the_round_in_progress(visit):
    page = visit()
    page.clock.install()
    reload(page)
    press(page, "tab-attrep")
    new_game(page, ["Ana", ("Robo", "hard")], 9, unit="minutes")
    expect(page.locator("#clock")).to_contain_text("8:")
    press(page, "roll")
    reload(page)
    page.clock.fast_forward("09:01")
    expect(page.locator("#clock")).to_have_text("Time is up: last round")
    settle(page)
    play_to_the_end(page)
    expect(page.locator("#status")).to_contain_text("Time is up.")
    assert len(record(page, "attrep")["turns"]) == 2


@pytest.mark.parametrize("someone_bids", [True, False])
def test_a_deal_on_the_table_is_played_out(visit, someone_bids):
    page = visit(now=NOON)
    new_game(page, ["Ana", "Zoë"], 1, unit="minutes")
    run_out(page)
    reload(page)
    expect(page.locator("#clock")).to_have_text("Time is up: last round")
    if someone_bids:
        bid(page, 12)
        press(page, "take-back")
        bid(page, 10)
        press(page, "pass")
        give_up(page)
    else:
        press(page, "pass", "pass")
    assert "Time is up." in page.inner_text("#status")
    assert len(record(page, "sept-jours")["rounds"]) == 1


@pytest.mark.parametrize("how", ["reopened late", "timer asleep", "network lost"])
def test_no_round_starts_after_the_deadline(visit, how):
    stored = with_deadline(attrep(), NOON + 60)
    page = visit(now=NOON, stored=stored, script=ASLEEP, failed_calls=True)
    run_out(page)
    if how == "reopened late":
        reload(page)
    elif how == "timer asleep":
        press(page, "roll")
    else:
        cut_off(page)
        press(page, "roll")
        reconnect(page)
        press(page, "retry")
    assert "Time is up." in page.inner_text("#status")
    assert not any(turn["rolls"] for turn in record(page, "attrep")["turns"])


def test_open_advice_is_asked_again_when_time_runs_out(visit, http):
    page = visit(now=NOON, stored=with_deadline(attrep({"rolled": [1, 1, 2, 2, 3, 3]}), NOON + 60))
    press(page, "advise")
    expect(page.locator("#advice")).not_to_contain_text("to win")
    run_out(page)
    expect(page.locator("#advice")).to_contain_text("to win")
    advice = http.post("/v1/attrep/matches/advise", json={"match": record(page, "attrep")})
    expect(page.locator("#reason")).to_have_text(advice.json()["text"])


def test_a_new_game_offers_the_last_timed_length(visit):
    page = visit()
    new_game(page, ["Ana", "Zoë"], 25, unit="minutes")
    reload(page)
    press(page, "new")
    expect(page.locator("[name=length]")).to_have_value("25")
    expect(page.locator("[name=unit]")).to_have_value("minutes")
