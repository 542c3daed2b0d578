"""`arbitre.asgi:app` under plain uvicorn, alone and mounted, beside `arbitre serve`."""

import json
import os
import re
import select
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

from arbitre._process import running_service
from tests.raw_http import PLANS, start_post, status_and_code
from tests.samples import DEAL, PLAN, ROOT
from tests.servers import free_port, running, wait_until

BODY = json.dumps({"deal": DEAL, "moves": PLAN}).encode()
MEBIBYTE = 1024 * 1024
SETTINGS = {
    "ARBITRE_BODY_TIMEOUT": "1",
    "ARBITRE_CORS_ORIGINS": "https://a.example",
    "ARBITRE_ACCESS_LOG": "1",
}
PREFIXES = {
    "arbitre serve": "",
    "arbitre.asgi:app": "",
    "tests.api.hosts:starlette": "/arbitre",
    "tests.api.hosts:litestar": "/arbitre",
}


@pytest.fixture(scope="module", params=PREFIXES)
def host(request, tmp_path_factory):
    with ExitStack() as stack:
        if request.param == "arbitre serve":
            url, _, log = stack.enter_context(running_service(env=SETTINGS))
        else:
            port, log = free_port(), tmp_path_factory.mktemp("host") / "log"
            command = [sys.executable, "-m", "uvicorn", request.param, "--port", str(port)]
            output = stack.enter_context(log.open("w"))
            shared = (
                {"PROMETHEUS_MULTIPROC_DIR": str(log.parent)} if "hosts" in request.param else {}
            )
            options = {"cwd": ROOT, "env": os.environ | SETTINGS | shared, "stdout": output}
            stack.enter_context(running(command, port, stderr=output, **options))
            url = f"http://127.0.0.1:{port}"
        prefix = PREFIXES[request.param]
        http = stack.enter_context(httpx.Client(base_url=url + prefix, timeout=30))
        yield SimpleNamespace(url=url, prefix=prefix, http=http, log=log)
        assert "Traceback" not in log.read_text()


def test_operations_pictures_and_errors_are_served(host):
    assert host.http.post(PLANS, content=BODY).json()["points"] == 22
    assert host.http.get("/v1/attrep/pictures/2p-k55-f133-x6").content.startswith(b"\x89PNG")
    assert host.http.get("/openapi.json").content == (ROOT / "openapi/openapi.json").read_bytes()
    assert host.http.get("/nowhere").json()["code"] == "not_found"
    assert host.http.get(PLANS).json()["code"] == "method_not_allowed"


@pytest.mark.parametrize("path", ["", "/", "/docs", "/docs/"])
def test_the_links_of_a_page_lead_to_its_files(host, path):
    page = host.http.get(host.url + host.prefix + path, follow_redirects=True)
    links = re.findall(r'(?:src|href)="(.*?)"', page.text)
    assert links
    for link in links:
        assert host.http.get(page.url.join(link)).status_code == 200


def test_the_variables_apply_and_requests_are_counted(host):
    for origin, allowed in [("https://a.example", True), ("https://b.example", False)]:
        response = host.http.get("/nowhere", headers={"Origin": origin, "X-Request-Id": "seen"})
        assert ("Access-Control-Allow-Origin" in response.headers) == allowed
    line = wait_until(lambda: re.search(r'.*"seen".*', host.log.read_text()))[0]
    assert json.loads(line)["route"] == "other"
    assert 'arbitre_requests_total{route="other",status="404"}' in host.http.get("/metrics").text


def test_only_arbitres_own_metrics_are_published(host):
    host.http.get("/health")
    names = set(re.findall(r"# TYPE (\w+?)(?:_created|_total)? ", host.http.get("/metrics").text))
    assert names == {"arbitre_requests", "arbitre_request_duration_seconds"}


def test_a_body_over_the_limit_is_refused(host):
    body = bytes(MEBIBYTE + 1)
    for content in (body, iter([body])):  # The second is sent in chunks, without a length.
        assert host.http.post(PLANS, content=content).json()["code"] == "body_too_large"


def test_a_stalled_body_times_out(host):
    with start_post(host, "Content-Length: 99", path=host.prefix + PLANS) as stalled:
        stalled.sendall(b"{")
        assert status_and_code(stalled) == (408, "request_timeout")
        assert stalled.recv(1) == b""


def test_bodies_that_do_not_fit_are_refused_and_small_ones_get_by(host):
    large = BODY.ljust(MEBIBYTE)
    with ExitStack() as stack:
        # Only the head is sent, because plain uvicorn closes at once after a refusal.
        length, path = f"Content-Length: {MEBIBYTE}", host.prefix + PLANS
        stalled = [stack.enter_context(start_post(host, length, path=path)) for _ in range(20)]
        assert host.http.post(PLANS, content=BODY).status_code == 200
        assert (503, "overloaded") in map(status_and_code, select.select(stalled, [], [], 20)[0])
    wait_until(lambda: host.http.post(PLANS, content=large).is_success, 10)


def test_litestars_command_lists_the_routes():
    command = [sys.executable, "-m", "litestar", "--app", "arbitre.asgi:app", "routes"]
    assert PLANS in subprocess.check_output(command, text=True)
