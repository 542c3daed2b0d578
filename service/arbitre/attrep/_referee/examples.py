"""A turn that the operations' examples share."""

RULES = {"version": 2}
ROLLS = [
    {"rolled": [5, 5, 1, 3, 3, 1], "keep": [5, 5], "then": "roll"},
    {"rolled": [5, 1, 1, 3], "then": "stop"},
]
MATCH: dict[str, object] = {"rules": RULES, "players": ["Ana", "Zoë"], "turns": [{"rolls": ROLLS}]}
LAST_TURN = MATCH | {
    "round_limit": 1,
    "turns": [{"rolls": ROLLS}, {"rolls": [{"rolled": [2, 2, 2, 2, 2, 6]}]}],
}
