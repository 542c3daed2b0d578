"""What `arbitre serve` adds to the app: bounded headers, and callers who are slow or silent."""

import json
import re
import select
import socket
import sys
import time
from contextlib import ExitStack
from http.client import HTTPResponse, IncompleteRead

import httpx
import pytest

from arbitre._process import running_service
from arbitre._server.protocol import MOST_PIPELINED
from tests.raw_http import (
    HEALTH,
    PLANS,
    answer_on,
    connect,
    head_of,
    post_of,
    start_post,
    status_and_code,
)
from tests.samples import DEAL, PLAN
from tests.servers import wait_until

BODY = json.dumps({"deal": DEAL, "moves": PLAN}).encode()
MEBIBYTE = 1024 * 1024
BATCH = json.dumps({"requests": [{"rules": {"jumping": True}, "deal": DEAL}] * 200}).encode()
LONG_ANSWER = post_of(f"{PLANS}-batch", BATCH, "X-Request-Id: long")
LONG_FILE = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nX-Request-Id: long\r\n\r\n"
WITHOUT_UVLOOP = "import sys; sys.modules['uvloop'] = None; from arbitre._cli import main; main()"


def serving(*flags, **options):
    with running_service("--access-log", *flags, **options) as service:
        yield service
        assert not re.findall('.*"level": "error".*', service.log.read_text())


@pytest.fixture(scope="module")
def hasty():
    """It runs on asyncio's own loop, as on Windows."""
    command = (sys.executable, "-c", WITHOUT_UVLOOP)
    yield from serving("--body-timeout", "0.5", "--keep-alive", "1", command=command)


@pytest.fixture(scope="module")
def patient():
    yield from serving("--body-timeout", "60")


def statuses_logged(service, request_id):
    lines = [json.loads(line) for line in service.log.read_text().splitlines()]
    return [line["status"] for line in lines if line.get("request_id") == request_id]


def is_dropped_while_dripping(connection):
    try:
        for _ in range(100):
            connection.sendall(b"x")
            time.sleep(0.05)
    except OSError:
        return True
    return False


@pytest.mark.parametrize(
    "sent",
    [
        b"hello\r\n\r\n",
        b"CONNECT 127.0.0.1:1 HTTP/1.1\r\n\r\n",
        b"GET / HTTP/1.1\r\nX: ".ljust(MEBIBYTE, b"x"),
        b"GET /".ljust(MEBIBYTE, b"x"),
        HEALTH[:-2] + b"a: b\r\n" * 1000 + b"\r\n",
        head_of("Transfer-Encoding: chunked") + b"2\r\n{}\r\n0\r\n" + b"a: b\r\n" * 100_000,
    ],
    ids=["not HTTP", "a tunnel", "long header", "long path", "many headers", "many trailers"],
)
def test_what_is_not_http_or_never_ends_gets_the_error_form(patient, sent):
    with connect(patient) as connection:
        connection.sendall(sent)
        assert status_and_code(connection) == (400, "invalid_request")
        assert connection.recv(1) == b""


@pytest.mark.parametrize("before", [b"", HEALTH, post_of(PLANS, BODY.ljust(9000))], ids=len)
@pytest.mark.parametrize(("size", "status"), [(64 * 1024, b"200"), (64 * 1024 + 1, b"400")])
def test_a_head_may_take_exactly_64_kib(patient, before, size, status):
    lines = (f"Content-Length: {len(BODY)}", "Connection: close")
    head = head_of(*lines, "Cookie: " + "c" * (size - len(head_of(*lines, "Cookie: "))))
    with connect(patient) as connection, connection.makefile("rb") as answers:
        connection.sendall(before + head + BODY)
        assert re.findall(rb"HTTP/1.1 (\d+)", answers.read()) == [b"200"] * bool(before) + [status]


