"""A round that the operations' examples share."""

PAWNS = {"orange1": 0, "orange2": 0, "orange3": 2, "yellow1": 4, "yellow2": 6}
DEAL: dict[str, object] = {"ring": [0, 4, 0, 6, 0, 2, 0], "pawns": PAWNS, "dice": [3, 1, 4, 2]}
BIDS = [{"player": "Ana", "points": 16}, {"player": "Zoë", "points": 20}]
MOVES = [
    {"pawn": "orange1", "die": 3, "direction": "clockwise"},
    {"pawn": "orange2", "die": 4, "direction": "counterclockwise"},
    {"pawn": "orange3", "die": 1, "direction": "clockwise"},
    {"pawn": "yellow2", "die": 2, "direction": "clockwise"},
]
LATE_POSITION = {"deal": DEAL, "moves": MOVES[:3]}
MATCH: dict[str, object] = {
    "players": ["Ana", "Zoë"],
    "rounds": [{"deal": DEAL, "bids": BIDS, "moves": MOVES}],
    "round_limit": 3,
}
