"""A host written for release 1.1, to be run with that release's SDK: ... URL

It plays whole matches as a chat would, with steps, timeouts, crossed bids and chatter.
"""

import random
import sys

import msgspec

import arbitre_sdk

CHATTER = ["lol", "/join", "je quitte la partie", "I give up", "keep the 5s", "hint", "undo"]
MATCH = {
    "players": ["Ana", "Zoë", "Robo"],
    "computers": [{"player": "Robo", "level": "hard"}],
    "round_limit": 3,
}


def host(game, match, rng):
    secret = str(rng.random())
    before = state = game.play_match(match=match, secret=secret)
    while state.next:
        stored = msgspec.json.encode(state.match)
        sent = {"match": msgspec.json.decode(stored, type=type(state.match)), "secret": secret}
        sent["player"] = rng.choice([each for each in state.next.players if each != "Robo"])
        action = rng.choice(state.actions).action

        late = game.play_match(**sent, action=action, step=before.step)
        crosses = state.next.phase == "bid" or before is state
        assert crosses or late.violation.code == "stale"
        game.play_match(**sent, action=rng.choice(CHATTER), step=state.step)

        timed_out = rng.random() < 0.1
        before = state
        state = game.play_match(**sent, action=action, step=state.step, timed_out=timed_out)
        assert state.violation is None
        assert state.step != before.step
    assert state.ended_by == "round_limit"
    assert game.verify_match(match=state.match, secret=secret, commitment=state.commitment).fair
    assert game.review_match(match=state.match).text
    assert game.advise_match(match=state.match).actions == []
    assert game.picture(code=state.picture_code).startswith(b"\x89PNG")


if __name__ == "__main__":
    assert not hasattr(arbitre_sdk, "Seat"), "this is not the released SDK"
    with arbitre_sdk.Client(sys.argv[1]) as client:
        for seed in range(4):
            host(client.sept_jours, MATCH, random.Random(seed))
            host(client.attrep, MATCH | {"rules": {"version": 1 + seed % 2}}, random.Random(seed))
