"""The standard spelling of each action. The `reading` package parses all the other spellings."""

from functools import lru_cache
from typing import cast

from arbitre.sept_jours._referee.moves import Move
from arbitre.sept_jours._referee.plays import CONCEDE, DEAL, MOVE_PLAYS, PASS, Play

LETTERS = "ABCDEFG"


def spell_pawn(pawn: str) -> str:
    return pawn[0] + pawn[-1]


def spell_move(move: Move) -> str:
    sign = "+" if move.direction == "clockwise" else "-"
    return f"{spell_pawn(move.pawn)}{sign}{move.die}" + (f"^{move.jumps}" if move.jumps else "")


@lru_cache(maxsize=1024)
def spell(play: Play) -> str:
    """Spell a play that `actions` can list."""
    if play.kind == "move":
        return spell_move(cast(Move, play.moves[0]))
    return f"bid {play.points}" if play.kind == "bid" else play.kind


_BIDS = [Play("bid", points=points) for points in range(41)]
LISTED_PLAYS = {spell(play): play for play in [DEAL, PASS, CONCEDE, *_BIDS, *MOVE_PLAYS.values()]}
