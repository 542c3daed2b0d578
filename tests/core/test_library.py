import inspect
import pickle
import subprocess
import sys

import pytest

import arbitre
from arbitre import RequestError, attrep, sept_jours
from tests.samples import DEAL


def test_the_games_import_no_web_framework():
    code = "import sys, arbitre.attrep, arbitre.sept_jours; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "arbitre.attrep" in loaded
    assert not {"litestar", "uvicorn", "httpx"} & set(loaded)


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


def test_a_seed_that_is_not_unicode_is_refused():
    with pytest.raises(RequestError, match="UTF-8"):
        sept_jours.draw_deal(seed="\ud83d")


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
        assert message().startswith("Mauvais nombre de dés")
    assert message().startswith("Wrong number of dice")
    with pytest.raises(ValueError, match="en, fr"), arbitre.language("de"):
        pass
