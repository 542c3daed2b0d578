"""Perfect play: a best plan, and every total and next move rated."""

from typing import Annotated

from arbitre._core.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output, doc
from arbitre.sept_jours._expert.solver import best_finish, count_finishes
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.deals import PAWNS, check_deal
from arbitre.sept_jours._referee.moves import YELLOW_PAWNS, Move, Step, Table
from arbitre.sept_jours._referee.plans import PositionRequest

GivenViolation = Annotated[Violation | None, doc("Why the moves given are illegal, if they are.")]


class Solution(Output, frozen=True):
    """A best plan."""

    best_points: Annotated[int | None, doc("Its total; null if the moves cannot be completed.")]
    best_plan: Annotated[list[Move], doc("Its four moves, those given included; else empty.")]
    violation: GivenViolation


class Total(Output, frozen=True):
    """A total that can be made."""

    points: Annotated[int, doc("The total.")]
    plans: Annotated[int, doc("How many plans make it. A plan is an ordered list of moves.")]


class RatedMove(Output, frozen=True):
    """A legal move and the best that it leads to."""

    move: Annotated[Move, doc("The move.")]
    best_points: Annotated[int | None, doc("The best total after it; null for a dead end.")]


class Analysis(Output, frozen=True):
    """Everything that a position can lead to."""

    totals: Annotated[list[Total], doc("Over the complete legal plans, ascending.")]
    next_moves: Annotated[
        list[RatedMove], doc("Best first, equals in `legal_moves` order, dead ends last.")
    ]
    violation: GivenViolation


@operation(
    "/deals/solve",
    PositionRequest,
    example={"rules": {"doubling": "yellow"}, "deal": examples.DEAL},
    cost=lambda _: 0.3,
)
def solve_deal(request: PositionRequest) -> Solution:
    """Find a best plan.

    It begins with the moves given, and no legal plan that does so scores more.
    """
    check_deal(request.deal)
    table = Table(request.rules, request.deal)
    violation = table.play(request.moves)
    finish = None if violation else best_finish(table)
    if finish is None:
        return Solution(None, [], violation)

    ends = zip(PAWNS, finish.dice, finish.discs, strict=True)
    _play_in_a_legal_order(table, [(pawn, die, disc) for pawn, die, disc in ends if die])
    return Solution(finish.points, [step.move for step in table.steps], None)


@operation(
    "/deals/analyze",
    PositionRequest,
    example=examples.LATE_POSITION,
    cost=lambda request: 3 / 3 ** len(request.moves),
)
def analyze_deal(request: PositionRequest) -> Analysis:
    """Count the plans by total, and rate every next move.

    Only plans that begin with the moves given count. After a violation both lists are empty.
    """
    check_deal(request.deal)
    table = Table(request.rules, request.deal)
    if violation := table.play(request.moves):
        return Analysis([], [], violation)

    ratings: dict[object, int | None] = {}
    next_moves = []
    for step in list(table.legal_steps()):
        # Pawns of one color on one disc are interchangeable, so their moves are rated once.
        effect = step.move.pawn in YELLOW_PAWNS, step.origin, step.move.die, step.landing
        if effect not in ratings:
            ratings[effect] = _best_after(table, step)
        next_moves.append(RatedMove(step.move, ratings[effect]))
    next_moves.sort(key=lambda rated: 1 if rated.best_points is None else -rated.best_points)
    totals = [Total(points, plans) for points, plans in sorted(count_finishes(table).items())]
    return Analysis(totals, next_moves, None)


def _best_after(table: Table, step: Step) -> int | None:
    table.make(step)
    finish = best_finish(table)
    table.take_back()
    return finish.points if finish else None


def _play_in_a_legal_order(table: Table, goals: list[tuple[str, int, int]]) -> bool:
    """Bring each pawn to its disc with its die, by the referee's own legal steps."""
    for goal in goals:
        pawn, die, disc = goal
        if step := next((step for step in table.steps_of(pawn, die) if step.landing == disc), None):
            table.make(step)
            if _play_in_a_legal_order(table, [other for other in goals if other is not goal]):
                return True
            table.take_back()
    return not goals
