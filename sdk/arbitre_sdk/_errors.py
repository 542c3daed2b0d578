"""Every way that a call can fail. An illegal play is not one: it is a verdict.

ArbitreError
├── ConnectionFailedError        no answer: the connection failed or broke
├── TimedOutError                no answer in time
└── ResponseError                an answer, but no verdict: .status, .request_id
    ├── RequestRefusedError      the service explained why: also .code, .pointer, .detail
    └── UnreadableAnswerError    not the service's answer, such as a gateway's page: also .body
"""

from arbitre_sdk._models import ErrorCode


class ArbitreError(Exception):
    """The base class of every error that a call raises."""


class ConnectionFailedError(ArbitreError):
    """The service could not be reached, or the connection broke."""


class TimedOutError(ArbitreError):
    """The service did not answer in time."""


class ResponseError(ArbitreError):
    """A response arrived, but it was an error or could not be read."""

    status: int
    """The HTTP status."""
    request_id: str | None
    """The ID of this request in the service's log, if the response had one."""


class RequestRefusedError(ResponseError):
    """The service refused the request, and said why."""

    def __init__(
        self, status: int, request_id: str | None, code: ErrorCode, pointer: str | None, detail: str
    ) -> None:
        super().__init__(status, request_id, code, pointer, detail)
        self.status = status
        self.request_id = request_id
        self.code: ErrorCode = code
        """The kind of mistake, such as `invalid_request`. New codes may appear."""
        self.pointer = pointer
        """A JSON Pointer to the field at fault, if there is one."""
        self.detail = detail
        """What is wrong, in English."""

    def __str__(self) -> str:
        return f"{self.detail} ({self.status} {self.code})"


class UnreadableAnswerError(ResponseError):
    """The response is not in the service's format. It may be a gateway's error page."""

    def __init__(
        self, status: int, request_id: str | None, body: bytes, cause: str, quotable: bool = True
    ) -> None:
        super().__init__(status, request_id, body, cause, quotable)
        self.status = status
        self.request_id = request_id
        self.body = body
        """The body that was received."""
        self._cause = cause
        self._quotable = quotable

    def __str__(self) -> str:
        quote = f": {self.body[:80]!r}" if self._quotable else "."
        return f"Cannot read the answer (status {self.status}; {self._cause}){quote}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"
