"""The playground in Chromium, behind the example nginx and so under a path prefix."""

import json
import shutil
import subprocess

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.system.tools import example_nginx

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
SAMPLE_DEAL = "#deal=0406020-00246-3142"
ZOE = "<b>Zoë</b>"


@pytest.fixture(scope="module")
def home(arbitre_url, tmp_path_factory):
    port = httpx.URL(arbitre_url).port
    with example_nginx(tmp_path_factory.mktemp("nginx"), port, port) as url:
        yield f"{url}/"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "install chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser, home):
    """Opens the page. Afterward, no console error or outside request may have occurred."""
    contexts, complaints = [], []

    def open_page(link="", failed_calls=False, **options):
        contexts.append(browser.new_context(**{"locale": "en-US"} | options))
        page = contexts[-1].new_page()
        page.add_init_script("crypto.getRandomValues = (numbers) => numbers.fill(7)")  # Same dice.

        def on_console(message):
            if message.type == "error" and not (failed_calls and "Failed to load" in message.text):
                complaints.append(message.text)

        page.on("console", on_console)
        page.on("pageerror", lambda error: complaints.append(error))
        page.on(
            "request", lambda request: request.url.startswith(home) or complaints.append(request)
        )
        page.goto(home + link)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


def settle(page):
    page.wait_for_selector("body[aria-busy=false]")


def press(page, *ids):
    for name in ids:
        page.click(f"#{name}")
        settle(page)


def new_game(page, players, rounds=1, selects=None, checks=None):
    press(page, "new")
    for seat, name in enumerate(players):
        if seat:
            press(page, "add-player")
        page.locator("[name=player]").nth(seat).fill(name)
    page.fill("[name=rounds]", str(rounds))
    for name, value in (selects or {}).items():
        page.select_option(f"[name={name}]", value)
    for name, value in (checks or {}).items():
        page.set_checked(f"[name={name}]", value)
    press(page, "start")


def scores(page):
    return [int(points) for points in page.locator("#standings strong").all_inner_texts()]


def saved(page, game):
    return json.loads(page.evaluate(f"localStorage['arbitre.v1.{game}']"))["match"]


def test_a_solo_game_of_7_jours_by_following_hints(visit):
    page = visit(f"{SAMPLE_DEAL}&doubling=yellow&jumping=1")
    total = 0
    while total < 50:
        if total:
            press(page, "next")
        for _ in range(4):
            press(page, "hint")
            page.click("#controls .hinted")
            settle(page)
        made = scores(page)[0] - total
        expect(page.locator("#status")).to_contain_text(
            f"You made {made}. The best plan makes {made}."
        )
        total += made
    expect(page.locator("#status")).to_contain_text("You won in")


def test_a_refused_move_undo_replay_and_reload(visit):
    page = visit(SAMPLE_DEAL)
    press(page, "orange1", "die-2")
    expect(page.locator(".landing")).to_have_count(1)
    press(page, "clockwise-0")
    expect(page.locator("#notice")).to_have_text(
        "Orange 1 cannot land on disc 4: a yellow pawn is there."
    )
    press(page, "landing-3", "orange3", "die-1", "landing-1", "undo")
    page.reload()
    expect(page.locator("#steps li")).to_have_text(["Orange 1: 4 discs ↺ counterclockwise+6"])
    press(page, "concede", "replay")
    expect(page.locator("#status")).to_have_text("You made 0. The best plan makes 22.")
    expect(page.locator("#steps li")).to_have_count(4, timeout=20_000)


def test_an_auction_with_names_that_stay_text(visit, http):
    page = visit()
    new_game(page, ["D'Arc", ZOE], rounds=2)
    press(page, "pass", "next")
    for bidder, bid in [(0, 99), (1, 2)]:
        page.fill(f"#bid-{bidder}", str(bid))
        press(page, f"announce-{bidder}")
        expect(page.locator("#hint, #undo, #replay")).to_have_count(0)
        press(page, "close")
        deal = saved(page, "sept-jours")["rounds"][-1]["deal"]
        best = http.post("/v1/sept-jours/deals/solve", json={"deal": deal}).json()
        for move in best["best_plan"]:
            expect(page.locator("#hint, #undo, #replay")).to_have_count(0)
            press(page, move["pawn"])
            page.get_by_role("button", name=f"Die showing {move['die']}").first.click()
            press(page, f"{move['direction']}-0")
        if bidder == 0:
            press(page, "next")
    assert scores(page) == [0, 99 + best["best_points"]]
    expect(page.locator("#status")).to_contain_text(f"Winner: {ZOE}!")
    expect(page.locator("b")).to_have_count(0)

    press(page, "developer-toggle")
    command = page.text_content("#curl-1")  # The match, with both names in it.
    answer = json.loads(subprocess.check_output(["sh", "-c", command], stderr=subprocess.DEVNULL))
    assert [standing["player"] for standing in answer["standings"]] == ["D'Arc", ZOE]


@pytest.mark.parametrize("variant", ["first", "until_clear", "once_per_pair"])
def test_a_game_of_attrep_at_one_screen(visit, http, variant):
    page = visit()
    press(page, "tab-attrep")
    new_game(page, ["Ana", ZOE], 3, {"variant": variant}, {"advisor": False})
    while not page.is_visible("#again"):
        if page.is_visible("#roll"):
            press(page, "roll")
        elif page.is_visible("#option-0"):
            press(page, "option-1")
        elif page.is_visible("#free-3"):
            press(page, "free-0", "reroll")
        else:
            press(page, "advise", "follow-0")
    verdict = http.post("/v1/attrep/matches/score", json=saved(page, "attrep")).json()
    assert (verdict["rounds_played"], verdict["finished"]) == (3, True)
    assert scores(page) == [standing["points"] for standing in verdict["standings"]]
    expect(page.locator("b")).to_have_count(0)


