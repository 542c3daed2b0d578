"""What people type: played if it can mean one thing, and otherwise at most put as a question."""

import re
import sys
import tomllib
import unicodedata
from itertools import chain, cycle
from pathlib import Path
from typing import get_args

import hypothesis
import pytest
from hypothesis import strategies
from msgspec.structs import replace

import arbitre
from arbitre import attrep
from arbitre._core.referee.violations import ViolationCode
from tests import typing_tables
from tests.contract import known_values
from tests.matches import SECRET, TABLES, random_matches
from tests.typing_costs import LENGTHS, hard_texts, plain_text
from tests.typing_tables import typed_at
from tests.typing_trial import WORDS, try_text

PHRASES = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text("utf-8"))
REQUESTS = sorted(known_values("Intent") - {"play"})
REFUSALS = {"chatter", "near miss", "not played", *REQUESTS, *get_args(ViolationCode)}


def meaning_of(state):
    """Name a refusal as phrases.toml does."""
    if state.guess:
        assert (state.violation.code, state.intent) == ("not_understood", "play")
        return f"{state.guess.action}?"
    if state.violation and state.violation.code == "not_understood":
        return {None: "chatter", "play": "near miss"}.get(state.intent, state.intent)
    return state.violation and state.violation.code


def is_played(meaning):
    return meaning not in REFUSALS and not meaning.endswith("?")


@pytest.mark.parametrize("table", PHRASES)
def test_each_phrase_has_its_meaning(table):
    for meaning, texts in PHRASES[table].items():
        found = {text: typed_at(table, text) for text in texts}
        if is_played(meaning):
            expected = typed_at(table, meaning)
            assert (expected.violation, expected.intent, expected.guess) == (None, None, None)
        elif meaning == "not played":
            expected = "not_understood"
            found = {t: state.violation and state.violation.code for t, state in found.items()}
        else:
            expected, found = meaning, {text: meaning_of(state) for text, state in found.items()}
        assert [text for text in found if found[text] != expected] == [], meaning


def spoiled_plays(*spoilers):
    each_spoiler = cycle(spoilers)
    for table, meanings in PHRASES.items():
        for text in chain.from_iterable(map(meanings.get, filter(is_played, meanings))):
            yield table, next(each_spoiler).format(text)


def test_nothing_is_played_unless_every_word_has_its_place():
    for table, text in spoiled_plays("{} fig", "fig {}", "maybe {}"):
        assert typed_at(table, text).violation.code == "not_understood", text


def test_a_question_a_denial_or_a_text_for_someone_else_gets_no_guess():
    spoilers = ["{}?", "don't {}", "you {}", "Ana {}", "@Ana {}", "@Max {}", "> {}", "~{}~"]
    for table, text in spoiled_plays(*spoilers):
        text = re.sub("[,!(]", "", text)  # A negation reaches only to the end of its clause.
        state = typed_at(table, text)
        assert (state.violation.code, state.guess) == ("not_understood", None), text


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", "Did you mean “Stop for 13 points”? If so, send “stop”."),
        ("fr", "Vouliez-vous dire «\xa0S’arrêter à 13 points\xa0»\xa0? Si oui, envoyez"),
    ],
)
def test_a_guess_is_one_of_the_actions_and_changes_nothing(language, message):
    with arbitre.language(language):
        state = typed_at("1 1 3 5 5 5", "not pushing my luck, bank it")
    assert state.guess == state.actions[0]
    assert state.violation.message.startswith(message)
    assert (state.match, state.events) == (typed_at("1 1 3 5 5 5", "lol").match, [])


@pytest.mark.parametrize("player", ["Bo", "Cy", None])
def test_only_an_awaited_player_gets_a_guess(player):
    states = [typed_at("1 1 3 5 5 5", text, player=player) for text in ("stop, dude", "enough")]
    assert list(map(meaning_of, states)) == ["near miss", "chatter"]


