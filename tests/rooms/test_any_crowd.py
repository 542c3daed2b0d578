"""A seeded crowd does anything at any time, and the room keeps its promises."""

import random
from collections import Counter

import msgspec
import pytest

from arbitre import rooms
from arbitre.rooms._stored import unpack
from tests.rooms.channel import GAMES, Channel

PEOPLE = ["ana", "zoe", "max", "Ana", "bo\n" + "é" * 61]
TEXTS = [
    *("/new attrep", "/new 7jours jumptotal", "/new attrep colors", "/new", "/bot easy", "/go Pie"),
    *("join", "join", "join", "leave", "yes", "yes", "/away", "/back", "/back", "rematch"),
    *("help", "scores", "hint", "lol", "@Max stop", "/go@Other"),
    *("roll", "stop", "deal", "pass", "bid 9", "concede", "roll 6 6 6 6 6 6"),
    *("deal 0406020-00246-3142", "18 for me, beat that", "not pushing my luck, bank it"),
]


def next_request(rng, channel, old_buttons):
    view, who, luck = channel.view, rng.choice(PEOPLE), rng.random()
    if luck < 0.1:
        channel.now += rng.choice([0, 10, channel.last.wake_in or 0, 2000])
        return {}
    if luck < 0.4:
        request = {"text": rng.choice(TEXTS)}
    elif luck < 0.42:
        limits = rng.choice([{"rounds": 1}, {"minutes": 5}])
        request = {"setup": {"game": rng.choice(list(GAMES)), **limits}}
    elif luck < 0.5 and old_buttons:
        request = {"button": rng.choice(old_buttons[-40:])}
    else:
        plays = [each for each in view.buttons if each.kind == "play"]
        button = rng.choice([*plays[:2], *plays[-1:]] if plays and luck < 0.93 else view.buttons)
        who, request = rng.choice(button.players or PEOPLE), {"button": button.id}
    return {"who": who, "message_id": str(rng.random()), **request}


def check_view(before, answer):
    view, match = answer.view, unpack(answer.room).match
    assert view.version == before.version + bool(answer.news)
    assert len({each.id for each in view.buttons}) == len(view.buttons)
    assert all(len(each.id.encode()) <= 64 for each in view.buttons)
    assert max(Counter(each.group for each in view.buttons).values()) <= 25
    assert (answer.wake_in is not None) == (view.stage == "playing")
    assert bool(view.awaited) == (view.stage in ("playing", "paused"))
    assert all(each.players for each in view.buttons if each.kind == "play")
    if not answer.news:
        assert (view.stage, view.deadline) == (before.stage, before.deadline)
        assert [each.points for each in view.players] == [each.points for each in before.players]
    if view.stage == "lobby":
        assert view.picture is None
    if match and view.stage != "over":
        assert match.secret.encode() not in msgspec.json.encode([answer.reply, answer.news, view])


@pytest.mark.parametrize("seed", range(6))
def test_a_room_keeps_its_promises(seed):
    rng, channel = random.Random(seed), Channel(seed=str(seed), language=["en", "fr"][seed % 2])
    old_buttons, start, finished = [], None, 0
    for _ in range(500):
        before = channel.last
        request = next_request(rng, channel, old_buttons)
        answer = channel.act(**request)
        check_view(before.view, answer)
        old_buttons += [rng.choice(answer.view.buttons).id]
        if before.view.stage == "lobby" and answer.view.stage == "playing":
            start = answer.view
        if before.view.stage != "over" and answer.view.stage == "over":
            finished += 1
            assert channel.verify(start).fair
            assert GAMES[start.game].replay_match(match=channel.record, round=1).violation is None
        if answer.news:  # The same call again: a repeated message or wake, then a double tap.
            assert (channel.act(**request).news, channel.view) == ([], answer.view)
            if "button" in request:
                assert not channel.act(**request | {"message_id": None}).news
    assert finished
    assert rooms.act(room=channel.last.room, now=1) == rooms.act(room=channel.last.room, now=1)


def test_a_room_does_not_grow():
    channel, sizes = Channel(), []
    for number in range(120):
        who = f"person {number}"
        for text in ("/new attrep", "/go", "leave", "yes"):
            channel.say(f"{who}: {text}", message_id=f"{who} {text}")
        sizes.append(len(channel.last.room))
    assert max(sizes) < sizes[10] + 50
