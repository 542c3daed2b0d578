"""The CPU time of each operation without HTTP, and the estimate that the service schedules by."""

import gc
import time
from collections import defaultdict
from contextlib import suppress
from statistics import mean

from arbitre import RequestError
from arbitre._api.routes import ROUTES
from arbitre.attrep._expert import win_chances
from tests.bench import workloads
from tests.bench.awkward import awkward
from tests.bench.report import report, timed
from tests.bench.rooms import awkward_rooms, pairs

TRIVIAL_MS = 0.2  # The service treats all estimates up to this one alike.


def costs(_options):
    usual = workloads.scoring() | workloads.hosting() | workloads.around_a_match()
    long_jobs = workloads.first_about_100_rounds()
    long_jobs |= {name: load for name, load in workloads.worst().items() if "MiB" not in name}
    others = workloads.perfect_play() | workloads.batches() | awkward() | awkward_rooms()
    others |= {name: ours for name, (ours, _) in pairs().items()}
    operations = [route.operation for route in ROUTES]
    examples = [workloads.workload(each, [each.example] * 5) for each in operations]
    for load in [*examples, *workloads.perfect_play().values()]:
        measure(load)  # Whatever is loaded on first use.
    for game, variants in workloads.GAMES.values():
        game.play_match(match={"rules": variants[0], "players": ["Ana"]}, action="hello")
    gc.freeze()  # As the service does. A collection would otherwise scan all the workloads.

    ratios = defaultdict(dict)
    for name, load in [*(usual | long_jobs | others).items(), *[("example", e) for e in examples]]:
        if name not in usual:
            win_chances._rows.cache_clear()
        taken, estimates = measure(load)
        ratios[load.path][name] = sum(taken) / sum(max(each, TRIVIAL_MS) for each in estimates)
        if name in usual | long_jobs:
            limits = {"most": 60, "aim": 30} if name.startswith("picture") else {}
            report(f"{name}, ms", mean(taken), note=f"slowest {max(taken):.1f}", **limits)
    for path, by_name in ratios.items():
        worst = max(by_name, key=by_name.get)
        report(f"{path}: worst time / estimate", by_name[worst], most=4, aim=2, note=worst)


def measure(load):
    """The milliseconds that each request takes, and those that were estimated just before."""
    operation, taken, estimates = load.operation, [], []

    def answer(request):
        with suppress(RequestError):
            operation.encode(operation.run(request))

    for request in map(operation.parse, load.bodies[:200]):
        estimates.append(operation.cost(request))
        taken.append(1000 * timed(answer, request, clock=time.thread_time))
    return taken, estimates
