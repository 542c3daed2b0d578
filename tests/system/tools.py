"""Running the programs that these tests need beyond Python."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.samples import ROOT
from tests.servers import free_port, running

_PATH = [
    Path(sys.executable).parent,
    ROOT / "openapi/node_modules/.bin",
    os.environ["PATH"],
    "/usr/sbin",
]
ENVIRONMENT = os.environ | {
    "PATH": os.pathsep.join(map(str, _PATH)),
    "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true",
    "REDOCLY_TELEMETRY": "off",
}
# After this script, the first secret is always the same, and so is the second.
SAME_DICE = """{
    let drawn = 6;
    crypto.getRandomValues = (numbers) => numbers.fill(++drawn);
    crypto.randomUUID &&= () => String(++drawn);
}"""


def run(*command, cwd=ROOT, status=0):
    """A command's whole output, provided that it exits with `status`."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == status, done.stdout[-5000:]
    return done.stdout


def npm_project(directory, *packages):
    """Make `directory` a Node project that has installed these packages."""
    (directory / "package.json").write_text('{"type": "module"}')
    options = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--prefer-offline"]
    run("npm", "install", *options, *packages, cwd=directory)
    return directory


def git(repository, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    return run("git", *identity, *arguments, cwd=repository)


@contextmanager
def example_nginx(directory, first_port, second_port):
    """The example configuration, with only its ports changed. Yields the service's base URL."""
    site = (ROOT / "service/deploy/nginx.conf").read_text()
    for old, new in {8001: first_port, 8002: second_port, 8080: "PORT"}.items():
        site = site.replace(f"127.0.0.1:{old}", f"127.0.0.1:{new}")
    with nginx(directory, site) as url:
        yield f"{url}/arbitre"


@contextmanager
def nginx(directory, site):
    """Serves `site`, with a free port in the place of PORT. Yields the server's URL."""
    port = free_port()
    site = site.replace("127.0.0.1:PORT", f"127.0.0.1:{port}")
    buffers = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (directory / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {buffers}\n{site} }}"
    )
    command = ["nginx", "-p", directory, "-e", directory / "error.log", "-c", "nginx.conf"]
    with running(command, port, env=ENVIRONMENT):
        yield f"http://127.0.0.1:{port}"
