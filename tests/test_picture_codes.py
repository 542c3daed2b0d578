"""The codes that stand for a table in the address of its picture."""

import random
from itertools import combinations_with_replacement, product

import msgspec
import pytest

from arbitre import attrep, sept_jours
from arbitre.attrep._hosting.pictures import codes as attrep_codes
from arbitre.attrep._referee.dice import FACES
from arbitre.sept_jours import Deal, Move, SeptJoursRules
from arbitre.sept_jours._hosting.pictures import codes as sept_jours_codes
from arbitre.sept_jours._referee.deal_codes import deal_code, read_deal_code
from arbitre.sept_jours._referee.moves import Table
from tests.samples import (
    ATTREP_VARIANTS,
    DEAL,
    DEAL_CODE,
    SEPT_JOURS_VARIANTS,
    random_decided_roll,
    random_position,
    variant_name,
)


def test_a_deal_has_the_code_of_the_playgrounds_links():
    deal = msgspec.convert(DEAL, Deal)
    assert (deal_code(deal), read_deal_code(DEAL_CODE)) == (DEAL_CODE, deal)
    assert sept_jours_codes.picture_code(deal, Table(SeptJoursRules("total"), deal)) == DEAL_CODE


@pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS, ids=variant_name)
def test_the_rules_in_a_code_never_change(rules):
    plain = {"classic": "n", "yellow": "y", "total": "t"}
    jumping = {"jump": "nj", "jumpyellow": "yj", "jumptotal": "tj"}
    rules_code = (plain | jumping)[variant_name(rules)]
    _, table = sept_jours_codes.read_picture_code(f"{DEAL_CODE}-{rules_code}-o1c3")
    assert table.rules == SeptJoursRules(**rules)


def test_the_moves_in_a_code_never_change():
    deal, table = sept_jours_codes.read_picture_code(f"{DEAL_CODE}-nj-o1a3j2-o3c1-y1c4-y2a2")
    assert deal == msgspec.convert(DEAL, Deal)
    assert [step.move for step in table.steps] == [
        Move("orange1", 3, "counterclockwise", jumps=2),
        Move("orange3", 1, "clockwise"),
        Move("yellow1", 4, "clockwise"),
        Move("yellow2", 2, "counterclockwise"),
    ]


@pytest.mark.parametrize(
    ("code", "trays"),
    [
        ("2p-k55-f133-x6", (2, (5, 5), (1, 3, 3), (6,), "playing")),
        ("2c-k5-f1246", (2, (5,), (1, 2, 4, 6), (), "choosing")),
        ("2f-f3", (2, (), (3,), (), "finished")),
        ("1p-kr4-fb2r3-xb4r4", (1, ("red4",), ("blue2", "red3"), ("blue4", "red4"), "playing")),
    ],
)
def test_the_dice_in_a_code_never_change(code, trays):
    assert attrep_codes.read_picture_code(code) == trays
    assert attrep_codes.picture_code(*trays) == code


@pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS, ids=variant_name)
def test_any_position_is_read_back(rules):
    rng = random.Random(1)
    for count in [1, 2, 3, 4] * 10:
        position = random_position(rng, rules, count)
        table = Table(SeptJoursRules(**rules), position["deal"])
        table.play(position["moves"])
        code = sept_jours_codes.picture_code(position["deal"], table)
        deal, read = sept_jours_codes.read_picture_code(code)
        assert (deal, read.rules, read.steps) == (position["deal"], table.rules, table.steps)


def trays_of(request):
    verdict, version = attrep.score_roll(**request), request["rules"]["version"]
    if verdict.status == "choose":
        return version, tuple(request["kept"]), tuple(sorted(request["rolled"])), (), "choosing"
    lost = tuple(die.face for die in verdict.eliminated)
    state = "finished" if verdict.status == "finished" else "playing"
    return version, tuple(verdict.kept), tuple(verdict.free), lost, state


@pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)
def test_any_roll_is_read_back_before_and_after_each_choice(rules):
    rng = random.Random(1)
    for _ in range(100):
        decided = random_decided_roll(rng, rules)
        chosen = decided | {"keep": [], "then": None}
        for trays in map(trays_of, [chosen | {"eliminate": []}, chosen, decided]):
            assert attrep_codes.read_picture_code(attrep_codes.picture_code(*trays)) == trays


def test_of_all_trays_of_two_dice_only_those_that_a_roll_leaves_are_read():
    possible, faces = set(), FACES[2]
    for rules, (a, b) in product(ATTREP_VARIANTS[:2], product(faces, repeat=2)):
        for table in {"kept": [], "rolled": [a, b]}, {"kept": [a], "rolled": [b]}:
            if a + b == 7:
                possible.add(attrep_codes.picture_code(2, *table.values(), [], "choosing"))
            ways = [[], [a], [b], [a, b]]
            for gone, keep, then in product(ways, ways, [None, "roll", "stop"]):
                request = {"rules": rules, **table, "eliminate": gone, "keep": keep, "then": then}
                if not attrep.score_roll(**request).violation:
                    possible.add(attrep_codes.picture_code(*trays_of(request)))

    codes = set()
    for dice in combinations_with_replacement(faces, 2):
        for homes, state in product(product("kfx", repeat=2), ["choosing", "playing", "finished"]):
            placed = list(zip(dice, homes, strict=True))
            trays = [[face for face, home in placed if home == tray] for tray in "kfx"]
            codes.add(attrep_codes.picture_code(2, *trays, state))
    assert set(filter(attrep_codes.read_picture_code, codes)) == possible


@pytest.mark.parametrize(
    ("game", "read", "rules"),
    [(attrep, attrep_codes.read_picture_code, rules) for rules in ATTREP_VARIANTS]
    + [(sept_jours, sept_jours_codes.read_picture_code, SEPT_JOURS_VARIANTS[-1])],
)
def test_every_code_that_play_gives_has_a_picture(game, read, rules):
    rng = random.Random(1)
    state = game.play_match(match={"rules": rules, "players": ["Ana"]}, secret="s")
    for _ in range(40):
        action = rng.choice(state.actions).action
        state = game.play_match(match=state.match, secret="s", action=action)
        assert read(state.picture_code), state.picture_code
        if not state.next:
            break
