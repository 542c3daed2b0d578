"""Hosted matches for tests, played at random from a seed."""

import random
from hashlib import sha256

from msgspec import to_builtins
from msgspec.structs import asdict, replace

from arbitre import attrep, sept_jours
from arbitre.attrep._hosting.language.notation import spell_faces
from arbitre.sept_jours._referee.deal_codes import deal_code
from tests.samples import ATTREP_VARIANTS, SEPT_JOURS_VARIANTS, throw, variant_name

SECRET = "a secret"
NAMES = ["Ana", "Zoë", "李", "O'Neil"]
TABLES = {
    f"{game.__name__.partition('.')[2]}: {variant_name(rules)}": (game, rules)
    for game, variants in [(sept_jours, SEPT_JOURS_VARIANTS), (attrep, ATTREP_VARIANTS)]
    for rules in variants
}


def agreed_terms(players, salt="", secret=SECRET):
    """What a player sends to `/matches/verify` beside the record."""
    commitment = sha256(secret.encode()).hexdigest()
    return {"secret": secret, "commitment": commitment, "salt": salt, "players": players}


def as_released(match):
    """The record as a release before 2.0 would have stored it."""
    record = to_builtins(match)
    for entry in record.get("turns") or record.get("rounds") or ():
        del entry["history"]
    return {key: record[key] for key in record.keys() - {"commitment", "real_dice", "lineup"}}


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


def real_dice(game, state, rng):
    """What someone would type after throwing the dice that are awaited."""
    if game is sept_jours:
        return f"deal {deal_code(sept_jours.draw_deal(seed=str(rng.random())))}"
    rules = asdict(state.match.rules)
    count = state.next.dice_to_roll
    return f"roll {spell_faces(throw(rng, rules, count))}"


def busy_match(game, rules, seed):
    """A match that people and computers join and leave at any moment, with drawn or real dice.

    Players time out, and the match's time may run out.

    Gives its secret, and each call that was accepted as `(operation, state before, state after)`.
    """
    rng = random.Random(seed)
    secret = rng.choice([SECRET, None])
    record = random_record(rng, rules) | {"round_limit": rng.randint(2, 4)}
    # The first state is a lobby, so that no event is lost.
    state, calls = game.play_match(match=record), []
    for number in range(400):
        if not state.next:
            break
        players = state.match.players
        computers = {computer.player for computer in state.match.computers}
        people = [player for player in state.next.players if player not in computers]
        chance, operation = rng.random(), game.play_match
        if chance < 0.07:
            level = rng.choice([None, None, "easy", "perfect"])
            operation, sent = game.join_match, {"player": f"P{number}", "level": level}
        elif chance < 0.14:
            operation, sent = game.leave_match, {"player": rng.choice([*players, *people])}
        elif chance < 0.15:
            state, sent = replace(state, match=replace(state.match, time_up=True)), {}
        elif chance < 0.22:
            sent = {"timed_out": True, "step": state.step}
        elif not secret and not state.actions:
            sent = {"player": rng.choice(people or players), "action": real_dice(game, state, rng)}
        elif people:
            choices = [each.action for each in [*state.actions, *state.actions[-1:] * 5]]
            sent = {"player": rng.choice(people), "action": rng.choice(choices or [None])}
        else:
            sent = {}
        after = operation(match=state.match, secret=secret, **sent)
        if after.violation:
            assert (after.match, after.events) == (state.match, [])
        else:
            calls.append((operation, state, after))
        state = after
    return secret, calls
