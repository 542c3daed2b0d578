"""Prints what users could store with a release, as its running service gives it.

python -m tests.system.compat.recorder URL > tests/system/compat/stored/RELEASE.json
"""

import json
import random
import sys

import httpx

from tests.samples import ATTREP_VARIANTS, DEAL_CODE, SEPT_JOURS_VARIANTS

SEEDS = ["2026-12-24", "007", "Zoë: 🎲", "x" * 256]
GAMES = {"sept-jours": SEPT_JOURS_VARIANTS, "attrep": ATTREP_VARIANTS}
SCORES = ("standings", "rounds_played", "finished", "ended_by", "winners", "violation")


def dice_of(record):
    """Every deal or roll of a record, in order."""
    rolls = [roll["rolled"] for turn in record.get("turns", []) for roll in turn["rolls"]]
    return rolls or [each["deal"] for each in record.get("rounds", [])]


def post(http, path, request):
    return http.post(path, json=request).raise_for_status().json()


def requests():
    for seed in SEEDS:
        yield "/v1/sept-jours/deals/draw", {"seed": seed}
        for version in (1, 2):
            request = {"rules": {"version": version}, "seed": seed, "dice_to_roll": 6}
            yield "/v1/attrep/rolls/draw", request
    for rules in SEPT_JOURS_VARIANTS:
        for difficulty in ("easy", "medium", "hard"):
            request = {"rules": rules, "seed": SEEDS[0], "difficulty": difficulty}
            yield "/v1/sept-jours/puzzles/draw", request


def calls(http, routes, game, record, secret, rng):
    """Yield each accepted call of a match played at random, with the states before and after."""
    matches = f"/v1/{game}/matches"
    state = post(http, f"{matches}/play", {"match": record})
    while state["next"]:
        path, chance = f"{matches}/play", rng.random()
        call = {"player": rng.choice(state["next"]["players"])}
        if chance < 0.06 and f"{matches}/join" in routes:
            path, call = f"{matches}/join", {"player": f"p{rng.randrange(99)}", "label": "Léo"}
        elif chance < 0.1 and f"{matches}/leave" in routes:
            path = f"{matches}/leave"
        elif chance < 0.16:
            call = {"timed_out": True, "step": state["step"]}
        elif state["actions"]:
            call["action"] = rng.choice(state["actions"][:3] + state["actions"][-1:])["action"]
        elif secret:
            call = {}  # A computer plays.
        elif game == "attrep":
            faces = rng.choices("123456", k=rng.randint(1, 6))  # A wrong count is refused.
            call["action"] = " ".join(["roll", *faces])
        else:
            call["action"] = f"deal {DEAL_CODE}"
        after = post(http, path, {"match": state["match"], "secret": secret} | call)
        if not after["violation"]:
            yield path, call, state, after
            state = after


def stored_states(http, routes, game, rules, secret, seed):
    """Two states of a match: one whose next call adds dice, and the last."""
    rng = random.Random(seed)
    record = {
        "rules": rules,
        "players": ["Ana", "Zoë", "李"][: rng.randint(1, 3)],
        "round_limit": 3,
    }
    record["salt"] = rng.choice(["", "Zoë's word"])
    if secret and len(record["players"]) == 3:
        record["computers"] = [{"player": "李", "level": rng.choice(["easy", "perfect"])}]
    played = list(calls(http, routes, game, record, secret, rng))
    draws = [
        (before, {"path": path, "call": call, "dice": new[0]})
        for path, call, before, after in played
        if (new := dice_of(after["match"])[len(dice_of(before["match"])) :])
    ]
    for state, then in [draws[len(draws) // 2], (played[-1][-1], None)]:
        shown = {key: state[key] for key in ("match", "commitment", "picture_code")}
        scores = {key: state[key] for key in SCORES}
        yield {"game": game, "secret": secret, **shown, "scores": scores, "then": then}


def entries(http):
    routes = http.get("/openapi.json").json()["paths"]
    for path, request in requests():
        if path in routes:
            yield {"path": path, "request": request, "expect": post(http, path, request)}
    for game, variants in GAMES.items():
        if (path := f"/v1/{game}/rules/describe") in routes:
            listed = post(http, path, {})["variants"]
            yield {"game": game, "variants": {each["code"]: each["rules"] for each in listed}}
        if f"/v1/{game}/matches/play" in routes:
            tables = [(rules, f"secret {n}") for n, rules in enumerate(variants)]
            for rules, secret in [*tables, (variants[0], None)]:
                yield from stored_states(http, routes, game, rules, secret, f"{game} {secret}")


if __name__ == "__main__":
    with httpx.Client(base_url=sys.argv[1], trust_env=False) as client:
        lines = [json.dumps(entry, separators=",:") for entry in entries(client)]
    print("[", ",\n".join(lines), "]", sep="\n")
