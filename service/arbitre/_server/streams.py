"""The two directions of a connection, as `Protocol` hands them to uvicorn."""

import asyncio
from collections.abc import Callable

from uvicorn.protocols.http.flow_control import FlowControl


class Flow(FlowControl):
    """Reads no more from the socket until what was read is parsed."""

    def __init__(self, transport: asyncio.Transport) -> None:
        super().__init__(transport)
        self.unparsed = bytearray()

    def resume_reading(self) -> None:
        if self.read_paused and not self.unparsed and not self._transport.is_closing():
            super().resume_reading()


class Output:
    """Sends a verdict's head with its body. Each write costs about as much as a roll's rules."""

    def __init__(self, transport: asyncio.Transport, close: Callable[[], None]) -> None:
        self._transport, self._close = transport, close
        self.is_closing = transport.is_closing
        self._held = b""

    def write(self, data: bytes) -> None:
        self._held += data
        if not data.startswith(b"HTTP/1.1 200"):
            self.flush()

    def flush(self) -> None:
        data, self._held = self._held, b""
        if data and not self.is_closing():
            self._transport.write(data)

    def close(self) -> None:
        self.flush()
        self._close()
