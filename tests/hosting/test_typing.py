"""What people type: read if it can mean one thing, and never guessed at."""

import hypothesis
import pytest
from hypothesis import strategies

from arbitre.attrep._hosting import notation as attrep_notation
from arbitre.sept_jours._hosting import notation as sept_jours_notation
from tests.typing_trial import WORDS, try_text


def sept_jours_meaning(text):
    command = sept_jours_notation.read(text)
    if command is None or command.kind != "move":
        return command and f"{command.kind} {command.code or command.points or ''}".strip()
    return " ".join(
        sept_jours_notation.spell_move(move) if hasattr(move, "die") else f"{move.pawn}>{move.disc}"
        for move in command.moves
    )


@pytest.mark.parametrize(
    ("meaning", "spellings"),
    {
        "deal": ["Deal", "/donne", "!DEAL.", " donner ! ", "\u200bdeal\n"],
        "deal 0406020-00246-3142": ["donne 0406020\u201300246 \u2013 3142"],
        "bid 14": [
            "14",
            "bid14",
            "Enchère\xa014.",
            "enche\u0300re 14",
            "\uff11\uff14",
            "1\ufe0f\u20e34\ufe0f\u20e3",
        ],
        "pass": ["Passe", "pass!"],
        "concede": ["abandonne", "Give up"],
        "o1+3": [
            "O1 + 3",
            "orange 1 3 clockwise",
            "orange1 plus 3",
            "o1 3 dans le sens horaire",
            "o 1, +3",
        ],
        "y2-5": [
            "j2\u22125",
            "jaune 2 5 anti-horaire",
            "Yellow 2 5 counterclockwise",
            "y2 \u2014 5",
        ],
        "o2-6^2": ["o2 - 6 ^ 2", "o2-6\u02c62", "orange 2 6 anticlockwise jumps 2"],
        "orange1>3": ["o1>D", "orange 1 to d", "o1 -> D", "o1→D", "orange 1 vers D", "o1 à D"],
        "o1+5 o2-2 yellow1>0": ["o1+5, o2-2, y1>A", "o1+5\no2-2\ny1 to A.", "o1+5o2-2y1>a"],
    }.items(),
)
def test_a_spelling_of_7_jours_is_read(meaning, spellings):
    assert {sept_jours_meaning(text) for text in spellings} == {meaning}


@pytest.mark.parametrize(
    "text",
    [
        *["", "/", "no deal", "deal?", "deal 5", "I pass", "pass pass", "don't concede"],
        *["bid", "bid -3", "14.5", "14,5", "1 4", "1²", "14 or 16", "\u0661\u0664", "14?"],
        *["o1", "o1 5", "o13 clockwise", "o4+1", "y3+1", "o1+7", "o1+35", "o1+3^", "o1+3^5"],
        *["o1+-3", "o1>H", "o1>3", "o1 to D E", "o1+3 please", "o1+3 clockwise", "o1+3 14"],
        "o1+1 o2+1 o3+1 y1+1 y2+1",
    ],
)
def test_other_text_is_not_an_action_of_7_jours(text):
    assert sept_jours_meaning(text) is None


@pytest.mark.parametrize(
    ("version", "meaning", "spellings"),
    [
        (2, "roll", ["!roll", "Lance", "relance.", "Reroll"]),
        (2, "stop", ["Arrête !", "arrete", "STOP"]),
        (2, "roll 1 2 2", ["lance 122", "roll 1,2,2"]),
        (2, "keep 5 5", ["/Keep 5,5.", "keep55", "garde 5 5", "ÉCARTE 55"]),
        (2, "eliminate 3 4", ["élimine 3 4", "perds 34", "Perdre 3, 4", "lose 3, 4"]),
        (1, "keep b2 r4", ["keep blue 2, red 4", "keep B2R4", "garde bleu2 rouge4"]),
        (1, "keep r2", ["garde rouge 2", "garde 2 rouge", "garder r2"]),
    ],
)
def test_a_spelling_of_attrep_is_read(version, meaning, spellings):
    plays = {attrep_notation.read(text, version) for text in spellings}
    assert [attrep_notation.spell(play) for play in plays] == [meaning]


@pytest.mark.parametrize(
    ("version", "text"),
    [
        *((2, text) for text in ["don't stop", "stop?", "relance 1 2", "reroll 1 2", "keep"]),
        *((2, text) for text in ["keep 7", "keep b2", "keep 5.5", "keep 5²", "5 5", "stop 5"]),
        *((2, text) for text in ["keep 5 and roll", "keep two 5s", "keep " + "5" * 13, "bid 12"]),
        *((1, text) for text in ["keep 2 2", "garder 2", "keep 2 blue", "keep blue", "keep b5"]),
        *((1, text) for text in ["keep blue 2 2", "garde 2 bleus", "garde 2 bleu 3"]),
    ],
)
def test_other_text_is_not_an_action_of_attrep(version, text):
    assert attrep_notation.read(text, version) is None


@hypothesis.settings(max_examples=100, derandomize=True, database=None, deadline=None)
@hypothesis.given(strategies.lists(strategies.sampled_from(WORDS) | strategies.text(), max_size=6))
def test_any_text_gets_an_answer(pieces):
    try_text("".join(pieces))
