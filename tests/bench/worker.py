"""A worker in ordinary use: its start, its memory, and other callers during a long job."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle

import httpx

from tests.bench import workloads
from tests.bench.load import call, requests_per_second, resident_bytes, service_on_its_core
from tests.bench.report import report, timed


def long_jobs(_options):
    usual = workloads.around_a_match()
    others = [
        usual["picture: Attrep"],
        usual["review: 7 jours"],
        *workloads.hosting().values(),
        *workloads.hosting(round_limit=100, records=6).values(),
    ]
    jobs = workloads.first_about_100_rounds() | {
        "slowest puzzle": slowest_of(workloads.puzzles(180))
    }
    with (
        service_on_its_core() as service,
        httpx.Client(base_url=service.url, timeout=30) as client,
        ThreadPoolExecutor() as pool,
    ):

        def slowest_during(job, probes):
            probes, waits = cycle(probes), []
            while not waits or not job.done():
                waits.append(timed(next(probes)))
                time.sleep(0.01)
            return max(waits) * 1000

        table_calls = [partial(call, client, load) for load in others]
        for table_call in table_calls:
            table_call()
        report("slowest call of another table, alone, ms", 1000 * max(map(timed, table_calls)))
        for name, load in (jobs | workloads.worst()).items():
            job = pool.submit(timed, call, client, load, status=400 if "MiB" in name else 200)
            health = pool.submit(slowest_during, job, [partial(client.get, "/health")])
            table = slowest_during(job, table_calls)
            note = f"which took {job.result() * 1000:.0f} ms"
            report(f"{name}: slowest /health, ms", health.result(), most=500, note=note)
            report(f"{name}: slowest other call, ms", table, most=500)


def slowest_of(load):
    operation = load.operation
    body = max(load.bodies, key=lambda body: timed(operation.run, operation.parse(body)))
    return workloads.Workload(operation, [body])


def use_everything(service):
    """Build every table and fill the caches of pictures, as a worker does in time."""
    with httpx.Client(base_url=service.url, timeout=30) as client:
        for load in (workloads.first_about_100_rounds() | workloads.around_a_match()).values():
            for number in range(len(load.bodies)):
                call(client, load, number)


def memory(options, passes=3):
    loads = workloads.scoring() | workloads.hosting() | workloads.perfect_play()
    loads |= workloads.batches() | workloads.matches(1) | workloads.looking_back(1)
    sizes, started = [], time.perf_counter()
    with service_on_its_core() as service:
        report("start, seconds", time.perf_counter() - started, most=4, aim=2)
        for number in range(passes):
            use_everything(service)
            for load in loads.values():
                first = number * len(load.bodies) // passes
                requests_per_second(service.url, load, options.seconds, first, connections=1)
            sizes.append(resident_bytes(service) / 2**20)
        note = "after each pass: " + ", ".join(f"{size:.0f}" for size in sizes)
        peak = resident_bytes(service, "VmHWM") / 2**20
        report("peak memory, MiB", peak, most=172, aim=143, note=note)
        # The caches are full only after the second pass.
        report("memory, last pass / second", sizes[-1] / sizes[1], most=1.1, aim=1.02)
