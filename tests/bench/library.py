"""The library's speed. Each ratio is the median over rounds of two runs back to back."""

import random
import time
from itertools import count, cycle
from statistics import median

import chess

from tests.bench import workloads
from tests.bench.report import report, timed

_secrets = map(str, count())  # No match is played twice, so no cache has seen its dice.


def chess_steps(rng):
    steps = 0
    while steps < 3000:
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            steps += 1
    return steps


def game_steps(rng, module, variants, round_limit):
    steps, rules = 0, cycle(variants)
    for _ in range(600 // round_limit):
        match = {"rules": next(rules), "players": workloads.PLAYERS, "round_limit": round_limit}
        game = module.Game(match, next(_secrets))
        while not game.is_over:
            game.play(rng.choice(game.actions), player=game.awaited[0])
            steps += 1
    return steps


def seconds_a_step(play, *arguments):
    started = time.process_time()
    steps = play(random.Random(1), *arguments)
    return (time.process_time() - started) / steps


def library(options):
    for name, (module, variants) in workloads.GAMES.items():
        self_play(name, module, variants, options.rounds)
        argument_checks(name, module, options.rounds)


def self_play(name, module, variants, rounds):
    """A step lists the actions and plays one at random, in each variant in turn."""
    runs = [
        [seconds_a_step(chess_steps)]
        + [seconds_a_step(game_steps, module, variants, limit) for limit in (10, 100)]
        for _ in range(rounds)
    ]
    theirs, ours, _ = (1e6 * median(times) for times in zip(*runs, strict=True))
    ratio = median(short / baseline for baseline, short, _ in runs)
    note = f"{ours:.0f} µs against {theirs:.0f}"
    report(f"Game step: {name} / python-chess", ratio, most=0.75, aim=0.4, note=note)
    growth = median(long / short for _, short, long in runs)
    report(f"Game step: {name}, 100 rounds / 10", growth, most=1.1, aim=1)


def argument_checks(name, module, rounds):
    """What a library call adds to the work itself, when it is given the last answer's record."""
    play = module.play_match
    requests = [play.parse(body) for body in workloads.hosting()[f"play: {name}"].bodies[:200]]
    calls = [{field: getattr(each, field) for field in each.__struct_fields__} for each in requests]
    ratios = [
        timed(lambda: [play(**call) for call in calls], clock=time.process_time)
        / timed(lambda: [play.run(request) for request in requests], clock=time.process_time)
        for _ in range(rounds)
    ]
    report(f"play_match: {name}, with its checks / without", median(ratios), most=1.5, aim=1.2)
