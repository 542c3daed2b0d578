"""The example bot, used by people who only read what it posts."""

import io
import json
import random
import re
import runpy

import pytest

from arbitre import attrep, sept_jours
from arbitre_sdk import Client
from tests.samples import ROOT, VARIANTS

EXAMPLE = runpy.run_path(str(ROOT / "sdk/examples/chat_host.py"))
GAMES = {"attrep": attrep, "7jours": sept_jours}


def quoted(text):
    return re.findall(r"[“«]\s?(.+?)\s?[”»]", text)


class Channel(EXAMPLE["Host"]):
    """Keeps what the bot sends, and lets a test ring its clocks."""

    def __init__(self, client, language, file, clocks):
        super().__init__(client, language, file)
        self.posts, self.files, self.clocks = [], {}, clocks

    def post(self, message):
        self.posts.append(message)

    def attach(self, name, content):
        self.files[name] = content

    def send(self, name, text, account=None):
        self.posts.clear()
        self.hear(account or f"id:{name}", name, text)
        return "\n".join(self.posts)

    def ring(self, clock=-1):
        self.posts.clear()
        self.clocks[clock]()
        return "\n".join(self.posts)


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    rng = random.Random(1)
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())


@pytest.fixture
def connect(monkeypatch, tmp_path, arbitre_url):
    """Starts the bot, or starts it again on the same file."""
    clocks = []
    monkeypatch.setattr(
        "threading.Timer.start", lambda timer: clocks.append(lambda: timer.function(*timer.args))
    )
    with Client(arbitre_url) as english, Client(arbitre_url, language="fr") as french:
        clients = {"en": english, "fr": french}
        yield lambda language="en": Channel(
            clients[language], language, tmp_path / "channel.json", clocks
        )


@pytest.fixture
def duel(connect):
    """A match of Attrep in which Ana is about to roll, and Zoë waits."""
    channel = connect()
    channel.send("Ana", "/new attrep")
    channel.send("Zoë", "join")
    channel.send("Zoë", "/go pumpkin")
    return channel


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("language", "level"), [("en", "hard"), ("fr", "difficile")])
def test_a_whole_match_can_be_played_from_the_prompts_and_then_checked(
    connect, game, language, level
):
    channel = connect(language)
    commitment = re.search(r"\b[0-9a-f]{64}\b", channel.send("Ana", f"/new {game}"))[0]
    channel.send("Ana", f"/bot {level}")
    screen = channel.send("Ana", "/go pumpkin")
    assert channel.send("Ana", "hint")
    while "match.json" not in channel.files:
        suggestions = quoted(screen.splitlines()[-1])
        screen = channel.send("Ana", suggestions[-1 if game == "7jours" else 0])

    record = json.loads(channel.files["match.json"])
    secret = re.search(r"\b[0-9a-f]{32}\b", screen)[0]
    assert record["salt"] == "pumpkin"
    terms = {"commitment": commitment, "salt": record["salt"], "players": record["players"]}
    assert GAMES[game].verify_match(match=record, secret=secret, **terms).fair
    assert channel.files["table.png"].startswith(b"\x89PNG")
    review, rematch = quoted(screen.splitlines()[-1])
    assert "Robo" in channel.send("Ana", review)
    assert re.search(r"\b[0-9a-f]{64}\b", channel.send("Ana", rematch))[0] != commitment


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_word_that_the_bot_suggests_gets_an_answer(connect, language):
    channel, words = connect(language), EXAMPLE["WORDS"][language]
    assert words.keys() == EXAMPLE["WORDS"]["en"].keys()
    for word in quoted(words["opened"] + words["lobby"] + words["help"] + words["busy"]):
        channel.send("Ana", "/new 7jours")
        assert channel.send("Zoë", word), word


def test_every_line_of_the_menu_opens_its_variant(connect):
    channel = connect()
    _, *menu = channel.send("Ana", "help").splitlines()
    assert len(menu) == sum(map(len, VARIANTS.values()))
    for line in menu:
        _, game, code = line.split()[:3]
        channel.send("Ana", line)
        described = GAMES[game].describe_rules(rules=VARIANTS[GAMES[game]][code])
        assert channel.send("Ana", "rules") == described.text


