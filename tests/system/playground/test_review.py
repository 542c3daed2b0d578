"""Going over a match: the review, the best plans and the replay."""

import pytest
from playwright.sync_api import expect

from tests.samples import DEAL
from tests.system.playground.finished import ATTREP, MATCHES, SEPT_JOURS
from tests.system.playground.player import (
    PHONE,
    SAMPLE_DEAL,
    ZOE,
    cut_off,
    new_game,
    out_of_view,
    press,
    reconnect,
    reload,
    scores,
    settle,
    storage_with,
    stored_text,
    top_of,
)


def reviewing(visit, game, match=None, **options):
    page = visit(stored=storage_with(game, match or MATCHES[game]), **options)
    press(page, "open-review")
    return page


def ask(http, game, route, **fields):
    return http.post(f"/v1/{game}/matches/{route}", json={"match": MATCHES[game], **fields}).json()


def pawns(page, within):
    shapes = page.locator(f"{within} .pawn").all()
    return [shape.get_attribute("aria-label") for shape in shapes]


@pytest.mark.parametrize("game", MATCHES)
def test_each_player_has_an_accuracy_and_the_review_fits_a_phone(visit, http, game):
    page = reviewing(visit, game, **PHONE)
    players = ask(http, game, "review")["players"]
    expect(page.locator("#accuracy dt")).to_have_text([each["player"] for each in players])
    expect(page.locator("#accuracy dd")).to_have_text(
        ["Not rated" if p["accuracy"] is None else f"{p['accuracy']:.1%}" for p in players]
    )
    assert out_of_view(page, "#status", "#controls", "#share-match", "#accuracy") == []
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    expect(page.locator("b")).to_have_count(0)


def test_each_round_has_its_bid_its_totals_and_its_awards(visit):
    page = reviewing(visit, "sept-jours")
    titles = ["Round 1 · Ana", "Round 2 · Nobody bid", f"Round 2 · {ZOE}"]
    expect(page.locator("#rounds h3")).to_have_text(titles)
    first = page.locator("#rounds > li").first
    names = ["Bid", "Total made", "Best total", "Points awarded"]
    expect(first.locator("dt")).to_have_text(names)
    expect(first.locator("dd")).to_have_text(["8", "0", "22", f"{ZOE} +8Léo +8"])


def test_each_deal_of_a_round_is_replayed_from_its_own_start(visit):
    page = reviewing(visit, "sept-jours")
    for deal, then in (1, "Ana passes"), (2, f"{ZOE} bids 4"):
        press(page, f"replay-round-{deal}", "onward")
        expect(page.locator("#status")).to_contain_text(then)
        press(page, "open-review")


def test_a_mistake_shows_its_position_and_what_was_played_beside_the_best(visit, http):
    page = reviewing(visit, "sept-jours")
    mistake = ask(http, "sept-jours", "review")["mistakes"][1]
    item = page.locator("#mistake-1")
    expect(item.locator("p")).to_have_text("Round 1." + mistake["text"].partition(" to play.")[2])
    assert [each for each in pawns(page, "#mistake-1") if "has moved" in each] == [
        "Orange 3, on disc B, has moved"
    ]
    expect(item.locator(".played li")).to_have_text(["Give up"])
    expect(item.locator(".best li")).to_have_count(3)
    played, best = (item.locator(side).bounding_box() for side in (".played", ".best"))
    assert played["y"] == best["y"]


def test_the_best_plan_of_a_mistake_is_the_one_named_and_keeps_to_its_round(visit, home):
    page = reviewing(visit, "sept-jours")
    position = pawns(page, "#mistake-1")
    named = page.locator("#mistake-1 .best li").all_inner_texts()
    press(page, "best-after-mistake-1")
    expect(page.locator("#score h2")).to_have_text("Round 1 of 2")
    assert pawns(page, "#table") == position
    assert scores(page) == [0, 8, 8]
    press(page, "onward", "onward", "onward", "share")
    expect(page.locator("#onward")).to_be_disabled()
    given, *finish = page.locator("#steps span").all_inner_texts()
    assert given.endswith("(already played)")
    assert finish == named
    expect(page.locator("#status")).to_contain_text("The best finish scores 16 points")
    expect(page.locator("#link")).to_have_text(home + SAMPLE_DEAL)

    press(page, "own-plan")
    expect(page.locator("#score h2")).to_contain_text("Round 1 of 2")
    expect(page.locator("#steps li")).to_have_count(1)
    press(page, "open-review")
    expect(page.locator("#best-after-mistake-1")).to_be_focused()


def test_a_mistake_in_attrep_shows_its_roll_and_both_decisions(visit):
    page = reviewing(visit, "attrep")
    item = page.locator("#mistake-0")
    expect(item.locator(".die-image")).to_have_count(6)
    expect(item.locator(".played li")).to_have_text(
        ["Lose three 5s, leaving 4 points", "Stop for 4 points"]
    )
    expect(item.locator(".best li").first).to_contain_text("Lose two 2s,")


def test_keeping_every_die_is_put_in_words(visit):
    roll = {"rolled": [1, 1, 2, 3, 3, 2], "keep": [1, 2, 3], "then": "roll"}
    last = {"rolled": [4, 5, 6], "eliminate": [1, 2, 3], "keep": [4, 5, 6], "then": "roll"}
    match = ATTREP | {"players": ["Ana"], "round_limit": 1, "turns": [{"rolls": [roll, last]}]}
    page = reviewing(visit, "attrep", match)
    expect(page.locator(".played li").last).to_have_text("Keep every die")


