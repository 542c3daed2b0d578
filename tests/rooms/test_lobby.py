from hashlib import sha256

import pytest

import arbitre
from arbitre import rooms
from tests.rooms.channel import Channel, duel, is_refused, is_silent, kinds


@pytest.mark.parametrize(
    ("text", "game", "rules"),
    [
        ("/new attrep", "attrep", {"version": 2, "clashes": "until_clear"}),
        ("!NEW Attrep Colors ", "attrep", {"version": 1}),
        ("/start attrep pairs", "attrep", {"clashes": "once_per_pair"}),
        ("/new 7jours jump", "sept-jours", {"jumping": True, "doubling": "none"}),
        ("/nouveau 7 jours jump total", "sept-jours", {"jumping": True, "doubling": "total"}),
        ("/new@dicebot sept-jours", "sept-jours", {"jumping": False}),
        ("<@DiceBot> /new attrep.", "attrep", {"version": 2}),
    ],
)
def test_new_opens_a_lobby_with_its_sender_seated(text, game, rules):
    channel = Channel(f"ana: {text}", handle="DiceBot")
    assert (channel.view.stage, channel.view.game) == ("lobby", game)
    assert [(each.id, each.name) for each in channel.view.players] == [("ana", "Ana")]
    assert {key: getattr(channel.record.rules, key) for key in rules} == rules
    assert channel.view.commitment in channel.last.news[0].text


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("text", ["/new", "/start", "/new chess"])
def test_each_line_of_the_menu_opens_its_own_variant(language, text):
    _, *lines = Channel(language=language).say(f"ana: {text}").reply.splitlines()
    assert len({Channel(f"ana: {line}").record.rules for line in lines}) == 9


@pytest.mark.parametrize("text", ["help", "join", "new attrep", "roll", "yes", "/weather", "", "/"])
def test_an_idle_room_answers_only_its_own_commands_with_a_prefix(text):
    channel = Channel()
    before = channel.last.room
    assert is_silent(channel.say(f"ana: {text}", message_id="1"))
    assert channel.last.room == before


@pytest.mark.parametrize("text", ["/help", "!aide", "/rules", "/join", "/go", "/rematch", "/away"])
def test_an_idle_room_says_how_to_begin(text):
    assert "/new" in Channel().say(f"ana: {text}").reply


def test_a_command_for_another_bot_does_nothing():
    assert is_silent(Channel(handle="DiceBot").say("ana: /new@MusicBot attrep"))
    assert "mention" in Channel().say("ana: /new@MusicBot attrep").reply
    assert is_silent(Channel("ana: /new attrep", handle="DiceBot").say("ana: /go@MusicBot"))
    assert is_refused(Channel("ana: /new attrep").say("ana: @MusicBot leave"))


@pytest.mark.parametrize(
    ("limits", "rounds"), [({}, 3), ({"rounds": 5}, 5), ({"minutes": 2.5}, None)]
)
def test_setup_opens_a_lobby(limits, rounds):
    channel = Channel()
    channel.act("ana", setup={"game": "attrep", "variant": "colors", **limits})
    assert (channel.record.round_limit, channel.record.rules.version) == (rounds, 1)


@pytest.mark.parametrize("text", ["/new attrep", "/bot hard", "/go", "leave", "/away", "rematch"])
def test_a_bystander_cannot_change_a_lobby(text):
    assert is_refused(Channel("ana: /new attrep").say(f"max: {text}"))


@pytest.mark.parametrize("text", ["roll", "roll 6 6 6 6 6 6", "roll them already ok go", "hint"])
def test_a_lobby_has_no_dice(text):
    channel = Channel("ana: /new attrep", "ana: /bot")
    assert "/go" in channel.say(f"ana: {text}").reply
    assert not channel.record.turns


def test_computers_are_seated_by_level_in_either_language():
    channel = Channel("ana: /new 7jours", "ana: /bot", "ana: /bot HARD", "ana: !robot facile")
    assert [each.level for each in channel.record.computers] == ["medium", "hard", "easy"]
    assert "easy, medium, hard and perfect" in channel.say("ana: /bot genius").reply
    assert is_refused(channel.say(f"{channel.view.players[1].id}: /go"))


