"""The two directions of a connection, as `Protocol` hands them to uvicorn."""

import asyncio
from collections.abc import Callable

from uvicorn.protocols.http.flow_control import FlowControl

from arbitre._api.exchange import PIECE


class Flow(FlowControl):
    """Reads no more from the socket until what was read is parsed."""

    def __init__(self, transport: asyncio.Transport) -> None:
        super().__init__(transport)
        self.unparsed = bytearray()

    def resume_reading(self) -> None:
        if self.read_paused and not self.unparsed and not self._transport.is_closing():
            super().resume_reading()


class Output:
    """Holds back a small answer until the event loop's next round, and sends it in one write.

    A write costs about as much as a roll's rules, and less in a row with the other connections'
    than between two requests' work.
    """

    def __init__(self, transport: asyncio.Transport, close: Callable[[], None]) -> None:
        self._transport, self._close = transport, close
        self.is_closing = transport.is_closing
        self._call_soon = asyncio.get_running_loop().call_soon
        self._held = b""

    def write(self, data: bytes) -> None:
        if not self._held:
            self._call_soon(self.flush)
        self._held += data
        if len(self._held) >= PIECE:  # Only the transport can tell that a caller is not reading.
            self.flush()

    def flush(self) -> None:
        data, self._held = self._held, b""
        if data and not self.is_closing():
            self._transport.write(data)

    def close(self) -> None:
        self.flush()
        self._close()
