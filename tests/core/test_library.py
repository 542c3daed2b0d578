import dataclasses
import datetime
import enum
import inspect
import json
import pickle
import subprocess
import sys
from decimal import Decimal
from types import MappingProxyType
from typing import get_args

import msgspec
import numpy as np
import pytest

import arbitre
from arbitre import RequestError, attrep, sept_jours
from arbitre._wire.structs import Output
from tests.samples import DEAL

LOADED_PACKAGES = """
import sys
import msgspec

def loaded():
    return {name.partition(".")[0] for name in sys.modules} - sys.stdlib_module_names

before = loaded()
from arbitre import attrep, sept_jours

computers = [{"player": "Robo", "level": "hard"}]
match = {"players": ["Robo", "Ana"], "computers": computers, "round_limit": 2}
sept_jours.play_match(match=match, secret="s", action="deal")
state = attrep.play_match(match=match | {"rules": {"version": 2}}, secret="s")
print(*loaded() - before)
attrep.advise_match(match=state.match)
print("numpy" in loaded())
"""


def test_the_games_need_only_msgspec_until_a_win_chance_is_asked_for():
    printed = subprocess.check_output([sys.executable, "-c", LOADED_PACKAGES], text=True)
    assert printed.splitlines() == ["arbitre", "True"]


@pytest.mark.parametrize(
    ("deal", "code", "pointer"),
    [
        (DEAL | {"ring": [0] * 7}, "bad_ring", "/deal/ring"),
        (DEAL | {"dice": [1, 2, 3, 9]}, "invalid_request", "/deal/dice/3"),
        (
            sept_jours.Deal(DEAL["ring"], sept_jours.Pawns(0, 0, 0, 2, -1), [1] * 4),
            "invalid_request",
            "/deal/pawns/yellow2",
        ),
    ],
)
def test_models_and_dicts_are_checked_alike(deal, code, pointer):
    with pytest.raises(RequestError, match=pointer) as caught:
        sept_jours.score_plan(deal=deal)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.code, copy.pointer, str(copy)) == (code, pointer, str(caught.value))


@pytest.mark.parametrize("seed", ["\ud83d", b"bytes", object(), float("nan")])
def test_what_is_not_json_is_refused_rather_than_guessed(seed):
    with pytest.raises(RequestError, match="JSON"):
        sept_jours.draw_deal(seed=seed)


CIRCULAR = []
CIRCULAR.append(CIRCULAR)
Rules = dataclasses.make_dataclass("Rules", ["version"])


@pytest.mark.parametrize(
    ("arguments", "pointer", "words"),
    [
        ({"players": {"Ana", "Zoë"}}, "/players", "a set"),
        ({"players": [bytearray(b"Ana")]}, "/players/0", "bytes"),
        ({"players": CIRCULAR}, "/players", "nests"),
        ({"round_limit": np.float32("nan")}, "/round_limit", "nan"),
        ({"round_limit": Decimal("NaN")}, "/round_limit", "nan"),
        ({"round_limit": Decimal("sNaN")}, "/round_limit", "Decimal"),
        ({"round_limit": Decimal("2.5")}, "/round_limit", "not a floating-point number"),
        ({"players": [Decimal(7)]}, "/players/0", "not an integer"),
        ({"rules": Rules({2})}, "/rules/version", "a set"),
        ({"turns": [{"rolls": [attrep.Roll(rolled={5})]}]}, "/turns/0/rolls/0/rolled", "a set"),
    ],
)
def test_what_json_would_change_is_refused_by_name(arguments, pointer, words):
    with pytest.raises(RequestError, match=words) as caught:
        attrep.score_match(**{"rules": {"version": 2}, "players": ["Ana"]} | arguments)
    assert (caught.value.code, caught.value.pointer) == ("invalid_request", pointer)


@pytest.mark.parametrize(("version", "dice"), [(2, [5, 5, 1]), (1, ["red2", "red2"])])
def test_dice_may_come_from_numpy(version, dice):
    expected = attrep.score_roll(rules={"version": version}, rolled=dice)
    for rolled in (np.array(dice), list(np.array(dice))):
        assert attrep.score_roll(rules=Rules(np.int8(version)), rolled=rolled) == expected


def test_a_record_may_come_back_from_a_database_with_decimals():
    match = {"rules": {"version": 2}, "players": ["Ana"], "round_limit": 3}
    state = attrep.play_match(match=match, secret="s", action="roll")
    stored = json.loads(msgspec.json.encode(state.match), parse_int=Decimal)
    for limit in (Decimal(3), Decimal("3.0")):
        record = stored | {"round_limit": limit}
        assert attrep.play_match(match=record, secret="s").match == state.match


def test_a_date_or_an_enum_stands_for_its_value():
    seeds = [datetime.date(2026, 12, 24), enum.Enum("Day", {"EVE": "2026-12-24"}).EVE]
    for seed in seeds:
        assert sept_jours.draw_deal(seed=seed) == sept_jours.draw_deal(seed="2026-12-24")


def test_any_sequence_or_mapping_will_do_even_after_pickling():
    score_roll = pickle.loads(pickle.dumps(attrep.score_roll))
    assert score_roll(rules=MappingProxyType({"version": 2}), rolled=range(1, 4)).free == [1, 2, 3]


def test_a_function_shows_its_fields_and_its_docstring():
    assert list(inspect.signature(sept_jours.score_plan).parameters) == [
        "rules",
        "deal",
        "moves",
        "bid",
    ]
    assert attrep.score_roll.__doc__.startswith("Score a roll")


def test_a_language_lasts_for_its_block():
    def message():
        return attrep.score_turn(rules={"version": 2}, rolls=[{"rolled": [1]}]).violation.message

    with arbitre.language("fr"):
        assert "nombre de dés" in message()
    assert "number of dice" in message()
    with pytest.raises(ValueError, match="en, fr"), arbitre.language("de"):
        pass


def test_the_source_of_an_exported_type_can_be_read():
    assert inspect.getsource(attrep.AttrepState).startswith("class AttrepState")


@pytest.mark.parametrize("game", [attrep, sept_jours])
def test_every_field_of_an_answer_is_required_and_keyword_only(game):
    answers = [each for each in vars(game).values() if isinstance(each, type(Output))]
    fields = [inspect.signature(each).parameters for each in answers if issubclass(each, Output)]
    kinds = {(field.kind, field.default) for each in fields for field in each.values()}
    assert kinds == {(inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.empty)}


def test_the_pawns_fields_are_the_pawn_names():
    assert sept_jours.Pawns.__struct_fields__ == get_args(get_args(sept_jours.Pawn)[0])
