"""The nginx example, the Kubernetes file and the image."""

import json
import os
import re
import shutil
import signal
import socket
import ssl
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from unittest.mock import MagicMock

import httpx
import pytest
from msgspec import to_builtins

from arbitre._process import running_service
from arbitre.sept_jours import draw_deal
from arbitre_sdk import Client
from tests.raw_http import PLANS, head_of
from tests.samples import ROOT
from tests.servers import free_port, running, wait_until
from tests.system.tools import ENVIRONMENT, example_nginx, run


def test_no_call_fails_while_one_replica_restarts_and_the_other_is_killed(tmp_path):
    answered, stop, deadline = [], threading.Event(), time.monotonic() + 120

    def keep_calling(url, name):
        # Without the SDK's retries, so that the proxy alone has to hide the faults.
        with Client(url, max_retries=0) as client:
            while not stop.is_set() and time.monotonic() < deadline:
                seed = f"{name}:{len(answered)}"
                assert to_builtins(client.sept_jours.draw_deal(seed=seed)) == to_builtins(
                    draw_deal(seed=seed)
                )
                answered.append(seed)

    def let_calls_flow():
        enough = len(answered) + 200
        wait_until(lambda: len(answered) > enough or any(caller.done() for caller in callers))

    with ExitStack() as stack:

        def replica(port):
            return stack.enter_context(running_service("--port", str(port), "--access-log"))

        first, second = replica(0), replica(0)
        ports = [httpx.URL(each.url).port for each in (first, second)]
        url = stack.enter_context(example_nginx(tmp_path, *ports))
        pool = stack.enter_context(ThreadPoolExecutor())
        stack.callback(stop.set)
        callers = [pool.submit(keep_calling, url, name) for name in "abcd"]

        let_calls_flow()
        first.process.terminate()
        first.process.wait(20)
        let_calls_flow()
        restarted = replica(ports[0])
        let_calls_flow()
        second.process.kill()
        let_calls_flow()

        stop.set()
        for caller in callers:
            caller.result()
        assert all("deals/draw" in each.log.read_text() for each in (first, second, restarted))


def test_a_frozen_replica_fails_no_call(tmp_path):
    with running_service() as frozen, running_service() as other:
        ports = [httpx.URL(each.url).port for each in (frozen, other)]
        with example_nginx(tmp_path, *ports) as url, Client(url, max_retries=0) as client:
            assert httpx.get(url).headers["Location"] == "/arbitre/"
            frozen.process.send_signal(signal.SIGSTOP)
            try:
                for seed in "ab":
                    deal = client.sept_jours.draw_deal(seed=seed)
                    assert to_builtins(deal) == to_builtins(draw_deal(seed=seed))
            finally:
                frozen.process.send_signal(signal.SIGCONT)


FLOODS = {
    "idle connections": b"",
    "pipelined requests": b"GET /arbitre/health HTTP/1.1\r\nHost: x\r\n\r\n" * 300,
    "trailers": head_of("Transfer-Encoding: chunked", path=f"/arbitre{PLANS}")
    + b"2\r\n{}\r\n0\r\n"
    + b"a: b\r\n" * 9000,
}


@pytest.mark.parametrize("flood", FLOODS)
def test_nginx_keeps_a_flood_from_the_worker(tmp_path, flood):
    with ExitStack() as stack:
        service = stack.enter_context(running_service())
        port = httpx.URL(service.url).port
        url = stack.enter_context(example_nginx(tmp_path, port, port))
        files = Path(f"/proc/{service.process.pid}/fd")
        open_before, callers = len(list(files.iterdir())), []
        for _ in range(20 if flood == "pipelined requests" else 200):
            address = ("127.0.0.1", httpx.URL(url).port)
            callers.append(stack.enter_context(socket.create_connection(address, timeout=60)))
            with suppress(ConnectionError):
                callers[-1].sendall(FLOODS[flood])
        assert httpx.get(f"{url}/health", timeout=60).status_code == 200
        assert len(list(files.iterdir())) <= open_before + 25
        if flood == "pipelined requests":  # Sent directly, these would end with a 503.
            callers[0].sendall(b"GET /arbitre/health HTTP/1.0\r\n\r\n")
            with callers[0].makefile("rb") as answers:
                assert answers.read().count(b" 200 OK") == 301


