"""Several workers under uvicorn's manager, which share their metrics and stop with their parent."""

import multiprocessing
import os
import shutil
import signal
import socket
import threading
from tempfile import TemporaryDirectory

import uvicorn
from uvicorn.supervisors import Multiprocess

# A cleaner of temporary files would delete the counts of a service that runs for weeks.
_SHARED_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


class _Manager(Multiprocess):
    def terminate_all(self) -> None:
        for listener in self.sockets:  # Otherwise callers would queue for workers that are gone.
            listener.close()
        super().terminate_all()


def run_workers(config: uvicorn.Config, sockets: list[socket.socket]) -> int:
    """Keep the workers up until a signal to stop, and return the exit code."""
    on_hang_up = signal.getsignal(signal.SIGHUP) if os.name == "posix" else None
    manager = _Manager(config, sockets=sockets)
    if on_hang_up is not None:  # uvicorn would restart the workers when the terminal closes.
        signal.signal(signal.SIGHUP, on_hang_up)
    with TemporaryDirectory(prefix="arbitre-", dir=_SHARED_MEMORY) as counts:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = counts
        manager.run()
    return int(any(each.exitcode == uvicorn.config.STARTUP_FAILURE for each in manager.processes))


def stop_with_parent() -> None:
    """In a worker: shut down as on SIGTERM if the parent is killed, and clean up in its place."""

    def wait_and_stop() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            shutil.rmtree(os.environ["PROMETHEUS_MULTIPROC_DIR"], ignore_errors=True)
            signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=wait_and_stop, daemon=True).start()
