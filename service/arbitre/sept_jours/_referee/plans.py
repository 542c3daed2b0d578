"""What a plan scores, complete or not."""

from typing import Literal, NamedTuple

from arbitre._core.referee.violations import Violation
from arbitre.sept_jours._referee.moves import Table, doubling

PlanStatus = Literal["complete", "partial", "stuck", "illegal"]


class Score(NamedTuple):
    status: PlanStatus
    points: int = 0
    """The plan's total. Points count only once the fourth pawn has moved."""
    bonus: int = 0
    """How many of `points` came from doubling."""

    def meets(self, bid: int) -> bool:
        return self.status == "complete" and self.points >= bid


def score_of(table: Table, violation: Violation | None = None) -> Score:
    if violation:
        return Score("illegal")
    if table.dice:
        return Score("partial" if any(table.legal_moves()) else "stuck")
    factor, extra = doubling(table.rules, table.ring, table.yellows)
    points = factor * table.landed + extra
    return Score("complete", points, points - table.landed)
