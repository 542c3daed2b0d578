"""`arbitre serve`: bind the address, and run uvicorn on it."""

import errno
import logging
import os
import signal
import socket
import sys
from functools import partial
from importlib.metadata import version
from threading import Thread
from typing import Any, cast

import click
import uvicorn
from uvicorn.config import STARTUP_FAILURE

from arbitre._api.settings import OPTIONS, Settings
from arbitre._server.logs import log_as_json
from arbitre._server.protocol import Protocol
from arbitre._server.workers import run_workers, stop_with_parent


@click.command(params=[*OPTIONS])
@click.version_option(package_name="arbitre", message="arbitre %(version)s")
def serve(**values: Any) -> None:
    """Serve the API, its reference and the playground."""
    settings = Settings(**values)
    try:
        listener = listen(settings)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "the port is already in use" if busy else str(error.strerror).partition(" (")[0]
        message = f"cannot listen on {settings.host}:{settings.port}: {cause}."
        raise click.ClickException(f"{message} See --host and --port.") from None
    # numpy would start a thread and reserve a buffer for each core, and nothing here needs them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PROMETHEUS_DISABLE_CREATED_SERIES", "true")
    os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)  # An inherited one is another program's.
    log_as_json(settings.log_level)
    _announce(listener)
    # uvloop accepts one connection per socket in each iteration. With a single socket, a health
    # probe could wait for seconds behind other callers. Windows has no uvloop.
    sockets = [listener, *(listener.dup() for _ in range(31 if os.name == "posix" else 0))]
    if settings.workers > 1:
        sys.exit(run_workers(_config(settings), sockets))
    # uvicorn raises the signal again once it has shut down, which would look like a crash.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    uvicorn.Server(_config(settings)).run(sockets)


def listen(settings: Settings) -> socket.socket:
    """Bind the address, or raise `OSError`. Connections then queue until a worker is ready."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    address = socket.getaddrinfo(settings.host, settings.port, family, socket.SOCK_STREAM)[0][4]
    listener = socket.create_server(address, family=family)
    # Connections inherit these options. Without TCP_NODELAY, each answer could wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        # The OS would buffer megabytes of an answer, which hides a slow reader's progress.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, 16 * 1024)
    return listener


def _config(settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_load_app, settings),
        factory=True,
        http=cast(Any, partial(Protocol, settings.body_timeout)),
        ws="none",
        workers=settings.workers,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=settings.keep_alive,
        timeout_lame_duck=settings.drain_delay,
        timeout_graceful_shutdown=int(settings.body_timeout) + 5,  # Let a body finish arriving.
        timeout_worker_healthcheck=15,  # Many workers on few cores need more than the default 5.
    )


def _announce(listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    news = f"Arbitre {version('arbitre')}: play at {url}/ and read the API at {url}/docs"
    if sys.stdout.isatty():
        print(news, flush=True)
    else:
        logging.getLogger("arbitre.start").info(news, extra={"fields": {"url": url}})


def _load_app(settings: Settings) -> object:
    if settings.workers > 1:
        log_as_json(settings.log_level)
        Thread(target=stop_with_parent, daemon=True).start()
    try:
        from arbitre._api.app import create_app  # The workers' parent never loads Litestar.

        return create_app(settings)
    except Exception:
        logging.getLogger("arbitre").exception("the app could not start")
        # With any other exit code, uvicorn would start a replacement worker.
        sys.exit(STARTUP_FAILURE if settings.workers > 1 else 1)
