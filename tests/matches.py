"""Hosted matches for tests, played at random from a seed."""

import random

from arbitre import attrep, sept_jours
from tests.samples import ATTREP_VARIANTS, SEPT_JOURS_VARIANTS, variant_name

SECRET = "a secret"
NAMES = ["Ana", "Zoë", "李", "O'Neil"]
TABLES = {
    f"{game.__name__.partition('.')[2]}: {variant_name(rules)}": (game, rules)
    for game, variants in [(sept_jours, SEPT_JOURS_VARIANTS), (attrep, ATTREP_VARIANTS)]
    for rules in variants
}


def random_record(rng, rules):
    """One to four players, any of whom may be computers."""
    players = NAMES[: rng.randint(1, 4)]
    levels = ["easy", "medium", "hard", "perfect"]
    computers = [{"player": name, "level": rng.choice(levels)} for name in players]
    return {
        "rules": rules,
        "players": players,
        "round_limit": rng.randint(1, 3),
        "computers": [computer for computer in computers if rng.random() < 0.3],
        "salt": rng.choice(["", "salt"]),
    }


def states_of(game, record, seed, secret=SECRET, timeouts=0.1):
    """Every state of one match, with people acting at random or letting the clock run out."""
    rng = random.Random(seed)
    state = game.play_match(match=record, secret=secret)
    yield state
    while state.next:
        computers = {computer.player for computer in state.match.computers}
        people = [player for player in state.next.players if player not in computers]
        play = {"timed_out": rng.random() < timeouts}
        if people:
            # The ends of the list pass, concede, stop and bid low, which keeps a match varied.
            choices = [*state.actions, state.actions[0], state.actions[-1]]
            play |= {"player": rng.choice(people), "action": rng.choice(choices).action}
        state = game.play_match(match=state.match, secret=secret, step=state.step, **play)
        assert state.violation is None
        yield state


def random_matches(game, rules, count):
    rng = random.Random(variant_name(rules))
    return [list(states_of(game, random_record(rng, rules), rng.random())) for _ in range(count)]
