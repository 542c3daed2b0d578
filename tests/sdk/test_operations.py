"""The SDK against the real service."""

import json
import os
import subprocess
import sys

import msgspec
import pytest

import arbitre.sept_jours
import arbitre_sdk
from arbitre_sdk import AttrepRules, RequestRefusedError
from tests.contract import OPERATIONS
from tests.samples import DEAL, PLAN, ROOT


@pytest.mark.parametrize("operation", OPERATIONS.values(), ids=lambda each: each["operationId"])
def test_every_operation_gives_its_typed_answer(call, arbitre_url, operation):
    game = operation["tags"][0].replace("-", "_")
    method = operation["operationId"].removeprefix(f"{game}_")
    request = operation["requestBody"]["content"]["application/json"]["example"]
    expected = operation["responses"]["200"]["content"]["application/json"]

    answer = call(lambda client: getattr(getattr(client, game), method)(**request), arbitre_url)
    assert type(answer) is getattr(arbitre_sdk, expected["schema"]["$ref"].split("/")[-1])
    assert msgspec.to_builtins(answer) == expected["example"]


def test_an_illegal_play_is_a_verdict_in_the_chosen_language(call, arbitre_url):
    verdict = call(
        lambda client: client.sept_jours.score_plan(deal=DEAL, moves=PLAN[:1] * 2),
        arbitre_url,
        language="fr",
    )
    assert "a déjà bougé" in verdict.violation.message


def test_a_refusal_carries_the_explanation(call, arbitre_url):
    with pytest.raises(RequestRefusedError, match="the faces in version 1 are") as caught:
        call(
            lambda client: client.attrep.score_roll(rules=AttrepRules(version=1), rolled=[2]),
            arbitre_url,
            headers={"X-Request-Id": "mine"},
        )
    error = caught.value
    assert (error.status, error.code, error.pointer, error.request_id) == (
        422,
        "wrong_faces",
        "/rolled",
        "mine",
    )


def test_the_generated_files_are_fresh():
    assert subprocess.run([sys.executable, ROOT / "sdk/generate.py", "--check"]).returncode == 0


def test_user_code_passes_strict_mypy_and_a_wrong_pawn_fails_it(tmp_path, arbitre_url):
    sample = (ROOT / "tests/sdk/user_code.py").read_text("utf-8")
    (tmp_path / "right.py").write_text(sample, "utf-8")
    (tmp_path / "wrong.py").write_text(sample.replace('"orange1"', '"orange4"'), "utf-8")
    cache = ROOT / ".mypy_cache/user_code"
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        "--output=json",
        f"--cache-dir={cache}",
        ".",
    ]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    errors = [json.loads(line) for line in report.splitlines()]
    assert [error["file"] for error in errors] == ["wrong.py", "wrong.py"]
    assert all('"orange1"' in sample.splitlines()[error["line"] - 1] for error in errors)

    environment = os.environ | {"ARBITRE_BASE_URL": arbitre_url}
    subprocess.run([sys.executable, "right.py"], cwd=tmp_path, env=environment, check=True)


def test_a_record_is_scored_whole_or_field_by_field(arbitre_url):
    record = {"players": ["Ana"], "rounds": [{"deal": DEAL, "moves": PLAN}]}
    with arbitre_sdk.Client(arbitre_url) as client:
        for game in (client.sept_jours, arbitre.sept_jours):
            model = game.play_match(match=record).match
            verdicts = [game.score_match(match=each) for each in (record, model)]
            assert verdicts == [game.score_match(**record)] * 2
            with pytest.raises(TypeError, match="not both"):
                game.score_match(match=record, time_up=True)
            with pytest.raises(TypeError, match="players"):
                game.score_match()
            with pytest.raises((arbitre.RequestError, arbitre_sdk.ArbitreError), match="must be"):
                game.score_match(match=[record])
