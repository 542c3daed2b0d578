"""Positions for tests and the benchmark: a few fixed ones, and seeded random ones."""

from pathlib import Path

from msgspec.structs import asdict

from arbitre import attrep, sept_jours
from arbitre.attrep._referee import variants as attrep_variants
from arbitre.attrep._referee.dice import FACES
from arbitre.sept_jours._referee import variants as sept_jours_variants

ROOT = Path(__file__).parent.parent


VARIANTS = {sept_jours: sept_jours_variants.VARIANTS, attrep: attrep_variants.VARIANTS}
SEPT_JOURS_VARIANTS = [asdict(rules) for rules in VARIANTS[sept_jours].values()]
ATTREP_VARIANTS = [asdict(rules) for rules in VARIANTS[attrep].values()]

DEAL = {
    "ring": [0, 4, 0, 6, 0, 2, 0],
    "pawns": {"orange1": 0, "orange2": 0, "orange3": 2, "yellow1": 4, "yellow2": 6},
    "dice": [3, 1, 4, 2],
}
DEAL_CODE = "0406020-00246-3142"
PLAN = [  # 6 + 6 + 6 + 4
    {"pawn": "orange1", "die": 3, "direction": "clockwise"},
    {"pawn": "orange2", "die": 4, "direction": "counterclockwise"},
    {"pawn": "orange3", "die": 1, "direction": "clockwise"},
    {"pawn": "yellow2", "die": 2, "direction": "clockwise"},
]


def variant_name(rules):
    listed = [*VARIANTS[sept_jours].items(), *VARIANTS[attrep].items()]
    return next(code for code, each in listed if asdict(each) == rules)


def random_position(rng, rules, moves):
    """A deal and that many legal moves, or fewer if the plan gets stuck."""
    position = {"rules": rules, "deal": sept_jours.draw_deal(seed=str(rng.random())), "moves": []}
    for _ in range(moves):
        if legal := sept_jours.score_plan(**position).legal_moves:
            position["moves"].append(rng.choice(legal).move)
    return position


def random_table(rng, rules):
    """One roll of a turn played at random; the first roll, with six dice, is the most frequent."""
    tables, kept, count = [], [], 6
    while count:
        tables.append({"rules": rules, "kept": kept, "rolled": throw(rng, rules, count)})
        verdict = attrep.score_roll(**tables[-1], **random_decision(rng, tables[-1]))
        kept, count = verdict.kept, verdict.dice_to_roll
    return rng.choice(tables)


def random_decided_roll(rng, rules):
    table = random_table(rng, rules)
    return table | random_decision(rng, table)


def random_decision(rng, table):
    eliminate = rng.choice(attrep.score_roll(**table).options).eliminate
    verdict = attrep.score_roll(**table, eliminate=eliminate)
    keep = rng.sample(verdict.free, rng.randint(verdict.must_keep, len(verdict.free)))
    return {"eliminate": eliminate, "keep": keep, "then": rng.choice(["roll", "roll", "stop"])}


def throw(rng, rules, count):
    return rng.choices(FACES[rules["version"]], k=count)


def sept_jours_match(rounds):
    played = {"deal": DEAL, "bids": [{"player": "Ana", "points": 20}], "moves": PLAN}
    return {"players": ["Ana", "Zoë"], "rounds": [played] * rounds}


def longest_attrep_match(turns):
    """Every turn has 11 rolls: each die in turn is kept, then lost to the next roll."""
    rolls = []
    for count in range(6, 1, -1):
        rolls += [{"rolled": [1] * count, "keep": [1]}, {"rolled": [6] + [2] * (count - 2)}]
    rolls.append({"rolled": [1]})
    return {"rules": {"version": 2}, "players": ["Ana", "Zoë"], "turns": [{"rolls": rolls}] * turns}
