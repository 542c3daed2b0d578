"""Perfect play: a best plan, and every total and next move rated."""

from typing import Annotated

from arbitre._core.referee.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output, doc
from arbitre.sept_jours._expert.plans import best_plan, rated_steps
from arbitre.sept_jours._expert.solver import count_finishes
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.deals import check_deal
from arbitre.sept_jours._referee.moves import Move, Table
from arbitre.sept_jours._referee.operations import PositionRequest

GivenViolation = Annotated[
    Violation | None, doc("Why the moves in the request are illegal. Null if they are legal.")
]


class Solution(Output, frozen=True, kw_only=True):
    """A plan with the highest possible total."""

    best_points: int | None
    """The plan's total. Null if the moves in the request cannot be completed."""
    best_plan: list[Move]
    """The plan's four moves, including those in the request. Empty if there is no plan."""
    violation: GivenViolation


class Total(Output, frozen=True, kw_only=True):
    """A total that some plan can make."""

    points: int
    """The total."""
    plans: int
    """How many plans make this total. The same moves in another order are another plan."""


class RatedMove(Output, frozen=True, kw_only=True):
    """A legal move, and the best total that it can lead to."""

    move: Move
    """The move."""
    best_points: int | None
    """The best total that is still possible after this move. Null if no plan can then be completed.
    """


class Analysis(Output, frozen=True, kw_only=True):
    """Everything that a position can lead to."""

    totals: list[Total]
    """The totals of all the complete legal plans, lowest first."""
    next_moves: list[RatedMove]
    """The legal next moves, best first. Ties keep the order of `legal_moves`, and dead ends come
    last.
    """
    violation: GivenViolation


@operation(
    "/deals/solve",
    PositionRequest,
    example={"rules": {"doubling": "yellow"}, "deal": examples.DEAL},
    cost=lambda _: 0.3,
)
def solve_deal(request: PositionRequest) -> Solution:
    """Find a best plan.

    The plan begins with the moves in the request. No other legal plan that begins with them scores
    more.
    """
    check_deal(request.deal)
    table = Table(request.rules, request.deal)
    violation = table.play(request.moves)
    plan = None if violation else best_plan(table)
    if plan is None:
        return Solution(best_points=None, best_plan=[], violation=violation)
    return Solution(
        best_points=plan.points, best_plan=[*request.moves, *plan.moves], violation=None
    )


@operation(
    "/deals/analyze",
    PositionRequest,
    example=examples.LATE_POSITION,
    cost=lambda request: 3 / 3 ** len(request.moves),
)
def analyze_deal(request: PositionRequest) -> Analysis:
    """Count the plans by total, and rate every next move.

    Only plans that begin with the moves in the request are counted. If those moves are illegal,
    both lists are empty.
    """
    check_deal(request.deal)
    table = Table(request.rules, request.deal)
    if violation := table.play(request.moves):
        return Analysis(totals=[], next_moves=[], violation=violation)

    next_moves = [
        RatedMove(move=step.move, best_points=points) for step, points in rated_steps(table)
    ]
    totals = [
        Total(points=points, plans=plans) for points, plans in sorted(count_finishes(table).items())
    ]
    return Analysis(totals=totals, next_moves=next_moves, violation=None)
