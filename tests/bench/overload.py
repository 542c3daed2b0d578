"""A worker with every table built, under crowds that it cannot serve. Each ends by itself."""

import asyncio
import resource
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

import httpx

from tests.bench import workloads
from tests.bench.load import call, resident_bytes, service_on_its_core
from tests.bench.report import report, timed
from tests.bench.worker import use_everything
from tests.raw_http import HEALTH, PLANS, answer_on, connect, head_of, post_of
from tests.samples import longest_attrep_match

SECONDS = 4


def request_of(load):
    return post_of(load.path, load.bodies[0])


def crowds():
    """Callers, what each sends, and whether it reads its answers and asks again."""
    worst = {name: request_of(load) for name, load in workloads.worst().items()}
    whole = post_of(PLANS, workloads.scoring()["plan"].bodies[0].ljust(1 << 20))
    headers = b"a: b\r\n" * 170_000
    chunked = head_of("Transfer-Encoding: chunked")
    return {
        "300 whole bodies of 1 MiB": [(300, whole, True)],
        "300 stalled bodies of 1 MiB": [(300, whole[:-1], False)],
        "300 bodies of 1 MiB of fractions": [(300, worst["1 MiB of fractions"], True)],
        "1,000 matches of 240 turns": [
            (1000, request_of(workloads.matches(0.2)["score Attrep"]), True)
        ],
        "10 with 1 MB of headers": [(10, HEALTH[:-2] + headers, False)],
        "1,500 with 60 KB of headers": [(1500, HEALTH[:-2] + b"a: " + b"b" * 60_000, False)],
        "10 MB of trailers": [(1, chunked + b"0\r\n" + headers * 10, False)],
        "15 MB of pipelined requests": [(1, HEALTH * 450_000, False)],
        "64 with 8 KiB of unplayed deals": [(64, worst["8 KiB of unplayed deals"], True)],
        "300 playing": [(300, request_of(workloads.hosting()["play: Attrep"]), True)],
        "300 that never read": [(300, worst["8 KiB of unplayed deals"] * 30, False)],
        "30 that never read the longest answer": [(30, worst["longest Attrep match"] * 4, False)],
        "every long job, 20 times": [(20, request, True) for request in worst.values()],
    }


async def caller(port, request, asks_again, statuses):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        with suppress(OSError, asyncio.IncompleteReadError):
            while True:
                for at in range(0, len(request), 1 << 16):
                    writer.write(request[at : at + (1 << 16)])
                    await writer.drain()
                if not asks_again:
                    await asyncio.sleep(SECONDS)
                head = await reader.readuntil(b"\r\n\r\n")
                await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
                statuses[head.split()[1].decode()] += 1
    finally:
        writer.transport.abort()


async def press(port, crowd):
    statuses = Counter()
    callers = [caller(port, *what, statuses) for count, *what in crowd for _ in range(count)]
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
        abandoned_work(service)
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
            report(f"{name}: slowest /health, ms", max(waits) * 1000, most=500)


def run_crowd(port, crowd):
    return asyncio.run(press(port, crowd))


def abandoned_work(service):
    longest = workloads.worst()["longest Attrep match"]
    ordinary = workloads.workload(longest.operation, [longest_attrep_match(44)])
    with httpx.Client(base_url=service.url, timeout=30) as client:
        alone = timed(call, client, longest)
        for _ in range(20):
            with connect(service) as connection:
                connection.sendall(request_of(longest))
                time.sleep(0.01)
        report("22 rounds after 20 hang-ups, ms", 1000 * timed(call, client, ordinary), most=500)
        report("longest match after them / alone", timed(call, client, longest) / alone, most=4)
