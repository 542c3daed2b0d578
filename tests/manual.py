"""Finding and running the examples of a manual: today's, or a release's."""

import os
import re
import subprocess
import sys

import pytest

DEFAULT_URL = "http://127.0.0.1:8000"
CURL_EXAMPLE = r"```console\n\$ (.*?')\n(.*?)```"
PYTHON_EXAMPLE = r"```python\n(.*?)```\n(?:\n```output\n(.*?)```)?"
SAME_DICE = """import random, secrets
random.seed(1)
secrets.token_hex = lambda size: random.randbytes(size).hex()
"""


def examples(pattern, pages):
    return [
        pytest.param(*parts, id=name)
        for name, text in pages.items()
        for parts in re.findall(pattern, text, re.DOTALL)
    ]


def run_python(example, url, directory):
    """What an example prints, with the service at `url`."""
    script = directory / "test_example.py"
    script.write_text(SAME_DICE + example.replace(DEFAULT_URL, url), "utf-8")
    runner = ["-m", "pytest", "-p", "no:schemathesis"] if "def test_" in example else []
    return subprocess.check_output(
        [sys.executable, *runner, script],
        input="\n" * 100,  # A player who only presses Enter.
        cwd=directory,
        env=os.environ | {"ARBITRE_BASE_URL": url, "PYTHONUTF8": "1"},
        encoding="utf-8",
    )