def test_a_long_review_comes_a_few_mistakes_at_a_time(visit):
    match = {
        "players": ["Ana"],
        "round_limit": 12,
        "rounds": [{"deal": DEAL, "concede": True}] * 12,
    }
    page = reviewing(visit, "sept-jours", match)
    expect(page.locator("#mistakes > li")).to_have_count(10)
    press(page, "more")
    expect(page.locator("#mistake-10")).to_be_focused()
    press(page, "best-after-mistake-11", "open-review")
    reload(page)
    expect(page.locator("#mistakes > li")).to_have_count(12)
    expect(page.locator("#more")).to_have_count(0)


@pytest.mark.parametrize("game", MATCHES)
def test_the_review_and_the_replay_stay_open_in_the_other_language(visit, game):
    page = reviewing(visit, game)
    english = page.inner_text("#mistake-0 p")
    press(page, "language")
    expect(page.locator("#score h2")).to_have_text("Bilan de la partie")
    assert page.inner_text("#mistake-0 p") != english
    press(page, "open-replay", "onward", "language")
    expect(page.locator("#score h2")).to_have_text("Replay · Round 1 of 2")
    expect(page.locator("#backward")).to_be_enabled()


@pytest.mark.parametrize("game", MATCHES)
def test_the_replay_tells_every_event_and_changes_nothing(visit, http, game):
    names = [f"{name} {'de la Fontaine-' * 3}" for name in MATCHES[game]["players"]]
    seats = [
        {"player": p, "label": n} for p, n in zip(MATCHES[game]["players"], names, strict=True)
    ]
    match = MATCHES[game] | {"seats": seats}
    page = visit(stored=storage_with(game, match), **PHONE)
    saved, final = stored_text(page, game), scores(page)
    press(page, "open-replay")
    assert set(scores(page)) == {0}
    told, place = [page.text_content("#status")], top_of(page, "#onward")
    while page.is_enabled("#onward"):
        assert out_of_view(page, "#score", "#status", "#table", "#onward") == []
        press(page, "onward")
        assert top_of(page, "#onward") == place
        told.append(page.text_content("#status"))
    assert scores(page) == final
    assert told.pop() == page.text_content("#outcome")
    events = [e for n in (1, 2) for e in ask(http, game, "replay", round=n, match=match)["events"]]
    sentences = [
        e["text"].partition(" Clockwise:")[0] for e in events if e["kind"] != "match_ended"
    ]
    assert " ".join(told) == " ".join(sentences)

    page.select_option("#round", "1")
    settle(page)
    expect(page.locator("#status")).to_have_text(told[0])
    page.select_option("#round", "2")
    settle(page)
    press(page, "backward")
    expect(page.locator("#score h2")).to_have_text("Replay · Round 1 of 2")
    press(page, "close")
    expect(page.locator("#again")).to_be_visible()
    assert stored_text(page, game) == saved


def test_a_replay_outlasts_an_outage(visit):
    page = reviewing(visit, "attrep", failed_calls=True)
    cut_off(page)
    press(page, "open-replay")
    expect(page.locator("#review")).to_be_visible()
    reconnect(page)
    press(page, "retry")
    expect(page.locator("#status")).to_contain_text("Ana rolls")
    cut_off(page)
    page.select_option("#round", "2")
    expect(page.locator("#retry")).to_be_visible()
    expect(page.locator("#round")).to_have_value("1")


def test_an_overbid_shows_its_deal_and_the_better_bid(visit):
    bids = [{"player": "Zoë", "points": 4}, {"player": "Ana", "points": 24}]
    round_ = SEPT_JOURS["rounds"][0] | {"bids": bids}
    match = {"players": ["Ana", "Zoë"], "round_limit": 1, "rounds": [round_]}
    page = reviewing(visit, "sept-jours", match)
    expect(page.locator("#mistake-0 .beside li")).to_have_text(["Bid 24", "Bid 22"])
    expect(page.locator("#mistake-0 .moved")).to_have_count(0)
    press(page, "best-after-mistake-0", *["onward"] * 4)
    expect(page.locator("#status")).to_contain_text("22 points")


def test_a_tiny_mistake_is_not_rounded_to_100_percent(visit):
    def almost_perfect(route):
        review = route.fetch().json()
        review["players"][0]["accuracy"], review["players"][1]["accuracy"] = 0.9999, 1
        route.fulfill(json=review)

    page = visit(stored=storage_with("attrep", ATTREP))
    page.route("**/matches/review", almost_perfect)
    press(page, "open-review")
    expect(page.locator("#accuracy dd")).to_have_text(["99.9%", "100.0%"])


def test_back_forward_and_reloading_keep_the_place_in_ones_own_match(visit):
    page, heading = reviewing(visit, "sept-jours"), "#score h2"
    press(page, "replay-round-2", "onward")
    frame = page.inner_text("#status")
    page.go_back()
    expect(page.locator("#replay-round-2")).to_be_focused()
    page.go_back()
    expect(page.locator("#again")).to_be_visible()
    page.go_forward()
    expect(page.locator(heading)).to_have_text("Match review")
    page.go_forward()
    expect(page.locator("#status")).to_have_text(frame)
    reload(page)
    expect(page.locator("#status")).to_have_text(frame)
    press(page, "tab-attrep")
    page.go_back()
    expect(page.locator("#status")).to_have_text(frame)
    press(page, "close")
    reload(page)
    new_game(page, ["Léo"])
    page.go_back()
    settle(page)
    expect(page.locator("#hint")).to_be_visible()
