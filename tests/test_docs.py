"""The manual's examples run, and its links and tables are right."""

import dataclasses
import json
import re

import pytest

from arbitre._api.routes import ROUTES
from arbitre._api.settings import Settings
from arbitre._conformance.cases import differences
from tests.contract import known_values
from tests.manual import CURL_EXAMPLE, DEFAULT_URL, PAGES, PYTHON_EXAMPLE, examples, run_python
from tests.samples import ROOT


def anchor_of(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


@pytest.mark.parametrize(("command", "shown"), examples(CURL_EXAMPLE, PAGES))
def test_a_curl_example_gets_the_answer_shown(http, command, shown):
    # Read rather than run, so that these tests need no curl.
    path, body = re.fullmatch(rf"curl -s {DEFAULT_URL}(\S+) -d '(.*)'", command, re.DOTALL).groups()
    answer = http.post(path, content=body).json()
    shown, ellipses = re.subn(r",\s+\.\.\.}", "}", shown)
    if ellipses:  # Each stands for the rest of an object's fields.
        assert list(differences(json.loads(shown), answer)) == []
    else:
        assert answer == json.loads(shown)


@pytest.mark.parametrize(("example", "output"), examples(PYTHON_EXAMPLE, PAGES))
def test_a_python_example_runs_and_prints_what_is_shown(arbitre_url, tmp_path, example, output):
    printed = run_python(example, arbitre_url, tmp_path)
    assert not output or printed.split() == output.split()  # A page may wrap a long line.


@pytest.mark.parametrize("name", PAGES)
def test_links_and_paths_lead_somewhere(name):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[name]):
        target = (ROOT / name).parent / file if file else ROOT / name
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in map(anchor_of, headings)
    for path in re.findall(r"`((?:service|openapi|sdk|tests)/[\w./-]*)`", PAGES[name]):
        assert (ROOT / path).exists(), path


def test_every_code_and_setting_is_in_a_table():
    rows = set(re.findall(r"\| `([\w-]+)` \|", "".join(PAGES.values())))
    assert known_values("ViolationCode") | known_values("ErrorCode") <= rows
    assert {f"--{field.name.replace('_', '-')}" for field in dataclasses.fields(Settings)} <= rows


def test_every_route_is_listed():
    listed = re.findall(r"`(/\S+)` \(`(\w+)`\)", PAGES["docs/routes.md"])
    assert set(listed) == {(route.operation.path, route.operation.__name__) for route in ROUTES}


def test_the_readme_leads_to_every_page():
    assert set(re.findall(r"\]\(([^)#]+\.md)", PAGES["README.md"])) == set(PAGES) - {"README.md"}
