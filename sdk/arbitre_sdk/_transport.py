"""Sending a request, retrying it and reading the answer. Only the waiting is written twice."""

import asyncio
import os
import random
import time
from collections.abc import Mapping, Sequence
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from itertools import count
from typing import Generic, TypeVar

import httpx
import msgspec

from arbitre_sdk._errors import (
    ArbitreError,
    ConnectionFailedError,
    RequestRefusedError,
    TimedOutError,
    UnreadableAnswerError,
)

Answer = TypeVar("Answer")
Http = TypeVar("Http", httpx.Client, httpx.AsyncClient)
Outcome = httpx.Response | httpx.RequestError

DEFAULT_URL = "http://127.0.0.1:8000"
DEFAULT_TIMEOUT = 10.0
RETRIED_STATUSES = frozenset({408, 429, 502, 503, 504})
FIRST_BACKOFF = 0.5
LONGEST_WAIT = 10.0

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class _Problem(msgspec.Struct):
    code: str
    detail: str
    pointer: str | None


class BaseTransport(Generic[Http]):
    def __init__(
        self,
        http_type: type[Http],
        http_client: Http | None,
        base_url: str | None,
        language: str | None,
        headers: Mapping[str, str] | None,
        timeout: float | None,
        max_retries: int,
    ) -> None:
        if max_retries < 0:
            raise ValueError(f"max_retries must be 0 or more, not {max_retries}")
        if http_client is not None and not isinstance(http_client, http_type):
            raise TypeError(f"http_client must be an httpx.{http_type.__name__}")
        own_url = str(http_client.base_url) if http_client else None
        root = _parse_url(base_url or own_url or os.environ.get("ARBITRE_BASE_URL") or DEFAULT_URL)
        self._url = cache(lambda path: root.copy_with(path=root.path.rstrip("/") + path))
        self._headers = httpx.Headers({"Content-Type": "application/json"})
        if language:
            self._headers["Accept-Language"] = language
        self._headers.update(headers)
        self._timeout = httpx.USE_CLIENT_DEFAULT if timeout is None else timeout
        self._max_retries = max_retries
        self._owns_http = http_client is None
        self._http: Http = http_client or http_type(timeout=DEFAULT_TIMEOUT)

    def _request(self, path: str, body: Mapping[str, object]) -> httpx.Request:
        try:
            content = msgspec.json.encode(body, enc_hook=_plain)
        except (TypeError, ValueError, OverflowError, RecursionError) as error:
            raise ArbitreError(f"The arguments cannot be sent as JSON: {error}") from error
        return self._http.build_request(
            "POST", self._url(path), content=content, headers=self._headers, timeout=self._timeout
        )

    def _wait_after(self, attempt: int, outcome: Outcome) -> float | None:
        """The seconds to wait before trying again, or None if this outcome is final."""
        if attempt >= self._max_retries:
            return None
        if isinstance(outcome, httpx.Response):
            if outcome.status_code not in RETRIED_STATUSES:
                return None
            if (asked := _retry_after(outcome.headers.get("Retry-After", ""))) is not None:
                return min(asked, LONGEST_WAIT)
        # Jitter keeps clients that failed together from coming back together.
        return min(FIRST_BACKOFF * 2.0 ** min(attempt, 10), LONGEST_WAIT) * random.uniform(0.5, 1)


class Transport(BaseTransport[httpx.Client]):
    def post(self, path: str, body: Mapping[str, object], answer_type: type[Answer]) -> Answer:
        request = self._request(path, body)
        for attempt in count():
            outcome: Outcome
            try:
                outcome = self._http.send(request)
            except httpx.RequestError as error:
                outcome = error
            if (seconds := self._wait_after(attempt, outcome)) is None:
                break
            time.sleep(seconds)
        return _read(outcome, answer_type)

    def close(self) -> None:
        if self._owns_http:
            self._http.close()


class AsyncTransport(BaseTransport[httpx.AsyncClient]):
    async def post(
        self, path: str, body: Mapping[str, object], answer_type: type[Answer]
    ) -> Answer:
        request = self._request(path, body)
        for attempt in count():
            outcome: Outcome
            try:
                outcome = await self._http.send(request)
            except httpx.RequestError as error:
                outcome = error
            if (seconds := self._wait_after(attempt, outcome)) is None:
                break
            await asyncio.sleep(seconds)
        return _read(outcome, answer_type)

    async def close(self) -> None:
        if self._owns_http:
            await self._http.aclose()


def _parse_url(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL as error:
        raise ValueError(f"base_url is not a URL: {error}") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError(f"base_url must look like {DEFAULT_URL}, not {text!r}")
    return url


def _plain(value: object) -> object:
    """What msgspec does not encode itself but the methods' types allow, such as a `range`."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence):
        return list(value)
    raise TypeError(f"{type(value).__name__} is not a JSON value")


def _retry_after(header: str) -> float | None:
    try:
        seconds = float(header)
    except ValueError:
        try:
            date = parsedate_tz(header)
            return max(mktime_tz(date) - time.time(), 0) if date else None
        except (ValueError, OverflowError):
            return None
    return seconds if seconds >= 0 else None


def _read(outcome: Outcome, answer_type: type[Answer]) -> Answer:
    if isinstance(outcome, httpx.TimeoutException):
        raise TimedOutError(f"{_origin(outcome)} did not answer in time.") from outcome
    if isinstance(outcome, httpx.RequestError):
        raise ConnectionFailedError(f"No answer from {_origin(outcome)}: {outcome!r}") from outcome

    status, body = outcome.status_code, outcome.content
    try:
        if status == 200:
            return msgspec.json.decode(body, type=answer_type)
        problem = msgspec.json.decode(body, type=_Problem)
    except _UNREADABLE as error:
        request_id = outcome.headers.get("X-Request-Id")
        raise UnreadableAnswerError(status, request_id, body, str(error)) from error
    request_id = outcome.headers.get("X-Request-Id")
    raise RequestRefusedError(status, request_id, problem.code, problem.pointer, problem.detail)


def _origin(error: httpx.RequestError) -> str:
    return error.request.url.netloc.decode()  # The whole URL could hold a password.
