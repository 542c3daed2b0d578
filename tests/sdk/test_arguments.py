"""What the SDK sends for its arguments, and what it refuses to send."""

import dataclasses
import datetime
import enum
import json
import traceback
from contextlib import suppress
from decimal import Decimal
from types import MappingProxyType

import httpx
import msgspec
import numpy as np
import pytest

from arbitre import attrep
from arbitre_sdk import (
    ArbitreError,
    AttrepRules,
    Client,
    Move,
    Roll,
    Round,
    Seat,
    Turn,
    UnreadableAnswerError,
)
from tests.samples import DEAL, PLAN

RULES = {"version": 2}
SECRET = "open sesame"
CIRCULAR = []
CIRCULAR.append(CIRCULAR)


def sent(use):
    """The request that a call makes."""
    requests = []
    transport = httpx.MockTransport(lambda request: requests.append(request) or httpx.Response(200))
    with httpx.Client(transport=transport) as own, suppress(UnreadableAnswerError):
        use(Client(http_client=own))
    (request,) = requests
    return request


def body_of(game, method, **arguments):
    return json.loads(
        sent(lambda client: getattr(getattr(client, game), method)(**arguments)).content
    )


def test_what_is_at_its_default_is_left_out_at_any_depth():
    turns = [Turn(), {"rolls": [Roll(rolled=[1], keep=(), eliminate=[])]}]
    assert body_of(
        "attrep", "score_match", rules=AttrepRules(version=2), players=["A"], turns=turns
    ) == {"rules": RULES, "players": ["A"], "turns": [{}, {"rolls": [{"rolled": [1]}]}]}
    assert body_of("sept_jours", "score_plan", deal=DEAL, moves=[], bid=None) == {"deal": DEAL}
    assert msgspec.to_builtins(Turn()) == {"rolls": [], "history": []}


def test_a_number_is_at_its_default_whatever_its_type():
    seats = [Seat(player="A", first_round=number) for number in (1.0, Decimal(1), np.int8(1))]
    assert (
        body_of("sept_jours", "score_match", players=[], seats=seats)["seats"]
        == [{"player": "A"}] * 3
    )


def test_what_only_equals_its_default_is_sent():
    played = Round(deal=DEAL, moves=[Move(**PLAN[0], jumps=False)], concede=0, bids="")
    assert body_of("sept_jours", "score_match", players=[], rounds=[played], time_up=0) == {
        "players": [],
        "rounds": [{"deal": DEAL, "moves": [PLAN[0] | {"jumps": False}], "concede": 0, "bids": ""}],
        "time_up": 0,
    }


class HouseRules(AttrepRules, kw_only=True):
    version: int = 2
    clashes: str = "once_per_pair"


class OwnRules(msgspec.Struct, rename={"edition": "version"}):
    edition: int = 2
    clashes: str | msgspec.UnsetType = msgspec.UNSET


@dataclasses.dataclass
class RulesAsData:
    version: object = 2


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (HouseRules(), RULES | {"clashes": "once_per_pair"}),
        (OwnRules(), RULES),
        (attrep.AttrepRules(version=2), RULES),
        (RulesAsData(), RULES),
        (MappingProxyType(RULES), RULES),
        ({"version": enum.Enum("Version", "FIRST SECOND").SECOND}, RULES),
    ],
)
def test_a_users_own_type_keeps_its_values(rules, expected):
    assert body_of("attrep", "score_turn", rules=rules) == {"rules": expected}


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        (range(1, 3), [1, 2]),
        (np.array([5, 5]), [5, 5]),
        (list(np.array([5, 5], np.uint8)), [5, 5]),
        ([Decimal(5), Decimal("1.0")], [5, 1]),
        (np.array(["red2"]), ["red2"]),
        (list(np.array(["red2"])), ["red2"]),
    ],
)
def test_dice_may_be_any_sequence_or_come_from_numpy(dice, expected):
    body = body_of("attrep", "score_turn", rules=RULES, rolls=[Roll(rolled=dice, keep=dice[:0])])
    assert body["rolls"] == [{"rolled": expected}]


def test_a_date_is_a_seed():
    seed = datetime.date(2026, 12, 24)
    assert body_of("sept_jours", "draw_deal", seed=seed) == {"seed": "2026-12-24"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": [SECRET.encode()]}, r"players\[0\] .* bytes"),
        ({"players": bytearray(SECRET.encode())}, "players .* bytes"),
        ({"players": [SECRET + "\ud83d"]}, "players .* surrogate"),
        ({"players": {SECRET}}, "players .* a set"),
        ({"players": iter([SECRET])}, "players .* list_iterator"),
        ({"players": CIRCULAR}, "players .* recursion"),
        ({"round_limit": float("nan")}, "round_limit .* nan"),
        ({"round_limit": Decimal("NaN")}, "round_limit .* nan"),
        ({"round_limit": np.float32("inf")}, "round_limit .* inf"),
        ({"turns": [{"rolls": [Roll(rolled=frozenset([5]))]}]}, r"turns\[0\].rolls\[0\].rolled "),
        ({"rules": RulesAsData({2})}, "rules.version .* a set"),
    ],
)
def test_what_json_would_change_is_refused_by_name_and_not_quoted(arguments, words):
    with pytest.raises(ArbitreError, match=words) as caught:
        body_of("attrep", "score_match", **{"rules": RULES, "players": ["Ana"]} | arguments)
    assert SECRET not in "".join(traceback.format_exception(caught.value))


def get_picture(code):
    return sent(lambda client: client.attrep.picture(code=code))


def test_a_field_in_a_path_stays_one_step():
    path = get_picture("../é?%41#{}").url.raw_path
    assert path == b"/v1/attrep/pictures/..%2F%C3%A9%3F%2541%23%7B%7D"
    with pytest.raises(ArbitreError, match="URL"):
        get_picture("a" * 70_000)


@pytest.mark.parametrize("code", [None, b"a", 7, ["a"], "", ".", "..", "\ud83d"])
def test_a_field_that_no_path_can_hold_is_refused_by_name(code):
    with pytest.raises(ArbitreError, match=r"^code "):
        get_picture(code)
