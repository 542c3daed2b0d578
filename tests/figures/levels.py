"""How well each level plays, as a share of best play for points."""

from statistics import mean
from typing import get_args

from arbitre import attrep, sept_jours
from arbitre._core.referee.players import Level
from tests.samples import ATTREP_VARIANTS, SEPT_JOURS_VARIANTS, variant_name

LEVELS = get_args(Level)


def solo_rounds(game, rules, level, count):
    """First rounds of solo matches, each from its own secret."""
    match = {"rules": rules, "players": ["Robo"], "computers": [{"player": "Robo", "level": level}]}
    return [game.play_match(match=match, secret=f"levels:{number}") for number in range(count)]


def sept_jours_share(rules, level, count):
    tables = [state.table for state in solo_rounds(sept_jours, rules, level, count)]
    best = [sept_jours.solve_deal(rules=rules, deal=table.deal).best_points for table in tables]
    return sum(table.points for table in tables) / sum(best)


def attrep_share(rules, level, count):
    """A turn's mean is the best one less the points lost, which leaves the dice's luck out."""
    states = solo_rounds(attrep, rules, level, count)
    lost = mean(attrep.review_match(match=state.match).players[0].points_lost for state in states)
    return 1 - lost / attrep.roll_odds(rules=rules, dice_to_roll=6).expected_points


GAMES = {
    "7 jours": (sept_jours_share, SEPT_JOURS_VARIANTS),
    "Attrep": (attrep_share, ATTREP_VARIANTS),
}


def report():
    print("game and variant:", *LEVELS)
    for game, (share, variants) in GAMES.items():
        for rules in variants:
            shares = [f"{share(rules, level, 4000):.2f}" for level in LEVELS]
            print(f"{game}, {variant_name(rules)}:", *shares, flush=True)
