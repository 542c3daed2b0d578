"""Request ids, CORS, logs and metrics."""

import asyncio
import json
import logging
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from arbitre import sept_jours
from arbitre._api.app import create_app
from arbitre._api.settings import Settings
from arbitre._process import running_service
from arbitre._server.logs import JsonLines
from tests.servers import wait_until

DRAW = "/v1/sept-jours/deals/draw"
PREFLIGHT = {
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "content-type",
}


def test_a_sane_request_id_is_kept(http):
    for path in ("/health", "/nowhere", DRAW, "/"):
        assert (
            http.get(path, headers={"X-Request-Id": "bot-7:a.b"}).headers["X-Request-Id"]
            == "bot-7:a.b"
        )


@pytest.mark.parametrize("sent", [b"", b"two words", b'"}', b"<b>", "é".encode(), b"x" * 129])
def test_any_other_request_id_is_replaced(http, sent):
    ids = {
        http.get("/health", headers={"X-Request-Id": sent}).headers["X-Request-Id"] for _ in "ab"
    }
    assert len(ids) == 2
    assert all(re.fullmatch("[0-9a-f]{32}", each) for each in ids)


def test_cors_is_open_by_default_on_errors_too(http):
    origin = {"Origin": "https://game.example"}
    preflight = http.options(DRAW, headers=origin | PREFLIGHT)
    assert preflight.status_code == 204
    assert "POST" in preflight.headers["Access-Control-Allow-Methods"]
    assert preflight.headers["Access-Control-Allow-Headers"] == "content-type"
    for response in (
        preflight,
        http.post(DRAW, headers=origin),
        http.get("/nowhere", headers=origin),
    ):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert response.headers["Access-Control-Expose-Headers"] == "X-Request-Id"


@pytest.fixture(scope="module")
def configured():
    env = {
        "ARBITRE_CORS_ORIGINS": "https://a.example:443, https://b.example:8443, http://c.example:443",
        "PROMETHEUS_MULTIPROC_DIR": "/no/such/folder",
        "ARBITRE_WORKERS": "2",
    }
    with running_service("--access-log", env=env) as service:
        wait_until(lambda: service.log.read_text().count("startup complete") == 2)
        yield service


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("https://a.example", True),
        ("https://b.example:8443", True),
        ("http://c.example", False),
        ("https://a.example.org", False),
    ],
)
def test_cors_can_be_narrowed(configured, origin, allowed):
    for method in ("OPTIONS", "POST"):
        headers = httpx.request(
            method, configured.url + DRAW, headers={"Origin": origin} | PREFLIGHT
        ).headers
        assert headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)
        assert headers["Vary"] == "Origin"


def test_logs_are_json_lines_with_the_id_and_never_a_seed(configured):
    httpx.post(f"{configured.url}/hush?seed=hush", json={"seed": "hush"})
    httpx.post(configured.url + DRAW, json={"seed": "hush"}, headers={"X-Request-Id": "logged"})
    wait_until(lambda: "logged" in configured.log.read_text())
    lines = [json.loads(line) for line in configured.log.read_text().splitlines()]
    (line,) = (line for line in lines if line.get("request_id") == "logged")
    assert (line["method"], line["route"], line["status"]) == ("POST", DRAW, 200)
    assert "hush" not in configured.log.read_text()


def test_metrics_add_up_over_workers_with_bounded_labels(configured):
    def call(number):
        with httpx.Client(
            base_url=configured.url, verify=False
        ) as client:  # Skips loading TLS roots.
            client.post("/v1/attrep/rolls/score", json={"rules": {"version": 2}, "rolled": [1]})
            client.get(f"/made-up/{number}")

    def workers():
        lines = configured.log.read_text().splitlines()
        return [json.loads(line)["pid"] for line in lines if "rolls/score" in line]

    calls = 0
    while len(set(workers())) < 2:
        assert calls < 2000, "one worker took every connection"
        with ThreadPoolExecutor(8) as pool:
            calls += len(list(pool.map(call, range(40))))
    wait_until(lambda: len(workers()) == calls)

    text = httpx.get(f"{configured.url}/metrics").text
    samples = [
        sample for family in text_string_to_metric_families(text) for sample in family.samples
    ]
    labels = {"route": "/v1/attrep/rolls/score", "status": "200"}
    totals = {sample.name: sample.value for sample in samples if sample.labels == labels}
    assert (
        totals["arbitre_requests_total"]
        == totals["arbitre_request_duration_seconds_count"]
        == calls
    )
    assert "made-up" not in text


def test_a_fault_is_a_plain_500_and_is_logged_with_its_traceback(monkeypatch, caplog):
    app = create_app(Settings())
    monkeypatch.setattr(sept_jours.draw_deal, "run", lambda request: 1 / 0)
    caplog.set_level(logging.INFO, "arbitre")

    async def call():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
            return await client.post(f"http://127.0.0.1{DRAW}", json={"seed": "hush"})

    response = asyncio.run(call())
    assert (response.status_code, response.json()["code"]) == (500, "internal_error")
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "division" not in response.text
    (line,) = (JsonLines().format(record) for record in caplog.records)  # And no access log.
    assert json.loads(line)["request_id"] == response.headers["X-Request-Id"]
    assert "ZeroDivisionError" in json.loads(line)["traceback"]
    assert "hush" not in line