def test_no_dice_are_rolled_until_a_player_gives_the_salt(connect):
    channel = connect()
    channel.send("Ana", "/new@SomeBot attrep")
    assert "/bot perfect" in channel.send("Ana", "/bot unbeatable")
    channel.send("Ana", "/bot easy")
    channel.send("Zoë", "join")
    channel.send("Ana", "leave")  # The computer now has the first seat.
    for text in ["roll", "roll 5 5 5 5 5 5", "/go"]:
        assert channel.send("Zoë", text) == channel.words["lobby"]
    assert channel.send("Ana", "/go now") == channel.words["lobby"]
    assert channel.match["turns"] == []
    assert "Robo 1 (easy) rolls" in channel.send("Zoë", "/go now")


def test_chatter_is_ignored_and_slips_are_explained(duel):
    for chatter in ["good luck!", "new phone, who is this", "", "lol " * 2000]:
        assert duel.send("Zoë", chatter) == ""
    assert duel.send("Zoë", "roll").startswith("It is not your turn, Zoë.")
    assert duel.send("Ana", "roll", account="an impostor").startswith("You are not playing")
    assert duel.send("Ana", "keep")
    assert duel.send("Ana", "roll").startswith("Ana rolls")


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("/new 7jours", "busy"),
        ("rematch", "busy"),
        ("hint", "no_advice"),
        ("review", "no_advice"),
        ("undo", "no_undo"),
    ],
)
def test_nobody_can_spoil_a_match(duel, text, refusal):
    assert duel.send("Léo", text) == duel.words[refusal]


def test_people_come_and_go_during_a_match(duel):
    duel.send("Ana", "roll")
    assert duel.send("Léo", "join").startswith("Léo joins")
    assert duel.send("Ana", "leave").startswith("Ana leaves")
    assert "Léo: 0" in duel.send("Ana", "scores")
    assert "Léo wins" in duel.send("Zoë", "leave")


def test_a_bid_does_not_repeat_the_table(connect):
    channel = connect()
    channel.send("Ana", "/new 7 jours")
    channel.send("Zoë", "join")
    channel.send("Ana", "/go now")
    assert "Dice left" in channel.send("Ana", "deal")
    assert channel.send("Zoë", "I bid 12").splitlines()[0] == "Zoë bids 12."
    assert "Dice left" not in channel.posts[0]


def test_a_clock_only_counts_for_the_step_that_started_it(duel):
    duel.send("Ana", "roll")
    assert duel.ring(0) == ""
    assert duel.ring(1).startswith("Time has run out")


def test_an_abandoned_match_pauses_and_can_be_replaced(duel):
    assert [duel.words["paused"] in duel.ring() for _ in range(3)] == [False, False, True]
    assert duel.ring() == ""
    assert duel.send("Ana", "/new attrep").startswith("Ana opens")
    duel.send("Zoë", "join")
    duel.send("Zoë", "/go pumpkin")
    assert duel.ring(0) == ""  # The step is the same, but the match is another.


def test_a_match_survives_a_restart(connect, duel):
    assert connect().send("Ana", "roll").startswith("Ana rolls")


def test_a_name_is_neither_markup_nor_a_mention(connect):
    posted = connect().send("# **@everyone**\n<@1>", "/new attrep")
    assert posted.startswith("\\# \\*\\*@\u200beveryone\\*\\* \\<@\u200b1> opens")


def test_a_long_reply_is_split_between_events(connect):
    channel = connect()
    channel.send("Ana", "/new attrep")
    for _ in range(11):
        channel.send("Ana", "/bot easy")
    channel.send("Ana", "/go now")
    channel.ring()
    assert len(channel.posts) > 1
    assert all(len(post) <= 2000 for post in channel.posts)
    assert channel.posts[0].endswith(".")
    table = channel.call("play_match").table_text.splitlines()
    assert all(post.endswith(".") or post.splitlines()[-1] in table for post in channel.posts[:-1])


def test_a_newcomer_can_follow_the_docs_in_a_terminal(monkeypatch, capsys, tmp_path, arbitre_url):
    page = (ROOT / "docs/chat-platforms.md").read_text("utf-8")
    typed = re.search(r"```text\n(.*?)```", page, re.DOTALL)[1]
    monkeypatch.setenv("ARBITRE_BASE_URL", arbitre_url)
    monkeypatch.setattr("threading.Timer.start", lambda _: None)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    monkeypatch.chdir(tmp_path)
    EXAMPLE["main"]()
    assert re.search(r"Zoë joins.*Robo 1 \(hard\) joins.*Ana rolls", capsys.readouterr().out, re.S)
    assert (tmp_path / "table.png").exists()
