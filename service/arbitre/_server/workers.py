"""Several workers under uvicorn's manager. They share their metrics and stop with their parent."""

import multiprocessing
import os
import shutil
import signal
import socket
from tempfile import TemporaryDirectory

import uvicorn
from uvicorn.supervisors import Multiprocess

# In /tmp, a cleanup job could delete the metrics of a service that runs for weeks.
_SHARED_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


class _Manager(Multiprocess):
    handle_hup = Multiprocess.handle_term  # By default, closing the terminal restarts workers.

    def terminate_all(self) -> None:
        for listener in self.sockets:  # Otherwise callers would queue for workers that are gone.
            listener.close()
        super().terminate_all()


def run_workers(config: uvicorn.Config, sockets: list[socket.socket]) -> int:
    """Run the workers until a stop signal arrives, and return the exit code."""
    under_nohup = os.name == "posix" and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
    manager = _Manager(config, sockets=sockets)
    if under_nohup:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with TemporaryDirectory(prefix="arbitre-", dir=_SHARED_MEMORY) as counts:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = counts
        manager.run()
    return int(any(each.exitcode == uvicorn.config.STARTUP_FAILURE for each in manager.processes))


def stop_with_parent() -> None:
    """Run in a worker's thread. If the parent is killed, clean up and stop the worker."""
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(os.environ["PROMETHEUS_MULTIPROC_DIR"], ignore_errors=True)
        signal.raise_signal(signal.SIGTERM)
