import json
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import msgspec
import pytest

import arbitre
from arbitre import rooms
from arbitre.rooms._stored import pack, unpack
from tests.rooms.channel import START, Channel, duel

FORMAT_1 = json.loads(Path(__file__).with_name("format-1.json").read_bytes())


@pytest.mark.parametrize("stage", FORMAT_1)
def test_a_room_of_format_1_opens_and_plays_on_with_the_same_dice(stage):
    stored, channel = FORMAT_1[stage], Channel()
    channel.last = rooms.act(room=stored["room"], now=START)
    assert (channel.view.stage, channel.view.version) == (stage, stored["version"])
    for line in stored["then"]:
        assert channel.say(line).news
    view = channel.finish().view
    assert (view.secret, [each.points for each in view.players]) == (
        stored["secret"],
        stored["points"],
    )


def detail_for(text):
    with pytest.raises(arbitre.RequestError) as raised:
        rooms.act(room=text)
    assert (raised.value.code, raised.value.pointer) == ("bad_room", "/room")
    assert rooms.act.cost(rooms.act.request_type(room=text)) < 1
    return str(raised.value)


def test_any_changed_or_missing_character_is_noticed():
    room = duel().last.room
    for at in range(1, len(room)):
        for damaged in (room[:at], room[:at] + chr(ord(room[at]) ^ 1) + room[at + 1 :]):
            assert "damaged" in detail_for(damaged)


def sealed(data):
    text = urlsafe_b64encode(data)
    return f"1.{zlib.crc32(text):08x}.{text.decode()}"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "é" * 99,
        "²." + "9" * 5000,
        sealed(b"not zlib"),
        sealed(zlib.compress(b"{}")),
        sealed(zlib.compress(b" " * 50_000_000)),
        sealed(zlib.compress(b'{"other":' + b"[" * 100_000)),
    ],
    ids=range(7),
)
def test_other_texts_are_damaged_rooms(text):
    assert "damaged" in detail_for(text)


@pytest.mark.parametrize("record", [b"[]", b'{"rules":{"version":2},"players":["a","a"]}'])
def test_a_room_with_an_impossible_record_is_damaged(record):
    room = unpack(duel().last.room)
    room.match.record = msgspec.Raw(record)
    assert "damaged" in detail_for(pack(room))


def test_a_room_from_a_later_release_says_so():
    room = unpack(Channel().last.room)
    assert "later release" in detail_for("2" + pack(room)[1:])
    room.language = "de"
    assert "language" in detail_for(pack(room))


def test_a_room_may_be_stored_with_a_final_newline():
    assert rooms.act(room=duel().last.room + "\r\n", now=START).view.stage == "playing"


def test_the_cost_counts_advice_only_where_it_is_given():
    def cost(channel, **fields):
        return rooms.act.cost(rooms.act.request_type(room=channel.last.room, **fields))

    channel = duel()
    assert cost(Channel(), text="hello") <= 0.2 < cost(channel, text="review") <= 2
    channel.finish()
    assert cost(channel) <= 2 < cost(channel, button=channel.button("review"))
