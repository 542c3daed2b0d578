"""Both bots, through their real libraries, against fake platforms on loopback."""

import json
import re
from typing import NamedTuple

import pytest

from tests.rooms.channel import GAMES, Channel
from tests.servers import free_port, wait_until
from tests.system.examples.fake_discord import Discord, person
from tests.system.examples.fake_telegram import Telegram
from tests.system.examples.launch import SEED, example


class User(NamedTuple):
    id: str
    name: str


ANA, ZOE = User("11", "Ana"), User("22", "[a](b) **Zoë** [c](d) @everyone <b>_🎲_</b>")
MEMBERS, PRESENCES, MESSAGE_CONTENT = 1 << 1, 1 << 8, 1 << 15  # Discord's privileged intents.


class Chat:
    """A chat on a platform, beside a room of the library that says what the chat must show."""

    def __init__(self, platform):
        self.platform, self.id = platform, next(platform.ids)
        self.twin, self.posts, self.seen = Channel(seed=SEED), platform.posts[self.id], 0

    def command(self, user, text):
        self.platform.command(self.id, user, text)
        return self.check(self.twin.act(*user, text=text))

    def press(self, user, button):
        self.platform.press(self.id, user, button)
        return self.check(self.twin.act(*user, button=button))

    def tap(self, user, label):
        """Press a button of the latest message that has any."""
        buttons = next(post.buttons for post in reversed(self.posts) if post.buttons)
        return self.press(user, next(id_ for id_, text in buttons.items() if label in text))

    def check(self, answer):
        """Wait until every word of the answer is shown, and return the posts that hold it."""
        news = [*(each.text for each in answer.news), answer.view.table_text, answer.view.text]
        expected = (answer.reply or " ".join(news)).split()

        def shown():
            posts = [post for post in self.unread() if answer.reply or not post.is_private]
            words = self.platform.shown(" ".join(post.text for post in posts)).split()
            return words[-len(expected) :] == expected and posts

        posts = wait_until(shown, 20)
        self.seen = len(self.posts)
        return posts

    def unread(self):
        return self.posts[self.seen :]

    def reachable(self, post):
        """The buttons of a post, with its groups opened."""
        buttons = {}
        for id_, label in post.buttons.items():
            if id_.startswith("group:"):
                self.platform.press(self.id, ANA, id_)
                buttons |= wait_until(self.unread)[0].buttons
                self.seen = len(self.posts)
            else:
                buttons[id_] = label
        return buttons


