import re

import pytest

from arbitre._core.language.catalogs import LANGUAGES
from tests.rooms.channel import Channel, duel, is_refused, is_silent, kinds


def test_a_play_gives_news_with_a_picture_that_the_service_has(http):
    channel = duel("attrep", "ana: roll")
    assert channel.last.news[0].kind == "rolled"
    for path in (channel.last.news[0].picture, channel.view.picture):
        assert http.get(path).headers["content-type"] == "image/png"


@pytest.mark.parametrize("line", ["zoe: roll", "max: roll", "ana: roll 6 6 6 6 6 6", "ana: undo"])
def test_a_refusal_is_a_reply(line):
    assert is_refused(duel().say(line))


@pytest.mark.parametrize("text", ["nice weather", "yes", "@Zoe roll", "roll" + " " * 5000])
def test_chatter_gets_no_answer(text):
    assert is_silent(duel().say(f"ana: {text}"))


def test_a_repeated_message_does_nothing():
    channel = duel("7jours")
    channel.say("ana: deal", message_id="first")
    for number in range(31):
        assert channel.say("max: scores", message_id=str(number)).reply
        assert is_silent(channel.say("max: hello", message_id=f"chatter {number}"))
    assert is_silent(channel.say("ana: deal", message_id="first"))


def test_a_guess_is_played_once_it_is_confirmed():
    channel = duel("7jours", "ana: deal")
    assert "Bid 18" in channel.say("ana: 18 for me, beat that").reply
    assert is_silent(channel.say("zoe: yes"))
    channel.say("zoe: bid 10")
    assert kinds(channel.say("ana: Oui ! 👍")) == ["bid"]
    assert is_silent(channel.say("ana: yes"))


def test_a_guess_that_no_longer_applies_is_not_played():
    channel = duel("7jours", "ana: deal")
    channel.say("ana: 18 for me, beat that")
    button = channel.button("confirm")
    channel.wake()
    channel.say("zoe: deal")
    assert channel.button("confirm") is None
    assert is_refused(channel.act("ana", button=button))


@pytest.mark.parametrize("other", ["hmm", "yes?", "no", "scores", "@Zoe yes"])
def test_any_other_message_cancels_a_question(other):
    channel = duel()
    assert is_refused(channel.say("ana: can I leave"))
    channel.say(f"ana: {other}")
    assert is_silent(channel.say("ana: yes"))


@pytest.mark.parametrize("game", ["attrep", "7jours"])
def test_a_leave_before_any_dice_ends_a_match_that_verifies(game):
    channel = duel(game)
    start = channel.view
    channel.press("ana", "leave")
    assert is_refused(channel.press("zoe", "confirm"))
    assert kinds(channel.press("ana", "confirm")) == ["left", "match_ended", "revealed"]
    assert (channel.view.winners, channel.view.players[0].left) == (["zoe"], True)
    assert channel.verify(start).fair


def test_someone_who_joins_a_started_match_stays_in_its_record():
    channel = duel("attrep", "max: join")
    channel.say("max: leave")
    assert channel.say("max: yes").view.players[2].left


def test_a_yes_that_is_delivered_again_answers_no_later_question():
    channel = duel()
    channel.say("ana: yes", message_id="1")
    channel.say("ana: leave", message_id="2")
    assert is_silent(channel.say("ana: yes", message_id="1"))


def test_a_visitor_does_not_end_a_solo_match():
    channel = Channel("ana: /new attrep", "ana: /go", "max: join")
    channel.say("max: leave")
    assert kinds(channel.say("max: yes")) == ["left"]


def test_a_computer_stands_in_until_its_person_is_back():
    channel = duel("attrep", "ana: /away")
    assert "scored" in kinds(channel.last)
    assert channel.view.awaited == ["zoe"]
    assert (channel.view.players[0].away, channel.view.players[0].computer) == (True, False)
    assert is_refused(channel.say("ana: /away"))
    assert is_refused(channel.say("zoe: /back"))
    assert is_refused(channel.say("zoe: hint"))
    assert kinds(channel.press("ana", "back")) == ["back"]


@pytest.mark.parametrize(("game", "play"), [("attrep", "roll"), ("7jours", "deal")])
def test_a_play_gives_the_seat_back(game, play):
    channel = duel(game, "zoe: /away")
    assert is_silent(channel.say("zoe: back in a bit"))
    assert (kinds(channel.say(f"zoe: {play}"))[0], channel.last.reply) == ("back", None)


def test_someone_who_is_away_wins_a_forfeit():
    channel = duel("attrep", "zoe: /away")
    channel.say("ana: leave")
    assert channel.say("ana: yes").view.winners == ["zoe"]


def test_a_match_pauses_while_everyone_is_away():
    channel = duel("attrep", "zoe: /away", "ana: /away")
    assert (channel.view.stage, channel.last.wake_in, channel.view.picture) == (
        "paused",
        None,
        None,
    )
    assert "scored" in kinds(channel.say("zoe: /back"))
    assert (channel.view.stage, channel.last.wake_in) == ("playing", 180)


def test_advice_is_for_one_person_or_for_a_finished_match():
    solo = Channel("ana: /new attrep", "ana: /bot", "ana: /go", "ana: roll")
    assert "unfair" not in solo.press("max", "hint").reply
    channel = duel()
    assert channel.button("hint") is None
    assert "unfair" in channel.say("ana: review").reply
    channel.finish()
    assert "Ana scored" in channel.press("max", "review").reply
    assert "rematch" in channel.say("ana: roll").reply


@pytest.mark.parametrize("game", ["attrep", "7jours"])
def test_anyone_can_read_about_the_match(game):
    channel = duel(game)
    assert "Ana: 0" in channel.say("max: scores").reply
    assert "share the win" in channel.say("max: rules").reply
    assert "real" not in channel.say("max: help").reply


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_in_the_help_is_understood(language):
    text = Channel(language=language).say("ana: /help").reply.replace("\N{NO-BREAK SPACE}", "")
    for command in re.findall(r"/\w+|(?<=[“«])\w+", text):
        assert not is_silent(duel().say(f"max: {command}")), command
