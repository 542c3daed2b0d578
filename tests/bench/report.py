"""A line for each figure, and the list of those that miss their target."""

import time

missed = []


def report(name, value, least=None, most=None, note=""):
    target = f">= {least}" if least else f"<= {most}" if most else ""
    if is_missed := bool((least and value < least) or (most and value > most)):
        missed.append(name)
    print(f"{name:<72}{value:>9.3f}  {target:<9}{'MISSED  ' * is_missed}{note}", flush=True)


def timed(call, *args, clock=time.perf_counter, **kwargs):
    started = clock()
    call(*args, **kwargs)
    return clock() - started
