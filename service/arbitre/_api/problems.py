"""Every error, including Litestar's own, as RFC 9457 problem details."""

from typing import Annotated

from arbitre._wire.errors import ErrorCode, RequestError
from arbitre._wire.structs import MAX_BODY, Output, open_set

MEDIA_TYPE = "application/problem+json"

# `http.HTTPStatus` phrases differ between Python versions, and responses must not.
TITLES = {
    400: "Bad Request",
    404: "Not Found",
    405: "Method Not Allowed",
    408: "Request Timeout",
    413: "Content Too Large",
    422: "Unprocessable Content",
    499: "Client Closed Request",
    500: "Internal Server Error",
    503: "Service Unavailable",
}
MAX_HEAD = 64 * 1024
MAX_HEADERS = 1000


class Problem(Output, frozen=True, kw_only=True):
    """An error in RFC 9457 format: the request is wrong, or the service failed."""

    status: int
    """The HTTP status."""
    title: str
    """The name of the HTTP status."""
    detail: str
    """What is wrong and what to send instead, in English."""
    code: Annotated[ErrorCode, open_set("ErrorCode")]
    """The kind of error."""
    pointer: str | None
    """A JSON Pointer to the field at fault, if there is one."""


def _problem(status: int, code: ErrorCode, detail: str, pointer: str | None = None) -> Problem:
    return Problem(status=status, title=TITLES[status], detail=detail, code=code, pointer=pointer)


NOT_HTTP = _problem(400, "invalid_request", "The request line or a header is not valid HTTP.")
NOT_FOUND = _problem(404, "not_found", "There is no route at this path. See /docs for the list.")
WRONG_METHOD = _problem(405, "method_not_allowed", "Wrong method. Use one in the Allow header.")
TIMED_OUT = _problem(408, "request_timeout", "The body did not arrive in time.")
TOO_LARGE = _problem(413, "body_too_large", f"The body is over 1 MiB ({MAX_BODY} bytes).")
FAILED = _problem(500, "internal_error", "The service failed. Look up X-Request-Id in its log.")
HEAD_TOO_LARGE = _problem(
    400, "invalid_request", f"The headers or trailers exceed 64 KiB or {MAX_HEADERS} lines."
)
OVERLOADED = _problem(503, "overloaded", "The service is too busy. Send the request again.")
STOPPING = _problem(503, "overloaded", "The service is stopping. Send the request again.")
# The caller never sees this, but the log and the metrics show its status. nginx also uses 499.
CALLER_GONE = _problem(499, "request_timeout", "The caller closed the connection.")

# The errors that Litestar itself raises.
BY_STATUS = {each.status: each for each in (NOT_HTTP, NOT_FOUND, WRONG_METHOD)}


class RefusedError(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


def headers_for(problem: Problem) -> dict[str, str]:
    headers = {"content-type": MEDIA_TYPE}
    if problem.code == "overloaded":
        headers |= {"retry-after": "1", "access-control-expose-headers": "Retry-After"}
    if problem.status in (408, 503):  # Closing avoids reading the rest of the body.
        headers["connection"] = "close"
    return headers


def problem_for(error: RequestError) -> Problem:
    status = {"malformed_json": 400, "invalid_request": 400, "not_found": 404}.get(error.code, 422)
    return _problem(status, error.code, str(error), error.pointer)