def test_large_cookies_and_small_chunks_are_read_on_every_request(patient):
    chunks = b"".join(b"1\r\n%c\r\n" % byte for byte in BODY.ljust(20_000)) + b"0\r\n\r\n"
    with connect(patient) as connection:
        for _ in range(3):
            connection.sendall(head_of("Cookie: " + "c" * 60_000, "Transfer-Encoding: chunked"))
            connection.sendall(chunks)
            assert answer_on(connection)[1]["points"] == 22


def test_pipelined_requests_are_all_answered_in_order(patient):
    sent = [post_of(PLANS, BODY.ljust(n * 9), f"X-Request-Id: n{n}") for n in range(200)]
    with connect(patient) as connection, connection.makefile("rb") as answers:
        connection.sendall(b"".join(sent) + post_of(PLANS, BODY, "Connection: close"))
        ids = re.findall(rb"(?s)200 OK.*?x-request-id: n(\d+)", answers.read())
    assert list(map(int, ids)) == list(range(200))


def test_a_flood_of_pipelined_requests_is_cut_short(patient):
    with connect(patient) as connection, connection.makefile("rb") as answers:
        connection.sendall(HEALTH * 2 * MOST_PIPELINED)
        statuses = re.findall(rb"HTTP/1.1 (\d+)", answers.read())
    assert statuses == [b"200"] * (MOST_PIPELINED + 1) + [b"503"]


def test_a_refusal_does_not_overtake_the_answer_before_it(patient):
    with connect(patient) as connection, connection.makefile("rb") as answers:
        connection.sendall(post_of(PLANS, BODY) + b"hello\r\n\r\n")
        assert re.findall(rb"HTTP/1.1 (\d+)", answers.read()) == [b"200", b"400"]


def test_large_headers_that_do_not_fit_are_refused_and_small_ones_get_by(patient):
    cookie = HEALTH[:-2] + b"Cookie: " + b"c" * 60_000
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(patient)) for _ in range(200)]
        for connection in stalled:
            connection.sendall(cookie)
        refused = select.select(stalled, [], [], 20)[0][0]
        assert status_and_code(refused) == (503, "overloaded")
        assert httpx.post(patient.url + PLANS, content=BODY).status_code == 200
    wait_until(lambda: httpx.get(patient.url, headers={"Cookie": "c" * 60_000}).is_success, 10)


@pytest.mark.parametrize("server", ["hasty", "patient"])
@pytest.mark.parametrize(
    "sent",
    [
        HEALTH,
        post_of("/v1/sept-jours/matches/play", b'{"match": {"players": ["Ana"]}, "secret": "s"}'),
        post_of("/v1/sept-jours/puzzles/draw", b'{"seed": "s", "difficulty": "easy"}'),
        b"GET /v1/attrep/pictures/2p-k55-f133-x6 HTTP/1.1\r\n\r\n",
        b"GET /playground/main.js HTTP/1.1\r\n\r\n" + HEALTH,
    ],
    ids=["health", "play", "puzzle", "picture", "pipelined"],
)
def test_a_caller_that_half_closes_gets_its_answers(request, server, sent):
    with connect(request.getfixturevalue(server)) as connection:
        connection.sendall(sent)
        connection.shutdown(socket.SHUT_WR)
        with connection.makefile("rb") as answers:
            assert answers.read().count(b"HTTP/1.1 200 OK") == sent.count(b"HTTP/1.1")


@pytest.mark.parametrize("cut", [1, 55, 60, 90, -1])
@pytest.mark.parametrize("chunked", [False, True])
def test_an_offer_to_upgrade_is_declined_however_it_comes(patient, cut, chunked):
    offer = ("UPGRADE: h2c", "Connection: Upgrade")
    in_a_chunk = b"%x\r\n%b\r\n0\r\n\r\n" % (len(BODY), BODY)
    sent = head_of(*offer, "Transfer-Encoding: chunked") + in_a_chunk
    sent = sent if chunked else post_of(PLANS, BODY, *offer)
    with connect(patient) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for _ in range(2):
            connection.sendall(sent[:cut])
            time.sleep(0.005)
            connection.sendall(sent[cut:])
            assert answer_on(connection)[1]["points"] == 22


