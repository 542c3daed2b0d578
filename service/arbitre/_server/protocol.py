"""uvicorn's HTTP protocol, extended with what an ASGI app cannot do for itself.

It limits a request's headers, drops a silent caller, keeps the body of a request that offers
HTTP/2, and answers a caller who half-closes. It overrides only asyncio's and httptools' callbacks.
"""

from random import randbytes
from typing import Any

import httptools
import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from arbitre._api import problems
from arbitre._api.memory import MemoryBudget
from arbitre._server.transport import BufferedTransport

MOST_PIPELINED = 256
_SLICE = 16 * 1024  # Bytes parsed between two checks of the limits.
_LINE_WEIGHT = 128  # What a header takes in memory, beyond its own bytes.
_heads = MemoryBudget(mebibytes=8)


class Protocol(HttpToolsProtocol):
    app: Any
    parser: Any
    scope: Any
    transport: Any

    def __init__(self, body_timeout: float, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.app, self._body_timeout = self._run_app, body_timeout
        self._head_size = 0  # Bytes of an unfinished head, or of trailers. It may miss one slice.
        # How many requests have their whole head, their whole body, and their answer.
        self._begun = self._received = self._answered = 0
        self._is_reading, self._refusal = True, b""

    async def _run_app(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await self.config.loaded_app(scope, receive, send)
        finally:
            self._answered += 1
            if self._answered == self._begun:
                self.cycle.body = bytearray()  # uvicorn would keep what the app did not read.
            if not self._is_reading:
                self._close_when_answered()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(BufferedTransport(transport))  # type: ignore[arg-type]
        self._drop_if_silent(self.loop.time(), 0)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(None)  # Given an error, uvicorn would leave its timer running.
        self._timer.cancel()
        _heads.reserve(self, 0)
        self.app = None  # This ends a reference cycle, so the connection is freed at once.

    def data_received(self, data: bytes) -> None:
        if self._is_reading and not self.transport.is_closing():
            super().data_received(b"")  # This only stops uvicorn's keep-alive timer.
            try:
                for start in range(0, len(data), _SLICE):
                    self._parse(data[start : start + _SLICE])
            except (problems.RefusedError, httptools.HttpParserError) as error:
                # httptools wraps an error that a callback raises.
                cause = error if isinstance(error, problems.RefusedError) else error.__context__
                self._refusal = _raw_answer(getattr(cause, "problem", problems.NOT_HTTP))
                self._is_reading, self.transport.caller_is_sending = False, True
                self._close_when_answered()

    def eof_received(self) -> Any:
        """The caller has stopped sending, but may still want answers (RFC 9112, section 9.6)."""
        self._is_reading = self.transport.caller_is_sending = False
        self._close_when_answered()
        return not self.transport.is_closing()

    def on_headers_complete(self) -> None:
        self._check_limits(len(self._head(self.headers)))
        self._head_size = 0
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            self._begun += 1
            self.transport.caller_is_sending = True

    def on_body(self, body: bytes) -> None:
        self._head_size = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_size = 0
        if self.transport.caller_is_sending:
            self.transport.caller_is_sending = False
            self._received += 1
            self.scope["arbitre.body_arrived"] = True
            super().on_message_complete()

    def _parse(self, piece: bytes) -> None:
        self._head_size += len(piece)
        try:
            self.parser.feed_data(piece)
        except httptools.HttpParserUpgrade as offer:
            # Java and `curl --http2` offer HTTP/2. Parse their request again, without the offer.
            if self.parser.get_method() == b"CONNECT":
                raise problems.RefusedError(problems.NOT_HTTP) from None
            head = self._head([header for header in self.headers if header[0] != b"upgrade"])
            self.parser = httptools.HttpRequestParser(self)
            self._parse(head + piece[offer.args[0] :])
        if self._head_size:
            self._check_limits(self._head_size)

    def _head(self, headers: list[tuple[bytes, bytes]]) -> bytes:
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        lines = b"".join([b"%b: %b\r\n" % header for header in headers])
        return b"%b %b HTTP/%b\r\n%b\r\n" % (method, self.url, version, lines)

    def _check_limits(self, head_size: int) -> None:
        lines = len(self.headers or ())
        if head_size > problems.MAX_HEAD or lines > problems.MAX_HEADERS:
            raise problems.RefusedError(problems.HEAD_TOO_LARGE)
        if self._received - self._answered > MOST_PIPELINED:
            raise problems.RefusedError(problems.OVERLOADED)
        if not self.transport.caller_is_sending:
            _heads.reserve(self, head_size + lines * _LINE_WEIGHT)

    def _close_when_answered(self) -> None:
        """Once each whole request has its answer, send the refusal, if any, and close."""
        if self._answered < self._received:
            return
        # The app may have answered the unfinished request too. It must not get a second answer.
        if self._answered == self._received:
            self.transport.write(self._refusal)
        self.transport.close()
        self.parser = self.scope = self.headers = self.url = None  # type: ignore[assignment]
        _heads.reserve(self, 0)

    def _drop_if_silent(self, active_at: float, was_delivered: int) -> None:
        now, unread = self.loop.time(), self.transport.get_write_buffer_size()
        delivered = self.transport.written - unread
        if delivered != was_delivered or (self._answered < self._begun and not unread):
            active_at = now
        timeouts = (self._body_timeout, self.config.timeout_keep_alive)
        if now - active_at >= timeouts[0 if unread or self.transport.caller_is_sending else 1]:
            self.transport.abort()
        pause = max(min(timeouts) / 4, 0.01)
        self._timer: Any = self.loop.call_later(pause, self._drop_if_silent, active_at, delivered)


def _raw_answer(problem: problems.Problem) -> bytes:
    body = msgspec.json.encode(problem)
    headers = problems.headers_for(problem) | {"connection": "close"}
    head = f"HTTP/1.1 {problem.status} {problem.title}\r\n"
    head += f"content-length: {len(body)}\r\nx-request-id: {randbytes(16).hex()}\r\n"
    head += "".join(f"{name}: {text}\r\n" for name, text in headers.items())
    return f"{head}\r\n".encode() + body
