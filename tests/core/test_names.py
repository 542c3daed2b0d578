"""How sentences write names: by label, isolated, and told apart from lookalikes."""

import random
import re
from unicodedata import bidirectional

import pytest
from msgspec.structs import replace

import arbitre
from arbitre import Seat, attrep
from arbitre._core.referee.labels import inert
from tests.matches import SECRET, TABLES, states_of

FSI, PDI, RLO = "\u2068", "\u2069", "\u202e"


@pytest.mark.parametrize("name", ["Ana", "Zoë", "李", "O'Neil 2", "🎲\u200d"])
def test_an_ordinary_name_stands_as_written(name):
    assert inert(name) == name


@pytest.mark.parametrize("name", ["דנה", "ليلى", f"Ana{RLO}", "Ana\u200f", "\u200eAna", "\u0663"])
def test_a_name_with_a_direction_is_isolated_from_its_score(name):
    state = attrep.play_match(match={"rules": {"version": 2}, "players": [name]})
    assert f"{FSI}{name}{PDI}: 0" in state.table_text
    assert state.standings[0].player == name


def test_no_name_reaches_out_of_its_isolate():
    rng = random.Random(1)
    for _ in range(300):
        name = "".join(rng.choices([FSI, PDI, PDI, RLO, "\u2067", "\n", "\u2029", "a"], k=7)) + RLO
        written, depth = inert(name), 0
        for character in written + "\n":
            kind = bidirectional(character)
            depth += kind.endswith("I") and (-1 if kind == "PDI" else 1)
            assert depth == 0 if kind == "B" else depth >= (kind != "PDI")
        assert re.findall(f"[a{RLO}]", written) == re.findall(f"[a{RLO}]", name)


@pytest.mark.parametrize("character", "\n\r\t\x00\x0b\x1b\x7f\x85\x9b\u2028\u2029")
@pytest.mark.parametrize("is_a_label", [False, True])
def test_a_name_cannot_forge_a_line(character, is_a_label):
    name = f"Ana{character}Zoë wins the match"
    match = {"players": ["7"], "seats": [Seat("7", name)]} if is_a_label else {"players": [name]}
    state = attrep.play_match(match=match | {"rules": {"version": 2}}, secret=SECRET, action="roll")
    assert state.events[0].text.startswith("Ana Zoë wins the match rolls")
    assert state.events[0].player == match["players"][0]


@pytest.mark.parametrize(
    ("labels", "written"),
    [
        (["Alex", "Alex", "Alex"], ["Alex", "Alex (2)", "Alex (3)"]),
        (["Ana", "Ana\u200b", " Ana\n"], ["Ana", "Ana\u200b (2)", "Ana (3)"]),
        (["Zoë", "Zoe\u0308", "Zoe"], ["Zoë", "Zoe\u0308 (2)", "Zoe"]),
        (["Alex (2)", "Alex", "Alex"], ["Alex (2)", "Alex", "Alex (3)"]),
        (["\n", " ", "דנה"], ["?", "? (2)", f"{FSI}דנה{PDI}"]),
    ],
)
def test_players_who_would_read_the_same_are_told_apart(labels, written):
    seats = [Seat(*each) for each in zip("abc", labels, strict=True)]
    state = attrep.play_match(match={"rules": {"version": 2}, "players": [*"abc"], "seats": seats})
    assert state.table_text == "Round 1 · " + ", ".join(f"{name}: 0" for name in written)
    assert state.match.seats == seats


def sentences(value):
    """Every sentence of an answer."""
    if isinstance(value, list):
        return [sentence for each in value for sentence in sentences(each)]
    return [
        sentence
        for field in getattr(value, "__struct_fields__", ())
        for child in [getattr(value, field)]
        for sentence in ([child] if field.endswith(("text", "message")) else sentences(child))
    ]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", ["sept_jours: classic", "attrep: sevens"])
def test_sentences_use_labels_and_a_label_does_not_change_the_step(name, language):
    game, rules = TABLES[name]
    labels = {"id-1": "Ana", "id-2": "Zoë", "id-3": "Robo"}
    record = {
        "rules": rules,
        "players": list(labels),
        "round_limit": 2,
        "computers": [{"player": "id-3", "level": "easy"}],
        "seats": [Seat(*each) for each in labels.items()],
    }
    with arbitre.language(language):
        for state in states_of(game, record, seed=1):
            action = state.actions[0].action if state.actions else "hello"
            answers = [
                game.play_match(match=state.match, secret=SECRET, player=player, action=action)
                for player in [*labels, "stranger", None]
            ]
            assert "id-" not in "".join(sentences([state, *answers]))
            assert game.play_match(match=replace(state.match, seats=[])).step == state.step
    assert "Zoë" in state.table_text


@pytest.mark.parametrize(
    ("sender", "words"), [("Zoe\u0308", "looks like that of Zoë"), ("Léo", "not playing")]
)
def test_a_sender_whose_name_only_looks_like_a_players_is_told_so(sender, words):
    match = {"rules": {"version": 2}, "players": ["Zoë"]}
    violation = attrep.play_match(match=match, player=sender, action="roll").violation
    assert violation.code == "not_a_player"
    assert words in violation.message
