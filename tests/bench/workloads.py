"""Seeded, varied request bodies, by the path that they are sent to."""

import random
from typing import NamedTuple

from msgspec.json import encode

from arbitre import sept_jours
from tests.samples import (
    ATTREP_VARIANTS,
    SEPT_JOURS_VARIANTS,
    longest_attrep_match,
    random_decided_roll,
    random_table,
    sept_jours_match,
    variant_name,
)

POSITIONS = 20_000
BATCH = 100


class Workload(NamedTuple):
    path: str
    bodies: list[bytes]


def build():
    rng = random.Random(7)
    deals = [sept_jours.draw_deal(seed=f"bench:{number}") for number in range(POSITIONS)]
    plans = []
    for deal in deals[:5000]:
        position = {"rules": rng.choice(SEPT_JOURS_VARIANTS), "deal": deal}
        plans.append(position | {"moves": sept_jours.solve_deal(**position).best_plan, "bid": 20})
    rolls = [random_decided_roll(rng, rng.choice(ATTREP_VARIANTS)) for _ in plans]

    requests = {
        "plan": ("sept-jours/plans/score", plans),
        "roll": ("attrep/rolls/score", rolls),
        "plan batch": ("sept-jours/plans/score-batch", batches(plans)),
        "roll batch": ("attrep/rolls/score-batch", batches(rolls)),
        "7 jours, short": ("sept-jours/matches/score", [sept_jours_match(20)]),
        "7 jours, long": ("sept-jours/matches/score", [sept_jours_match(200)]),
        "Attrep, short": ("attrep/matches/score", [longest_attrep_match(120)]),
        "Attrep, long": ("attrep/matches/score", [longest_attrep_match(1200)]),
    }
    for rules in SEPT_JOURS_VARIANTS:
        positions = [{"rules": rules, "deal": deal} for deal in rng.sample(deals, POSITIONS)]
        requests[f"solve: {variant_name(rules)}"] = "sept-jours/deals/solve", positions
        requests[f"analyze: {variant_name(rules)}"] = "sept-jours/deals/analyze", positions
    for rules in ATTREP_VARIANTS:
        tables = [
            random_table(rng, rules) | {"target": rng.choice([None, rng.randint(0, 36)])}
            for _ in range(POSITIONS)
        ]
        requests[f"advise: {variant_name(rules)}"] = "attrep/rolls/advise", tables
    return {
        name: Workload(f"/v1/{path}", [encode(request) for request in each])
        for name, (path, each) in requests.items()
    }


def batches(requests):
    return [{"requests": requests[at : at + BATCH]} for at in range(0, len(requests), BATCH)]