@pytest.mark.parametrize(
    ("table", "text", "english", "french"),
    [
        ("1 1 3 5 5 5", "keep", "Say which dice.", "Précisez quels dés."),
        ("1 1 3 5 5 5", "keep 7", "show 1, 2, 3, 4, 5, 6.", "sont 1, 2, 3, 4, 5, 6."),
        ("1 1 3 5 5 5", "keep the 5", "5 or else 5, 5, 5.", "5 ou bien 5, 5, 5."),
        ("1 1 3 5 5 5", "@Max stop", "without the mention", "sans la mention"),
        ("1 1 3 5 5 5", "Stop for 9 points", "give 13 points", "donnerait 13 points"),
        ("1 1 3 5 5 5", "keep 5 5 stop", "more than one action", "plusieurs actions"),
        ("1 1 3 5 5 5", "stop?", "a question", "une question"),
        ("b2 b2 r3 r3 r4 r4", "keep 2", "its color", "la couleur"),
        ("bid", "bid", "how many points", "combien de points"),
        ("move", "o1 5", "which way Orange 1", "le sens du pion orange 1"),
        ("move", "o4+1", "which pawn", "Précisez le pion"),
    ],
)
def test_a_near_miss_says_what_was_unclear_and_what_to_type(table, text, english, french):
    for language, words in [("en", english), ("fr", french)]:
        with arbitre.language(language):
            state = typed_at(table, text)
        assert words in state.violation.message
        assert state.violation.message.endswith(state.next.text)


def test_a_description_meets_the_table_only_after_the_other_checks():
    def code(**more):
        state = typed_at("1 1 3 5 5 5", "Stop for 9 points", **more)
        return state.violation.code, state.intent

    assert code(player="Cy") == ("not_a_player", None)
    assert code(step="old") == ("stale", None)
    assert code(player="Bo") == ("not_your_turn", None)
    assert code() == ("not_understood", "play")


def test_a_finished_match_still_tells_requests_from_chatter():
    turns = [{"rolls": [{"rolled": [5, 5, 1, 1, 3, 5], "then": "stop"}]}]
    match = {"rules": {"version": 2}, "players": ["Ana"], "round_limit": 1, "turns": turns}
    texts = ["revanche", "on rejoue", "3", "I roll"]
    states = [attrep.play_match(match=match, action=text) for text in texts]
    assert [(state.violation.code, state.intent) for state in states] == [
        ("not_understood", "rematch"),
        ("not_understood", "rematch"),
        ("not_understood", None),
        ("match_over", None),
    ]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", TABLES)
def test_the_label_of_every_listed_action_plays_that_action(name, language):
    game, rules = TABLES[name]
    with arbitre.language(language):
        states = [state for match in random_matches(game, rules, 2) for state in match]
    tried = set()
    for state in states:
        before = game.Game(replace(state.match, computers=[]), SECRET)
        for offer in (offer for offer in state.actions if offer.text not in tried):
            tried.add(offer.text)
            by_label, by_action = before.copy(SECRET), before.copy(SECRET)
            by_label.play(offer.text, state.next.players[0])
            by_action.play(offer.action, state.next.players[0])
            assert by_label.match == by_action.match, offer.text
    assert len(tried) > 20


@hypothesis.settings(max_examples=30, derandomize=True, database=None, deadline=None)
@hypothesis.given(strategies.lists(strategies.sampled_from(WORDS) | strategies.text(), max_size=6))
def test_any_text_gets_an_answer(pieces):
    try_text("".join(pieces))


def calls_to_answer(table, text):
    """A measure of work that does not depend on the machine's load."""
    calls = 0

    def count(_frame, event, _argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        typed_at(table, text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("length", LENGTHS)
def test_no_text_takes_ten_times_the_work_of_plain_text(length):
    for seed, table in enumerate(typing_tables.TABLES):
        typed_at(table, "the first text loads the vocabulary")
        limit = 10 * calls_to_answer(table, plain_text(length))
        for text in hard_texts(length, 2, seed):
            assert calls_to_answer(table, text) < limit, ascii(text[:80])


def test_no_long_text_is_normalized(monkeypatch):
    """Normalizing sorts a run of accents in quadratic time."""
    lengths, normalize = [], unicodedata.normalize

    def measure_and_normalize(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measure_and_normalize)
    accents = next(hard_texts(4096, 0))
    assert typed_at("roll", accents).violation.code == "not_understood"
    assert typed_at("roll", "roll", player=accents).violation.code == "not_a_player"
    for rules in ({"version": 2, "clashes": accents}, {"version": 2, accents: 1}):
        with pytest.raises(arbitre.RequestError):
            attrep.score_match(rules=rules, players=["Ana"])
    assert max(lengths) <= 128
