"""A sample consumer contract: a chat bot that scores a roll. Copy it to start your own."""

import pytest
from pact import Pact, Verifier, match

from arbitre_sdk import AttrepRules, Client

PATH = "/v1/attrep/rolls/score"
# The SDK leaves out what is at its default, so the contract does too.
REQUEST = {"rules": {"version": 2}, "kept": [5, 5], "rolled": [5, 1, 1, 3], "then": "stop"}
# The SDK reads a whole verdict, so the mock must give every field. `like` holds only their types.
VERDICT = {
    "status": "finished",
    "options": match.each_like({"eliminate": [], "points": 13}),
    "eliminated": [],
    "kept": match.each_like(5),
    "free": match.each_like(1),
    "must_keep": match.like(True),
    "dice_to_roll": match.integer(0),
    "combinations": match.each_like({"name": "pair", "face": 1, "points": 4}),
    "points": match.integer(13),
    "violation": None,
}


@pytest.fixture(autouse=True)
def no_telemetry(monkeypatch):
    monkeypatch.setenv("PACT_DO_NOT_TRACK", "true")


def announce_score(base_url):
    """The bot's code under test."""
    with Client(base_url) as client:
        verdict = client.attrep.score_roll(
            rules=AttrepRules(version=2), kept=[5, 5], rolled=[5, 1, 1, 3], then="stop"
        )
    return f"{verdict.status}: {verdict.points} points"


def test_the_service_honors_the_bots_contract(tmp_path, arbitre_url):
    # Test the bot against Pact's mock, and write down the fields that it relies on.
    pact = Pact("dice-bot", "arbitre")
    (
        pact.upon_receiving("a roll that the player stops on")
        .with_request("POST", PATH)
        .with_body(REQUEST, content_type="application/json")
        .will_respond_with(200)
        .with_body(VERDICT, content_type="application/json")
    )
    with pact.serve(addr="127.0.0.1") as mock:
        assert announce_score(str(mock.url)) == "finished: 13 points"
    pact.write_file(tmp_path)

    verifier = Verifier("arbitre", host="127.0.0.1").add_transport(url=arbitre_url)
    assert verifier.add_source(tmp_path).verify().results["result"] is True
