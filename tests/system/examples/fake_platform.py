"""What the fake Telegram and the fake Discord share: a server on loopback, and its record."""

import asyncio
import itertools
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field

from aiohttp import web


@dataclass
class Post:
    text: str
    buttons: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    is_private: bool = False


def length(text):
    return len(text.encode("utf-16-le")) // 2


class Platform:
    def __init__(self):
        self.posts = defaultdict(list)  # By chat.
        self.faults = defaultdict(list)  # The statuses of a chat's next messages; None is success.
        self.attempts = defaultdict(list)  # The times of its messages, refused or not.
        self.commands, self.ready = [], threading.Event()
        self.ids = itertools.count(10**17)

    def __enter__(self):
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever)
        self.thread.start()
        self.run(self._start())
        return self

    def __exit__(self, *exception):
        self.run(self.runner.cleanup())
        self.run(self.loop.shutdown_default_executor())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()

    async def _start(self):
        app = web.Application()
        app.add_routes(self.routes())
        self.runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=1)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self.runner.addresses[0][1]}"

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(30)

    def emit(self, event):
        self.last_event = event
        self.run(self.push(event))

    def accept(self, chat, post, is_within_limits):
        """Record a message, or return the status that refuses it."""
        self.attempts[chat].append(time.monotonic())
        fault = self.faults[chat].pop(0) if self.faults[chat] else None
        if not fault and is_within_limits and post.text.strip():
            return self.posts[chat].append(post)
        return fault or 400

    @staticmethod
    async def read_form(request):
        """A form's fields, and its files by name."""
        fields, files = {}, {}
        for name, value in (await request.post()).items():
            if isinstance(value, web.FileField):
                with value.file:
                    files[value.filename] = value.file.read()
            else:
                fields[name] = value
        return fields, files
