"""The playground in Chromium, behind the example nginx and so under a path prefix."""

import json

import httpx
import pytest
from playwright.sync_api import expect

from tests.samples import ROOT
from tests.system.playground.player import settle
from tests.system.tools import SAME_DICE, example_nginx

expect.set_options(timeout=30_000)
# Playwright's `storage_state` would load a second page for this.
_STORE_ONCE = "if (location.host && !localStorage.length) Object.assign(localStorage, {});"


@pytest.fixture(scope="module")
def home(arbitre_url, tmp_path_factory):
    port = httpx.URL(arbitre_url).port
    with example_nginx(tmp_path_factory.mktemp("nginx"), port, port) as url:
        yield f"{url}/"


@pytest.fixture(scope="module")
def site(js_package, make_once):
    make_once("site", "--assume-old=js")
    return ROOT / "dist/site"


@pytest.fixture
def visit(browser, home):
    """Opens the page. Afterward, no console error or outside request may have occurred."""
    contexts, complaints = [], []

    def open_page(link="", stored=None, script="", failed_calls=False, now=None, **options):
        context = browser.new_context(**{"locale": "en-US", "reduced_motion": "reduce"} | options)
        contexts.append(context)

        def on_console(message):
            if message.type == "error" and not (failed_calls and "Failed to load" in message.text):
                complaints.append(message.text)

        context.add_init_script(SAME_DICE + _STORE_ONCE.format(json.dumps(stored or {})) + script)
        context.on("console", on_console)
        context.on("weberror", lambda error: complaints.append(error.error))
        context.on(
            "request", lambda each: each.url.startswith((home, "blob:")) or complaints.append(each)
        )
        if now:
            context.clock.set_fixed_time(now)
        page = context.new_page()
        page.goto(home + link)
        if link != "docs":
            settle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []
