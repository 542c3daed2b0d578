"""The benchmark. Each section starts a worker of its own, and fails it on any target missed."""

import argparse
import os
import time

from tests.bench import overload, speed, worker
from tests.bench.load import CLIENT_CORE
from tests.bench.report import missed

SECTIONS = {
    "scoring": speed.scoring,
    "hosting": speed.hosting,
    "perfect-play": speed.perfect_play,
    "scaling": speed.scaling,
    "sdk": speed.sdk,
    "costs": speed.costs,
    "long-jobs": worker.long_jobs,
    "memory": worker.memory,
    "overload": overload.overload,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--rounds", type=int, default=9)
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
    if missed:
        raise SystemExit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
