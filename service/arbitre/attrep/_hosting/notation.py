"""Actions as text: the one spelling that Arbitre writes, and the many that it reads."""

import re
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import cast

from arbitre._core.reading import plain_spelling
from arbitre.attrep._referee.dice import DICE, FACES, Dice, Face
from arbitre.attrep._referee.plays import ROLL, STOP, Kind, Play

# "relance 1 2" asks to throw those two again, so it must not be taken for dice that were thrown.
_ROLL = re.compile(r"(?:re-?)?roll|(?:re)?lancer?")
_STOP = re.compile(r"stop|arreter?")
_WITH_FACES = re.compile(
    r"(?:(?P<roll>roll|lancer?)|(?P<keep>keep|garder?|ecarter?)"
    r"|(?P<eliminate>eliminate|lose|eliminer?|perds|perdre))(?: |(?=[0-9]))"
)
# A few more than there are, so that a die too many is explained rather than ignored.
_MOST_FACES = 12
_WAYS_TO_WRITE_A_FACE = {
    1: [
        re.compile(r"(?P<color>blue|bleu|b|red|rouge|r) ?(?P<number>[234]) ?"),
        # French puts the color last. In English, "2 blue" would count dice.
        re.compile(r"(?P<number>[234]) ?(?P<color>bleu|rouge)(?: |\Z)"),
    ],
    2: [re.compile(r"(?P<color>)(?P<number>[1-6]) ?")],
}


@lru_cache(maxsize=4096)
def spell(play: Play) -> str:
    return f"{play.kind} {spell_faces(play.faces)}" if play.faces else play.kind


def spell_faces(faces: Dice) -> str:
    return " ".join([face[0] + face[-1] if isinstance(face, str) else str(face) for face in faces])


@cache
def listed_plays(version: int) -> dict[str, Play]:
    """Every play that `actions` can list, by its spelling."""
    sets = [
        dice
        for size in range(1, DICE)
        for dice in combinations_with_replacement(FACES[version], size)
    ]
    plays = [ROLL, STOP, *(Play(kind, dice) for kind in ("keep", "eliminate") for dice in sets)]
    return {spell(play): play for play in plays}


def read(typed: str, version: int) -> Play | None:
    """The action that the whole text stands for, in either language, if there is one."""
    text = plain_spelling(typed)
    if _ROLL.fullmatch(text):
        return ROLL
    if _STOP.fullmatch(text):
        return STOP
    if verb := _WITH_FACES.match(text):
        for pattern in _WAYS_TO_WRITE_A_FACE[version]:
            if faces := _faces(text[verb.end() :], pattern):
                return Play(cast(Kind, verb.lastgroup), faces)
    return None


def _faces(text: str, pattern: re.Pattern[str]) -> Dice:
    faces: list[object] = []
    while len(faces) < _MOST_FACES and (found := pattern.match(text)):
        color = {"b": "blue", "r": "red"}.get(found["color"][:1])
        faces.append(color + found["number"] if color else int(found["number"]))
        text = text[found.end() :]
    return () if text else cast(tuple[Face, ...], tuple(faces))
