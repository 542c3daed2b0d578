"""The OpenAPI document's example requests. Their answers are computed, so they cannot go stale."""

from typing import Any

from arbitre import attrep, sept_jours
from arbitre._wire.operations import Operation

Example = dict[str, object]

_PAWNS = {"orange1": 0, "orange2": 0, "orange3": 2, "yellow1": 4, "yellow2": 6}
_DEAL = {"ring": [0, 4, 0, 6, 0, 2, 0], "pawns": _PAWNS, "dice": [3, 1, 4, 2]}
_MOVES = [
    {"pawn": "orange1", "die": 3, "direction": "clockwise"},
    {"pawn": "orange2", "die": 4, "direction": "counterclockwise"},
    {"pawn": "orange3", "die": 1, "direction": "clockwise"},
    {"pawn": "yellow2", "die": 2, "direction": "clockwise"},
]
_BIDS = [{"player": "Ana", "points": 16}, {"player": "Zoë", "points": 20}]

PLAN: Example = {"deal": _DEAL, "moves": _MOVES, "bid": 20}
POSITION: Example = {"rules": {"doubling": "yellow"}, "deal": _DEAL}
LATE_POSITION: Example = {"deal": _DEAL, "moves": _MOVES[:3]}
PLANS: Example = {"requests": [PLAN, LATE_POSITION]}
DEAL_SEED: Example = {"seed": "2026-12-24"}
SEPT_JOURS_MATCH: Example = {
    "players": ["Ana", "Zoë"],
    "rounds": [{"deal": _DEAL, "bids": _BIDS, "moves": _MOVES}],
    "round_limit": 3,
}

_VERSION_2 = {"version": 2}
_ROLLS = [
    {"rolled": [5, 5, 1, 3, 3, 1], "keep": [5, 5], "then": "roll"},
    {"rolled": [5, 1, 1, 3], "then": "stop"},
]

ROLL: Example = {"rules": _VERSION_2, "kept": [5, 5], **_ROLLS[1]}
UNDECIDED_ROLL: Example = {"rules": _VERSION_2, "kept": [5, 5, 5], "rolled": [1, 6], "target": 16}
ROLLS: Example = {
    "requests": [ROLL, {"rules": {"version": 1}, "rolled": ["blue2", "red2", "red3"]}]
}
TURN: Example = {"rules": _VERSION_2, "rolls": _ROLLS}
ATTREP_MATCH: Example = {
    "rules": _VERSION_2,
    "players": ["Ana", "Zoë"],
    "turns": [{"rolls": _ROLLS}],
}
ROLL_SEED: Example = {"rules": _VERSION_2, "seed": "secret:0:0", "dice_to_roll": 6}
THROW: Example = {"rules": _VERSION_2, "kept": [6, 6, 6, 6], "dice_to_roll": 2, "target": 25}

Mistake = tuple[Operation[..., Any], Example | bytes]

BAD_REQUESTS: list[Mistake] = [
    (sept_jours.score_plan, b""),
    (sept_jours.score_plan, {"deal": _DEAL, "rules": {"doubeling": "total"}}),
]
IMPOSSIBLE_STATES: dict[str, list[Mistake]] = {
    "sept-jours": [
        (sept_jours.score_plan, {"deal": _DEAL | {"ring": [0, 6, 0, 6, 0, 2, 0]}}),
        (sept_jours.score_plan, {"deal": _DEAL | {"pawns": _PAWNS | {"orange3": 3}}}),
        (sept_jours.score_plan, {"deal": _DEAL | {"pawns": _PAWNS | {"orange3": 4}}}),
        (sept_jours.score_match, {"players": ["Ana", "Ana"]}),
        (sept_jours.score_match, SEPT_JOURS_MATCH | {"players": ["Ana", "Léo"]}),
    ],
    "attrep": [
        (attrep.score_roll, {"rules": {"version": 1}, "rolled": [2, 3]}),
        (attrep.score_roll, ROLL | {"kept": [5, 5, 5]}),
        (attrep.score_roll, ROLL | {"kept": [2, 5]}),
        (attrep.score_match, {"rules": _VERSION_2, "players": ["Ana", "Ana"]}),
    ],
}
