"""Tables to type at, one for each phase, and a way to tell what a text did there."""

from arbitre import attrep, sept_jours

DEAL = {
    "ring": [0, 2, 0, 4, 0, 6, 0],
    "dice": [1, 2, 3, 5],
    "pawns": {"orange1": 0, "orange2": 0, "orange3": 2, "yellow1": 4, "yellow2": 6},
}
PLAYERS = ["Ana", "Bo", "Ben", "1234"]
SEATS = [{"player": "1234", "label": "Zoë Martin"}]


def _attrep(version, *rolls, secret="secret"):
    match = {"rules": {"version": version}, "players": PLAYERS, "seats": SEATS, "round_limit": 2}
    turns = [{"rolls": rolls}] if rolls else []
    return attrep, {"match": match | {"turns": turns}, "secret": secret}


def _sept_jours(players, *deals, secret="secret", **rules):
    match = {"rules": rules, "players": players, "round_limit": 2}
    rounds = [{"deal": deal} for deal in deals]
    return sept_jours, {"match": match | {"rounds": rounds}, "secret": secret}


TABLES = {
    "roll": _attrep(2),
    "real dice": _attrep(2, secret=None),
    "real colors": _attrep(1, secret=None),
    "choose 3 or 4": _attrep(2, {"rolled": [5, 5, 5, 3, 4, 1]}),
    "choose among 1 6 2 5": _attrep(2, {"rolled": [1, 6, 2, 5, 3, 3]}),
    "1 1 3 5 5 5": _attrep(2, {"rolled": [5, 5, 1, 1, 3, 5]}),
    "real 1 1 3 5 5 5": _attrep(2, {"rolled": [5, 5, 1, 1, 3, 5]}, secret=None),
    "1 3 3 5 5 after a loss": _attrep(2, {"rolled": [5, 5, 3, 3, 1, 6], "eliminate": [6]}),
    "1 3 3 5 beside 5 5": _attrep(
        2, {"rolled": [5, 5, 1, 1, 3, 3], "keep": [5, 5]}, {"rolled": [1, 3, 3, 5]}
    ),
    "b2 b2 r3 r3 r4 r4": _attrep(1, {"rolled": ["blue2", "blue2", "red3", "red3", "red4", "red4"]}),
    "deal": _sept_jours(PLAYERS),
    "real deal": _sept_jours(PLAYERS, secret=None),
    "bid": _sept_jours(PLAYERS, DEAL),
    "move": _sept_jours(["Ana"], DEAL),
    "jump": _sept_jours(["Ana"], DEAL, jumping=True),
}


def typed_at(table, text, **more):
    game, request = TABLES[table]
    return game.play_match(**request | {"player": "Ana", "action": text} | more)
