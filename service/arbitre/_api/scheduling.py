"""Where and when a request is worked on, by the milliseconds that it asks for.

Light work is done on the event loop. The rest takes a thread, in a lane with work of its own
order, so that nothing waits behind a job many times its length.
"""

import asyncio
import math
import traceback
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

from arbitre._api import problems
from arbitre._wire.operations import Operation

T = TypeVar("T")

_AT_ONCE = 0.2  # No more than the request's HTTP has cost already.
_ON_THE_LOOP = 2
_IN_ONE_ROUND = 8
_LANES = (10, 75, 600, math.inf)
_LONGEST_TO_OVERTAKE = 75  # In the longer lanes, two jobs at once would take too much memory.
_BYTES_PARSED_IN_A_MILLISECOND = 16_000  # Of the slowest kind: a body that must be explained.

MOST_WAITING = 256
MOST_SECONDS_WAITING = 4


class Scheduler:
    def __init__(self) -> None:
        self._on_the_loop = _LoopLane()
        self._lanes = [_Lane(ceiling) for ceiling in _LANES]

    async def answer(self, operation: Operation[..., Any], body: bytes) -> bytes:
        """The encoded verdict. If this is canceled, work that has not begun is dropped."""
        cost = len(body) / _BYTES_PARSED_IN_A_MILLISECOND
        if cost <= _ON_THE_LOOP:
            request = operation.parse(body)
            cost += operation.cost(request)
            if cost <= _AT_ONCE:
                return operation.encode(operation.run(request))
            if cost <= _ON_THE_LOOP:
                await self._on_the_loop.turn(cost)
                return operation.encode(operation.run(request))
            del request  # It waits as bytes, which are counted, and many times smaller.

        while True:
            lane = next(lane for lane in self._lanes if cost <= lane.ceiling)
            outcome = await lane.run(partial(_answer_or_cost, operation, body, lane.ceiling))
            if isinstance(outcome, bytes):
                return outcome
            cost = outcome


def _answer_or_cost(operation: Operation[..., Any], body: bytes, ceiling: float) -> bytes | float:
    try:
        request = operation.parse(body)
        cost = operation.cost(request)
        return cost if cost > ceiling else operation.encode(operation.run(request))
    except Exception as error:
        # Its frames hold all that was parsed, in cycles that only the collector would free.
        request = None
        traceback.clear_frames(error.__traceback__)
        raise


class _LoopLane:
    """A few milliseconds of work in each round of the event loop, which then serves its sockets."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[float, asyncio.Future[None]]] = deque()

    def turn(self, cost: float) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._start_some)
        turn = loop.create_future()
        self._waiting.append((cost, turn))
        return turn

    def _start_some(self) -> None:
        started = 0.0
        while self._waiting and started < _IN_ONE_ROUND:
            cost, turn = self._waiting.popleft()
            if not turn.cancelled():
                turn.set_result(None)
                started += cost
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._start_some)


class _Lane:
    """One job at a time, in the order asked: more threads would only share the interpreter.

    A cost is a guess, so one job that outlasts a short lane's ceiling goes on beside the others.
    """

    def __init__(self, ceiling: float) -> None:
        self.ceiling = ceiling
        self._threads = ThreadPoolExecutor(max_workers=2)
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._overrunning: asyncio.Future[Any] | None = None

    async def run(self, job: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING:
            raise problems.RefusedError(problems.OVERLOADED)
        self._waiting += 1
        try:
            async with asyncio.timeout(MOST_SECONDS_WAITING):
                await self._turn.acquire()
        except TimeoutError:
            raise problems.RefusedError(problems.OVERLOADED) from None
        finally:
            self._waiting -= 1

        loop = asyncio.get_running_loop()
        running = loop.run_in_executor(self._threads, copy_context().run, job)
        if self.ceiling <= _LONGEST_TO_OVERTAKE:
            overrun = loop.call_later(self.ceiling / 1000, self._let_others_by, running)
            running.add_done_callback(lambda _: overrun.cancel())
        # A thread cannot be stopped, so the turn is its own until it ends, even if nobody waits.
        running.add_done_callback(self._end)
        return await asyncio.shield(running)

    def _let_others_by(self, running: asyncio.Future[Any]) -> None:
        if not self._overrunning and not running.done():
            self._overrunning = running
            self._turn.release()

    def _end(self, ended: asyncio.Future[Any]) -> None:
        ended.exception()  # Or asyncio would log the mistake of a caller who has gone.
        if ended is self._overrunning:
            self._overrunning = None
        else:
            self._turn.release()
