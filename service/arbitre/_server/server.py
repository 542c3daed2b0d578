"""Taking the address, and running one worker or several on it."""

import logging.config
import socket
import sys
from importlib.metadata import version

from arbitre._api.metrics import Metrics
from arbitre._server.logs import log_config
from arbitre._server.settings import Settings
from arbitre._server.supervisor import supervise
from arbitre._server.worker import work


def listen(settings: Settings) -> socket.socket:
    """Take the address, or raise `OSError`. Callers queue from here on, until a worker is up."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    address = socket.getaddrinfo(settings.host, settings.port, family, socket.SOCK_STREAM)[0][4]
    listener = socket.create_server(address, family=family)
    # Connections inherit it. Without uvloop nothing else sets it, and each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(settings: Settings, listener: socket.socket) -> int:
    """Answer until SIGTERM or Ctrl+C, let requests in flight finish, and return the exit code."""
    logging.config.dictConfig(log_config(settings.log_level))
    _announce(listener)
    if settings.workers > 1:
        return supervise(settings, listener)
    work(settings, listener, Metrics())
    return 0


def _announce(listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    news = f"Arbitre {version('arbitre')}: play at {url}/ and read the API at {url}/docs"
    if sys.stdout.isatty():
        print(news, flush=True)
    else:
        logging.getLogger("arbitre.start").info(news, extra={"fields": {"url": url}})
