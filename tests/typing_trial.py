"""Sends a text to a table in every phase. As a script, fuzzes that with atheris, if installed:

python -m tests.typing_trial -max_total_time=60
"""

import sys
from functools import cache

from msgspec.structs import replace

WORDS = [
    *["deal", "donne", "bid", "pass", "concede", "0406020-00246-3142", "9" * 4000],
    *["o1", "y2", "orange", "jaune", "+", "-", "^", ">", "to", "D", "clockwise"],
    *["roll", "relance", "keep", "écarte", "eliminate", "stop", "b2", "rouge"],
    *" ,./!0123456789",
]


@cache
def positions():  # Imports wait until here, so that atheris can instrument them.
    from tests.matches import SECRET, TABLES, states_of

    found = {}
    for name in (
        "sept_jours: jumptotal",
        "attrep: colors",
        "attrep: sevens",
    ):
        game, rules = TABLES[name]
        for state in states_of(
            game, {"rules": rules, "players": ["Ana", "Zoë"], "round_limit": 2}, 1
        ):
            for secret in (SECRET, None) if state.next else ():
                sent = {
                    "match": replace(state.match, commitment=secret and state.commitment),
                    "secret": secret,
                    "player": state.next.players[0],
                }
                found.setdefault((name, state.next.phase, secret), (game, sent))
    return list(found.values())


def try_text(text):
    for game, sent in positions():
        state = game.play_match.run(game.play_match.request_type(**sent, action=text[:4096]))
        if state.violation:
            assert (state.match, state.events) == (sent["match"], [])
            assert len(state.violation.message) < 400
        else:
            assert game.play_match(match=state.match).violation is None


def fuzz(data):
    """A byte from 128 up stands for a word, so that mutations reach whole actions."""
    words = "".join(WORDS[byte % len(WORDS)] if byte > 127 else chr(byte) for byte in data)
    try_text(words)
    try_text(data.decode(errors="ignore"))


if __name__ == "__main__":
    import atheris

    with atheris.instrument_imports(include=["arbitre"]):
        positions()
    atheris.Setup(sys.argv, fuzz)
    atheris.Fuzz()
