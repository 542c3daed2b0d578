"""A link that holds a finished match."""

import base64
import json
import zlib
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.samples import DEAL
from tests.system.playground.finished import ATTREP, MATCHES, SEPT_JOURS
from tests.system.playground.player import (
    PHONE,
    attrep,
    cut_off,
    out_of_view,
    press,
    reconnect,
    record,
    reload,
    scores,
    sept_jours,
    settle,
    storage_with,
    with_deadline,
)

# Users keep links like this one, so it must always open.
RELEASED_LINK = (
    "#match=attrep.eJxtjE0KAjEUg--SdTadARfdeQ2lyMAULDzboT-ClJ7IY8zFfG50oWSTkHzpyE18ge24-1xCirDT"
    "IDZZHpphzzjGBcQp7U84IqcW14uEW6iwhqgtx_esayPydX5Ve-BHitar13eUmjYMN_gXMTScVDPnX8SNFzCxOPo"
)


def link_to(match, game="attrep"):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(match).encode()))
    return f"#match={game}.{packed.decode().rstrip('=')}"


def all_stored(page):
    return page.evaluate("({...localStorage})")


@pytest.mark.parametrize("game", MATCHES)
def test_a_link_holds_the_record_alone_and_opens_its_replay(visit, home, game):
    page = visit(stored=storage_with(game, MATCHES[game]), **PHONE)
    press(page, "open-review", "share-match")
    assert out_of_view(page, "#copy-link") == []
    link = page.inner_text("#link").removeprefix(home)
    packed = link.removeprefix(f"#match={game}.")
    shared = json.loads(zlib.decompress(base64.urlsafe_b64decode(packed + "==")))
    assert shared["players"] == record(page, game)["players"]
    assert "secret" not in shared

    friend = visit(link, **PHONE)
    expect(friend.locator("#score h2")).to_have_text("Replay · Round 1 of 2")
    expect(friend.locator(f"#tab-{game}")).to_have_attribute("aria-pressed", "true")
    assert out_of_view(friend, "#way-back", "#status", "#table", "#onward") == []
    press(friend, "open-review")
    assert friend.inner_text("#review") == page.inner_text("#review")
    assert all_stored(friend) == {}


def test_the_visitors_own_game_is_untouched_even_if_its_time_is_up(visit):
    stored = with_deadline(attrep({"rolled": [1, 1, 2, 2, 3, 3]}), 1)
    page = visit(link_to(ATTREP), stored=stored)
    page.clock.install()
    reload(page)
    press(page, "onward", "open-review", "open-replay")
    page.clock.run_for(5000)
    assert all_stored(page) == stored
    press(page, "back")
    expect(page.locator("#stop")).to_be_enabled()
    page.go_back()
    expect(page.locator("#score h2")).to_contain_text("Replay")


def test_a_shared_replay_keeps_its_place_in_the_other_language_and_after_a_reload(visit):
    page = visit(link_to(SEPT_JOURS, "sept-jours"))
    press(page, "onward", "onward", "language")
    expect(page.locator("#status")).to_contain_text("Ana joue un 1")
    reload(page)
    expect(page.locator("#status")).to_contain_text("Ana joue un 1")


def test_a_shared_match_names_its_variant_and_leads_a_newcomer_to_its_game(visit, http):
    variants = http.post("/v1/attrep/rules/describe", json={}).json()["variants"]
    page = visit(link_to(ATTREP))
    (sevens,) = [each["text"] for each in variants if each["code"] == "sevens"]
    expect(page.locator("#goal")).to_contain_text(sevens)
    press(page, "back")
    reload(page)
    expect(page.locator("#roll")).to_be_visible()


