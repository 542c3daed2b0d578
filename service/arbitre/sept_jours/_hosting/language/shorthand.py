"""Pawns and moves as sentences show them, such as y1+3 in English and j1+3 in French.

The `action` of a move has one spelling in every language, which `notation.py` writes.
"""

from arbitre.sept_jours._hosting.language.notation import spell_move, spell_pawn
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.moves import Move


def pawn_shorthand(pawn: str) -> str:
    return _with_local_initial(spell_pawn(pawn))


def move_shorthand(move: Move) -> str:
    return _with_local_initial(spell_move(move))


def _with_local_initial(spelling: str) -> str:
    return say(f"initials.{spelling[0]}") + spelling[1:]
