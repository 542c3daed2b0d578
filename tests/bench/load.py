"""Driving a server with wrk: the server on one core, wrk on another."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from msgspec.json import encode

from arbitre._api.routes import ROUTES
from arbitre._process import running_service
from tests.servers import free_port, running

SERVER_CORE, CLIENT_CORE = sorted(os.sched_getaffinity(0))[:2]
ON_SERVER_CORE = ("taskset", "--cpu-list", str(SERVER_CORE), sys.executable, "-m")


def service_on_its_core():
    return running_service(command=(*ON_SERVER_CORE, "arbitre"))


def call(client, workload, number=0, status=200):
    body = workload.bodies[number]
    if workload.operation.method == "GET":
        response = client.get(workload.path.format(**json.loads(body)))
    else:
        response = client.post(workload.path, content=body)
    assert response.status_code == status, response.text


def requests_per_second(url, workload, seconds, first=0, connections=16):
    with NamedTemporaryFile() as file:
        file.write(b"\n".join(workload.bodies))
        file.flush()
        script = Path(__file__).with_name("rotate.lua")
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "10s", "-s", script]
        command = ["wrk", *options, url + workload.path, "--", file.name, str(first)]
        report = subprocess.check_output(command, text=True)
    if "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(f"Some requests failed:\n{report}")
    return float(re.search(r"Requests/sec:\s*(\S+)", report)[1])


@contextmanager
def bare_server(workloads):
    """Its fixed verdict for a path is the one of median size among the path's requests."""
    samples = {}
    for route in ROUTES:
        bodies = [
            body for each in workloads if each.path == route.path for body in each.bodies[:99]
        ]
        bodies.sort(key=lambda body: len(encode(route.operation.run(route.operation.parse(body)))))
        if bodies:
            samples[route.path] = bodies[len(bodies) // 2].decode()
    port = free_port()
    with running([*ON_SERVER_CORE, "tests.bench.bare", str(port), json.dumps(samples)], port):
        yield f"http://127.0.0.1:{port}"


def resident_bytes(service, field="VmRSS"):
    status = Path(f"/proc/{service.process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024
