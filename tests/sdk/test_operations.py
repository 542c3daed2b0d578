"""The SDK against the real service."""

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
