"""What people type: read if it can mean one thing, and never guessed at."""

import tomllib
from pathlib import Path
from typing import get_args

import hypothesis
import pytest
from hypothesis import strategies
from msgspec.structs import replace

import arbitre
from arbitre._core.violations import ViolationCode
from tests.matches import SECRET, TABLES, random_matches
from tests.typing_tables import typed_at
from tests.typing_trial import WORDS, try_text

PHRASES = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text("utf-8"))
REQUESTS = ["help", "rules", "hint", "scores", "review", "join", "leave", "undo", "rematch"]
INTENTS = {"chatter": None, "near miss": "play"} | {request: request for request in REQUESTS}


@pytest.mark.parametrize(
    ("table", "meaning"), [(table, meaning) for table in PHRASES for meaning in PHRASES[table]]
)
def test_a_phrase_has_its_meaning(table, meaning):
    states = {text: typed_at(table, text) for text in PHRASES[table][meaning]}
    if meaning in INTENTS or meaning in get_args(ViolationCode):
        expected = ("not_understood", INTENTS[meaning]) if meaning in INTENTS else (meaning, None)
        found = {text: (s.violation and s.violation.code, s.intent) for text, s in states.items()}
    else:
        expected, found = typed_at(table, meaning), states
        assert (expected.violation, expected.intent) == (None, None)
    assert [text for text in found if found[text] != expected] == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", TABLES)
def test_the_label_of_every_listed_action_plays_that_action(name, language):
    game, rules = TABLES[name]
    with arbitre.language(language):
        states = [state for match in random_matches(game, rules, 2) for state in match]
    tried = set()
    for state in states:
        record = replace(state.match, computers=[])
        for offer in state.actions:
            if offer.text in tried:
                continue
            tried.add(offer.text)
            by_label, by_action = game.Game(record, SECRET), game.Game(record, SECRET)
            by_label.play(offer.text, state.next.players[0])
            by_action.play(offer.action, state.next.players[0])
            assert by_label.match == by_action.match, offer.text
    assert len(tried) > 20


@hypothesis.settings(max_examples=100, derandomize=True, database=None, deadline=None)
@hypothesis.given(strategies.lists(strategies.sampled_from(WORDS) | strategies.text(), max_size=6))
def test_any_text_gets_an_answer(pieces):
    try_text("".join(pieces))
