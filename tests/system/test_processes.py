"""Workers and their parent: starting, dying and stopping."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from arbitre._process import running_service
from tests.raw_http import start_post, status_and_code
from tests.servers import is_listening, wait_until


def workers_of(service):
    started = r'"pid": (\d+), "message": "Application startup complete'
    return [int(pid) for pid in re.findall(started, service.log.read_text())]


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


def test_workers_that_die_are_replaced_and_their_counts_kept(tmp_path):
    with running_service("--workers", "2", env={"TMPDIR": str(tmp_path)}) as service:
        wait_until(lambda: len(workers_of(service)) == 2)
        assert not list(tmp_path.rglob("*.*")), "a cleaner could delete these"
        for _ in range(10):
            httpx.get(f"{service.url}/nowhere")
        counted = 'arbitre_requests_total{route="other",status="404"} %d.0'
        wait_until(lambda: counted % 10 in httpx.get(f"{service.url}/metrics").text)
        for pid in workers_of(service):
            os.kill(pid, signal.SIGKILL)
        wait_until(lambda: len(workers_of(service)) == 4)
        httpx.get(f"{service.url}/nowhere")
        wait_until(lambda: counted % 11 in httpx.get(f"{service.url}/metrics").text)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGHUP, signal.SIGINT])
def test_workers_end_with_their_parent(stop):
    command = ("env", "--default-signal=HUP", sys.executable, "-m", "arbitre")
    with running_service("--workers", "2", command=command) as service:
        wait_until(lambda: len(workers_of(service)) == 2)
        memory_map = Path(f"/proc/{workers_of(service)[0]}/maps")
        wait_until(lambda: httpx.get(f"{service.url}/health") and ".db" in memory_map.read_text())
        counts = Path(re.search(r"/\S+\.db", memory_map.read_text())[0]).parent
        service.process.send_signal(stop)
        assert service.process.wait(20) == (-stop if stop == signal.SIGKILL else 0)
        wait_until(lambda: all(map(has_ended, workers_of(service))), 20)
        assert not is_listening(httpx.URL(service.url).port)
        assert not counts.exists()
        assert "Traceback" not in service.log.read_text()


def test_under_nohup_the_terminal_can_close():
    command = ("nohup", sys.executable, "-m", "arbitre")
    with running_service("--workers", "2", command=command) as service:
        service.process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            service.process.wait(2)
        assert httpx.get(f"{service.url}/health").status_code == 200


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_worker_that_cannot_start_fails_the_command(tmp_path, workers):
    (tmp_path / "litestar.py").write_text("raise ImportError('a damaged install')")
    done = subprocess.run(
        [sys.executable, "-m", "arbitre", "serve", "--port", "0", "--workers", workers],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 1
    assert "a damaged install" in done.stderr


def test_a_call_cut_off_at_shutdown_is_told_to_try_again():
    with (
        running_service("--body-timeout", "60") as service,
        start_post(service, "Content-Length: 9", "Expect: 100-continue") as connection,
    ):
        assert b"100 Continue" in connection.recv(100)
        service.process.send_signal(signal.SIGINT)
        wait_until(lambda: "Waiting for connections to close" in service.log.read_text())
        service.process.send_signal(signal.SIGINT)
        assert status_and_code(connection) == (503, "overloaded")
        assert service.process.wait(20) == 0
