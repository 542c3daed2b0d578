"""Starting `arbitre serve` as a child process, for tests."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

_SECONDS_TO_START = 60
_SECONDS_TO_STOP = 20


class Service(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]
    log: Path


@contextmanager
def running_service(
    *flags: str,
    command: Sequence[str] = (sys.executable, "-m", "arbitre"),
    env: Mapping[str, str] | None = None,
) -> Iterator[Service]:
    """A service on a free local port, with the default settings but for `flags` and `env`."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("ARBITRE_")}
    with TemporaryDirectory() as directory:
        # A file, because a pipe that nobody reads would fill up and block the service.
        log = Path(directory, "service.log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, "serve", "--port", "0", *flags],
                stdout=output,
                stderr=output,
                env=inherited | dict(env or {}),
            )
        try:
            yield Service(_wait_for_url(process, log), process, log)
        finally:
            process.terminate()
            try:
                process.wait(_SECONDS_TO_STOP)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def _wait_for_url(process: subprocess.Popen[bytes], log: Path) -> str:
    deadline = time.monotonic() + _SECONDS_TO_START
    while process.poll() is None and time.monotonic() < deadline:
        if ready := re.search(r'"url": "(.+?)".*startup complete', log.read_text(), re.DOTALL):
            return ready[1]
        time.sleep(0.02)
    raise RuntimeError(f"The Arbitre service did not start:\n{log.read_text()}")
