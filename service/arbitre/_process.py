"""Starting `arbitre serve` as a child process, for tests."""

import os
import re
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

_SECONDS_TO_START = 60
_SECONDS_TO_STOP = 20

# Stops the service when its own standard input closes. That happens when the test process ends,
# even if the test process is killed.
_WATCHDOG = """
import os, shutil, signal, sys
sys.stdin.read()
shutil.rmtree(sys.argv[2], ignore_errors=True)
os.kill(int(sys.argv[1]), signal.SIGTERM)
"""


class Service(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]
    log: Path


@contextmanager
def running_service(
    *flags: str,
    # -P keeps modules in the working directory from shadowing those that the service imports.
    command: Sequence[str] = (sys.executable, "-P", "-m", "arbitre"),
    env: Mapping[str, str] | None = None,
) -> Iterator[Service]:
    """Run a service on a free local port. Only `flags` and `env` change its default settings."""
    with ExitStack() as stack:
        directory = stack.enter_context(TemporaryDirectory())
        # Log to a file, because a pipe that nobody reads would fill up and block the service.
        log = Path(directory, "service.log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, "serve", "--port", "0", *flags],
                stdout=output,
                stderr=output,
                env=_inherited_environment() | dict(env or {}),
            )
        stack.callback(_stop, process)
        watchdog = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _WATCHDOG, str(process.pid), directory],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        stack.enter_context(watchdog)
        stack.callback(watchdog.kill)
        yield Service(_wait_until_ready(process, log), process, log)


def _inherited_environment() -> dict[str, str]:
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("ARBITRE_")}
    if path := inherited.get("PYTHONPATH"):  # A `secrets.py` there must not shadow the stdlib's.
        inherited["PYTHONPATH"] = os.pathsep.join([sysconfig.get_path("stdlib"), path])
    return inherited


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(_SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def _wait_until_ready(process: subprocess.Popen[bytes], log: Path) -> str:
    deadline, direct = time.monotonic() + _SECONDS_TO_START, build_opener(ProxyHandler({}))
    while process.poll() is None and time.monotonic() < deadline:
        if url := re.search(r'"url": "(.+?)"', log.read_text(errors="replace")):
            # The service listens already, so this call waits until a worker is ready.
            with suppress(OSError), direct.open(f"{url[1]}/health", timeout=_SECONDS_TO_START):
                return url[1]
        time.sleep(0.02)
    raise RuntimeError(f"The Arbitre service did not start:\n{log.read_text(errors='replace')}")
