"""The web example in Chromium, on screens the size of a phone's."""

import json
import re
import signal
import sqlite3
from contextlib import ExitStack, closing

import httpx
import pytest
from playwright.sync_api import expect

from tests.servers import free_port, is_listening, wait_until
from tests.system.examples.launch import example

expect.set_options(timeout=30_000)
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
ZOE = "<img src=x onerror=alert(1)>Zoë"


class Server:
    def __init__(self, stack, folder, arbitre_url):
        self.stack, self.folder, self.arbitre_url = stack, folder, arbitre_url
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        options = ["--port", str(self.port)]
        launch = example("web.py", self.folder, self.arbitre_url, *options)
        self.process = self.stack.enter_context(launch)
        wait_until(lambda: is_listening(self.port))

    def rooms(self):
        with closing(sqlite3.connect(self.folder / "web.db")) as file:
            return file.execute("SELECT * FROM rooms").fetchall()


@pytest.fixture(scope="module")
def server(arbitre_url, tmp_path_factory):
    with ExitStack() as stack:
        yield Server(stack, tmp_path_factory.mktemp("web"), arbitre_url)


@pytest.fixture
def visit(browser):
    """Opens a page on a phone of its own. Afterward, no script may have failed."""
    contexts, errors = [], []

    def open_page(url, name=""):
        contexts.append(browser.new_context(**PHONE))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        page.get_by_label("Your name").fill(name)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


def press(page, label, *watchers):
    """Press a button, and wait until these pages show its news."""
    entries = page.locator("#log li").count()
    page.locator("#buttons button, dialog button", has_text=label).first.dispatch_event("click")
    for each in (page, *watchers):
        each.wait_for_function("n => log.children.length > n", arg=entries)


def screen(page):
    return [page.inner_text(part) for part in ("#log", "#prompt", "#round")]


@pytest.fixture
def duel(server, visit):
    ana = visit(server.url, "Ana")
    press(ana, "clash until clear")
    zoe = visit(ana.url, ZOE)
    expect(zoe.locator("#log li")).to_have_count(1)
    press(zoe, "Join", ana)
    press(ana, "Start", zoe)
    return ana, zoe


def test_two_people_play_a_match_that_survives_a_reload_a_cut_and_a_kill(server, visit, duel):
    ana, zoe = duel
    press(ana, "Roll", zoe)
    spectator = visit(ana.url)
    expect(spectator.locator("#players li")).to_have_text(["Ana", ZOE])
    expect(spectator.locator("#buttons button")).to_have_text(["Join"])
    expect(spectator.locator("#clock")).to_have_text(re.compile(r"2:\d\d"))
    spectator.wait_for_function("picture.naturalWidth > 0")
    assert spectator.locator("img").count() == 1
    assert spectator.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    def play(*watchers):
        player = ana if ana.locator("#buttons .play").count() else zoe
        label = player.locator("#buttons .play").last.inner_text()
        press(player, label, ana, zoe, *watchers)

    before = screen(ana)
    ana.reload()
    expect(ana.locator("#players li").first).to_have_text("Ana (you)")
    assert screen(ana) == before

    spectator.route("**/events", lambda route: route.fulfill(status=502))
    server.process.kill()
    expect(ana.get_by_role("alert")).to_be_visible()
    server.start()
    for page in (ana, zoe):
        expect(page.get_by_role("alert")).to_be_hidden()
    assert screen(ana) == before

    play()
    expect(spectator.get_by_role("alert")).to_be_visible()
    spectator.unroute("**/events")
    expect(spectator.locator("#log")).to_have_text(ana.text_content("#log"))

    while ana.locator("#record").is_hidden():
        play(spectator)
    assert screen(ana) == screen(zoe) == screen(spectator)
    with spectator.expect_download() as download:
        spectator.get_by_text("Download the match").click()
    assert json.loads(download.value.path().read_text())["secret"] in ana.inner_text("#log")
    press(zoe, "Rematch", ana)


def test_a_typed_play_and_a_question_work_in_the_other_game(server, visit):
    ana = visit(server.url, "Ana")
    press(ana, "Oranges may jump")
    press(ana, "Start")
    ana.get_by_role("textbox").fill("deal")
    ana.get_by_role("textbox").press("Enter")
    expect(ana.locator("#buttons")).to_contain_text("Orange 1")
    ana.get_by_role("button", name="Leave").click()
    expect(ana.get_by_role("dialog")).to_contain_text("Do you really want to leave?")
    ana.get_by_role("button", name="Yes, leave").click()
    expect(ana.locator("#log")).to_contain_text("Ana leaves")


def test_a_page_reconnects_when_its_stream_falls_silent(server, visit):
    page = visit(server.url)
    page.clock.install()
    page.reload()
    expect(page.locator("#prompt")).to_contain_text("Choose a game")
    with page.expect_request("**/events"):
        page.clock.fast_forward(36_000)


def test_ctrl_c_stops_the_server_quietly_while_someone_watches(server, visit):
    page = visit(server.url)
    expect(page.locator("#prompt")).to_contain_text("Choose a game")
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(20) == 0
    server.start()
    assert "Traceback" not in (server.folder / "output").read_text()


def test_nobody_can_play_for_another(server, duel):
    ana, zoe = duel
    (cookie,) = ana.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Lax")
    with httpx.stream("GET", f"{ana.url}/events", trust_env=False) as stream:
        public = next(line for line in stream.iter_lines() if line.startswith("data:"))
    assert cookie["value"] not in public
    ana_id = json.loads(public.removeprefix("data:"))["view"]["players"][0]["id"]

    def roll(key, content_type="application/json"):
        headers = {"Content-Type": content_type} | ({"Cookie": f"key={key}"} if key else {})
        body = json.dumps({"name": "Ana", "text": "roll"})
        return httpx.post(f"{ana.url}/act", content=body, headers=headers, trust_env=False)

    before = server.rooms()
    assert roll(None).status_code == 400
    assert roll(cookie["value"], "text/plain").status_code == 400  # All that another site can send.
    assert server.rooms() == before
    assert roll(ana_id).text.startswith("You are not playing")
    assert roll(cookie["value"]).text == ""
    expect(zoe.locator("#log")).to_contain_text("Ana rolls")


def test_a_message_with_no_text_and_no_button_is_explained(server):
    answer = httpx.post(
        f"{server.url}/rooms/any/act", json={"name": "Ana"}, cookies={"key": "1"}, trust_env=False
    )
    assert answer.status_code == 400
    assert "text, button" in answer.text


def test_looking_at_a_room_stores_nothing(server):
    before = server.rooms()
    with httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True) as http:
        room = http.get("/").url
        assert http.get(f"{room}/picture").content == b""
        with http.stream("GET", f"{room}/events") as stream:
            assert '"stage":"idle"' in next(stream.iter_lines())
        assert http.get("/rooms/" + "x" * 33).status_code == 400
    assert server.rooms() == before
