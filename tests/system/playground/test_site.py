"""The static site: under a path, with the network cut, and from one version to the next."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.samples import DEAL
from tests.servers import wait_until
from tests.system.browsers import bytes_sent, chromium, static_host
from tests.system.playground.player import (
    PHONE,
    SAMPLE_DEAL,
    linked_record,
    new_game,
    play_to_the_end,
    press,
    record,
    scores,
    settle,
    stored_text,
)
from tests.system.tools import SAME_DICE

# Playwright's clock does not reach a worker.
HURRY_ONCE_STARTED = """addEventListener("message", ({ data }) => {
    if ("request" in data.task) self.setTimeout = (task) => setInterval(task, 100);
});"""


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
    expect(page.locator("#stored")).to_be_visible()


def test_after_one_visit_both_games_are_played_in_full_with_no_network(page, site, tmp_path, http):
    page.add_init_script("navigator.storage.persist = async () => true")
    with static_host(tmp_path, site) as url:
        first_visit(page, url)
    expect(page.locator("#stored")).to_contain_text("are on this device")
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


def publish_next_version(files):
    """Its rules and its numpy are the same bytes, under the names that a build would give."""
    (script,) = files.glob("assets/index-*.js")
    changed = [script, *files.glob("assets/rules-*.zip"), *files.glob("assets/numpy-*.whl")]
    for file in (files / "index.html", files / "sw.js", script):
        text = file.read_text("utf-8").replace('html",revision:"', 'html",revision:"next')
        for each in changed:
            text = text.replace(each.name, f"next-{each.name}")
        file.write_text(text, "utf-8")
    for file in changed:
        file.rename(file.with_name(f"next-{file.name}"))


def test_it_can_be_installed_updated_and_removed(page, site, tmp_path):
    files = shutil.copytree(site, tmp_path / "files")
    with static_host(tmp_path, files) as url:
        first_visit(page, url)
        expect(page.locator("#stored")).to_contain_text("may delete them")
        errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in errors["installabilityErrors"]} <= {"in-incognito"}
        press(page, "tab-attrep", "roll")
        saved, table = stored_text(page, "attrep"), page.inner_text("#table")

        publish_next_version(files)
        before = len(bytes_sent(tmp_path))
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.locator("#update")).to_be_visible()
        sent = bytes_sent(tmp_path)[before:]
        assert sum(size for name, size in sent if "numpy" not in name) < 1e6, "Pyodide came again"
        press(page, "advise")
        expect(page.locator("#advice")).to_contain_text("to win")

        with page.expect_navigation():
            page.click("#update")
        settle(page)
        assert "next-index" in page.get_attribute("script[type=module]", "src")
        assert (stored_text(page, "attrep"), page.inner_text("#table")) == (saved, table)

        (files / "sw.js").unlink()
        (files / "index.html").write_text("<h1>Something else</h1>")
        page.reload(wait_until="commit")
        expect(page.locator("h1")).to_have_text("Something else")


def test_a_first_visit_outlasts_downloads_that_stall_or_fail(page, site, tmp_path):
    files, held = shutil.copytree(site, tmp_path / "files"), []
    (numpy,) = files.glob("assets/numpy-*.whl")
    elsewhere = numpy.rename(tmp_path / numpy.name)
    page.context.route("**/rules-*.zip", lambda route: held.append(route), times=1)
    page.clock.install()
    with static_host(tmp_path, files) as url:
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => document.querySelector('#loading')?.value > 0.9")
        wait_until(lambda: page.clock.fast_forward(20_000) or page.is_visible("#retry"))
        held[0].abort()
        expect(page.locator("#status")).to_contain_text("could not be loaded")
        with page.expect_navigation():
            page.click("#retry")
        settle(page)
        expect(page.locator("#not-stored")).to_be_visible()
        elsewhere.rename(numpy)
        page.clock.fast_forward(60_000)
        expect(page.locator("#stored")).to_be_visible()


def test_advice_gives_up_on_a_download_that_stalls(page, site, tmp_path):
    files, held = shutil.copytree(site, tmp_path / "files"), []
    (worker,) = files.glob("assets/worker-*.js")
    worker.write_text(HURRY_ONCE_STARTED + worker.read_text("utf-8"), "utf-8")
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.context.route("**/numpy-*.whl", lambda route: held.append(route))
    with static_host(tmp_path, files) as url:
        page.goto(url)
        settle(page)
        press(page, "tab-attrep", "roll", "advise")
        expect(page.locator("#retry")).to_be_visible()


def test_a_browser_that_is_too_old_is_told_before_any_download(page, site, tmp_path):
    page.add_init_script("delete Array.prototype.toSorted")
    with static_host(tmp_path, site) as url:
        page.goto(url, wait_until="networkidle")
    assert page.inner_text("body").count("Safari 16.4, Chrome 112") == 2
    assert not any("pyodide" in name for name, _ in bytes_sent(tmp_path))
