"""Sending cases to a server."""

from collections.abc import Iterable, Iterator
from time import perf_counter
from typing import NamedTuple

import httpx

from arbitre._conformance.cases import Case, differences

_TIMEOUT = 30


class UnreachableError(Exception):
    """There is no server to test at the address."""


class Result(NamedTuple):
    case: Case
    differences: list[str]
    seconds: float


def run_cases(url: str, cases: Iterable[Case]) -> Iterator[Result]:
    try:
        with httpx.Client(base_url=url, timeout=_TIMEOUT) as client:
            for case in cases:
                started = perf_counter()
                yield Result(case, list(_try_case(client, case)), perf_counter() - started)
    except (httpx.ConnectError, httpx.TimeoutException, httpx.InvalidURL) as error:
        raise UnreachableError(f"cannot reach {url}: {error}") from error


def _try_case(client: httpx.Client, case: Case) -> Iterator[str]:
    try:
        response = client.post(case.path, json=case.request)
    except (httpx.ReadError, httpx.RemoteProtocolError, httpx.DecodingError) as error:
        yield f"no answer: {error!r}"  # A port may crash on one case and still pass the others.
        return

    if response.status_code != case.status:
        yield f"status: expected {case.status}, got {response.status_code}: {response.text[:200]!a}"
        return
    media_type = "application/json" if case.status == 200 else "application/problem+json"
    found = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    yield from differences(media_type, found, "Content-Type")
    try:
        answer = response.json()
    except (ValueError, RecursionError):
        yield f"the answer is not JSON: {response.text[:200]!a}"
    else:
        yield from differences(case.expect, answer)
