"""The examples in the last release's manual run on today's code.

A sentence may be reworded, so only its numbers are compared with what the manual shows.
"""

import json
import re

import pytest
from playwright.sync_api import expect

from arbitre._conformance.cases import differences
from tests.manual import CURL_EXAMPLE, DEFAULT_URL, PYTHON_EXAMPLE, examples, run_python
from tests.samples import ROOT
from tests.system.compat.releases import LAST, released_files
from tests.system.tools import SAME_DICE, npm_project, run

PAGES = released_files(LAST, "*.md")
JS_EXAMPLE = r"```js\n(.*?)```"
# In the place of the terminal: a player who types the first action that the page suggests.
PLAYER = """const createInterface = () => ({
    question: async () => state.actions[0].action,
    close() {},
});"""


def scripts(name):
    return re.findall(JS_EXAMPLE, PAGES[name], re.DOTALL)


def numbers(text):
    return re.findall(r"\d+", text)


def without_wording(fields):
    sentences = fields.keys() & {"text", "message", "detail"}
    return fields | {key: numbers(fields[key] or "") for key in sentences}


@pytest.mark.parametrize(("command", "shown"), examples(CURL_EXAMPLE, PAGES))
def test_a_curl_example(arbitre_url, command, shown):
    printed = run("sh", "-c", command.replace(DEFAULT_URL, f"--noproxy '*' {arbitre_url}"))
    shown = re.sub(r",\s+\.\.\.}", "}", shown)
    answers = [json.loads(text, object_hook=without_wording) for text in (shown, printed)]
    assert list(differences(*answers)) == []


@pytest.mark.parametrize(("example", "shown"), examples(PYTHON_EXAMPLE, PAGES))
def test_a_python_example(arbitre_url, tmp_path, example, shown):
    printed = run_python(example, arbitre_url, tmp_path)
    assert not shown or numbers(printed) == numbers(shown)


@pytest.fixture(scope="module")
def run_in_node(js_package, arbitre_url, tmp_path_factory):
    pins = json.loads((ROOT / "sdk/js/package.json").read_bytes())["devDependencies"]
    project = tmp_path_factory.mktemp("project")
    npm_project(project, js_package, f"pyodide@{pins['pyodide']}")

    def run_script(script):
        (project / "example.js").write_text(SAME_DICE + script.replace(DEFAULT_URL, arbitre_url))
        return run("node", "example.js", cwd=project)

    return run_script


@pytest.mark.parametrize(
    ("name", "printed"), [("README.md", "20"), ("docs/web-and-offline.md", "1, 5, 6, 3, 2, 2")]
)
def test_a_javascript_example(run_in_node, name, printed):
    (script,) = scripts(name)
    assert printed in run_in_node(script)


@pytest.mark.parametrize("is_offline", [False, True], ids=["with a service", "offline"])
def test_the_javascript_clients_front_end(run_in_node, is_offline):
    script, offline_client = scripts("sdk/js/README.md")
    script = re.sub(r"import { createInterface }.*", PLAYER, script)
    if is_offline:
        script = re.sub(r"const client = .*", offline_client, script)
    assert run_in_node(script + "console.log(state.ended_by);").endswith("round_limit\n")


@pytest.mark.parametrize("game", ["attrep", "sept-jours"])
def test_the_tutorials_page(browser, arbitre_url, tmp_path, game):
    script = "".join(scripts("docs/tutorial.md")).replace(DEFAULT_URL, arbitre_url)
    if game != "attrep":
        script = script.replace("attrep", game).replace("rules: { version: 2 },", "")
    (html,) = re.findall(r"```html\n(.*?)```", PAGES["docs/tutorial.md"], re.DOTALL)
    (tmp_path / "index.html").write_text(html, "utf-8")
    (tmp_path / "game.js").write_text(SAME_DICE + script, "utf-8")
    with browser.new_page() as page:
        page.goto((tmp_path / "index.html").as_uri())
        page.wait_for_selector("#buttons button")
        while button := page.query_selector("#buttons button"):
            button.click()
            button.wait_for_element_state("hidden")
        expect(page.locator("#prompt")).to_have_text("The match is over.")
        assert page.page_errors() == []
