"""httpx transports that stay correct across forks, event loops, cancellations and many calls."""

import asyncio
import os
import time
from collections.abc import AsyncGenerator, Callable
from functools import partial
from typing import Any, cast
from weakref import WeakSet

import httpx

MOST_AT_ONCE = 100


class PerProcess(httpx.BaseTransport):
    """One pool per process. Processes that shared a connection would read each other's answers."""

    def __init__(self, proxy: httpx.Proxy | None) -> None:
        self._new_pool = partial(
            httpx.HTTPTransport, verify=httpx.create_ssl_context(), proxy=proxy
        )
        self._pools: dict[int, httpx.HTTPTransport] = {}

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        process = os.getpid()
        pool = self._pools.get(process) or self._pools.setdefault(process, self._new_pool())
        return pool.handle_request(request)

    def close(self) -> None:
        if pool := self._pools.pop(os.getpid(), None):
            pool.close()


class PerLoop(httpx.AsyncBaseTransport):
    """One set of lanes per process and event loop, since a connection works only in its own."""

    def __init__(self, proxy: httpx.Proxy | None) -> None:
        self._new_lane = partial(
            httpx.AsyncHTTPTransport, verify=httpx.create_ssl_context(), proxy=proxy
        )
        self._lanes: dict[tuple[int, asyncio.AbstractEventLoop], _Lanes] = {}

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        here = os.getpid(), asyncio.get_running_loop()
        if (lanes := self._lanes.get(here)) is None:
            for place in list(self._lanes):
                if place[1].is_closed():
                    self._lanes.pop(place, None)
            lanes = self._lanes[here] = _Lanes(self._new_lane)
            await anext(lanes.lifetime)
        return await lanes.exchange(request)

    async def aclose(self) -> None:
        if lanes := self._lanes.pop((os.getpid(), asyncio.get_running_loop()), None):
            await lanes.lifetime.aclose()


class _Lanes:
    """A set of lanes. A lane is a pool that serves one call at a time, over one connection.

    In a shared httpx pool, each call scans all the others, and a canceled call can hold its slot
    forever. A lane's cost does not grow with the number of calls, and a lane whose call fails is
    discarded.
    """

    def __init__(self, new_lane: Callable[[], httpx.AsyncHTTPTransport]) -> None:
        self._new_lane = new_lane
        self._idle: list[httpx.AsyncHTTPTransport] = []
        self._turns = asyncio.Semaphore(MOST_AT_ONCE)
        self._last_answer = 0.0
        self._closed = False
        self.lifetime = self._live()

    async def _live(self) -> AsyncGenerator[None, None]:
        """Close the lanes at the end. `asyncio.run` closes generators before it closes its loop."""
        try:
            yield
        finally:
            self._closed = True
            while self._idle:
                await self._idle.pop().aclose()

    async def exchange(self, request: httpx.Request) -> httpx.Response:
        arrival, patience = time.monotonic(), request.extensions["timeout"]["pool"]
        async with self._turns:
            # Time out only if the queue has stalled, not merely because it is long.
            if patience and time.monotonic() - max(arrival, self._last_answer) > patience:
                raise httpx.PoolTimeout("The calls queued before this one got no answer.")
            if self._closed:
                raise httpx.ConnectError("The client is closed.")
            lane = self._idle.pop() if self._idle else self._new_lane()
            try:
                response = await lane.handle_async_request(request)
                stream = cast(httpx.AsyncByteStream, response.stream)
                response.stream = httpx.ByteStream(b"".join([part async for part in stream]))
                await stream.aclose()
            except BaseException:
                await lane.aclose()
                raise
            self._last_answer = time.monotonic()
            if self._closed:
                await lane.aclose()
            else:
                self._idle.append(lane)
            return response


_borrowed: WeakSet[Any] = WeakSet()


def keep_from_forks(response: httpx.Response) -> None:
    """Track a socket of the user's own client, so that a forked child can close its copy."""
    if stream := response.extensions.get("network_stream"):
        _borrowed.add(stream)


def _drop_borrowed() -> None:
    while _borrowed:
        _borrowed.pop().close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_drop_borrowed)
