"""What users stored with a release gives the same scores and dice today.

Each file in stored/ was written by recorder.py, from that release's own service.
"""

import json
from pathlib import Path

import pytest

from arbitre._conformance.cases import differences, load_cases, topics
from tests.case_runner import failures
from tests.system.compat.recorder import dice_of, post
from tests.system.compat.releases import RELEASES, released_files


def stored(field):
    """The entries of every release in which this field has a value."""
    return [
        pytest.param(entry, id=f"{release} line {line}")
        for release in RELEASES
        for line, entry in enumerate(
            json.loads((Path(__file__).parent / f"stored/{release}.json").read_bytes()), 2
        )
        if entry.get(field)
    ]


def assert_holds(released, today):
    """Today's answer may have more fields."""
    assert list(differences(released, today)) == []


@pytest.mark.parametrize("entry", stored("request"))
def test_a_seed_draws_the_same_dice_and_puzzles(http, entry):
    assert_holds(entry["expect"], post(http, entry["path"], entry["request"]))


@pytest.mark.parametrize("entry", stored("variants"))
def test_a_variants_code_stands_for_the_same_rules(http, entry):
    listed = post(http, f"/v1/{entry['game']}/rules/describe", {})["variants"]
    assert_holds(entry["variants"], {each["code"]: each["rules"] for each in listed})


@pytest.mark.parametrize("entry", stored("match"))
def test_a_record_opens_whole_with_the_same_scores_and_picture(http, entry):
    game, record, code = f"/v1/{entry['game']}", entry["match"], entry["picture_code"]
    assert_holds(entry["scores"], post(http, f"{game}/matches/score", record))
    state = post(http, f"{game}/matches/play", {"match": record})
    assert_holds(entry["scores"] | {"match": record, "picture_code": code}, state)
    if code:
        assert http.get(f"{game}/pictures/{code}").content.startswith(b"\x89PNG")
    assert not post(http, f"{game}/matches/review", {"match": record})["violation"]
    assert post(http, f"{game}/matches/replay", {"match": record, "round": 1})["events"]


@pytest.mark.parametrize("entry", stored("then"))
def test_a_record_plays_on_with_the_same_dice(http, entry):
    call = {"match": entry["match"], "secret": entry["secret"]} | entry["then"]["call"]
    if "step" in call:  # A step is not stored: it comes with the table that a player sees.
        reading = {"match": entry["match"], "secret": entry["secret"]}
        call["step"] = post(http, entry["then"]["path"], reading)["step"]
    dice = [*dice_of(entry["match"]), entry["then"]["dice"]]
    assert dice_of(post(http, entry["then"]["path"], call)["match"])[: len(dice)] == dice


@pytest.mark.parametrize("entry", stored("commitment"))
def test_a_commitment_still_proves_the_dice(http, entry):
    request = {key: entry[key] for key in ("match", "secret", "commitment")}
    request |= {key: entry["match"][key] for key in ("salt", "players")}
    assert post(http, f"/v1/{entry['game']}/matches/verify", request)["fair"]


@pytest.mark.parametrize("release", RELEASES)
def test_conformance_files_run_and_their_scores_and_dice_hold(tmp_path, release):
    for name, text in released_files(release, "openapi/cases").items():
        (tmp_path / Path(name).name).write_text(text, "utf-8")
    cases = [case for topic in topics(tmp_path) for case in load_cases(topic, tmp_path)]
    assert len(cases) > 100
    for case in cases:
        # A release may change how matches are hosted and judged, or what it refuses.
        is_promised = case.status == 200 and case.path.endswith(("/score", "-batch", "/draw"))
        assert not failures(case) or not is_promised, case.description