def test_clashes_advice_and_the_advisors_turn(visit):
    page = visit()
    rolls = [
        {"rolled": [5, 5, 1, 3, 3, 1], "keep": [5, 3], "then": "roll"},
        {"rolled": [5, 4, 1, 1]},
    ]
    match = {
        "rules": {"version": 2},
        "players": ["Ana", "Bot"],
        "round_limit": 1,
        "turns": [{"rolls": rolls}],
    }
    record = json.dumps({"match": match, "seed": "a", "advisor": "Bot"})
    page.evaluate("record => localStorage['arbitre.v1.attrep'] = record", record)
    press(page, "tab-attrep", "advise")
    expect(page.locator("#eliminated small")).to_have_text("kept, hit by 4")
    expect(page.locator("#odds rect")).to_have_count(5)
    press(page, "stop")
    expect(page.locator("#status")).to_contain_text("Ana: 8 points (two 1s, two 5s).")
    expect(page.locator("#status")).to_contain_text("Winner", timeout=60_000)


def test_a_double_click_makes_one_play(visit):
    page = visit(SAMPLE_DEAL)
    press(page, "hint")
    page.click(".hinted")
    settle(page)
    page.dispatch_event("#concede", "click", {"detail": 2})
    settle(page)
    (round_,) = saved(page, "sept-jours")["rounds"]
    assert (len(round_["moves"]), round_["concede"]) == (1, False)


def test_a_typed_bid_is_not_lost_and_a_low_one_is_not_recorded(visit):
    page = visit()
    new_game(page, ["Ana", "Zoë"])
    page.fill("#bid-0", "14")
    page.fill("#bid-1", "10")
    press(page, "announce-0", "close")
    expect(page.locator("#notice")).to_have_text("Zoë: announce your bid, or clear it.")
    press(page, "announce-1")
    expect(page.locator("#notice")).to_have_text("10 does not beat 14.")
    assert saved(page, "sept-jours")["rounds"][0]["bids"] == [{"player": "Ana", "points": 14}]


def test_two_tabs_show_one_game(visit, home):
    first = visit(SAMPLE_DEAL)
    settle(first)
    second = first.context.new_page()
    second.goto(home)
    press(second, "orange1", "die-0", "landing-3")
    expect(first.locator("#steps li")).to_have_count(1)


def test_an_unreachable_service_loses_nothing(visit):
    page = visit(SAMPLE_DEAL, failed_calls=True)
    press(page, "orange1", "die-0")
    page.route("**/v1/**", lambda route: route.abort())
    press(page, "landing-3")
    expect(page.locator("#offline")).to_contain_text("cannot be reached")
    page.unroute("**/v1/**")
    press(page, "retry")
    expect(page.locator("#steps li")).to_have_count(1)
    expect(page.locator("#offline")).to_be_empty()


def test_bad_links_saves_and_names_are_survived(visit):
    page = visit("#deal=6666666-00246-3142", failed_calls=True)
    expect(page.locator("#notice")).to_contain_text("not hold a valid deal")
    page.evaluate("localStorage['arbitre.v1.sept-jours'] = '{\"match\": 1}'")
    page.reload()
    new_game(page, ["Ana", "Ana"])
    expect(page.locator("dialog .problem")).to_have_text("Two players have the same name.")


def test_everyone_has_the_same_deal_of_the_day_and_a_link_shares_any_other(visit, home, http):
    page = visit()
    settle(page)
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    deal = http.post("/v1/sept-jours/deals/draw", json={"seed": today}).json()
    assert saved(page, "sept-jours")["rounds"][0]["deal"] == deal

    new_game(page, ["Ana"], selects={"doubling": "total"}, checks={"jumping": True})
    press(page, "share")
    friend = visit(page.inner_text("#link").removeprefix(home))
    settle(friend)
    assert saved(friend, "sept-jours") | {"players": ["Ana"]} == saved(page, "sept-jours")


def test_french_on_a_phone_by_keyboard_without_motion(visit):
    page = visit(
        SAMPLE_DEAL, locale="fr-FR", viewport={"width": 320, "height": 640}, reduced_motion="reduce"
    )
    settle(page)
    for control in ("orange1", "die-2", "clockwise-0", "counterclockwise-0"):
        for _ in range(40):
            if page.evaluate("document.activeElement.id") != control:
                page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        settle(page)
        if control == "clockwise-0":
            expect(page.locator("#notice")).to_contain_text("un pion jaune s’y trouve")
    assert page.evaluate("document.getAnimations().length") == 0
    expect(page.locator("#steps li")).to_contain_text("sens anti-horaire")
    press(page, "tab-attrep", "roll", "developer-toggle")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    press(page, "language")
    page.reload()
    expect(page.locator("#standings bdi")).to_have_text(["You", "Advisor"])


def test_an_example_runs_from_the_reference(visit):
    page = visit("docs")
    page.click(".opblock-summary")
    page.click(".execute")
    expect(page.locator(".live-responses-table")).to_contain_text('"points": 22')
