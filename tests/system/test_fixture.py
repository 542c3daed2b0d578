"""The pytest fixture, in a project of somebody else's."""

import os
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from arbitre._process import running_service
from tests.servers import free_port, is_listening, wait_until

PYTEST = [sys.executable, "-m", "pytest", "-p", "arbitre.testing", "--quiet"]
ONLY_THIS_PLUGIN = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}


@pytest.mark.parametrize("on_python_path", [False, True])
def test_a_projects_modules_and_proxy_do_not_reach_the_service(tmp_path, on_python_path):
    (tmp_path / "secrets.py").write_text("TOKEN = 'mine'")
    (tmp_path / "test_bot.py").write_text(
        "import secrets, arbitre_sdk\n"
        "def test_bot(arbitre_url):\n"
        "    assert arbitre_sdk.Client(arbitre_url).sept_jours.draw_deal(seed=secrets.TOKEN)\n"
    )
    environment = ONLY_THIS_PLUGIN | {
        "PYTHONPATH": str(tmp_path) if on_python_path else "",
        "http_proxy": f"http://127.0.0.1:{free_port()}",
        "no_proxy": "",
    }
    subprocess.run(PYTEST, cwd=tmp_path, env=environment, check=True)


def test_the_service_stops_when_pytest_is_killed(tmp_path):
    (tmp_path / "test_bot.py").write_text(
        "import os, pathlib, signal\n"
        "def test_bot(arbitre_url):\n"
        "    pathlib.Path('url').write_text(arbitre_url)\n"
        "    os.kill(os.getpid(), signal.SIGKILL)\n"
    )
    assert subprocess.run(PYTEST, cwd=tmp_path, env=ONLY_THIS_PLUGIN).returncode == -9
    port = urlsplit((tmp_path / "url").read_text()).port
    wait_until(lambda: not is_listening(port), seconds=20)


def test_a_service_that_cannot_start_says_why():
    with pytest.raises(RuntimeError, match="--nonsense"), running_service("--nonsense"):
        pass
