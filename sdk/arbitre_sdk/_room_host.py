"""The jobs that a room leaves to its host: storage, one call at a time, timers and delivery."""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Self, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from arbitre_sdk._client import AsyncClient
from arbitre_sdk._dicts import SenderDict, SetupDict
from arbitre_sdk._models import News, Sender, Setup, View
from arbitre_sdk._room_file import RoomFile

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_SECONDS_BETWEEN_LOOKS = 0.2  # At the file, which another process may have changed.
_SECONDS_TO_FINISH = 2
_LONGEST_PAUSES = {"look": 1, "wake": 5, "delivery": 60}

_log = logging.getLogger("arbitre_sdk")


class RoomHost:
    """Hosts any number of rooms, and stores them in an SQLite file. Use it with `async with`.

    Args:
        client: The connection to the service. New rooms speak its language. It is left open.
        path: The file, which is created if need be. Several processes may share it.
        deliver: Shows a room's news and its view to everyone. If it raises, it is called again
            later, with any newer news added.
        handle, seconds_to_play, seed: The settings of new rooms, as in `rooms.open_room`.
    """

    def __init__(
        self,
        client: AsyncClient,
        path: str | os.PathLike[str],
        deliver: Callable[[str, list[News], View], Awaitable[object]],
        *,
        handle: str | None = None,
        seconds_to_play: float | None = 180,
        seed: str | None = None,
    ) -> None:
        self._rooms, self._path, self._deliver = client.rooms, path, deliver
        self._open_room = partial(
            client.rooms.open_room, handle=handle, seconds_to_play=seconds_to_play, seed=seed
        )
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._jobs: dict[tuple[object, str], asyncio.Task[None]] = {}

    async def __aenter__(self) -> Self:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._file = await self._in_thread(RoomFile, self._path)
        self._watcher = asyncio.create_task(self._watch())
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._watcher.cancel()
        await asyncio.wait([self._watcher, *self._jobs.values()], timeout=_SECONDS_TO_FINISH)
        while jobs := [job for job in self._jobs.values() if job.cancel()]:
            await asyncio.wait(jobs)
        await self._in_thread(self._file.close)
        self._thread.shutdown(wait=False)

    async def act(
        self,
        room_id: str,
        *,
        sender: Sender | SenderDict | None = None,
        text: str | None = None,
        button: str | None = None,
        setup: Setup | SetupDict | None = None,
        message_id: str | None = None,
        now: float | None = None,
    ) -> str | None:
        """Pass a message to a room, which is opened if it is new. Return the sender's reply.

        The arguments are those of `rooms.act`. If this raises, the message has changed nothing.
        """
        if not isinstance(room_id, str):
            raise TypeError(f"room_id must be a str, not {type(room_id).__name__}")
        act = partial(self._rooms.act, sender=sender, text=text, button=button, setup=setup)
        async with self._locks.setdefault(room_id, asyncio.Lock()):
            while True:  # Until no other process has changed the room in the meantime.
                old = await self._in_thread(self._file.room, room_id)
                room = old or (await self._open_room()).room
                answer = await act(room=room, message_id=message_id, now=now)
                is_unchanged = sender and answer.room == old
                if is_unchanged or await self._in_thread(self._file.replace, room_id, old, answer):
                    break
        if answer.news:
            self._start(self._deliver_all, room_id)
        return answer.reply

    async def view(self, room_id: str) -> View:
        """Return a room's latest view. A room that does not exist yet is idle."""
        return await self._in_thread(self._file.view, room_id) or (await self._open_room()).view

    async def _watch(self) -> None:
        while True:
            await _until_it_works("look", str(self._path), self._look)
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

    async def _look(self) -> None:
        self._jobs = {key: job for key, job in self._jobs.items() if not job.done()}
        if self._jobs:
            await self._in_thread(self._file.renew_claims)
        for room_id in await self._in_thread(self._file.rooms_to_wake):
            self._start(self._wake, room_id)
        for room_id in await self._in_thread(self._file.rooms_to_deliver):
            self._start(self._deliver_all, room_id)

    async def _deliver_all(self, room_id: str) -> None:
        delivered: int | None = 0
        while delivered is not None:
            attempt = partial(self._deliver_after, room_id, delivered)
            delivered = await _until_it_works("delivery", room_id, attempt)

    async def _deliver_after(self, room_id: str, delivered: int) -> int | None:
        """Return the number of the last news that this delivers, or None if there was none."""
        if not (batch := await self._in_thread(self._file.claim_news, room_id, delivered)):
            return None
        last, news, view = batch
        await self._deliver(room_id, news, view)
        return last

    async def _wake(self, room_id: str) -> None:
        await _until_it_works("wake", room_id, partial(self.act, room_id))

    def _start(self, work: Callable[[str], Coroutine[None, None, None]], room_id: str) -> None:
        job = self._jobs.get((work, room_id))
        if not job or job.done():
            self._jobs[work, room_id] = asyncio.create_task(work(room_id))

    async def _in_thread(self, call: Callable[[*Arguments], Result], *args: *Arguments) -> Result:
        return await asyncio.wrap_future(self._thread.submit(call, *args))


async def _until_it_works(kind: str, name: str, work: Callable[[], Awaitable[Result]]) -> Result:
    pause = 0.5
    while True:
        try:
            return await work()
        except Exception:
            _log.exception("The %s for %r failed. The next try is in %g s.", kind, name, pause)
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSES[kind])
