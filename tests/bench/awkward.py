"""Legal requests that ask for much work: each awkward record, sent in each call about a match."""

from itertools import count, product

from tests.bench.workloads import GAMES, PLAYERS, workload
from tests.matches import agreed_terms
from tests.samples import DEAL, longest_attrep_match, sept_jours_match

LIGATURES = "\N{ARABIC LIGATURE SALLALLAHOU ALAYHE WASALLAM}" * 63  # Each expands to 18 letters.
HARD_TEXT = ("1, " * 78).ljust(4096)
_initials = map(chr, count(0x4E00))  # No name is used twice, so no cache has seen it.


def strange_name():
    return next(_initials) + LIGATURES


def perfect(players):
    return [{"player": player, "level": "perfect"} for player in players]


def records(game, rules):
    most = game.describe_rules().most_players
    strange, crowd = [strange_name() for _ in range(most)], [f"Robo {n}" for n in range(most)]
    namesakes = [{"player": player, "label": strange[0]} for player in crowd]
    lobbies = {
        "a long solo": {"players": ["Ana"], "round_limit": 100},
        "a long duel": {"players": PLAYERS, "computers": perfect(["Ana"]), "round_limit": 100},
        "strange names": {"players": strange},
        "strange namesakes": {"players": crowd, "seats": namesakes},
        "a strange computer": {"players": strange, "computers": perfect([strange_name()])},
        "only computers": {"players": crowd, "computers": perfect(crowd), "round_limit": 1},
    }
    found = {name: {"rules": rules} | lobby for name, lobby in lobbies.items()}
    found["computers at the end"] = game.play_match(match=found["only computers"], secret="s").match
    notes = [{"kind": "timeout", "seats": [0, 1]}] * 150
    if "version" in rules:
        played = longest_attrep_match(20)
        noted = played | {"turns": [played["turns"][0] | {"history": notes}]}
    else:
        played = sept_jours_match(20) | {"rules": rules}
        noted = played | {"rounds": [played["rounds"][0] | {"history": notes}]}
        bids = [{"player": PLAYERS[n % 2], "points": n} for n in range(30)]
        lost = {"deal": DEAL, "bids": bids, "concede": True}
        found["long auctions"] = played | {"rounds": [lost] * 5}
        found["passed deals"] = played | {"rounds": [{"deal": DEAL}] * 50}
    return found | {"a long record": played, "many notes": noted}


def calls(game, record):
    hosted = {"match": record, "secret": "s"}
    first = (record["players"] if isinstance(record, dict) else record.players)[0]
    return {
        "a timeout": (game.play_match, hosted | {"timed_out": True, "step": "*"}),
        "a stranger": (game.play_match, hosted | {"player": strange_name(), "action": "go"}),
        "a long text": (game.play_match, hosted | {"action": HARD_TEXT}),
        "a join": (game.join_match, hosted | {"player": strange_name(), "level": "perfect"}),
        "a leave": (game.leave_match, hosted | {"player": first}),
        "a stranger's leave": (game.leave_match, hosted | {"player": strange_name()}),
        "a check": (game.verify_match, {"match": record} | agreed_terms([first], secret="s")),
        "advice": (game.advise_match, {"match": record}),
        "a review": (game.review_match, {"match": record}),
        "a replay": (game.replay_match, {"match": record, "round": 1}),
        "a score": (game.score_match, record),
    }


def awkward():
    loads = {}
    for title, (game, variants) in GAMES.items():
        rules = variants[-1] if title == "7 jours" else variants[0]
        sample = records(game, rules)
        for record, call in product(sample, calls(game, sample["a long solo"])):
            made = [calls(game, records(game, rules)[record])[call] for _ in range(3)]
            loads[f"{title}, {record}, {call}"] = workload(made[0][0], [each for _, each in made])
    return loads
