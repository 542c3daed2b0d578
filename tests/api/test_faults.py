"""Limits, stalled callers and stopped processes, against real servers on loopback."""

import json
import sys

import httpx
import pytest

from arbitre._process import running_service
from tests.raw_http import PLANS, answer_on, start_post, status_and_code
from tests.samples import DEAL, PLAN
from tests.servers import is_listening, wait_until

MEBIBYTE = 1024 * 1024
UNDER_A_MEMORY_CAP = (
    "import resource; resource.setrlimit(resource.RLIMIT_DATA, (256 << 20, 256 << 20));"
    "from arbitre._cli import main; main()"
)


@pytest.fixture(scope="module")
def capped():
    command = (sys.executable, "-c", UNDER_A_MEMORY_CAP)
    with running_service("--body-timeout", "1", "--keep-alive", "1", command=command) as service:
        yield service
        assert '"level": "error"' not in service.log.read_text()


def rounds_of(**fields):
    return {"players": ["Ana"], "rounds": [{"deal": DEAL, **fields}]}


V2 = {"rules": {"version": 2}}
LIMITS = [
    ("sept-jours/matches/score", "/players", 6, lambda n: {"players": list(map(str, range(n)))}),
    ("attrep/matches/score", "/players", 12, lambda n: V2 | {"players": list(map(str, range(n)))}),
    ("sept-jours/matches/score", "/players/0", 64, lambda n: {"players": ["🎲" * n]}),
    ("sept-jours/matches/score", "/round_limit", 100, lambda n: rounds_of() | {"round_limit": n}),
    (
        "sept-jours/matches/score",
        "/rounds",
        200,
        lambda n: rounds_of() | {"rounds": [{"deal": DEAL}] * n},
    ),
    (
        "attrep/matches/score",
        "/turns",
        1200,
        lambda n: V2 | {"players": ["Ana"], "turns": [{}] * n},
    ),
    (
        "sept-jours/matches/score",
        "/rounds/0/bids",
        30,
        lambda n: rounds_of(bids=[{"player": "Ana", "points": 1}] * n),
    ),
    ("sept-jours/plans/score", "/bid", 999, lambda n: {"deal": DEAL, "bid": n}),
    ("attrep/turns/score", "/rolls", 16, lambda n: V2 | {"rolls": [{"rolled": [1]}] * n}),
    ("sept-jours/deals/draw", "/seed", 256, lambda n: {"seed": "é" * n}),
    (
        "sept-jours/plans/score-batch",
        "/requests",
        200,
        lambda n: {"requests": [{"deal": DEAL}] * n},
    ),
    (
        "attrep/rolls/score-batch",
        "/requests",
        200,
        lambda n: {"requests": [V2 | {"rolled": [1]}] * n},
    ),
]


@pytest.mark.parametrize(("path", "pointer", "limit", "request_of"), LIMITS)
def test_each_limit_is_reached_and_no_more(capped, path, pointer, limit, request_of):
    with httpx.Client(base_url=f"{capped.url}/v1", verify=False) as client:
        assert client.post(path, json=request_of(limit)).status_code == 200
        problem = client.post(path, json=request_of(limit + 1)).json()
    assert (problem["status"], problem["pointer"]) == (400, pointer)
    assert str(limit) in problem["detail"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        (b'{"deal":' + b"[" * 400_000 + b"]" * 400_000 + b"}", "/deal"),
        (b'{"bid":1.0,"x":' + b'{"x":' * 100_000 + b"1" + b"}" * 100_001, None),
        (b'{"bid":' + b"9" * 500_000 + b"}", "/bid"),
        (b'{"bid":1e999999999}', "/bid"),
        (b'{"moves":[' + b"[]," * 340_000 + b"1]}", "/moves/0"),
    ],
    ids=["deep arrays", "deep objects", "long number", "large exponent", "many arrays"],
)
def test_extreme_json_is_refused(capped, body, pointer):
    problem = httpx.post(capped.url + PLANS, content=body).json()
    assert (problem["code"], problem["pointer"]) == ("invalid_request", pointer)


def test_a_body_of_exactly_the_limit_is_read(capped):
    body = json.dumps({"deal": DEAL}).ljust(MEBIBYTE)
    assert httpx.post(capped.url + PLANS, content=body).status_code == 200


def test_an_oversized_body_is_refused_before_it_is_sent(capped):
    with start_post(capped, f"Content-Length: {MEBIBYTE + 1}") as connection:
        assert status_and_code(connection) == (413, "body_too_large")


def test_a_length_may_have_any_number_of_leading_zeros(capped):
    with start_post(capped, f"Content-Length: {2:05000}") as connection:
        connection.sendall(b"{}")
        assert status_and_code(connection) == (400, "invalid_request")


def test_a_chunked_body_is_refused_as_it_passes_the_limit(capped):
    with start_post(capped, "Transfer-Encoding: chunked") as connection:
        connection.sendall(b"%x\r\n%b\r\n" % (MEBIBYTE + 1, b" " * (MEBIBYTE + 1)))
        assert status_and_code(connection) == (413, "body_too_large")


def test_a_stalled_body_times_out_and_blocks_nobody(capped):
    with start_post(capped, "Content-Length: 99") as stalled:
        stalled.sendall(b'{"deal":')
        assert httpx.post(capped.url + PLANS, json={"deal": DEAL}).status_code == 200
        assert status_and_code(stalled) == (408, "request_timeout")
        assert stalled.recv(1) == b""


@pytest.mark.parametrize("workers", [1, 2])
def test_on_sigterm_a_request_in_flight_finishes(workers):
    body = json.dumps({"deal": DEAL, "moves": PLAN}).encode()
    with (
        running_service("--workers", str(workers)) as service,
        start_post(service, f"Content-Length: {len(body)}", "Expect: 100-continue") as connection,
    ):
        assert b"100 Continue" in connection.recv(100)
        service.process.terminate()
        wait_until(lambda: "Waiting for connections to close" in service.log.read_text())
        wait_until(lambda: not is_listening(httpx.URL(service.url).port))
        connection.sendall(body)
        status, verdict = answer_on(connection)
        assert (status, verdict["points"]) == (200, 22)
        assert service.process.wait(20) == 0


def test_a_drain_delay_keeps_taking_new_calls_after_sigterm():
    with running_service("--drain-delay", "2") as service:
        service.process.terminate()
        wait_until(lambda: "Shutting down" in service.log.read_text())
        response = httpx.get(f"{service.url}/health")
        assert (response.status_code, response.headers["Connection"]) == (200, "close")
