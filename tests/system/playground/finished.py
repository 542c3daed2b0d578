"""A finished match of each game, with mistakes in it."""

from tests.samples import DEAL
from tests.system.playground.player import ZOE

_OTHER_DEAL = DEAL | {"dice": [1, 1, 5, 5]}
_PLAYERS = ["Ana", ZOE, "Léo"]

# Ana makes two mistakes in round 1, and nobody bids on the next deal.
SEPT_JOURS = {
    "players": _PLAYERS,
    "round_limit": 2,
    "rounds": [
        {
            "deal": DEAL,
            "bids": [{"player": "Ana", "points": 8}],
            "moves": [{"pawn": "orange3", "die": 1, "direction": "counterclockwise"}],
            "concede": True,
        },
        {"deal": _OTHER_DEAL, "passes": _PLAYERS},
        {"deal": _OTHER_DEAL, "bids": [{"player": ZOE, "points": 4}], "concede": True},
    ],
}

_STOP = {"then": "stop"}
ATTREP = {
    "rules": {"version": 2},
    "players": ["Ana", ZOE],
    "round_limit": 2,
    "turns": [
        {"rolls": [{"rolled": [2, 2, 5, 5, 5, 3], "eliminate": [5, 5, 5]} | _STOP]},
        {
            "rolls": [
                {"rolled": [1, 1, 2, 3, 3, 3], "keep": [1], "then": "roll"},
                {"rolled": [1, 2, 2, 3, 6], "eliminate": [1, 1]} | _STOP,
            ]
        },
        {"rolls": [{"rolled": [6, 6, 6, 6, 6, 6]} | _STOP]},
        {"rolls": [{"rolled": [4, 4, 5, 5, 6, 6]} | _STOP]},
    ],
}

MATCHES = {"sept-jours": SEPT_JOURS, "attrep": ATTREP}
