import asyncio
from contextlib import suppress

_SMALL = 16 * 1024


class BufferedTransport:
    """Wraps asyncio's transport, to join small writes and to close without losing an answer.

    uvicorn writes an answer's head and its body separately, and each write costs as much as a
    roll's rules. So small writes are held until the event loop's next iteration.
    """

    def __init__(self, transport: asyncio.Transport) -> None:
        transport.set_write_buffer_limits(_SMALL)
        self._transport, self._call_soon = transport, asyncio.get_running_loop().call_soon
        self._held, self._is_closed = b"", False
        self.written, self.caller_is_sending = 0, False
        self.pause_reading, self.resume_reading = transport.pause_reading, transport.resume_reading
        self.get_extra_info, self.abort = transport.get_extra_info, transport.abort
        self.get_write_buffer_size = transport.get_write_buffer_size

    def is_closing(self) -> bool:
        return self._is_closed or self._transport.is_closing()

    def write(self, data: bytes) -> None:
        if len(data) > _SMALL:  # Joining a large write to another would copy it.
            self._flush(data)
        elif self._held:
            self._held += data
        else:
            self._held = data
            self._call_soon(self._flush)

    def _flush(self, more: bytes = b"") -> None:
        for data in (self._held, more):
            if data and not self.is_closing():
                self.written += len(data)
                self._transport.write(data)
        self._held = b""

    def close(self) -> None:
        self._flush()
        if self.caller_is_sending and not self._transport.is_closing():
            # A full close would reset the connection before the caller could read its answer.
            # The connection ends when the caller closes it, or when the protocol gives up.
            with suppress(OSError):
                self._transport.write_eof()
                self._transport.resume_reading()
        else:
            self._transport.close()
        self._is_closed = True
