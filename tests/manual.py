"""Finding and running the examples of a manual: today's, or a release's."""

import os
import re
import subprocess
import sys

import pytest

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
CURL_EXAMPLE = r"```console\n\$ (.*?')\n(.*?)```"
PYTHON_EXAMPLE = r"```python\n(.*?)```\n(?:\n```output\n(.*?)```)?"
SAME_DICE = """import random, secrets
random.seed(1)
secrets.token_hex = lambda size: random.randbytes(size).hex()
"""


def with_fixed_dice(example):
    """Give each room that an example opens a seed."""
    for call, seeded in {
        "open_room()": 'open_room(seed="1")',
        "open_room(seconds": 'open_room(seed="1", seconds',
        '"rooms.db", deliver': '"rooms.db", deliver, seed="1"',
        "openRoom()": 'openRoom({ seed: "1" })',
        '"open", {': '"open", { seed: "1",',
    }.items():
        example = example.replace(call, seeded)
    return example


def examples(pattern, pages):
    return [
        pytest.param(*parts, id=name)
        for name, text in pages.items()
        for parts in re.findall(pattern, text, re.DOTALL)
    ]


def write_sdk_examples(language, directory):
    """Write each example that imports a client to a file that is named after its page."""
    suffix, imports = {"python": ("py", "arbitre_sdk"), "js": ("js", '"arbitre-sdk')}[language]
    files = []
    for page, text in PAGES.items():
        for found in re.finditer(f"```{language}\n(.*?)```", text, re.DOTALL):
            if imports in found[1]:
                name, line = re.sub(r"\W", "_", page), text.count("\n", 0, found.start()) + 1
                files.append(directory / f"{name}_line_{line}.{suffix}")
                files[-1].write_text(found[1], "utf-8")
    assert files
    return files


def run_python(example, url, directory):
    """What an example prints, with the service at `url`."""
    script = directory / "test_example.py"
    script.write_text(SAME_DICE + with_fixed_dice(example).replace(DEFAULT_URL, url), "utf-8")
    runner = ["-m", "pytest", "-p", "no:schemathesis"] if "def test_" in example else []
    return subprocess.check_output(
        [sys.executable, *runner, script],
        input="\n" * 100,  # A player who only presses Enter.
        cwd=directory,
        env=os.environ | {"ARBITRE_BASE_URL": url, "PYTHONUTF8": "1"},
        encoding="utf-8",
    )