def test_a_body_that_arrives_whole_must_fit_too(patient):
    def outcome():
        with connect(patient) as connection:
            connection.sendall(post_of(PLANS, BODY.ljust(30_000)))
            return answer_on(connection)[0]

    with ExitStack() as stack:

        def is_refused_beside_more_stalled_bodies():
            for size in (MEBIBYTE, 200_000, 20_000):
                stack.enter_context(connect(patient)).sendall(post_of(PLANS, bytes(size))[:-1])
            return outcome() == 503

        wait_until(is_refused_beside_more_stalled_bodies, 10)
        assert httpx.post(patient.url + PLANS, content=BODY).status_code == 200
    wait_until(lambda: outcome() == 200, 10)


def test_a_caller_that_is_still_sending_can_read_its_refusal(patient):
    with connect(patient) as connection:
        connection.sendall(post_of(PLANS, bytes(20 * MEBIBYTE), "Connection: close"))
        assert status_and_code(connection) == (413, "body_too_large")


def test_a_connection_outlives_a_body_that_nobody_read(patient):
    with start_post(patient, f"Content-Length: {MEBIBYTE}", path="/nowhere") as connection:
        assert status_and_code(connection) == (404, "not_found")
        connection.sendall(bytes(MEBIBYTE) + HEALTH)
        assert answer_on(connection) == (200, {"status": "ok"})


def test_a_caller_that_hangs_up_in_its_body_is_logged_as_499(patient):
    with start_post(patient, "Content-Length: 99", "X-Request-Id: gone") as connection:
        connection.sendall(b"{")
    assert wait_until(lambda: statuses_logged(patient, "gone"), 10) == [499]


def test_answers_that_nobody_reads_are_bounded(patient):
    with ExitStack() as stack:
        for _ in range(16):
            stack.enter_context(connect(patient)).sendall(LONG_ANSWER)
        wait_until(lambda: 503 in statuses_logged(patient, "long"), 20)


def test_a_caller_that_stops_reading_is_dropped(hasty):
    before = len(statuses_logged(hasty, "long"))
    with connect(hasty) as connection, HTTPResponse(connection) as response:
        connection.sendall(LONG_ANSWER)
        wait_until(lambda: len(statuses_logged(hasty, "long")) > before, 10)
        response.begin()
        with pytest.raises((IncompleteRead, ConnectionResetError)):
            response.read()


@pytest.mark.parametrize("sent", [LONG_ANSWER, LONG_FILE], ids=["answer", "file"])
def test_a_caller_that_reads_slowly_but_steadily_gets_it_all(hasty, sent):
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
        connection.connect(("127.0.0.1", httpx.URL(hasty.url).port))
        connection.sendall(sent)
        with HTTPResponse(connection) as response:
            response.begin()
            for _ in range(50):  # For longer than either timeout.
                assert len(response.read(8192)) == 8192
                time.sleep(0.025)
            assert 50 * 8192 + len(response.read()) == int(response.headers["Content-Length"])


def test_a_refused_body_cannot_drip_in_for_ever(hasty):
    with start_post(hasty, f"Content-Length: {MEBIBYTE + 1}") as connection:
        assert status_and_code(connection) == (413, "body_too_large")
        assert is_dropped_while_dripping(connection)


def test_a_body_cannot_drip_in_for_ever(hasty):
    with start_post(hasty, "Content-Length: 999", "X-Request-Id: drip") as connection:
        assert is_dropped_while_dripping(connection)
    assert statuses_logged(hasty, "drip") == [408]


def test_headers_that_never_come_or_never_end_time_out(hasty):
    with connect(hasty) as silent, connect(hasty) as dripping:
        dripping.sendall(b"GET / HTTP/1.1\r\nX: ")
        assert is_dropped_while_dripping(dripping)
        assert silent.recv(1) == b""
