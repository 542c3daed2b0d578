"""A worker with every table built, under crowds that it cannot serve. Each ends by itself."""

import asyncio
import os
import resource
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import httpx

from tests.bench import workloads
from tests.bench.load import resident_bytes, service_on_its_core
from tests.bench.report import report, timed
from tests.bench.worker import use_everything
from tests.raw_http import HEALTH, PLANS, answer_on, connect, head_of, post_of
from tests.servers import wait_until

SECONDS = 4
# This crowd opens connections faster than one core can accept them, so `/health` waits in the
# listen queue. Its figure is shown, but it has no ceiling.
FLOOD = "every long job, abandoned after 0.05 s"


def request_of(load):
    return post_of(load.path, load.bodies[0])


def crowds():
    """For each crowd: how many callers there are, what each sends, and what it does next.

    A fourth item is a number of seconds, after which the callers all start to send together.
    """
    worst = {name: request_of(load) for name, load in workloads.worst().items()}
    plan = workloads.scoring()["plan"].bodies[0]
    whole, oversized = post_of(PLANS, plan.ljust(1 << 20)), post_of(PLANS, plan.ljust(2 << 20))
    headers = b"a: b\r\n" * 170_000
    chunked = head_of("Transfer-Encoding: chunked")
    long_match = request_of(workloads.matches(0.2)["score Attrep"])
    play = request_of(workloads.hosting()["play: Attrep"])
    long_file = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\n\r\n"
    return {
        "300 whole bodies of 1 MiB": [(300, whole, ask_again)],
        "300 bodies of 2 MiB": [(300, oversized, ask_again)],
        "1,000 stalled bodies of 1 MiB": [(1000, whole[:-1], stall)],
        "1,000 bodies of 1 MiB, all at once": [(1000, whole, ask_again, 2)],
        "300 bodies of 1 MiB of fractions": [(300, worst["1 MiB of fractions"], ask_again)],
        "1,000 matches of 240 turns": [(1000, long_match, ask_again)],
        "300 with 1 MB of headers": [(300, HEALTH[:-2] + headers, stall)],
        "1,500 with 60 KB of headers": [(1500, HEALTH[:-2] + b"a: " + b"b" * 60_000, stall)],
        "10 MB of trailers": [(1, chunked + b"0\r\n" + headers * 10, stall)],
        "15 MB of pipelined requests": [(1, HEALTH * 450_000, stall)],
        "64 with 8 KiB of unplayed deals": [(64, worst["8 KiB of unplayed deals"], ask_again)],
        "300 playing": [(300, play, ask_again)],
        "300 that never read": [(300, worst["8 KiB of unplayed deals"], stall)],
        "300 that never read a long file": [(300, long_file, stall)],
        "30 that never read the longest answer": [(30, worst["longest Attrep match"], stall)],
        "every long job, 20 times": [(20, request, ask_again) for request in worst.values()],
        "every long job, abandoned after 0.5 s": [(20, each, give_up) for each in worst.values()],
        FLOOD: [(20, request, partial(give_up, after=0.05)) for request in worst.values()],
    }


async def ask_again(reader, statuses):
    head = await reader.readuntil(b"\r\n\r\n")
    await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
    statuses[head.split()[1].decode()] += 1
    if b"retry-after: 1" in head:
        await asyncio.sleep(1)
        raise ConnectionAbortedError


async def stall(_reader, _statuses):
    await asyncio.sleep(SECONDS)


async def give_up(_reader, _statuses, after=0.5):
    await asyncio.sleep(after)
    raise ConnectionAbortedError


async def caller(port, statuses, began, request, then, delay=0):
    """Sends its request over and over, on a new connection whenever the last one ends."""
    while True:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        try:
            await asyncio.sleep(began + delay - time.monotonic())
            with suppress(OSError, asyncio.IncompleteReadError):
                while True:
                    for at in range(0, len(request), 1 << 16):
                        writer.write(request[at : at + (1 << 16)])
                        await writer.drain()
                    await then(reader, statuses)
        finally:
            writer.transport.abort()


async def press(port, crowd):
    statuses, began = Counter(), time.monotonic()
    callers = [caller(port, statuses, began, *what) for count, *what in crowd for _ in range(count)]
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*callers), SECONDS)
    return statuses


def probe(service):
    """On a new connection, as Kubernetes does."""
    with connect(service) as connection:
        connection.sendall(HEALTH)
        assert answer_on(connection)[0] == 200


def overload(_options):
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, most_files), most_files))
    # The crowd has a process of its own, or the probes would time this one's interpreter.
    with service_on_its_core() as service, ProcessPoolExecutor(1, get_context("fork")) as pool:
        use_everything(service)
        port = httpx.URL(service.url).port
        for name, crowd in crowds().items():
            Path(f"/proc/{service.process.pid}/clear_refs").write_text("5")  # Resets the peak.
            pressing, waits = pool.submit(run_crowd, port, crowd), []
            while not waits or not pressing.done():
                waits.append(timed(probe, service))
                time.sleep(0.02)
            note = ", ".join(f"{n} × {status}" for status, n in sorted(pressing.result().items()))
            report(
                f"{name}: peak MiB", resident_bytes(service, "VmHWM") / 2**20, most=200, note=note
            )
            limit = {"aim" if name == FLOOD else "most": 500}
            report(f"{name}: slowest /health, ms", max(waits) * 1000, **limit)
            wait_until_idle(service)


def run_crowd(port, crowd):
    return asyncio.run(press(port, crowd))


def wait_until_idle(service):
    """Requests that a crowd left in a queue must not count against the next crowd."""

    def seconds_of_cpu():
        ticks = Path(f"/proc/{service.process.pid}/stat").read_text().split()[13:15]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    def is_idle():
        before = seconds_of_cpu()
        time.sleep(0.2)
        return seconds_of_cpu() - before < 0.03

    wait_until(is_idle)
