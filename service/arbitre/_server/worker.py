"""One process that answers requests, under uvicorn."""

import logging
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import uvicorn

from arbitre._api.app import create_app
from arbitre._api.metrics import Metrics
from arbitre._api.room import Room
from arbitre._server.logs import log_config
from arbitre._server.protocol import Protocol
from arbitre._server.settings import ANY_ORIGIN, Settings

_MEBIBYTES_OF_REQUESTS = 12
# While a thread works, the event loop waits this long for the interpreter after each system call.
_SECONDS_BETWEEN_THREADS = 0.0005


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, goes_on: Callable[[], bool]) -> None:
        super().__init__(config)
        self._goes_on = goes_on

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or not self._goes_on()


def work(
    settings: Settings,
    listener: socket.socket,
    recorded: Metrics,
    goes_on: Callable[[], bool] = lambda: True,
) -> None:
    """Answer until SIGTERM or Ctrl+C, or until `goes_on`, which is asked while serving, says no."""
    # uvicorn raises the signal again once it has shut down, which would look like a crash.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    origins = None if ANY_ORIGIN in settings.cors_origins else settings.cors_origins
    protocol: Any = partial(
        Protocol, body_timeout=settings.body_timeout, room=Room(_MEBIBYTES_OF_REQUESTS)
    )
    config = uvicorn.Config(
        partial(create_app, origins=origins, access_log=settings.access_log, recorded=recorded),
        factory=True,
        http=protocol,
        ws="none",
        workers=settings.workers,
        log_config=log_config(settings.log_level),
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=settings.keep_alive,
        timeout_lame_duck=settings.drain_delay,
        timeout_graceful_shutdown=settings.seconds_to_finish,
    )
    try:
        _Server(config, goes_on).run([listener])
    except Exception:
        logging.getLogger("arbitre").exception("the worker failed")
        sys.exit(1)
