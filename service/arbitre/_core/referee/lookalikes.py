"""Telling apart two names that only look the same."""

import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

_MOST_CODE_POINTS = 8
# Twice the longest valid name. Normalizing takes quadratic time, so longer texts are not compared.
_LONGEST_NAME = 128
_LOOKALIKES = str.maketrans(
    "АВЕІЈКМНОРЅСТУХаеіјорѕсухһԁ"  # noqa: RUF001 (Cyrillic)
    "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧονϲ"  # noqa: RUF001 (Greek)
    "‘’ʼ′`“”‐‒–—−ıɡɑI1|0",  # noqa: RUF001
    "ABElJKMHOPSCTYXaeijopscyxhdABEZHlKMNOPTYXovc'''''\"\"-----igalllO",
)
_BLANKS = "\u034f\u115f\u1160\u2800"  # These are invisible, but are not format characters.


def look_alike(name: str, other: str) -> bool:
    return max(len(name), len(other)) <= _LONGEST_NAME and looks(name) == looks(other)


def what_differs(name: str, other: str) -> tuple[str, str]:
    """List the code points that only `name` has, and those that only `other` has."""
    edits = [
        each for each in SequenceMatcher(None, name, other).get_opcodes() if each[0] != "equal"
    ]
    return (
        _code_points("".join(name[start:end] for _, start, end, _, _ in edits)),
        _code_points("".join(other[start:end] for _, _, _, start, end in edits)),
    )


def looks(name: str) -> str:
    """Reduce a name to what a reader sees of it."""
    return " ".join(unicodedata.normalize("NFD", "".join(map(_shape, name))).split())


@lru_cache(maxsize=4096)  # One character can expand to eighteen.
def _shape(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character.translate(_LOOKALIKES)).translate(_LOOKALIKES)
    return "".join(filter(_takes_room, parts))


def _takes_room(character: str) -> bool:
    return character.isspace() or not (
        unicodedata.category(character) in ("Cc", "Cf")
        or unicodedata.name(character, "").startswith("VARIATION SELECTOR")
        or character in _BLANKS
    )


def _code_points(text: str) -> str:
    shown = " ".join(f"U+{ord(character):04X}" for character in text[:_MOST_CODE_POINTS])
    return shown + "…" * (len(text) > _MOST_CODE_POINTS) or "nothing"
