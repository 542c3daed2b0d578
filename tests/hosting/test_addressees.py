"""Whom a text is for, and what it asks for when no game is under way."""

import pytest

from arbitre._core.reading.addressees import addressee_of
from arbitre._core.reading.requests import request_of

NAMES = ["Bo", "1234", "Zoë Martin"]


@pytest.mark.parametrize(
    ("text", "handle", "rest"),
    [
        ("/go@DiceBot Pumpkin  Pie ", "dicebot", "/go Pumpkin  Pie "),
        ("<@42> /go Pumpkin Pie", "42", "/go Pumpkin Pie"),
        ("<@!42>: stop", "<@42>", "stop"),
        ("<@U1|dice> stop", "U1", "stop"),
        ("hey @Dice Bot, stop", "@Dice Bot", "hey, stop"),
        ("@dé:chat.example stop", "DÉ:chat.example", "stop"),
        ("stop @DiceBot.", "DiceBot", "stop."),
        ("@Bo stop", "Bo", "stop"),
        ("/go me@example.com @ 8", "DiceBot", "/go me@example.com @ 8"),
        (" /go Pie", None, " /go Pie"),
    ],
)
def test_a_text_for_the_referee_loses_only_its_mention(text, handle, rest):
    assert addressee_of(text, handle, NAMES) == ("referee", rest)


@pytest.mark.parametrize(
    ("handle", "texts"),
    [
        ("Dice", ["/stop@MusicBot", "@Max stop", "<@7> stop", "<@&7> stop", "@Dice stop @Bo"]),
        ("Dice", ["@DiceBot stop", "@Dice_2 stop", "@Dice.x stop", "@Dice-x stop", "_@Max_ stop"]),
        (None, ["@bo stop", "<@1234> stop", "/stop@Bo", "@zoe_martin stop", "stop @Martin."]),
    ],
)
def test_a_mention_of_a_player_or_of_another_handle_is_for_someone_else(handle, texts):
    assert {addressee_of(text, handle, NAMES)[0] for text in texts} == {"other"}


@pytest.mark.parametrize("text", ["/stop@DiceBot", "@Max /stop", "/stop <@42>"])
def test_without_a_handle_a_stranger_may_be_the_bot(text):
    assert addressee_of(text, None, NAMES) == ("unknown", "/stop")


REQUESTS = {
    "join": ["join", "/join", "!JOIN", "rejoindre", "/rejoindre", "can you add me?", "I'm in"],
    "leave": ["leave", "!leave", "quitter", "/partir", "can I leave?", "je vous laisse, désolé"],
    "help": ["help", "!help", "/aide", "can you help?"],
    "rematch": ["rematch", "!revanche", "do you want a rematch?"],
    None: [
        *["are you leaving?", "anyone want to join?", "tu quittes ?", "qui veut rejoindre ?"],
        *["quit? no way", "I quit, jk", "partir ? jamais", "rematch? lol no", "I won't leave"],
        *["Bo, leave", "> join", "~~leave~~", "I quit this round", "stop", ""],
    ],
}


@pytest.mark.parametrize("request_", REQUESTS)
def test_a_request_needs_no_game(request_):
    names = [*NAMES, "Join", "Help"]
    assert [text for text in REQUESTS[request_] if request_of(text, names) != request_] == []