def test_a_replay_tells_joins_timeouts_and_leaves_with_the_scores_of_the_time(visit, http):
    match = {"rules": {"version": 2}, "players": ["Ana", "Zoë"], "round_limit": 2}
    timeout = ("play", {"timed_out": True, "step": "*"})
    join, leave = ("join", {"player": "Léo"}), ("leave", {"player": "Zoë"})
    for route, fields in [timeout, join, timeout, timeout, leave, timeout, timeout]:
        request = {"match": match, "secret": "hosted", **fields}
        state = http.post(f"/v1/attrep/matches/{route}", json=request).json()
        match = state["match"]
        if state["finished"]:
            break
    page, frames = visit(link_to(match)), []
    while page.is_enabled("#onward"):
        frames.append((page.text_content("#status"), page.text_content("#standings"), scores(page)))
        press(page, "onward")
    assert "Ana rolls" in frames[0][0]
    assert not frames[0][0].startswith("Ana rolls"), "the timeout comes first"
    assert frames[0][1].endswith("Léo(not playing yet)0")
    assert any(status.startswith("Léo joins") for status, _, _ in frames)
    assert next(status for status, names, _ in frames if "(left)" in names).startswith("Zoë leaves")
    for (_, _, before), (status, _, after) in pairwise(frames):
        assert after == before or "scores" in status
    assert scores(page) == [each["points"] for each in state["standings"]]


def test_a_released_link_to_a_match_that_the_clock_ended_opens(visit):
    page = visit(link_to(ATTREP | {"round_limit": None, "time_up": True}))
    expect(page.locator("#status")).to_contain_text("Ana rolls")


@pytest.mark.parametrize("added_by_a_chat", ["", ").", "%20"])
def test_a_released_link_opens(visit, added_by_a_chat):
    page = visit(RELEASED_LINK + added_by_a_chat)
    press(page, "open-review")
    assert scores(page) == [36, 12]


_COMPUTER_TO_PLAY = {
    "round_limit": 1,
    "turns": ATTREP["turns"][:1],
    "computers": [{"player": ATTREP["players"][1], "level": "easy"}],
}
BAD_LINKS = {
    "empty": ("#match=", "damaged"),
    "cut short": (link_to(ATTREP)[:-12], "damaged"),
    "one character changed": (link_to(ATTREP).replace(".eJ", ".eJA"), "damaged"),
    "unknown game": (link_to(ATTREP, "chess"), "damaged"),
    "the other game": (link_to(ATTREP, "sept-jours"), "damaged"),
    "no record": (link_to(None), "damaged"),
    "illegal play": (link_to(ATTREP | {"round_limit": 1}), "damaged"),
    "unfinished": (link_to(ATTREP | {"round_limit": 3}), "not over"),
    "hosted": (link_to(ATTREP | {"round_limit": 3, "commitment": "0" * 64}), "not over"),
    "a computer would finish it": (link_to(ATTREP | _COMPUTER_TO_PLAY), "not over"),
    "long": ("#match=attrep." + "A" * 64_000, "too large"),
    "small but unpacks to 20 MB": (link_to(" " * 20_000_000), "too large"),
}


def test_a_bad_link_is_refused_and_the_visitors_game_opens(visit, home):
    page = visit("#match=", stored=sept_jours(), failed_calls=True)
    for name, (link, words) in BAD_LINKS.items():
        press(page, "dismiss")
        page.goto(home + link)
        expect(page.locator("#notice"), name).to_contain_text(words)
        expect(page.locator("#hint")).to_be_visible()
        assert "#" not in page.url
    assert record(page, "sept-jours")["rounds"][0]["deal"] == DEAL


def test_a_link_to_a_match_outlasts_an_outage(visit, home):
    page = visit(failed_calls=True)
    cut_off(page)
    page.goto(home + link_to(ATTREP))
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    settle(page)
    reconnect(page)
    press(page, "retry")
    expect(page.locator("#status")).to_contain_text("Ana rolls")


def test_a_browser_that_cannot_compress_says_what_is_needed(visit):
    old = "delete window.CompressionStream;"
    page = visit(link_to(ATTREP), stored=storage_with("attrep", ATTREP), script=old)
    expect(page.locator("#notice")).to_contain_text("Safari 16.4")
    press(page, "dismiss", "share-match")
    expect(page.locator("#notice")).to_contain_text("Safari 16.4")
