"""One attempt at a call: what its outcome means, and whether to retry."""

import random
import time
from collections.abc import Iterator
from email.utils import mktime_tz, parsedate_tz
from typing import TypeVar, cast

import httpx
import msgspec

from arbitre_sdk._errors import (
    ArbitreError,
    ConnectionFailedError,
    RequestRefusedError,
    TimedOutError,
    UnreadableAnswerError,
)
from arbitre_sdk._models import ErrorCode

Answer = TypeVar("Answer")

RETRIED_STATUSES = frozenset({408, 429, 502, 503, 504})
FIRST_BACKOFF = 0.5
LONGEST_PAUSE = 10.0


class _Problem(msgspec.Struct):
    code: ErrorCode
    detail: str
    pointer: str | None


class Attempt:
    """Wait for `pause`, then send the request inside `with`, which records any failure."""

    response: httpx.Response
    _failure: httpx.TransportError | None = None

    def __init__(self, pause: float) -> None:
        self.pause = pause

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> bool:
        if isinstance(error, httpx.LocalProtocolError):  # Its message could quote a token.
            raise ArbitreError("A header has a character that HTTP does not allow.") from None
        if isinstance(error, httpx.TransportError):
            self._failure = error
        elif isinstance(error, httpx.HTTPStatusError):  # Raised by a hook on the user's own client.
            self.response = error.response
        return isinstance(error, httpx.HTTPError)

    def pause_before_retry(self, backoff: float) -> float | None:
        """Return the seconds to wait before a retry, or None if this outcome is final."""
        if not self._failure:
            if self.response.status_code not in RETRIED_STATUSES:
                return None
            if (asked := _retry_after(self.response.headers.get("Retry-After", ""))) is not None:
                return min(asked, LONGEST_PAUSE)
        # Jitter keeps clients that failed together from coming back together.
        return backoff * random.uniform(0.5, 1)

    def read(
        self, request: httpx.Request, answer_type: type[Answer], media_type: str | None, via: str
    ) -> Answer:
        """Return the verdict, or raise the error.

        `media_type` is that of an answer that is not JSON. `via` names the proxy, if there is one.
        """
        if failure := self._failure:
            host = request.url.netloc.decode()  # The whole URL could hold a password.
            if isinstance(failure, httpx.TimeoutException):
                raise TimedOutError(f"{host} did not answer in time{via}.") from failure
            raise ConnectionFailedError(f"No answer from {host}{via}: {failure!r}") from failure

        status, headers = self.response.status_code, self.response.headers
        request_id, received = headers.get("X-Request-Id"), headers.get("Content-Type", "")
        try:
            body = self.response.content
            if status == 200 and media_type is None:
                return msgspec.json.decode(body, type=answer_type)
            if status == 200 and received.partition(";")[0] == media_type:
                return cast(Answer, body if answer_type is bytes else body.decode())
            if status >= 400:
                problem = msgspec.json.decode(body, type=_Problem)
                raise RequestRefusedError(
                    status, request_id, problem.code, problem.pointer, problem.detail
                )
            cause = f"its Content-Type is {received!r}"
        except httpx.ResponseNotRead:
            body, cause = b"", "no body was decoded"
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            cause = str(error)
        if self.response.is_redirect and "Location" in headers:
            cause = f"it redirects to {headers['Location']}, so check base_url"
        # Whatever answered may have echoed the request, and a room holds secrets too.
        quotable = b'"secret":' not in request.content and "/v1/rooms/" not in request.url.path
        raise UnreadableAnswerError(
            status, request_id, body, cause + (via and f"; it came{via}"), quotable
        )


def attempts(max_retries: int) -> Iterator[Attempt]:
    """Yield a first attempt, then another for as long as the last one is worth retrying."""
    attempt, backoff = Attempt(pause=0), FIRST_BACKOFF
    yield attempt
    for _ in range(max_retries):
        if (pause := attempt.pause_before_retry(backoff)) is None:
            return
        attempt, backoff = Attempt(pause), min(2 * backoff, LONGEST_PAUSE)
        yield attempt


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