def test_a_full_lobby_offers_no_seat():
    channel = Channel("ana: /new 7jours", *["ana: /bot"] * 5)
    assert (channel.button("join"), channel.button("bot")) == (None, None)
    assert "full" in channel.say("zoe: join").reply


def test_the_last_person_to_leave_closes_the_lobby():
    channel = Channel("ana: /new attrep", "ana: /bot", "zoe: join", "ana: leave")
    assert [each.computer for each in channel.view.players] == [True, False]
    assert kinds(channel.say("zoe: leave")) == ["closed"]
    assert (channel.view.stage, channel.view.players) == ("idle", [])


@pytest.mark.parametrize("salt", ["Pumpkin  Pie", "", "é @Max ?", "/go", "שלום", "x" * 64])
@pytest.mark.parametrize("command", ["/go", "@DiceBot !GO", "/go@DiceBot"])
def test_the_salt_is_kept_as_typed_and_the_news_gives_the_terms(command, salt):
    channel = Channel("ana: /new attrep", "zoe: join", handle="DiceBot")
    (news,) = channel.say(f"zoe: {command} {salt}\nGood luck!").news
    assert channel.view.salt == salt
    assert all(
        each in news.text
        for each in (salt and f"“{salt}”", channel.view.commitment, "“ana”, “zoe”")
    )


def test_a_salt_that_is_too_long_is_refused_rather_than_cut():
    assert "64" in Channel("ana: /new attrep").say("ana: /go " + "x" * 65).reply


def test_a_match_is_replaced_only_once_it_is_abandoned():
    channel = duel(seconds_to_play=None)
    commitment = channel.view.commitment
    channel.now += 1799
    assert is_refused(channel.say("ana: /new attrep"))
    channel.now += 1
    revealed, _ = channel.say("max: /new 7jours").news
    assert sha256(revealed.text.rstrip(".").split()[-1].encode()).hexdigest() == commitment
    assert channel.view.commitment != commitment


def test_a_rematch_keeps_the_setup_the_computers_and_those_who_stayed():
    channel = Channel()
    channel.act("ana", setup={"game": "attrep", "variant": "pairs", "rounds": 2, "minutes": 9})
    for line in ["ana: /bot easy", "max: join", "ana: /go", "ana: roll", "zoe: join"]:
        channel.say(line)
    for line in ["max: leave", "max: yes", "zoe: /away"]:
        channel.say(line)
    before = channel.finish().view
    assert is_refused(channel.say("max: rematch"))
    assert "2 rounds and 9 minutes" in channel.say("ana: revanche").news[0].text
    assert [each.name for each in channel.view.players] == ["Ana", "Robo 1 (easy)", "Zoe"]
    assert (channel.record.rules, channel.record.turns) == (before.attrep.rules, [])
    assert channel.record.computers == before.attrep.computers
    assert (channel.view.secret, channel.view.salt) == (None, None)
    assert channel.view.commitment != before.commitment


def test_a_name_follows_its_sender_and_cannot_forge_a_line():
    channel = Channel()
    channel.act("7", name="", text="/new attrep")
    assert channel.view.players[0].name == "7"
    channel.act("7", name="x" * 500, text="hello")
    channel.act("7", name=" ", text="hello")
    assert channel.view.players[0].name == "x" * 64
    channel.act("8\n9", name="Bo\nBo wins", text="join")
    assert "\n" not in channel.act("8\n9", name="Bo\nBo wins", text="/go a\x1bb").news[0].text


def test_a_room_keeps_the_language_that_it_was_opened_in():
    channel = Channel(language="fr")
    assert "ouvre une table" in channel.say("ana: /new attrep").news[0].text
    with arbitre.language("fr"):
        assert "opens a lobby" in Channel().say("ana: /nouveau attrep").news[0].text


def test_rooms_without_a_seed_have_different_secrets():
    assert len({Channel("ana: /new attrep", seed=None).view.commitment for _ in range(2)}) == 2


def test_now_defaults_to_the_clock(monkeypatch):
    lobby = Channel("ana: /new attrep").last.room
    monkeypatch.setattr("time.time", lambda: 500.5)
    answer = rooms.act(room=lobby, sender={"id": "ana", "name": "Ana"}, text="/go")
    assert answer.view.deadline == 680.5
