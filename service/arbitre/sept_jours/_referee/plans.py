"""What a plan scores, complete or not."""

from typing import Literal

from arbitre._core.referee.violations import Violation
from arbitre.sept_jours._referee.moves import Table, doubling

PlanStatus = Literal["complete", "partial", "stuck", "illegal"]


def plan_status(table: Table, violation: Violation | None) -> PlanStatus:
    if violation:
        return "illegal"
    if not table.dice:
        return "complete"
    return "partial" if any(table.legal_moves()) else "stuck"


def plan_points(table: Table, status: PlanStatus) -> int:
    """Return a plan's total. Points count only once the fourth pawn has moved."""
    if status != "complete":
        return 0
    factor, extra = doubling(table.rules, table.ring, table.yellows)
    return factor * table.landed + extra


def plan_bonus(table: Table, points: int) -> int:
    """Return how many of a plan's `points` came from doubling."""
    return max(points - table.landed, 0)


def meets_bid(status: PlanStatus, points: int, bid: int) -> bool:
    return status == "complete" and points >= bid