@pytest.mark.parametrize(
    ("host", "loopback"), [("0.0.0.0", "127.0.0.1"), ("::", "::1"), ("127.0.0.2", "127.0.0.2")]
)
def test_the_health_check_asks_where_the_service_listens(monkeypatch, host, loopback):
    # Not every machine that runs these tests has IPv6.
    connection = MagicMock()
    connection.return_value.getresponse.return_value.status = 200
    monkeypatch.setattr("http.client.HTTPConnection", connection)
    monkeypatch.setenv("ARBITRE_HOST", host)
    monkeypatch.setenv("ARBITRE_PORT", "8123")
    check = re.search(
        r"HEALTHCHECK.*?CMD (\[.*?\])\n", (ROOT / "Dockerfile").read_text(), re.DOTALL
    )
    exec(json.loads(check[1])[-1], {})
    connection.assert_called_once_with(loopback, 8123)


def test_make_refuses_an_old_python_before_it_builds_anything(repository, tmp_path):
    old = tmp_path / "old_python.py"
    old.write_text("import sys; sys.version_info = (3, 10, 9); exec(sys.argv[2])")
    output = run("make", "serve", f"PYTHON={sys.executable} {old}", cwd=repository, status=2)
    assert "needs Python 3.11 or later" in output
    assert not (repository / ".venv").exists()


def test_the_kubernetes_file_fits_the_schemas():
    report = run("kubernetes-validate", "--strict", "service/deploy/kubernetes.yaml")
    assert report.count("passed for resource") == 3


@pytest.fixture
def buildah(tmp_path):
    """buildah with storage of its own, and a Debian base image made without any image registry."""
    command = ["buildah", "--root", tmp_path / "storage", "--runroot", tmp_path / "run"]
    command += ["--storage-driver", "overlay", "--storage-opt", "overlay.skip_mount_home=true"]
    base = tmp_path / "base"
    packages = "base-files,coreutils,dash,libstdc++6,python3-venv"
    run("mmdebstrap", "--variant=extract", f"--include={packages}", "bookworm", base)
    # pip must trust what this machine trusts, in case it reaches its index through a mirror.
    (base / "etc/roots.pem").write_bytes(Path(ssl.get_default_verify_paths().cafile).read_bytes())
    (base / "etc/pip.conf").write_text("[global]\ncert = /etc/roots.pem\ncompile = no\n")
    container = run(*command, "from", "scratch").strip()
    run(*command, "add", container, base, "/")
    run(*command, "commit", "--rm", container, "base")
    yield command
    run(*command, "rm", "--all")
    for folder in (base, tmp_path / "storage"):  # They are large, and pytest would keep them.
        shutil.rmtree(folder)


def test_the_image_builds_and_answers_as_a_plain_user(buildah, tmp_path):
    options = ["--pull-never", "--isolation", "chroot", "--format", "docker"]
    run(*buildah, "build", *options, "--build-arg", "BASE=localhost/base", "--tag", "arbitre", ".")
    config = json.loads(run(*buildah, "inspect", "--type", "image", "arbitre"))["Docker"]["config"]
    container, port = run(*buildah, "from", "--pull-never", "arbitre").strip(), free_port()
    settings = ["--env", "ARBITRE_HOST=127.0.0.1", "--env", f"ARBITRE_PORT={port}"]
    inside = [*buildah, "run", "--isolation", "chroot", *settings, container, "--"]
    health_check = config["Healthcheck"]["Test"][1:]

    assert run(*inside, "id", "-u") == "10001\n"
    run(*inside, *health_check, status=1)
    log = tmp_path / "service.log"
    serve = [*inside, *config["Entrypoint"], *config["Cmd"]]
    with log.open("w") as output, running(serve, port, env=ENVIRONMENT, stderr=output):
        try:
            assert " 0 failed" in run("arbitre", "conformance", f"http://127.0.0.1:{port}")
            run(*inside, *health_check)
        finally:
            # buildah does not pass signals on, but a chroot shares this machine's process ids.
            pid = wait_until(lambda: re.search(r'"pid": (\d+)', log.read_text()))[1]
            os.kill(int(pid), signal.SIGTERM)
            wait_until(lambda: "Finished server process" in log.read_text())
