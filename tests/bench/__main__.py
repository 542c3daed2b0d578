"""The benchmark. Every ratio is the median, over interleaved rounds, of two runs back to back."""

import argparse
import os
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

import httpx
from msgspec.json import encode

from arbitre._process import running_service
from arbitre_sdk import Client
from tests.bench import workloads
from tests.bench.bare import KINDS
from tests.bench.load import (
    CLIENT_CORE,
    ON_SERVER_CORE,
    bare_server,
    requests_per_second,
    resident_megabytes,
)
from tests.samples import DEAL, PLAN, sept_jours_match

BASELINE = "@asgi"
SHARES_OF_BARE = {"plan": 0.7, "roll": 0.7, "solve": 0.15, "advise": 0.25, "analyze": 0.01}
missed = []


def report(name, value, least=None, most=None, note=""):
    target = f">= {least}" if least else f"<= {most}" if most else ""
    if (least and value < least) or (most and value > most):
        missed.append(name)
    print(f"{name:<52}{value:>9.3f}  {target:<9}{'MISSED  ' * (name in missed)}{note}", flush=True)


def throughput(url, loads, rounds, seconds):
    compared = {name: loads[name] for name in loads if name.partition(":")[0] in SHARES_OF_BARE}
    ratios, rates = defaultdict(list), defaultdict(list)
    with ExitStack() as stack:
        bare = {kind: stack.enter_context(bare_server(kind, compared.values())) for kind in KINDS}
        for number in range(rounds):
            first = number * workloads.POSITIONS // rounds
            for name, load in compared.items():
                rates[name].append(requests_per_second(url, load, seconds, first))
                for kind in KINDS if name in ("plan", "roll") else [BASELINE]:
                    theirs = requests_per_second(bare[kind], load, seconds, first)
                    ratios[name, kind].append(rates[name][-1] / theirs)
    for (name, kind), each in ratios.items():
        target = SHARES_OF_BARE[name.partition(":")[0]] if kind == BASELINE else None
        note = f"{median(rates[name]):,.0f} a second; rounds {min(each):.3f} to {max(each):.3f}"
        report(f"{name} / {kind}", median(each), target, note=note)


def scaling(url, loads, rounds, seconds):
    def speedup(fast, slow):
        return median(
            requests_per_second(url, loads[fast], seconds)
            / requests_per_second(url, loads[slow], seconds)
            for _ in range(rounds)
        )

    for item in ("plan", "roll"):
        report(f"{item} alone / in a batch", workloads.BATCH * speedup(f"{item} batch", item), 4)
    for game in ("7 jours", "Attrep"):
        report(f"{game} match x10 / x1", speedup(f"{game}, short", f"{game}, long"), most=12)


def sdk_overhead(url, rounds):
    request = {"deal": DEAL, "moves": PLAN}
    with Client(url) as sdk, httpx.Client() as bare:
        calls = [
            lambda: sdk.sept_jours.score_plan(**request),
            lambda: bare.post(f"{url}/v1/sept-jours/plans/score", json=request).json(),
        ]
        times = [[timed(call) for call in calls] for _ in range(500 * rounds)]
    with_sdk, without = map(median, zip(*times, strict=True))
    report("SDK call / bare httpx", with_sdk / without, most=1.15)


def worst_requests(url, loads):
    jumping = {"rules": {"jumping": True}, "deal": DEAL}
    open_rounds = {"rounds": [{"deal": DEAL}] * 200, "rules": {"jumping": True}}
    bodies = {
        "longest Attrep match": (loads["Attrep, long"].path, loads["Attrep, long"].bodies[0]),
        "200 passed rounds": (
            loads["7 jours, long"].path,
            encode(sept_jours_match(0) | open_rounds),
        ),
        "8 KiB of unplayed deals": (loads["plan batch"].path, encode({"requests": [jumping] * 54})),
        "analysis with jumping": ("/v1/sept-jours/deals/analyze", encode(jumping)),
        "1 MiB of turns": (loads["Attrep, long"].path, b'{"turns":[' + b"{}," * 349_000 + b"{}]}"),
        "1 MiB of fractions": (loads["plan"].path, b'{"moves":[' + b"1.5," * 262_000 + b"1]}"),
    }
    with httpx.Client(base_url=url) as caller, httpx.Client(base_url=url) as prober:
        prober.get("/health")
        for name, (path, body) in bodies.items():
            with ThreadPoolExecutor() as pool:
                slow = pool.submit(timed, caller.post, path, content=body)
                waits = [timed(prober.get, "/health")]
                while not slow.done():
                    waits.append(timed(prober.get, "/health"))
            note = f"the request took {slow.result() * 1000:.0f} ms"
            report(f"slowest /health during {name}, ms", max(waits) * 1000, note=note)


def memory(service, loads, passes):
    sizes = []
    for number in range(passes):
        for load in loads.values():
            requests_per_second(service.url, load, 1, first=number * workloads.POSITIONS // passes)
        sizes.append(resident_megabytes(service.process.pid))
    note = "after each pass: " + ", ".join(f"{size:.0f}" for size in sizes)
    report("peak memory, MB", resident_megabytes(service.process.pid, "VmHWM"), most=150, note=note)
    report("memory, last pass / first", sizes[-1] / sizes[0], most=1.05)


def timed(call, *args, **kwargs):
    started = time.perf_counter()
    call(*args, **kwargs)
    return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=int, default=1, help="the length of one run of wrk")
    args = parser.parse_args()

    os.sched_setaffinity(0, {CLIENT_CORE})
    loads = workloads.build()
    started = time.perf_counter()
    with running_service(command=(*ON_SERVER_CORE, "arbitre")) as service:
        report("start, seconds", time.perf_counter() - started, most=2)
        worst_requests(service.url, loads)  # First, while every cache is cold.
        throughput(service.url, loads, args.rounds, args.seconds)
        scaling(service.url, loads, args.rounds, 3 * args.seconds)  # Long requests need longer.
        sdk_overhead(service.url, args.rounds)
        memory(service, loads, passes=4)
    if missed:
        raise SystemExit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
