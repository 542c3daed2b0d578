"""7 jours, as a plain library.

Each function takes the fields of the HTTP request as keyword arguments and returns the same
verdict. An illegal play is a verdict; a mistake in the arguments raises `arbitre.RequestError`.
"""

from arbitre._wire.publishing import publish
from arbitre.sept_jours._expert.hints import (
    Analysis,
    RatedMove,
    Solution,
    Total,
    analyze_deal,
    solve_deal,
)
from arbitre.sept_jours._referee.deals import Deal, Pawns, draw_deal
from arbitre.sept_jours._referee.matches import SeptJoursMatchVerdict, score_match
from arbitre.sept_jours._referee.moves import Direction, Move, Pawn, SeptJoursRules, Step
from arbitre.sept_jours._referee.plans import (
    PlanBatchVerdict,
    PlanRequest,
    PlanVerdict,
    score_plan,
    score_plan_batch,
)
from arbitre.sept_jours._referee.rounds import Bid, Round, RoundVerdict

__all__ = [  # noqa: RUF022
    # The operations, in the order of the API reference. Listing one here gives it its route.
    "score_plan",
    "score_plan_batch",
    "score_match",
    "draw_deal",
    "solve_deal",
    "analyze_deal",
    # Their types.
    "Analysis",
    "Bid",
    "Deal",
    "Direction",
    "Move",
    "Pawn",
    "Pawns",
    "PlanBatchVerdict",
    "PlanRequest",
    "PlanVerdict",
    "RatedMove",
    "Round",
    "RoundVerdict",
    "SeptJoursMatchVerdict",
    "SeptJoursRules",
    "Solution",
    "Step",
    "Total",
]

publish(__name__, formerly=["_deals", "_hints", "_matches", "_moves", "_plans"])
