"""The static site: under a path, with the network cut, and from one version to the next."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.samples import DEAL, ROOT
from tests.system.browsers import bytes_sent, chromium, static_host
from tests.system.playground.player import (
    PHONE,
    SAMPLE_DEAL,
    linked_record,
    new_game,
    play_to_the_end,
    press,
    record,
    reload,
    scores,
    settle,
    stored_text,
)
from tests.system.tools import SAME_DICE


@pytest.fixture(scope="module")
def site(js_package, make_once):
    make_once("site", "--assume-old=js")
    return ROOT / "dist/site"


@pytest.fixture(scope="module")
def browser():
    """Only the whole of Chromium knows whether a site can be installed."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    """A phone on which the site may throw nothing, and may ask only for files."""
    complaints = []
    with browser.new_context(locale="en-US", reduced_motion="reduce", **PHONE) as context:
        context.add_init_script(SAME_DICE)
        context.on("weberror", lambda error: complaints.append(error.error))
        context.on("request", lambda each: is_a_file(each) or complaints.append(each))
        yield context.new_page()
    assert complaints == []


def is_a_file(request):
    return request.method == "GET" and "/some/path/" in request.url and "/v1/" not in request.url


def first_visit(page, url):
    page.goto(url)
    settle(page)
    expect(page.locator("#kept")).to_be_visible()


def test_after_one_visit_both_games_are_played_in_full_with_no_network(page, site, tmp_path, http):
    with static_host(tmp_path, site) as url:
        first_visit(page, url)
    sent = bytes_sent(tmp_path)
    assert sum(size for name, size in sent if "numpy" not in name) < 8e6
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{url}?from=chat{SAMPLE_DEAL}")
    settle(page)
    assert linked_record(page)["rounds"][0]["deal"] == DEAL
    press(page, "hint")
    expect(page.locator(".hinted")).to_be_visible()
    press(page, "back", "language")
    for game in ("sept-jours", "attrep"):
        press(page, f"tab-{game}")
        new_game(page, ["Ana", ("Robo", "perfect")], 2)
        play_to_the_end(page)  # In Attrep, this follows the advice.
        press(page, "open-review")
        request = {"match": record(page, game)}
        verdict = http.post(f"/v1/{game}/matches/score", json=request["match"]).json()
        assert scores(page) == [standing["points"] for standing in verdict["standings"]]
        french = {"Accept-Language": "fr"}
        review = http.post(f"/v1/{game}/matches/review", json=request, headers=french).json()
        expect(page.locator("#review")).to_contain_text(review["text"].splitlines()[0])
    expect(page.locator("#chances circle")).to_have_count(len(review["win_chances"]))


def test_it_can_be_installed_and_a_new_version_keeps_the_saved_game(page, site, tmp_path):
    files = shutil.copytree(site, tmp_path / "files")
    with static_host(tmp_path, files) as url:
        first_visit(page, url)
        errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in errors["installabilityErrors"]} <= {"in-incognito"}
        press(page, "tab-attrep", "roll")
        saved, table = stored_text(page, "attrep"), page.inner_text("#table")

        # The next version has other rules: the same bytes, under the name that a build would give.
        (rules,) = files.glob("assets/rules-*.zip")
        (script,) = files.glob("assets/index-*.js")
        renamed = {rules.name: "rules-next.zip", script.name: "index-next.js"}
        for file in (files / "index.html", files / "sw.js", script):
            text = file.read_text("utf-8").replace('html",revision:"', 'html",revision:"next')
            for old, new in renamed.items():
                text = text.replace(old, new)
            file.write_text(text, "utf-8")
        for file in (rules, script):
            file.rename(file.with_name(renamed[file.name]))
        before = len(bytes_sent(tmp_path))
        reload(page)
        expect(page.locator("#update")).to_be_visible()
    assert sum(size for _, size in bytes_sent(tmp_path)[before:]) < 1e6, "Pyodide came again"

    with page.expect_navigation():
        page.click("#update")
    settle(page)
    assert page.get_attribute("script", "src").endswith("index-next.js")
    assert (stored_text(page, "attrep"), page.inner_text("#table")) == (saved, table)


def test_a_first_visit_shows_its_progress_and_outlasts_a_failed_download(page, site, tmp_path):
    held = []
    page.context.route("**/rules-*.zip", lambda route: held.append(route), times=1)
    with static_host(tmp_path, site) as url:
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => document.querySelector('#loading')?.value > 0.9")
        held[0].abort()
        with page.expect_navigation():
            page.click("#retry")
        settle(page)
        expect(page.locator("#board")).to_be_visible()
