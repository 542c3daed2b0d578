"""How well Arbitre reads model-written, model-labelled phrases. Never tune the reader on them."""

import json
from collections import Counter
from pathlib import Path

from arbitre import attrep, sept_jours

PLAYERS = ["Ana", "Zoë", "Max"]
AUCTION = [("Ana", "deal 0406020-00246-3142"), ("Zoë", "bid 12")]


def _attrep(*rolled):
    turns = [{"rolls": [{"rolled": rolled}]}] if rolled else []
    match = {"rules": {"version": 2}, "players": PLAYERS, "round_limit": 3, "turns": turns}
    return attrep, {"match": match, "secret": "secret"}


def _sept_jours(*plays):
    match = {"players": PLAYERS, "round_limit": 3}
    for player, action in plays:
        match = sept_jours.play_match(match=match, player=player, action=action).match
    return sept_jours, {"match": match, "secret": None if plays else "secret"}


TABLES = {
    "roll": _attrep(),
    "decide": _attrep(5, 5, 5, 3, 3, 1),
    "choose": _attrep(6, 6, 4, 4, 5, 2),
    "deal": _sept_jours(),
    "bid": _sept_jours(*AUCTION),
    "move": _sept_jours(*AUCTION, ("Ana", "bid 14"), ("Zoë", "pass"), ("Max", "pass")),
}


def outcome(phase, kind, text, meaning):
    """A play's `meaning` lists the actions that are right. A request's is its intent."""
    game, request = TABLES[phase]

    def send(action):
        return game.play_match(**request, player="Ana", action=action)

    state = send(text)
    right = [send(action).match for action in meaning] if kind == "play" else []
    if not state.violation:
        return "played" if state.match in right else "wrongly played"
    if state.guess:
        return "rightly guessed" if send(state.guess.action).match in right else "wrongly guessed"
    if state.violation.code == "not_understood" and not state.intent:
        return "silence"
    return "recognized" if kind == "request" and state.intent == meaning else "another answer"


def report():
    lines = Path(__file__).with_name("blind_phrases.jsonl").read_text("utf-8").splitlines()
    counts = Counter((phrase["kind"], outcome(**phrase)) for phrase in map(json.loads, lines))
    print("\nBlind phrases, by kind and outcome")
    for (kind, result), count in sorted(counts.items()):
        print(f"{kind}, {result}: {count}")
