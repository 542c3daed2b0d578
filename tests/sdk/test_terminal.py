"""The terminal example, as someone at a keyboard runs it."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.manual import PAGES
from tests.samples import ROOT
from tests.servers import free_port


@pytest.fixture
def terminal(arbitre_url, tmp_path):
    def run(typed, *options, url=arbitre_url):
        return subprocess.run(
            [sys.executable, ROOT / "sdk/examples/terminal.py", *options],
            input=typed,
            cwd=tmp_path,
            env=os.environ | {"ARBITRE_BASE_URL": url, "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )

    return run


def test_the_match_of_the_docs_goes_on_after_a_restart(terminal, tmp_path):
    typed = re.search(r"```text\n(.*?)```", PAGES["docs/chat-platforms.md"], re.DOTALL)[1]
    story = r"Zoë joins.*Robo 1 \(hard\) joins.*“pumpkin”.*Ana rolls"
    assert re.search(story, terminal(typed).stdout, re.DOTALL)
    assert (tmp_path / "table.png").read_bytes().startswith(b"\x89PNG")

    shown = terminal("leave\nyes\nZoë : leave\nyes\n").stdout
    assert json.loads((tmp_path / "match.json").read_bytes())["secret"] in shown


def test_it_speaks_french_and_a_salt_may_hold_a_colon(terminal):
    assert "12: 30" in terminal("/new 7jours\n/go 12: 30\n", "--language", "fr").stdout
    assert "manche" in terminal("").stdout


def test_it_says_when_the_service_is_not_running(terminal):
    done = terminal("", url=f"http://127.0.0.1:{free_port()}")
    assert done.returncode == 1
    assert done.stderr.endswith("Is `make serve` running?\n")
