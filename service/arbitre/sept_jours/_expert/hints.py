"""Perfect play: a best plan, and every total and next move rated."""

from typing import Annotated

from arbitre._core.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output, doc
from arbitre.sept_jours._expert.plans import best_plan, rated_steps
from arbitre.sept_jours._expert.solver import count_finishes
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.deals import check_deal
from arbitre.sept_jours._referee.moves import Move, Table
from arbitre.sept_jours._referee.operations import PositionRequest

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
    plan = None if violation else best_plan(table)
    if plan is None:
        return Solution(None, [], violation)
    return Solution(plan.points, [*request.moves, *plan.moves], None)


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

    next_moves = [RatedMove(step.move, points) for step, points in rated_steps(table)]
    totals = [Total(points, plans) for points, plans in sorted(count_finishes(table).items())]
    return Analysis(totals, next_moves, None)
