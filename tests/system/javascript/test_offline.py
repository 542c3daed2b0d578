"""The offline client, installed outside the checkout: in Node, and in a page with no bundler."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from arbitre._api.routes import ROUTES
from arbitre._conformance.cases import differences
from arbitre._wire.structs import MAX_BODY
from tests.case_runner import CASES
from tests.manual import DEFAULT_URL, PAGES, with_fixed_dice
from tests.samples import ROOT
from tests.servers import free_port, running
from tests.system.javascript.calls import HERE, outcomes, run_node_tests, without_its_room
from tests.system.tools import npm_project

MANIFEST = json.loads((ROOT / "sdk/js/package.json").read_bytes())
PYODIDE = f"pyodide@{MANIFEST['devDependencies']['pyodide']}"
PLAY = "/v1/attrep/matches/play"
MATCH = {"rules": {"version": 2}, "players": ["Ana", "Zoë"], "round_limit": 2}
ODD_CALLS = [
    (PLAY, {"match": MATCH, "action": "x" * MAX_BODY}, "en"),
    (PLAY, {"match": MATCH | {"players": ["\ud800"]}}, "en"),
    (PLAY, {"match": MATCH | {"players": ["🎲", "\x00"], "round_limit": 2**40}}, "en"),
    (PLAY, {"match": MATCH | {"players": ["🎲", "שרה"]}}, "de, fr-CA;q=0.5"),
    (PLAY, {"mach": MATCH}, "xx"),
    (PLAY, [], "en"),
    (PLAY, None, "en"),
]


@pytest.fixture(scope="module")
def project(js_package, tmp_path_factory):
    return npm_project(tmp_path_factory.mktemp("project"), js_package, PYODIDE)


def test_every_case_passes_and_every_answer_equals_the_services(project, arbitre_url):
    calls = [(case.path, case.request, "fr") for case in CASES.values()] + ODD_CALLS
    calls += [
        (route.path, request, "en")
        for route in ROUTES
        if route.operation.method == "POST"
        for request in [route.operation.example, *route.operation.mistakes]
        if not isinstance(request, bytes)
    ]
    offline, served = outcomes(project, calls), outcomes(project, calls, arbitre_url)
    for (name, case), outcome in zip(CASES.items(), offline, strict=False):
        expected = {"status": case.status, "answer": case.expect}
        assert list(differences(expected, outcome)) == [], name
    for call, *both in zip(calls, offline, served, strict=True):
        here, there = map(without_its_room, both)
        assert [*differences(there, here), *differences(here, there)] == [], str(call)[:500]


def test_what_is_particular_to_it(project):
    run_node_tests(project, "offline.test.js")


@pytest.mark.parametrize("is_offline", [False, True], ids=["with a service", "offline"])
def test_the_readmes_host_plays_a_match_and_keeps_the_clock(project, arbitre_url, is_offline):
    readme = with_fixed_dice(PAGES["sdk/js/README.md"]).replace(DEFAULT_URL, arbitre_url)
    host, offline_client = re.findall(r"```js\n(.*?)```", readme, re.DOTALL)
    if is_offline:
        host = re.sub(r"const client = .*", offline_client, host)
    (project / "play.js").write_text(host.replace("{ seed", "{ seconds_to_play: 0.2, seed"))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["node", "play.js"], cwd=project, **pipes) as game:
        print("/new attrep", "/bot", "/go", sep="\n", file=game.stdin, flush=True)
        assert any("paused" in line for line in game.stdout), "two timeouts pause the match"
        print("roll", file=game.stdin, flush=True)
        assert any("The match is over" in line for line in game.stdout)
        game.stdin.close()
    assert game.returncode == 0


@pytest.fixture
def page(project, browser):
    shutil.copy(HERE / "page.html", project)
    port = free_port()
    server = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(port)]
    with running(server, port, cwd=project), browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{port}/page.html")
        yield page


def test_a_page_runs_it_in_a_worker_and_fetches_numpy_last(page, arbitre_url):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    state, served = page.evaluate(
        """async ([match, baseUrl]) => {
            window.progress = [];
            window.client = await offline({ onProgress: (each) => progress.push(each) });
            const request = { match, secret: "s", player: "Ana", action: "roll" };
            const clients = [client, new Client({ baseUrl })];
            return Promise.all(clients.map((each) => each.attrep.playMatch(request)));
        }""",
        [MATCH, arbitre_url],
    )
    assert state == served
    assert len(page.workers) == 1
    assert not any("numpy" in url for url in fetched)

    advice = page.evaluate("(match) => client.attrep.adviseMatch({ match })", state["match"])
    assert advice["actions"][0]["win_chance"] > 0
    assert sum("numpy" in url for url in fetched) == 1
    assert all(url.startswith("http://127.0.0.1:") for url in fetched)
    for part in ("start", "numpy"):
        reports = [each for each in page.evaluate("progress") if each["part"] == part]
        shares = [each["loaded"] / each["total"] for each in reports]
        assert shares == sorted(shares)
        assert (shares[0], shares[-2], shares[-1]) == (0, pytest.approx(1, abs=0.001), 1)

    with page.workers[0].expect_event("close"):
        page.evaluate("client.close()")


@pytest.mark.parametrize(
    ("file", "status"),
    [("rules.zip", 404), ("pyodide.mjs", 404), ("worker.js", 404), ("pyodide.asm.wasm", 200)],
)
def test_a_missing_or_damaged_file_is_an_error_and_not_a_wait(page, file, status):
    page.context.route(f"**/{file}*", lambda route: route.fulfill(status=status, body="?"))
    error = page.evaluate("offline().catch(({ name, code, message }) => ({ name, code, message }))")
    assert (error["name"], error["code"]) == ("ArbitreError", "unavailable")
    assert file.removesuffix(".js") in error["message"]


def test_a_redirect_is_an_error_in_a_page_too(page):
    moved = {"status": 307, "headers": {"Location": "/elsewhere"}}
    page.context.route("**/v1/**", lambda route: route.fulfill(**moved))
    call = "new Client({ baseUrl: '.' }).attrep.describeRules().catch((error) => error.message)"
    assert "redirects to" in page.evaluate(call)


def test_under_vite_7_the_error_names_the_setting_that_fixes_it(js_package, browser, tmp_path):
    npm_project(tmp_path, js_package, PYODIDE, "vite@7.3.8")
    script = "import { offline } from 'arbitre-sdk/offline'; window.offline = offline;"
    (tmp_path / "index.html").write_text(f"<script type=module>{script}</script>")

    def start_with(setting):
        (tmp_path / "vite.config.js").write_text(f"export default {{ {setting} }};")
        port = free_port()
        server = ["node_modules/.bin/vite", "--host", "127.0.0.1", "--port", str(port)]
        with running(server, port, cwd=tmp_path), browser.new_context() as context:
            page = context.new_page()
            page.goto(f"http://127.0.0.1:{port}/")
            return page.evaluate("offline().then(() => 'started', (error) => error.message)")

    assert start_with(re.search(r"add (.*) to vite", start_with(""))[1]) == "started"
