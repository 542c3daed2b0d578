"""The solver's answers, as moves that the referee accepts."""

from typing import NamedTuple

from arbitre.sept_jours._expert.solver import best_finish
from arbitre.sept_jours._referee.deals import PAWNS
from arbitre.sept_jours._referee.moves import YELLOW_PAWNS, Move, Step, Table


class Plan(NamedTuple):
    """A plan's total, and the moves that are left to make."""

    points: int
    moves: list[Move]


def best_plan(start: Table) -> Plan | None:
    """Find a best way to finish the plan, or None at a dead end."""
    finish = best_finish(start)
    if finish is None:
        return None
    table, ends = start.copy(), zip(PAWNS, finish.dice, finish.discs, strict=True)
    _play_in_a_legal_order(table, [(pawn, die, disc) for pawn, die, disc in ends if die])
    return Plan(finish.points, [step.move for step in table.steps[len(start.steps) :]])


def best_points(table: Table) -> int | None:
    finish = best_finish(table)
    return finish.points if finish else None


def best_after(table: Table, step: Step) -> int | None:
    table.make(step)
    points = best_points(table)
    table.take_back()
    return points


def rated_steps(table: Table) -> list[tuple[Step, int | None]]:
    """Rate each legal step by its best total, best first. Ties keep their order."""
    ratings: dict[object, int | None] = {}
    rated = []
    for step in list(table.legal_steps()):
        # Pawns of one color on the same disc are interchangeable, so their moves are rated once.
        effect = step.move.pawn in YELLOW_PAWNS, step.origin, step.move.die, step.landing
        if effect not in ratings:
            ratings[effect] = best_after(table, step)
        rated.append((step, ratings[effect]))
    return sorted(rated, key=lambda each: 1 if each[1] is None else -each[1])


def advised_moves(start: Table, best: int) -> list[Move]:
    """List the moves that make the best total, each of which `rated_steps` would put first."""
    table = start.copy()
    while table.dice:
        table.make(next(step for step in [*table.legal_steps()] if best_after(table, step) == best))
    return [step.move for step in table.steps[len(start.steps) :]]


def _play_in_a_legal_order(table: Table, goals: list[tuple[str, int, int]]) -> bool:
    """Bring each pawn to its disc with its die, using only steps that the referee allows."""
    for goal in goals:
        if step := table.step_to(*goal):
            table.make(step)
            if _play_in_a_legal_order(table, [other for other in goals if other is not goal]):
                return True
            table.take_back()
    return not goals
