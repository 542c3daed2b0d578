"""Settings, retries and errors, against a misbehaving server."""

import asyncio
import json
import pickle
import traceback
from email.utils import formatdate
from types import SimpleNamespace

import httpx
import pytest

import arbitre_sdk
from arbitre_sdk import (
    ArbitreError,
    Client,
    ConnectionFailedError,
    RequestRefusedError,
    TimedOutError,
    UnreadableAnswerError,
)
from tests.samples import DEAL
from tests.servers import free_port, hang_up, scripted_server, stall

DEALT = (200, {}, json.dumps(DEAL).encode())


def draw(client):
    return client.sept_jours.draw_deal(seed="a")


def problem(status, code, **more):
    body = {"status": status, "title": "", "detail": "No.", "code": code, "pointer": None} | more
    return status, {"Content-Type": "application/problem+json"}, json.dumps(body).encode()


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The pauses between attempts, recorded rather than taken."""
    seconds = []
    clock = SimpleNamespace(sleep=seconds.append)
    loop = SimpleNamespace(sleep=lambda pause: asyncio.sleep(0, seconds.append(pause)))
    monkeypatch.setattr(arbitre_sdk._transport, "time", clock)
    monkeypatch.setattr(arbitre_sdk._transport, "asyncio", loop)
    return seconds


@pytest.mark.parametrize(
    "failure",
    [
        hang_up,
        (200, {"Content-Length": 99}, b"{"),
        *((each, {}, b"") for each in (408, 429, 502, 503, 504)),
    ],
)
def test_a_passing_failure_is_retried_twice_with_backoff(call, waits, failure):
    with scripted_server(failure, failure, DEALT) as (url, requests):
        assert call(draw, url).dice == DEAL["dice"]
    assert [request.body for request in requests] == [b'{"seed":"a"}'] * 3
    assert 0.25 <= waits[0] < 0.5 <= waits[1] < 1


@pytest.mark.parametrize(
    ("reply", "error", "attempts"),
    [
        (hang_up, ConnectionFailedError, 3),
        (stall, TimedOutError, 3),
        ((502, {}, b"<html>Bad Gateway</html>"), UnreadableAnswerError, 3),
        (problem(408, "request_timeout"), RequestRefusedError, 3),
        (problem(500, "internal_error"), RequestRefusedError, 1),
        (problem(400, "invalid_request"), RequestRefusedError, 1),
        ((403, {}, b'{"message": "Forbidden"}'), UnreadableAnswerError, 1),
        ((200, {}, b'{"message": "maintenance"}'), UnreadableAnswerError, 1),
        ((200, {}, b"<html>Please log in</html>"), UnreadableAnswerError, 1),
        ((200, {}, b'{"ring": "\xff"}'), UnreadableAnswerError, 1),
        ((200, {}, b'{"new": ' + b"[" * 100_000), UnreadableAnswerError, 1),
        ((200, {"Content-Encoding": "gzip"}, b"not gzip"), UnreadableAnswerError, 1),
    ],
)
def test_every_failure_becomes_an_arbitre_error(call, reply, error, attempts):
    with scripted_server(reply) as (url, requests), pytest.raises(error) as caught:
        call(draw, url, timeout=0.2 if reply is stall else None)
    assert len(requests) == attempts
    assert isinstance(caught.value, ArbitreError)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(
    "reply",
    [
        (200, {"Content-Type": "text/html"}, b"<html>Please log in</html>"),
        (200, {}, b'{"message": "maintenance"}'),
        (200, {"Content-Type": "image/png", "Content-Encoding": "gzip"}, b"not gzip"),
    ],
)
def test_what_is_not_a_picture_is_not_returned_as_one(call, reply):
    with scripted_server(reply) as (url, _), pytest.raises(UnreadableAnswerError):
        call(lambda client: client.attrep.picture(code="a"), url)


@pytest.mark.parametrize("own", [None, {"follow_redirects": True}])
@pytest.mark.parametrize("status", [301, 307])
def test_a_redirect_is_named_and_not_followed(call, status, own):
    with (
        scripted_server((status, {"Location": "/elsewhere"}, b""), DEALT) as (url, requests),
        pytest.raises(UnreadableAnswerError, match=f"{status}; it redirects to /elsewhere"),
    ):
        call(draw, url, own=own)
    assert len(requests) == 1


def test_a_closed_port_is_named_without_its_password(call, waits):
    with pytest.raises(ConnectionFailedError, match=r"from 127\.0\.0\.1:") as caught:
        call(draw, f"http://ana:hush@127.0.0.1:{free_port()}", max_retries=4)
    assert "hush" not in str(caught.value)
    assert len(set(waits)) == 4


@pytest.mark.parametrize(
    ("header", "least", "most"),
    [
        ("3", 3, 3),
        ("0", 0, 0),
        ("86400", 10, 10),
        (formatdate(4e9, usegmt=True), 10, 10),
        (formatdate(0, usegmt=True), 0, 0),
        *((nonsense, 0.25, 0.5) for nonsense in ("soon", "-1", "nan", "1 Jan 99999999999 0:0 GMT")),
    ],
)
def test_retry_after_is_honored_up_to_the_cap(call, waits, header, least, most):
    with scripted_server((429, {"Retry-After": header}, b""), DEALT) as (url, _):
        call(draw, url)
    assert least <= sum(waits) <= most


def test_a_later_service_may_add_fields_and_codes(call):
    violation = {"code": "new_rule", "message": "No.", "pointer": "/moves/0", "facts": {}}
    later = {"best_points": None, "best_plan": [], "violation": violation, "novelty": [1]}
    replies = (200, {}, json.dumps(later).encode()), problem(409, "new_code", instance="/1")
    with scripted_server(*replies) as (url, _):
        assert (
            call(lambda client: client.sept_jours.solve_deal(deal=DEAL), url).violation.code
            == "new_rule"
        )
        with pytest.raises(RequestRefusedError, match="409 new_code"):
            call(draw, url)


@pytest.mark.parametrize("prefix", ["/games/a%2Fb", "/games/a%2Fb/"])
def test_the_base_url_keeps_its_prefix_wherever_it_comes_from(call, monkeypatch, prefix):
    with scripted_server(DEALT) as (url, requests):
        monkeypatch.setenv("ARBITRE_BASE_URL", f"{url}/variable")
        call(draw, url + prefix, language="fr", headers={"Authorization": "Bearer a"})
        call(draw, own={"base_url": url + prefix, "headers": {"X-Own": "1"}})
        call(draw)
    paths = [request.path.removesuffix("/v1/sept-jours/deals/draw") for request in requests]
    assert paths == ["/games/a%2Fb", "/games/a%2Fb", "/variable"]
    assert (requests[0].headers["Accept-Language"], requests[0].headers["Authorization"]) == (
        "fr",
        "Bearer a",
    )
    assert requests[1].headers["X-Own"] == "1"


def test_the_default_is_local_and_an_own_client_is_left_open(monkeypatch):
    monkeypatch.delenv("ARBITRE_BASE_URL", raising=False)
    seen = []
    transport = httpx.MockTransport(
        lambda request: seen.append(request) or httpx.Response(200, json=DEAL)
    )
    with httpx.Client(transport=transport, timeout=7) as own:
        with Client(http_client=own) as client:
            draw(client)
        assert not own.is_closed
    assert seen[0].url == "http://127.0.0.1:8000/v1/sept-jours/deals/draw"
    assert seen[0].extensions["timeout"]["read"] == 7


@pytest.mark.parametrize(
    "options",
    [
        {"base_url": "127.0.0.1:8000"},
        {"base_url": "http://127.0.0.1:port"},
        {"base_url": "http://127.0.0.1:80000"},
        {"max_retries": -1},
    ],
)
def test_a_bad_setting_is_refused_by_name(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Client(**options)


def test_a_header_that_cannot_be_sent_is_not_quoted_or_retried(call, waits):
    with scripted_server(DEALT) as (url, _), pytest.raises(ArbitreError, match="header") as caught:
        call(draw, url, headers={"Authorization": "Bearer hush\n"})
    assert "hush" not in str(caught.value)
    assert not waits


def test_what_an_own_client_raises_becomes_an_arbitre_error():
    with (
        scripted_server(problem(400, "invalid_request")) as (url, _),
        httpx.Client(event_hooks={"response": [httpx.Response.raise_for_status]}) as own,
        pytest.raises(ArbitreError),
    ):
        draw(Client(url, http_client=own))


@pytest.mark.parametrize("status", [200, 400])
def test_an_answer_that_echoes_a_secret_is_not_quoted(call, status):
    def play(client):
        match = {"rules": {"version": 2}, "players": ["Ana"]}
        return client.attrep.play_match(match=match, secret="hu" + "sh")

    with (
        scripted_server((status, {}, b"hush \xff")) as (url, _),
        pytest.raises(UnreadableAnswerError) as caught,
    ):
        call(play, url)
    error = pickle.loads(pickle.dumps(caught.value))
    assert "hush" not in "".join([repr(error), *traceback.format_exception(caught.value)])
    assert error.body == b"hush \xff"


def test_an_answer_that_may_hold_a_room_is_not_quoted(call):
    with (
        scripted_server((200, {}, b'{"room": "hu' + b'sh"}')) as (url, _),
        pytest.raises(UnreadableAnswerError) as caught,
    ):
        call(lambda client: client.rooms.open_room(), url)
    assert "hush" not in "".join(traceback.format_exception(caught.value))


def test_a_closed_client_says_so(arbitre_url):
    client = Client(arbitre_url)
    client.close()
    with pytest.raises(ArbitreError, match="closed"):
        draw(client)
