"""The benchmark. It fails if a figure is below its floor or above its ceiling."""

import argparse
import os
import time

from tests.bench import costs, library, offline, overload, reading, rooms, speed, worker
from tests.bench.load import CLIENT_CORE
from tests.bench.report import failed

SECTIONS = {
    "scoring": speed.scoring,
    "hosting": speed.hosting,
    "rooms": rooms.measure,
    "perfect-play": speed.perfect_play,
    "scaling": speed.scaling,
    "sdk": speed.sdk,
    "library": library.library,
    "reading": reading.reading,
    "costs": costs.costs,
    "long-jobs": worker.long_jobs,
    "memory": worker.memory,
    "overload": overload.overload,
    "offline": offline.offline,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=int, default=1, help="the length of one run of wrk")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"{', '.join(unknown)}: the sections are {', '.join(SECTIONS)}")

    os.sched_setaffinity(0, {CLIENT_CORE})
    for name in options.sections or SECTIONS:
        print(f"# {name}", flush=True)
        started = time.perf_counter()
        SECTIONS[name](options)
        print(f"({time.perf_counter() - started:.0f} s)\n")
    if failed:
        raise SystemExit(f"Failed: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
