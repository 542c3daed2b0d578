import pytest

from tests.rooms.channel import Channel, duel, is_refused, kinds


@pytest.mark.parametrize("place", range(9))
def test_buttons_alone_lead_to_a_rematch_and_none_acts_twice(place):
    channel = Channel()
    pressed = []

    def press(who, button):
        assert channel.act(who, button=button).news
        pressed.append((who, button))

    press("ana", channel.view.buttons[place].id)
    for who, kind in [("zoe", "join"), ("ana", "bot"), ("zoe", "start")]:
        press(who, channel.button(kind))
    while channel.view.stage != "over":
        press(channel.view.awaited[0], channel.button("play"))
        assert not channel.act(pressed[-1][0], button=pressed[-1][1]).news
    press("zoe", channel.button("rematch"))
    for stage in ("lobby", "playing"):
        assert channel.view.stage == stage
        assert all(is_refused(channel.act(who, button=button)) for who, button in pressed)
        channel.say("ana: /go")


def test_a_double_tap_seats_one_computer():
    channel = Channel("ana: /new attrep")
    button = channel.button("bot")
    assert [bool(channel.act("ana", button=button).news) for _ in range(2)] == [True, False]


def test_a_join_spoils_no_button():
    channel = Channel("ana: /new attrep")
    join, start = channel.button("join"), channel.button("start")
    channel.press("ana", "bot")
    assert all(channel.act(who, button=join).news for who in ("zoe", "max"))
    assert channel.act("ana", button=start).news
    roll = channel.button("play")
    channel.press("bo", "join")
    assert kinds(channel.act("ana", button=roll))[0] == "rolled"


def test_bids_race_but_a_pass_does_not_outlive_its_top_bid():
    channel = duel("7jours", "ana: deal")
    low, high, pass_ = (channel.button("play", each) for each in ("bid 4", "bid 8", "pass"))
    assert channel.act("ana", button=low).news
    assert is_refused(channel.act("zoe", button=pass_))
    assert channel.act("zoe", button=high).news
    players = {each.action: each.players for each in channel.view.buttons}
    assert (players["bid 10"], players["pass"]) == (["ana", "zoe"], ["ana"])


@pytest.mark.parametrize("button", ["play", "play:*", "start::", "confirm:x:", "é", "play:x:lol"])
def test_a_button_that_was_never_offered_is_refused(button):
    assert is_refused(duel().act("ana", button=button))


def test_a_used_button_does_not_bring_its_player_back():
    channel = duel("7jours", "max: join", "ana: deal")
    button = channel.button("play", "pass")
    channel.act("zoe", button=button)
    channel.say("zoe: /away")
    assert not channel.act("zoe", button=button).news
    assert kinds(channel.press("zoe", "play", "bid 4")) == ["back", "bid"]
