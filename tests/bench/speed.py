"""Speed. Every ratio is the median, over interleaved rounds, of two runs back to back."""

import gc
import time
from collections import defaultdict
from statistics import median

import httpx

from arbitre_sdk import Client
from tests.bench import workloads
from tests.bench.load import bare_server, requests_per_second, service_on_its_core
from tests.bench.report import report, timed
from tests.samples import DEAL, PLAN

# The floor and the aim of each kind of request, as a share of the bare route's throughput.
SHARES = {
    "plan": (0.6, 0.7),
    "roll": (0.5, 0.7),
    "play": (0.16, 0.2),
    "solve": (0.15, 0.25),
    "advise": (0.2, 0.3),
    "analyze": (0.01, 0.02),
}


def scoring(options):
    against_bare(workloads.scoring(), 2 * options.rounds, options.seconds)


def hosting(options):
    against_bare(workloads.hosting(), 2 * options.rounds, options.seconds)


def perfect_play(options):
    against_bare(workloads.perfect_play(), fewer(options.rounds), options.seconds)


def fewer(rounds):
    """For figures that are many, or slow to take."""
    return max(1, rounds // 3)


def against_bare(loads, rounds, seconds):
    ratios, rates = defaultdict(list), defaultdict(list)
    with service_on_its_core() as service, bare_server(loads.values()) as bare_url:
        for number in range(rounds):
            for name, load in loads.items():
                first = number * len(load.bodies) // rounds
                ours = requests_per_second(service.url, load, seconds, first)
                rates[name].append(ours)
                ratios[name].append(ours / requests_per_second(bare_url, load, seconds, first))
    for name, each in ratios.items():
        floor, aim = SHARES[name.partition(":")[0]]
        note = f"{median(rates[name]):,.0f} a second; rounds {min(each):.3f} to {max(each):.3f}"
        report(f"{name} / bare route", median(each), least=floor, aim=aim, note=note)


def scaling(options):
    with service_on_its_core() as service:
        for name, alone in workloads.scoring().items():
            batch = workloads.batches()[f"{name} batch"]
            gain = median(
                workloads.BATCH
                * requests_per_second(service.url, batch, options.seconds, connections=1)
                / requests_per_second(service.url, alone, options.seconds)
                for _ in range(options.rounds)
            )
            report(f"{name} alone / in a batch", gain, least=3, aim=4)

    short = workloads.matches(0.1) | workloads.looking_back(0.1) | workloads.hosting()
    long = workloads.matches(1) | workloads.looking_back(1)
    long |= workloads.hosting(round_limit=100, records=6)
    gc.freeze()  # As the service does. A collection would otherwise scan all the workloads.
    for name in short:
        # Noise only adds time, and so does a table that the first run builds.
        runs = range(max(3, options.rounds))
        times = [(seconds_a_request(short[name]), seconds_a_request(long[name])) for _ in runs]
        usual, tenfold = map(min, zip(*times, strict=True))
        report(f"{name}, x10 / x1", tenfold / usual, most=20, aim=10)


def seconds_a_request(load):
    """CPU time from a request's bytes to its answer's, without HTTP."""
    operation, bodies = load.operation, load.bodies[:100]

    def answer_all():
        for body in bodies:
            operation.encode(operation.run(operation.parse(body)))

    return timed(answer_all, clock=time.thread_time) / len(bodies)


def sdk(options):
    request = {"deal": DEAL, "moves": PLAN}
    with service_on_its_core() as (url, *_), Client(url) as client, httpx.Client() as bare:
        calls = [
            lambda: client.sept_jours.score_plan(**request),
            lambda: bare.post(f"{url}/v1/sept-jours/plans/score", json=request).json(),
        ]
        times = [[timed(call) for call in calls] for _ in range(500 * options.rounds)]
    with_sdk, without = map(median, zip(*times, strict=True))
    report("SDK call / bare httpx", with_sdk / without, most=1.3, aim=1.15)
