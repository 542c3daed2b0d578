import pytest

from tests.rooms.channel import START, Channel, duel, is_silent, kinds


@pytest.mark.parametrize("line", ["max: join", "zoe: bid 99", "ana: hello", "ana: pass"])
def test_the_clock_keeps_running(line):
    channel = duel("7jours", "ana: deal")
    channel.now += 100
    assert (channel.say(line).wake_in, channel.view.deadline) == (80, START + 180)


@pytest.mark.parametrize(
    ("game", "before", "lines"),
    [
        ("attrep", [], ["ana: roll"]),
        ("attrep", ["max: join"], ["ana: leave", "ana: yes"]),
        ("7jours", ["ana: deal"], ["ana: bid 8"]),
        ("7jours", ["ana: deal", "ana: bid 8"], ["zoe: pass"]),
        ("7jours", ["ana: deal", "ana: pass"], ["zoe: pass"]),
    ],
)
def test_a_play_or_a_new_turn_starts_the_clock_again(game, before, lines):
    channel = duel(game, *before)
    channel.now += 100
    assert [channel.say(line) for line in lines][-1].wake_in == 180


def test_only_the_first_wake_after_the_deadline_does_anything():
    channel = duel(seconds_to_play=30)
    channel.now += 29.5
    assert is_silent(channel.act())
    assert channel.last.wake_in == 0.5
    channel.now += 5000
    assert kinds(channel.act()).count("timed_out") == 1
    assert is_silent(channel.act())
    assert (channel.view.awaited, channel.last.wake_in) == (["zoe"], 30)


def test_a_late_play_counts_until_the_wake():
    channel = duel()
    channel.now += 1000
    assert channel.say("max: hello").wake_in == 0
    assert kinds(channel.say("ana: roll"))[0] == "rolled"
    assert is_silent(channel.act())


def test_a_match_pauses_after_more_timeouts_than_people():
    channel = duel()
    assert [channel.wake().view.stage for _ in range(3)] == ["playing", "playing", "paused"]
    assert (channel.last.wake_in, channel.view.deadline) == (None, None)
    channel.now += 1000
    assert is_silent(channel.act())
    assert channel.say("max: join").view.stage == "paused"
    assert channel.say("zoe: roll").view.stage == "playing"
    assert channel.wake().view.stage == "playing"


def test_someone_who_is_away_never_times_out():
    channel = duel("7jours", "ana: deal", "zoe: /away")
    assert channel.wake().news[0].player == "ana"


def test_the_players_clock_can_be_off():
    channel = duel(seconds_to_play=None)
    assert (channel.last.wake_in, channel.view.deadline) == (None, None)
    assert is_silent(Channel().act())


def timed(*script):
    channel = Channel(seconds_to_play=None)
    channel.act("ana", setup={"game": "attrep", "minutes": 10})
    channel.now += 500
    for line in ["zoe: join", "ana: /go", *script]:
        channel.say(line)
    return channel


def test_minutes_count_from_the_start_and_the_round_is_finished():
    channel = timed("ana: roll")
    button = channel.button("play")
    assert channel.last.wake_in == 600
    assert kinds(channel.wake()) == ["time_up"]
    assert (channel.record.time_up, channel.last.wake_in) == (True, None)
    assert channel.act("ana", button=button).news
    assert len(channel.finish().view.attrep.turns) == 2


def test_time_can_end_a_match_at_once():
    assert kinds(timed().wake()) == ["match_ended", "revealed"]


def test_a_wake_after_wake_in_is_never_early():
    channel = Channel("ana: /new attrep")
    channel.now = 3.1
    channel.say("ana: /go")
    channel.now = 19.200000000000003
    channel.act()
    assert "timed_out" in kinds(channel.wake())
