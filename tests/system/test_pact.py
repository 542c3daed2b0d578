"""A sample consumer contract: a chat bot that scores a roll. Copy it to start your own."""

import httpx
import pytest
from pact import Pact, Verifier, match

PATH = "/v1/attrep/rolls/score"
REQUEST = {"rules": {"version": 2}, "kept": [5, 5], "rolled": [5, 1, 1, 3], "then": "stop"}


@pytest.fixture(autouse=True)
def no_telemetry(monkeypatch):
    monkeypatch.setenv("PACT_DO_NOT_TRACK", "true")


def announce_score(base_url):
    """The bot's code under test."""
    verdict = httpx.post(base_url + PATH, json=REQUEST).json()
    return f"{verdict['status']}: {verdict['points']} points"


def write_contract(directory, status):
    """Test the bot against Pact's mock, and write down the fields that it relies on."""
    pact = Pact("dice-bot", "arbitre")
    (
        pact.upon_receiving("a roll that the player stops on")
        .with_request("POST", PATH)
        .with_body(REQUEST, content_type="application/json")
        .will_respond_with(200)
        .with_body({"status": status, "points": match.integer(13)}, content_type="application/json")
    )
    with pact.serve(addr="127.0.0.1") as mock:
        assert announce_score(str(mock.url)) == f"{status}: 13 points"
    pact.write_file(directory)


def verifier_of(directory, url):
    return Verifier("arbitre", host="127.0.0.1").add_transport(url=url).add_source(directory)


def test_the_service_honors_the_contract(tmp_path, arbitre_url):
    write_contract(tmp_path, "finished")
    assert verifier_of(tmp_path, arbitre_url).verify().results["result"] is True


def test_a_wrong_expectation_is_caught(tmp_path, arbitre_url):
    write_contract(tmp_path, "done")
    with pytest.raises(RuntimeError):
        verifier_of(tmp_path, arbitre_url).verify()
