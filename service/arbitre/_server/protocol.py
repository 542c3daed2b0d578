"""uvicorn's HTTP protocol, with the gaps closed that an application cannot reach."""

import asyncio
import re
from secrets import token_hex

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from arbitre._api import problems
from arbitre._wire.structs import MAX_BODY

# Java's HttpClient and `curl --http2` offer to upgrade to HTTP/2. uvicorn declines any such offer,
# but its parser then drops the body. Valid JSON cannot hold these bytes, and the length is kept.
_OFFER = re.compile(rb"\r\n[Uu]pgrade:")
_NO_OFFER = b"\r\nIgnored:"


class Protocol(HttpToolsProtocol):
    _head_size = 0
    _waiting_since = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._close_after(self.timeout_keep_alive)

    def data_received(self, data: bytes) -> None:
        super().data_received(_OFFER.sub(_NO_OFFER, data) if b"pgrade:" in data else data)
        if self.cycle and not self.cycle.response_complete:
            self._head_size = 0
            return
        # No handler is watching: these are unfinished headers, or the rest of a refused body.
        if not self._head_size:
            self._waiting_since = self.loop.time()
        self._close_after(self._waiting_since + self.timeout_keep_alive - self.loop.time())
        if "method" not in (self.scope or ()):
            self._head_size += len(data)
            if self._head_size > MAX_BODY:
                self.send_400_response("")

    def send_400_response(self, msg: str) -> None:
        body = msgspec.json.encode(problems.NOT_HTTP)
        head = (
            f"HTTP/1.1 400 Bad Request\r\ncontent-type: {problems.MEDIA_TYPE}\r\n"
            f"content-length: {len(body)}\r\nx-request-id: {token_hex(16)}\r\n"
            "connection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()

    def _close_after(self, seconds: float) -> None:
        """Start uvicorn's idle timer, which it starts itself only after a response."""
        self.timeout_keep_alive_task = self.loop.call_later(
            seconds, self.timeout_keep_alive_handler
        )
