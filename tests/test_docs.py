"""The manual's examples run, and its links and tables are right."""

import dataclasses
import json
import os
import re
import subprocess
import sys

import pytest

from arbitre._api.settings import Settings
from tests.contract import COMPONENTS
from tests.samples import ROOT

PAGES = {
    page.relative_to(ROOT).as_posix(): page.read_text("utf-8")
    for page in [
        ROOT / "README.md",
        ROOT / "sdk/README.md",
        ROOT / "sdk/js/README.md",
        *sorted(ROOT.glob("docs/*.md")),
    ]
}
DEFAULT_URL = "http://127.0.0.1:8000"


def examples(language):
    return [
        pytest.param(block, id=name)
        for name, text in PAGES.items()
        for block in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    ]


@pytest.mark.parametrize("example", examples("console"))
def test_a_curl_example_gets_the_answer_shown(http, example):
    # Read rather than run, so that these tests need no curl.
    path, body, shown = re.fullmatch(
        rf"\$ curl -s {DEFAULT_URL}(\S+) -d '(.*?)'\n(.*)", example, re.DOTALL
    ).groups()
    assert http.post(path, content=body).json() == json.loads(shown)


@pytest.mark.parametrize("example", examples("python"))
def test_a_python_example_runs(arbitre_url, tmp_path, example):
    script = tmp_path / "test_example.py"
    script.write_text(example.replace(DEFAULT_URL, arbitre_url), "utf-8")
    runner = ["-m", "pytest", "-p", "no:schemathesis"] if "def test_" in example else []
    environment = os.environ | {"ARBITRE_BASE_URL": arbitre_url}
    enter_keys = b"\n" * 100
    command = [sys.executable, *runner, script]
    assert subprocess.run(command, input=enter_keys, cwd=tmp_path, env=environment).returncode == 0


@pytest.mark.parametrize("name", PAGES)
def test_links_and_paths_lead_somewhere(name):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[name]):
        target = (ROOT / name).parent / file if file else ROOT / name
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
    for path in re.findall(r"`((?:service|openapi|sdk|tests)/[\w./-]*)`", PAGES[name]):
        assert (ROOT / path).exists(), path


def test_every_code_and_setting_is_in_a_table():
    rows = set(re.findall(r"\| `([\w-]+)` \|", "".join(PAGES.values())))
    for component in ("Violation", "Problem"):
        known = COMPONENTS["schemas"][component]["properties"]["code"]["description"]
        assert set(re.findall(r"`(\w+)`", known)) <= rows
    assert {f"--{field.name.replace('_', '-')}" for field in dataclasses.fields(Settings)} <= rows
