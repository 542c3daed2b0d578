"""Moves that are typed by where they end, as in `o1>D`."""

from arbitre._core.flow import AT_ACTION
from arbitre._core.violations import Violation
from arbitre.sept_jours._hosting.notation import LETTERS
from arbitre.sept_jours._hosting.shorthand import move_shorthand
from arbitre.sept_jours._referee.messages import violate
from arbitre.sept_jours._referee.moves import Move, Table
from arbitre.sept_jours._referee.plays import Destination


def moves_to(table: Table, goal: Destination) -> list[Move]:
    """For each value of die that takes the pawn there, the first legal move that does."""
    firsts = (table.step_to(goal.pawn, die, goal.disc) for die in dict.fromkeys(table.dice))
    return [step.move for step in firsts if step]


def move_to(table: Table, goal: Destination) -> Move | Violation:
    pawn, letter = goal.pawn, LETTERS[goal.disc]
    if pawn in table.moved:
        return violate("pawn_already_moved", AT_ACTION, pawn=pawn)
    if other := table.in_the_way(pawn, goal.disc):
        return violate("color_clash", AT_ACTION, pawn=pawn, other=other)
    moves = moves_to(table, goal)
    if len(moves) > 1:
        choices = [move_shorthand(move) for move in moves]
        return violate("ambiguous_move", AT_ACTION, pawn=pawn, disc=letter, moves=choices)
    return moves[0] if moves else violate("out_of_reach", AT_ACTION, pawn=pawn, disc=letter)