@pytest.fixture(scope="module", params=[Telegram, Discord])
def platform(request, arbitre_url, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    with request.param() as fake, example(fake.script, folder, arbitre_url, **fake.settings()):
        assert fake.ready.wait(60)
        yield fake


@pytest.fixture
def chat(platform):
    return Chat(platform)


@pytest.fixture
def duel(chat):
    chat.command(ANA, "/new attrep")
    chat.tap(ZOE, "Join")
    chat.tap(ANA, "Start")
    return chat


@pytest.mark.parametrize("game", ["Attrep", "7 jours"])
def test_buttons_lead_through_a_whole_match_with_one_message_for_each_play(chat, game):
    chat.command(ANA, "/new")
    chat.tap(ANA, game)
    chat.tap(ZOE, "Join")
    (post,) = chat.tap(ANA, "Start")
    start = chat.twin.view
    while (view := chat.twin.view).stage != "over":
        buttons = chat.reachable(post)
        assert buttons == {each.id: each.text for each in view.buttons}
        plays = [each for each in view.buttons if each.kind == "play"]
        play = plays[-1] if view.attrep else plays[-2:][0]  # A quick match: stop, or bid high.
        (post,) = chat.press(ANA if ANA.id in view.awaited else ZOE, play.id)
        assert post.files["table.png"].startswith(b"\x89PNG")
        assert not re.search(r"@\w", post.text)

    end = json.loads(wait_until(lambda: post.files.get("match.json")))
    terms = {"commitment": start.commitment, "salt": "", "players": [ANA.id, ZOE.id]}
    record = end["attrep"] or end["sept_jours"]
    assert GAMES[start.game].verify_match(match=record, secret=end["secret"], **terms).fair
    chat.tap(ZOE, "Rematch")


def test_every_move_of_a_crowded_deal_has_a_button(chat):
    for text in ["/new 7jours jump", "/go", "/deal"]:
        posts = chat.command(ANA, text)
    assert len(chat.twin.view.buttons) > 50
    assert chat.reachable(posts[0]) == {each.id: each.text for each in chat.twin.view.buttons}


def test_long_news_and_a_long_review_arrive_whole(chat):
    ana = ANA._replace(name="Anastasia" * 7)
    for text in ["/new attrep", *["/bot easy"] * 11, "/go"]:
        chat.command(ana, text)
    while chat.twin.view.stage != "over":
        plays = [each for each in chat.twin.view.buttons if each.kind == "play"]
        posts = chat.press(ana, plays[:2][-1].id)  # Never stopping makes many mistakes to review.
    assert len(posts) > 1
    assert "table.png" in posts[-1].files
    assert sum(len(post.text) for post in chat.tap(ana, "Review")) > 4096


def test_a_refusal_is_shown_only_to_whoever_pressed(duel):
    (refusal,) = duel.tap(ZOE, "Roll")
    assert refusal.is_private
    assert not refusal.buttons


def test_a_message_that_arrives_twice_is_played_once(chat):
    chat.command(ANA, "/new attrep")
    chat.platform.type(chat.id, ANA, "/bot easy")
    chat.check(chat.twin.act(*ANA, text="/bot easy"))
    chat.platform.emit(chat.platform.last_event)
    assert "Robo 2 (hard)" in chat.command(ANA, "/bot hard")[-1].text


def test_a_429_is_waited_out_and_holds_up_no_other_chat(duel):
    platform, other = duel.platform, Chat(duel.platform)
    platform.faults[duel.id] = [429]
    platform.press(duel.id, ANA, roll := duel.twin.button("play"))
    wait_until(lambda: not platform.faults[duel.id])
    other.command(ANA, "/new attrep")
    (post,) = duel.check(duel.twin.act(*ANA, button=roll))
    assert post.files["table.png"].startswith(b"\x89PNG")
    refused, accepted = platform.attempts[duel.id][-2:]
    assert accepted - refused >= 1


def test_news_is_sent_again_after_an_outage(duel):
    duel.platform.faults[duel.id] = [503]
    assert len(duel.tap(ANA, "Roll")) == 1


def test_news_is_dropped_when_the_bot_has_been_kicked(duel):
    duel.platform.faults[duel.id] = [403]
    duel.platform.press(duel.id, ANA, roll := duel.twin.button("play"))
    dropped = duel.twin.act(*ANA, button=roll).news[0].text
    wait_until(lambda: not duel.platform.faults[duel.id])
    (post,) = duel.press(ZOE, duel.twin.button("away"))
    assert dropped not in post.text


@pytest.mark.parametrize("platform", [Discord], indirect=True)
def test_discord_is_asked_for_no_privileged_intent(platform):
    assert not platform.intents & (MEMBERS | PRESENCES | MESSAGE_CONTENT)


def test_free_typing_asks_discord_for_the_content_of_messages(arbitre_url, tmp_path):
    options = ["--free-typing", "--language", "fr"]
    with (
        Discord() as fake,
        example(fake.script, tmp_path, arbitre_url, *options, **fake.settings()),
    ):
        assert fake.ready.wait(60)
        assert fake.intents & MESSAGE_CONTENT
        fake.emit(("MESSAGE_CREATE", fake.message(1, person(ANA), "!new attrep")))
        assert "Rejoindre" in wait_until(lambda: fake.posts[1])[0].buttons.values()


@pytest.mark.parametrize("platform", [Telegram], indirect=True)
def test_each_topic_of_a_telegram_group_is_a_room(duel):
    topic = {"is_topic_message": True, "message_thread_id": 7}
    duel.platform.command(duel.id, ANA, "/new 7jours", **topic)
    assert "opens a lobby" in wait_until(duel.unread)[0].text
    assert duel.platform.topics[duel.id] == "7"


def test_a_player_is_told_when_the_service_is_down(tmp_path):
    closed = f"http://127.0.0.1:{free_port()}"
    with Telegram() as fake, example(fake.script, tmp_path, closed, **fake.settings()):
        fake.command(1, ANA, "/new")
        assert "Try again" in wait_until(lambda: fake.posts[1])[0].text
