"""Running the application under uvicorn."""

import logging
import os
import signal
import socket
import sys
from functools import partial
from importlib.metadata import version
from tempfile import TemporaryDirectory

import uvicorn
from uvicorn.supervisors import Multiprocess

from arbitre._api import metrics
from arbitre._api.app import create_app
from arbitre._server.logs import log_config
from arbitre._server.protocol import Protocol
from arbitre._server.settings import ANY_ORIGIN, Settings


def listen(settings: Settings) -> socket.socket:
    """Take the address, or raise `OSError`. Callers queue from here on, until a worker is up."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    address = socket.getaddrinfo(settings.host, settings.port, family, socket.SOCK_STREAM)[0][4]
    return socket.create_server(address, family=family)


def serve(settings: Settings, listener: socket.socket) -> None:
    """Answer requests until SIGTERM or Ctrl+C, then let those in flight finish."""
    config = uvicorn.Config(
        partial(
            create_app,
            origins=None if ANY_ORIGIN in settings.cors_origins else settings.cors_origins,
            body_timeout=settings.body_timeout,
            access_log=settings.access_log,
        ),
        factory=True,
        http=Protocol,
        ws="none",
        workers=settings.workers,
        log_config=log_config(settings.log_level),
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=settings.keep_alive,
        timeout_lame_duck=settings.drain_delay,
        timeout_graceful_shutdown=int(settings.body_timeout) + 5,
    )
    _announce(listener)
    if settings.workers == 1:
        # uvicorn raises the signal again once it has shut down, which would look like a crash.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: sys.exit(0))
        uvicorn.Server(config).run([listener])
    else:
        with TemporaryDirectory(prefix="arbitre-metrics-") as directory:
            os.environ[metrics.SHARED_DIRECTORY] = directory
            Multiprocess(config, [listener]).run()


def _announce(listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    news = f"Arbitre {version('arbitre')}: play at {url}/ and read the API at {url}/docs"
    if sys.stdout.isatty():
        print(news, flush=True)
    else:
        logging.getLogger("arbitre.start").info(news, extra={"fields": {"url": url}})
