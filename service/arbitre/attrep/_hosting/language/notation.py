"""The standard spelling of each action. The `reading` package parses all the other spellings."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement

from arbitre.attrep._referee.dice import DICE, FACES, Dice
from arbitre.attrep._referee.plays import ROLL, STOP, Play


@lru_cache(maxsize=4096)
def spell(play: Play) -> str:
    return f"{play.kind} {spell_faces(play.faces)}" if play.faces else play.kind


def spell_faces(faces: Dice) -> str:
    return " ".join([face[0] + face[-1] if isinstance(face, str) else str(face) for face in faces])


@cache
def listed_plays(version: int) -> dict[str, Play]:
    """Map the spelling of every play that `actions` can list to that play."""
    sets = [
        dice
        for size in range(1, DICE)
        for dice in combinations_with_replacement(FACES[version], size)
    ]
    plays = [ROLL, STOP, *(Play(kind, dice) for kind in ("keep", "eliminate") for dice in sets)]
    return {spell(play): play for play in plays}
