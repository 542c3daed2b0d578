"""Several workers on one socket, which live no longer than their parent.

uvicorn's supervisor leaves its workers serving when it is killed, keeps the port open while they
stop, and succeeds when they cannot start.
"""

import ctypes
import logging
import multiprocessing
import signal
import socket
import time
from collections.abc import Sequence
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from arbitre._api import metrics
from arbitre._server.settings import Settings
from arbitre._server.worker import work

_log = logging.getLogger("arbitre")
_spawn = multiprocessing.get_context("spawn")


def supervise(settings: Settings, listener: socket.socket) -> int:
    """Keep the workers up until a signal to stop, and return the exit code."""
    signals = _collect_signals()
    tables = [_spawn.RawArray(metrics.Row, metrics.ROWS) for _ in range(settings.workers)]
    has_served = _spawn.RawArray(ctypes.c_bool, settings.workers)
    # Workers stop when this pipe closes, which the system sees to if this process is killed.
    lifeline, parents_end = _spawn.Pipe(duplex=False)

    def start(number: int) -> BaseProcess:
        has_served[number] = False
        arguments = (settings, listener, tables, number, has_served, lifeline)
        worker = _spawn.Process(target=_work, args=arguments)
        worker.start()
        return worker

    has_failed = False
    with listener, parents_end:
        workers = [start(number) for number in range(settings.workers)]
        while not signals and not has_failed:
            for number, worker in enumerate(workers):
                if worker.exitcode is None or signals:
                    continue
                if worker.exitcode > 0 and not has_served[number]:
                    _log.error("worker %d could not start, so the service stops", worker.pid)
                    has_failed = True
                    break
                _log.warning(
                    "worker %d ended with %d, and is replaced", worker.pid, worker.exitcode
                )
                workers[number] = start(number)
            time.sleep(0.1)

    deadline = time.monotonic() + settings.drain_delay + settings.seconds_to_finish + 5
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()
    return int(has_failed)


def _collect_signals() -> list[int]:
    signals: list[int] = []
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # Under nohup, closing the terminal is meant to change nothing.
        if number and not (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            signal.signal(number, lambda received, _: signals.append(received))
    return signals


def _work(
    settings: Settings,
    listener: socket.socket,
    tables: Sequence[metrics.Table],
    number: int,
    has_served: ctypes.Array[ctypes.c_bool],
    lifeline: Connection,
) -> None:
    def goes_on() -> bool:
        has_served[number] = True
        try:
            return not lifeline.poll()
        except OSError:  # How Windows says that the pipe is closed.
            return False

    work(settings, listener, metrics.Metrics(tables, number), goes_on)
