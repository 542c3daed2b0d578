import os
import subprocess
import sys
from pathlib import Path

import hypothesis
import pytest
import schemathesis

from arbitre._core.referee.seeds import commitment
from tests.contract import OPERATIONS

CONFIG = Path(__file__).with_name("schemathesis.toml")


@pytest.mark.parametrize("tag", ["sept-jours", "attrep", "rooms", "service"])
def test_all_checks_pass(arbitre_url, tmp_path, tag):
    command = [Path(sys.executable).with_name("schemathesis"), "--config-file", CONFIG, "run"]
    options = [f"{arbitre_url}/openapi.json", "--checks", "all", "--include-tag", tag]
    env = os.environ | {"SCHEMATHESIS_HOOKS": str(CONFIG.with_name("schemathesis_hooks.py"))}
    done = subprocess.run(
        [*command, *options], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout


@pytest.fixture(scope="module")
def schema(arbitre_url):
    config = schemathesis.Config.from_path(CONFIG)
    return schemathesis.openapi.from_url(f"{arbitre_url}/openapi.json", config=config)


def made_possible(value, draw_deal):
    """Random deals are nearly all impossible, so put in real ones, and real bidders."""
    if isinstance(value, list):
        return [made_possible(item, draw_deal) for item in value]
    if not isinstance(value, dict):
        return value
    real = {
        "deal": draw_deal,
        "players": lambda _: ["Ana", "Zoë"],
        "player": lambda _: "Ana",
        "passes": lambda names: ["Zoë"][: len(names)],
        "seats": lambda seats: [
            {"player": "Ana", "label": each.get("label")} for each in seats[:1]
        ],
        "history": lambda notes: notes,  # A note has `seats` of another kind.
        "lineup": lambda _: [],
        "commitment": lambda _: commitment("secret"),
        "real_dice": lambda _: False,
        "computers": lambda seats: [seat | {"player": "Zoë"} for seat in seats[:1]],
    }
    return {
        key: real[key](item) if key in real else made_possible(item, draw_deal)
        for key, item in value.items()
    }


@pytest.mark.parametrize("path", [path for path in OPERATIONS if "/sept-jours/" in path])
def test_all_checks_pass_on_real_deals(schema, http, path):
    def draw_deal(random_deal):
        return http.post("/v1/sept-jours/deals/draw", json={"seed": str(random_deal)}).json()

    @hypothesis.settings(
        max_examples=15,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(schema[path]["POST"].as_strategy())
    def check(case):
        case.body = made_possible(case.body, draw_deal)
        if path.endswith(("/play", "/join", "/leave")):
            case.body["secret"] = "secret"
        if case.body.get("timed_out"):
            case.body["step"] = "*"
        assert case.call_and_validate().status_code == 200

    check()
