"""Seeded, varied request bodies. Each function gives workloads by name."""

import random
from functools import cache
from itertools import cycle, islice
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.json import encode

from arbitre import attrep, sept_jours
from arbitre._api.routes import ROUTES
from arbitre._wire.operations import Operation
from tests.matches import agreed_terms
from tests.samples import (
    ATTREP_VARIANTS,
    DEAL,
    SEPT_JOURS_VARIANTS,
    longest_attrep_match,
    random_decided_roll,
    random_table,
    sept_jours_match,
    variant_name,
)

POSITIONS = 20_000
BATCH = 100
GAMES = {"7 jours": (sept_jours, SEPT_JOURS_VARIANTS), "Attrep": (attrep, ATTREP_VARIANTS)}
PLAYERS = ["Ana", "Zoë"]
JUMPING = {"rules": {"jumping": True}, "deal": DEAL}


class Workload(NamedTuple):
    operation: Operation
    bodies: list[bytes]

    @property
    def path(self):
        return next(route.path for route in ROUTES if route.operation is self.operation)


def workload(operation, requests):
    return Workload(operation, [encode(request) for request in requests])


@cache
def deals():
    return [sept_jours.draw_deal(seed=f"bench:{number}") for number in range(POSITIONS)]


@cache
def scoring():
    rng, plans = random.Random(7), []
    for deal in deals()[:5000]:
        position = {"rules": rng.choice(SEPT_JOURS_VARIANTS), "deal": deal}
        plans.append(position | {"moves": sept_jours.solve_deal(**position).best_plan, "bid": 20})
    rolls = [random_decided_roll(rng, rng.choice(ATTREP_VARIANTS)) for _ in plans]
    return {
        "plan": workload(sept_jours.score_plan, plans),
        "roll": workload(attrep.score_roll, rolls),
    }


def batches():
    def batch(operation, single):
        groups = [single.bodies[at : at + BATCH] for at in range(0, len(single.bodies), BATCH)]
        return Workload(operation, [b'{"requests":[%b]}' % b",".join(each) for each in groups])

    return {
        "plan batch": batch(sept_jours.score_plan_batch, scoring()["plan"]),
        "roll batch": batch(attrep.score_roll_batch, scoring()["roll"]),
    }


def matches(share):
    """That share of the longest record."""
    return {
        "score 7 jours": workload(sept_jours.score_match, [sept_jours_match(int(200 * share))]),
        "score Attrep": workload(attrep.score_match, [longest_attrep_match(int(1200 * share))]),
    }


def looking_back(share):
    """Replaying the last round of that share of the longest record, and reviewing it all."""
    rounds, turns = int(200 * share), int(1200 * share)
    board = sept_jours_match(rounds) | {"rules": {"jumping": True, "doubling": "total"}}
    dice = longest_attrep_match(turns)
    last_round = turns // len(dice["players"])
    return {
        "replay 7 jours": workload(sept_jours.replay_match, [{"match": board, "round": rounds}]),
        "replay Attrep": workload(attrep.replay_match, [{"match": dice, "round": last_round}]),
        "review 7 jours": workload(sept_jours.review_match, [{"match": board}]),
        "review Attrep": workload(attrep.review_match, [{"match": dice}]),
    }


@cache
def perfect_play():
    rng, loads = random.Random(7), {}
    for rules in SEPT_JOURS_VARIANTS:
        positions = [{"rules": rules, "deal": deal} for deal in rng.sample(deals(), POSITIONS)]
        loads[f"solve: {variant_name(rules)}"] = solve = workload(sept_jours.solve_deal, positions)
        loads[f"analyze: {variant_name(rules)}"] = Workload(sept_jours.analyze_deal, solve.bodies)
    for rules in ATTREP_VARIANTS:
        tables = [
            random_table(rng, rules) | {"target": rng.choice([None, rng.randint(0, 36)])}
            for _ in range(POSITIONS)
        ]
        loads[f"advise: {variant_name(rules)}"] = workload(attrep.advise_roll, tables)
    return loads


def record_after(game, rules, secret, rounds, round_limit):
    """Two people's match. Computers stand in for them, so that it is played with some sense."""
    computers = [{"player": name, "level": "medium"} for name in PLAYERS]
    match = {"rules": rules, "players": PLAYERS, "round_limit": round_limit, "computers": computers}
    for _ in range(rounds):
        match = game.play_match(match=match, secret=secret).match
    return to_builtins(match) | {"computers": []}


