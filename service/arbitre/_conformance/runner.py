"""Sending cases to a server."""

import asyncio
import ipaddress
import json
from collections.abc import Iterator, Mapping, Sequence
from time import perf_counter
from typing import Literal, NamedTuple

import httpx

from arbitre._conformance.cases import Case, differences

DEFAULT_TIMEOUT = 30
_MOST_ERRORS_IN_A_ROW = 3
_LONGEST_ANSWER = 16 * 1024 * 1024

Outcome = Literal["passed", "failure", "error", "skipped"]


class Result(NamedTuple):
    """A case's result. `failure` means a wrong answer, and `error` an unreachable server."""

    topic: str
    case: Case
    outcome: Outcome
    notes: list[str]
    seconds: float


class ProxyError(Exception):
    """The proxy set in the environment cannot be used."""


def run_cases(
    url: str, cases: Mapping[str, Sequence[Case]], timeout: float = DEFAULT_TIMEOUT
) -> Iterator[Result]:
    """Yield a result for each case. After several errors in a row, the rest are skipped."""
    client, errors_in_a_row = _client(url), 0
    # httpx's timeout applies to each read. Only canceling a task can stop a slow, endless answer.
    with asyncio.Runner() as loop:
        try:
            for topic, case in [(name, each) for name in cases for each in cases[name]]:
                if errors_in_a_row == _MOST_ERRORS_IN_A_ROW:
                    note = f"not sent, after {errors_in_a_row} cases in a row without an answer"
                    yield Result(topic, case, "skipped", [note], 0)
                    continue
                started = perf_counter()
                outcome, notes = loop.run(_try_case(client, case, timeout))
                errors_in_a_row = errors_in_a_row + 1 if outcome == "error" else 0
                yield Result(topic, case, outcome, notes, perf_counter() - started)
        finally:
            loop.run(client.aclose())


def _client(url: str) -> httpx.AsyncClient:
    # httpx ignores the proxy variables when it is given a transport.
    direct = httpx.AsyncHTTPTransport() if _is_local(httpx.URL(url).host) else None
    try:
        return httpx.AsyncClient(base_url=url, timeout=None, transport=direct)
    except (ImportError, ValueError, httpx.InvalidURL) as error:
        raise ProxyError(f"the proxy variables cannot be used: {error}") from error


def _is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return f".{host}".rstrip(".").endswith(".localhost")
    return address.is_loopback or address.is_unspecified


async def _try_case(
    client: httpx.AsyncClient, case: Case, timeout: float
) -> tuple[Outcome, list[str]]:
    body = bytearray()
    try:
        async with (
            asyncio.timeout(timeout),
            client.stream("POST", case.path, json=case.request) as response,
        ):
            async for part in response.aiter_bytes():
                body += part
                if len(body) > _LONGEST_ANSWER:
                    return "failure", [f"the answer is longer than {_LONGEST_ANSWER} bytes"]
    except TimeoutError:
        return "error", [f"timed out: no whole answer in {timeout:g} seconds"]
    except httpx.ProxyError as error:
        return "error", [f"cannot reach the server through the proxy: {error!a}"]
    except httpx.ConnectError as error:
        return "error", [f"cannot reach the server: {error!a}"]
    except httpx.RequestError as error:  # A server may crash on one case and pass the others.
        return "failure", [f"no answer: {error!a}"]
    notes = list(_compare(case, response, body))
    return "failure" if notes else "passed", notes


def _compare(case: Case, response: httpx.Response, body: bytearray) -> Iterator[str]:
    start = ascii(body[:200].decode(errors="replace"))
    if response.status_code != case.status:
        yield f"status: expected {case.status}, got {response.status_code}: {start}"
        return
    media_type = "application/json" if case.status == 200 else "application/problem+json"
    found = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    yield from differences(media_type, found, "Content-Type")
    try:
        answer = json.loads(body)
    except (ValueError, RecursionError):
        yield f"the answer is not JSON: {start}"
    else:
        yield from differences(case.expect, answer)
