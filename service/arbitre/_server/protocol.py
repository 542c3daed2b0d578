"""uvicorn's HTTP protocol, with the gaps closed that an application cannot reach.

uvicorn sets no bound on headers, trailers, pipelined requests or connections, times out only an
idle connection, tells nobody of a hang-up, and loses the body of a request that offers to upgrade.
"""

import asyncio
from contextlib import suppress
from typing import Any

import httptools
import msgspec
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from arbitre._api import edge, exchange, problems
from arbitre._api.room import Room
from arbitre._server.streams import Flow, Output

MOST_CONNECTIONS = 2000
_SLICE = 2048  # Bytes parsed between two looks at the limits.
_HEADER_WEIGHT, _REQUEST_WEIGHT = 128, 8192  # What they take in memory, beyond their bytes.
_ALWAYS_FITS = 4096  # An ordinary request, or a probe.
_MOST_SECONDS_LINGERING = 3


class Protocol(HttpToolsProtocol):
    # Each is None at times: the first two between requests, and the parser once it has given up.
    scope: Any
    headers: Any
    parser: Any
    flow: Flow
    # With these in its dictionary too, every attribute of a connection would be slower to reach.
    __slots__ = (
        "_body_timeout",
        "_head_size",
        "_held",
        "_output",
        "_room",
        "_running",
        "_size",
        "_task",
        "_waiting_since",
    )

    def __init__(self, *, body_timeout: float, room: Room, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._body_timeout, self._room = body_timeout, room
        self._running: Any = None  # The cycle of the request being answered.
        self._head_size = 0  # Bytes parsed since the last that was of a body.
        self._size = 0  # Bytes parsed for requests that are not yet answered.
        self._held = 0  # Bytes taken from the room.
        self._waiting_since = self.loop.time()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(exchange.PIECE)
        self.flow = Flow(transport)
        self._output: Any = Output(transport, self._close)
        self._watch()
        if len(self.connections) > MOST_CONNECTIONS:
            others: Any = self.connections
            stalest = min(others, key=lambda each: (each._is_served(), each._waiting_since))
            others.discard(stalest)
            stalest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._unset_keepalive_if_required()
        self._stop_parsing()
        self._hold(0)
        self._output = None
        if self._running:
            self._running.disconnected = True
            self._call_off(edge.CALLER_GONE, True)
            self.tasks.discard(self._task)

    # After either of these, the transport can be closed without `Output` being asked.

    def eof_received(self) -> None:
        self._output.flush()

    def shutdown(self) -> None:
        self._output.flush()
        super().shutdown()

    # Parsing, within bounds.

    def data_received(self, data: bytes) -> None:
        if self.parser:
            self.flow.unparsed += data
            self._parse()

    def _parse(self) -> None:
        unparsed = self.flow.unparsed
        while unparsed and not self.pipeline:
            end = _SLICE
            if self.cycle and self.cycle.more_body:
                # In a body, no header or request can come before the next line break.
                line_break = unparsed.find(b"\n")
                end += line_break if line_break >= 0 else len(unparsed)
            piece = unparsed[:end]
            del unparsed[:end]
            self._head_size += len(piece)
            self._size += len(piece)
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserUpgrade as offer:
                self._decline_upgrade(piece[offer.args[0] :])
            except httptools.HttpParserError:
                self._refuse(problems.NOT_HTTP)
            if self._head_size > problems.MAX_HEAD:
                self._refuse(problems.HEAD_TOO_LARGE)

        if not self._running:
            self._size = self._head_size  # The rest of a refused body is not kept.
        headers = len(self.headers or (self._running.scope["headers"] if self._running else ()))
        weight = headers * _HEADER_WEIGHT + len(self.pipeline) * _REQUEST_WEIGHT
        if headers > problems.MAX_HEADERS:
            self._refuse(problems.HEAD_TOO_LARGE)
        elif not self._hold(self._size + len(unparsed) + weight):
            self._refuse(problems.OVERLOADED)
        elif unparsed:
            self.flow.pause_reading()
        elif self.flow.read_paused and not self.scope:
            self.flow.resume_reading()  # To notice a hang-up.

    def _hold(self, size: int) -> bool:
        size = size if size > _ALWAYS_FITS else 0
        if size != self._held and not self._room.resize(self._held, size):
            return False
        self._held = size
        return True

    def on_body(self, body: bytes) -> None:
        self._head_size = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            self.cycle.more_body = False
            self.cycle.message_event.set()
            self.scope = self.headers = None
            self.url, self._head_size = b"", 0

    def _should_upgrade(self) -> bool:
        return True  # So uvicorn starts no such request, and leaves it to the next method.

    def _decline_upgrade(self, rest: bytearray) -> None:
        """Java and `curl --http2` offer HTTP/2. Parse their request again, without the offer."""
        lines = [b"%b: %b\r\n" % header for header in self.headers if header[0] != b"upgrade"]
        if len(lines) == len(self.headers):  # CONNECT
            self._refuse(problems.NOT_HTTP)
            return
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        start = b"%b %b HTTP/%b\r\n" % (method, self.url, version)
        self.flow.unparsed[:0] = b"".join([start, *lines, b"\r\n", rest])
        self.parser, self._head_size = httptools.HttpRequestParser(self), 0

    # The request being answered.

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        cycle.transport = self._output
        self._running, self._waiting_since = cycle, self.loop.time()
        self._task = self.loop.create_task(cycle.run_asgi(app))
        self.tasks.add(self._task)

    def _is_served(self) -> bool:
        """It is the caller who waits for the service, and not the reverse."""
        return bool(self._running and not self._running.more_body and not self.flow.write_paused)

    def _call_off(self, reason: str, value: object) -> None:
        self._running.scope["state"][reason] = value
        self._running.body.clear()
        self.loop.call_soon(self._task.cancel)  # Not at once: it may not have started.

    def on_response_complete(self) -> None:
        self.tasks.discard(self._task)
        # An idle connection keeps nothing of its last request.
        self._running.scope = self._running.body = None
        self._running = None
        self._size, self._waiting_since = self._head_size, self.loop.time()
        self.flow.resume_reading()
        if self.pipeline:
            self._start_asgi_task(*self.pipeline.pop())
        if self.flow.unparsed or self.scope or self._running:
            self._parse()
        elif self._held:
            self._hold(0)

    # Giving up on a caller.

    def pause_writing(self) -> None:
        super().pause_writing()
        self._waiting_since = self.loop.time()

    def _watch(self) -> None:
        """One timer for all that a caller can be slow at, so that a request need set none."""
        in_body = self.cycle and self.cycle.more_body
        limit = self._body_timeout if self._running or in_body else self.timeout_keep_alive
        left = limit if self._is_served() else self._waiting_since + limit - self.loop.time()
        if left <= 0 and self.parser and self._running and not self.flow.write_paused:
            self._refuse(problems.TIMED_OUT)
            left = limit
        if left <= 0:
            self.transport.abort()
        else:
            soonest = min(left, self._body_timeout, self.timeout_keep_alive)
            self.timeout_keep_alive_task = self.loop.call_later(max(soonest, 0.01), self._watch)

    def _refuse(self, problem: problems.Problem) -> None:
        """Read no more: answer the request in hand, with `problem` if it is at fault, and close."""
        running = self._running
        is_being_read = running and running is self.cycle and (running.more_body or not self.scope)
        self._stop_parsing()
        if not running:
            if not (self.cycle and self.cycle.more_body):  # Else it has had its answer.
                self._output.write(_raw_answer(problem))
            self._output.close()
            return
        running.keep_alive = False
        if (is_being_read or problem is problems.OVERLOADED) and not running.response_started:
            running.more_body = True  # What is left of its body must not pass for the whole.
            self._hold(0)
            self._call_off(edge.REFUSAL, problem)

    def _stop_parsing(self) -> None:
        self.parser = self.scope = self.headers = None
        self.url, self._head_size = b"", 0
        self.pipeline.clear()
        self.flow.unparsed.clear()
        self.flow.resume_reading()

    def _close(self) -> None:
        """Closing on a caller that is still sending would reset it before it read its answer."""
        is_sending = self.scope or self.flow.unparsed or not self.parser
        self._stop_parsing()
        self._hold(0)
        if not is_sending or self.transport.is_closing():
            self.transport.close()
            return
        with suppress(OSError):
            self.transport.write_eof()
        self._unset_keepalive_if_required()
        seconds = min(self._body_timeout, _MOST_SECONDS_LINGERING)
        self.timeout_keep_alive_task = self.loop.call_later(seconds, self.transport.abort)


def _raw_answer(problem: problems.Problem) -> bytes:
    body = msgspec.json.encode(problem)
    headers = problems.headers_for(problem) | {
        "content-length": str(len(body)),
        "x-request-id": edge.new_request_id().decode(),
        "connection": "close",
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return STATUS_LINE[problem.status] + head.encode() + b"\r\n" + body