def calls_halfway(game, rules, secret, round_limit):
    """Every call of the round after the halfway point, with actions picked at random."""
    rng, half = random.Random(secret), round_limit // 2
    state = game.play_match(
        match=record_after(game, rules, secret, half, round_limit), secret=secret
    )
    while state.rounds_played == half:
        # Few people concede, and with the highest bids there would be no auction.
        actions = [each.action for each in state.actions if each.action != "concede"]
        is_auction = state.next.phase == "bid"
        action = rng.choice([*actions[:3], "pass"] if is_auction else actions or ["concede"])
        call = {"match": state.match, "secret": secret, "step": state.step}
        call |= {"player": rng.choice(state.next.players), "action": action}
        state = game.play_match(**call)
        assert state.violation is None
        yield call


@cache
def hosting(round_limit=10, records=60):
    loads = {}
    for name, (game, variants) in GAMES.items():
        tables = enumerate(islice(cycle(variants), records))
        calls = [c for n, rules in tables for c in calls_halfway(game, rules, f"s{n}", round_limit)]
        random.Random(7).shuffle(calls)
        loads[f"play: {name}"] = workload(game.play_match, calls)
    return loads


@cache
def around_a_match():
    """What else a host asks about a match of ten rounds."""
    loads = {}
    for name, (game, variants) in GAMES.items():
        calls = [game.play_match.parse(body) for body in hosting()[f"play: {name}"].bodies[:60]]
        whole = [record_after(game, rules, "s", 10, 10) for rules in islice(cycle(variants), 6)]
        perfect = [{"player": PLAYERS[1], "level": "perfect"}]
        loads |= {
            f"play against a computer: {name}": workload(
                game.play_match,
                [
                    {"match": to_builtins(call.match) | {"computers": perfect}}
                    | {"secret": call.secret, "timed_out": True, "step": "*"}
                    for call in calls
                ],
            ),
            f"verify: {name}": workload(
                game.verify_match,
                [{"match": match} | agreed_terms(PLAYERS, secret="s") for match in whole],
            ),
            f"advise on a match: {name}": workload(
                game.advise_match, [{"match": call.match} for call in calls]
            ),
            f"review: {name}": workload(game.review_match, [{"match": match} for match in whole]),
            f"replay: {name}": workload(
                game.replay_match, [{"match": match, "round": 10} for match in whole]
            ),
            f"picture: {name}": workload(
                game.picture, [{"code": game.play_match.run(call).picture_code} for call in calls]
            ),
        }
    return loads | {"puzzle": puzzles(60)}


def puzzles(count):
    kinds = cycle([(r, d) for r in SEPT_JOURS_VARIANTS for d in ("easy", "medium", "hard")])
    return workload(
        sept_jours.draw_puzzle,
        [
            {"rules": rules, "seed": f"bench {number}", "difficulty": difficulty}
            for number, (rules, difficulty) in enumerate(islice(kinds, count))
        ],
    )


def first_about_100_rounds():
    """Each builds the whole table of win chances of one variant."""
    return {
        f"100 rounds, {variant_name(rules)}": workload(
            attrep.advise_match,
            [{"match": {"rules": rules, "players": PLAYERS, "round_limit": 100}}],
        )
        for rules in ATTREP_VARIANTS
    }


@cache
def worst():
    """The costliest requests known."""
    longest = longest_attrep_match(1200)
    return {
        "longest Attrep match": matches(1)["score Attrep"],
        "longest Attrep play": workload(attrep.play_match, [{"match": longest}]),
        **{f"longest record: {name}": load for name, load in looking_back(1).items()},
        "8 KiB of unplayed deals": workload(
            sept_jours.score_plan_batch, [{"requests": [JUMPING] * 54}]
        ),
        "1 MiB of turns": Workload(attrep.score_match, [b'{"turns":[%b{}]}' % (b"{}," * 349_000)]),
        "1 MiB of fractions": Workload(
            sept_jours.score_plan, [b'{"moves":[%b1]}' % (b"1.5," * 262_000)]
        ),
    }
