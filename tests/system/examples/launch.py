"""Starting an example as a user does, but with fixed dice."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

from tests.samples import ROOT

SEED = "14"
_LAUNCHER = """
import runpy, signal, sys, arbitre_sdk
arbitre_sdk.RoomHost.__init__.__kwdefaults__["seed"] = {seed!r}
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
{preamble}
sys.path.insert(0, {folder!r})
runpy.run_path({script!r}, run_name="__main__")
"""


@contextmanager
def example(name, folder, arbitre_url, *options, preamble="", **variables):
    """Runs in `folder`, writes `output` there, and must stop at Ctrl+C."""
    script = ROOT / "sdk/examples" / name
    paths = {"folder": str(script.parent), "script": str(script)}
    code = _LAUNCHER.format(seed=SEED, preamble=preamble, **paths)
    variables |= {"ARBITRE_BASE_URL": arbitre_url, "no_proxy": "127.0.0.1"}
    with (folder / "output").open("a") as output:
        process = subprocess.Popen(
            [sys.executable, "-c", code, *options],
            cwd=folder,
            env=os.environ | variables,
            stdout=output,
            stderr=output,
        )
    try:
        yield process
        process.send_signal(signal.SIGINT)
        assert process.wait(20) in (0, -signal.SIGKILL)
    finally:
        process.kill()
        process.wait()
        print((folder / "output").read_text())
