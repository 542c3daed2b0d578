"""Moves that are typed by their destination, as in `o1>D`."""

from arbitre._core.flow.phases import AT_ACTION
from arbitre._core.referee.violations import Violation
from arbitre.sept_jours._hosting.language.notation import LETTERS
from arbitre.sept_jours._hosting.language.shorthand import move_shorthand
from arbitre.sept_jours._referee.messages import violate
from arbitre.sept_jours._referee.moves import Move, Step, Table
from arbitre.sept_jours._referee.plays import Destination


def moves_to(table: Table, goal: Destination) -> list[Move]:
    """List the legal moves that fit the goal: the first for each die value between two discs."""
    firsts: dict[tuple[int, int, int], Move] = {}
    for step in (table.step(move) for move in table.legal_moves() if goal.pawn in move.pawn):
        if _fits(step, goal):
            firsts.setdefault((step.origin, step.move.die, step.landing), step.move)
    return list(firsts.values())


def move_to(table: Table, goal: Destination) -> Move | Violation:
    pawn, disc = goal.pawn, table.ring.index(goal.points) if goal.disc is None else goal.disc
    if pawn in table.moved:
        return violate("pawn_already_moved", AT_ACTION, pawn=pawn)
    if goal.die and goal.die not in table.dice:
        return violate("die_unavailable", AT_ACTION, pawn=pawn, die=goal.die, dice=table.dice)
    if other := table.in_the_way(pawn, disc):
        return violate("color_clash", AT_ACTION, pawn=pawn, other=other)
    moves = moves_to(table, goal)
    if len(moves) > 1:
        choices = [move_shorthand(move) for move in moves]
        return violate("ambiguous_move", AT_ACTION, pawn=pawn, disc=LETTERS[disc], moves=choices)
    if moves:
        return moves[0]
    case = "that_way" if moves_to(table, Destination(pawn, disc)) else None
    return violate("out_of_reach", AT_ACTION, case, pawn=pawn, disc=LETTERS[disc])


def _fits(step: Step, goal: Destination) -> bool:
    move = step.move
    return (
        goal.disc in (None, step.landing)
        and goal.points in (None, step.points)
        and goal.origin in (None, step.origin)
        and goal.die in (None, move.die)
        and goal.direction in (None, move.direction)
        and goal.jumps in (None, move.jumps)
    )
