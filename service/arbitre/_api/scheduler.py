"""Where a request is worked on, by the milliseconds of work that it asks for.

Light work runs on the event loop. Other work queues for one of two threads, one for short jobs
and one for long jobs. So a long review delays neither `/health` nor a picture.
"""

import asyncio
import math
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from typing import Any

from arbitre._api import problems
from arbitre._core.language.catalogs import current_language
from arbitre._wire.operations import Operation

_TRIVIAL_MS, _LIGHT_MS, _SHORT_MS = 0.2, 2, 150
_SMALL_BODY = 8 * 1024  # A larger body is parsed in a thread.
MOST_WAITING, MOST_SECONDS_WAITING = 256, 4


class _TooCostlyError(Exception):
    """The request, once parsed, turns out to cost more than its queue allows."""


class _JobQueue:
    """Runs one job at a time. The event loop starts each job, so its own work has priority."""

    def __init__(self, most_ms: float) -> None:
        self._most_ms, self._length = most_ms, 0
        self._turn, self._thread = asyncio.Lock(), ThreadPoolExecutor(max_workers=1)

    async def run(self, operation: Operation[..., Any], body: bytes, language: str) -> bytes:
        def job() -> bytes:
            request = operation.parse(body)
            if operation.cost(request) > self._most_ms:
                raise _TooCostlyError
            return _run(operation, request, language)

        if self._length > MOST_WAITING:
            raise problems.RefusedError(problems.OVERLOADED)
        self._length += 1
        try:
            async with asyncio.timeout(MOST_SECONDS_WAITING) as waiting, self._turn:
                waiting.reschedule(None)
                return await asyncio.wrap_future(self._thread.submit(job))
        except TimeoutError:
            raise problems.RefusedError(problems.OVERLOADED) from None
        finally:
            self._length -= 1


@lru_cache(maxsize=4)  # A lock belongs to one event loop, and a host's tests may start several.
def _queues(_loop: object) -> tuple[asyncio.Semaphore, _JobQueue, _JobQueue]:
    return asyncio.Semaphore(8), _JobQueue(_SHORT_MS), _JobQueue(math.inf)


async def answer(operation: Operation[..., Any], body: bytes, language: str) -> bytes:
    light_jobs, short_jobs, long_jobs = _queues(asyncio.get_running_loop())
    if len(body) <= _SMALL_BODY:
        request = operation.parse(body)
        cost = operation.cost(request)
        if cost <= _TRIVIAL_MS:
            return _run(operation, request, language)
        if cost <= _LIGHT_MS:
            async with light_jobs:
                await asyncio.sleep(0)  # Let the event loop serve its sockets between jobs.
                return _run(operation, request, language)
        del request  # The request waits in a queue as bytes, which take far less memory.
        if cost > _SHORT_MS:
            return await long_jobs.run(operation, body, language)
    with suppress(_TooCostlyError):
        return await short_jobs.run(operation, body, language)
    return await long_jobs.run(operation, body, language)


def _run(operation: Operation[..., Any], request: object, language: str) -> bytes:
    token = current_language.set(language)
    try:
        return operation.encode(operation.run(request))
    finally:
        current_language.reset(token)
