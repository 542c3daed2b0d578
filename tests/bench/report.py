"""A line for each figure, and the list of the figures that fail the benchmark."""

import time

failed = []


def report(name, value, least=None, most=None, aim=None, note=""):
    """Print a figure beside its limit and its aim.

    `least` is a floor and `most` is a ceiling. A healthy build stays within them on a noisy
    machine, so passing one means a regression, and fails the benchmark. `aim` is what we would
    like the figure to be. It is only shown.
    """
    is_failed = (least is not None and value < least) or (most is not None and value > most)
    if is_failed:
        failed.append(name)
    limit = f">= {least}" if least is not None else f"<= {most}" if most is not None else ""
    goal = "" if aim is None else f"aim {aim}"
    verdict = "FAILED  " if is_failed else ""
    print(f"{name:<64}{value:>9.3f}  {limit:<9}{goal:<10}{verdict}{note}", flush=True)


def timed(call, *args, clock=time.perf_counter, **kwargs):
    started = clock()
    call(*args, **kwargs)
    return clock() - started
