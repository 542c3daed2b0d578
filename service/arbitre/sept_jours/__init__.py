"""7 jours, as a plain library.

Each function takes the fields of the HTTP request as keyword arguments and returns the same
verdict. An illegal play is a verdict; a mistake in the arguments raises `arbitre.RequestError`.
"""

from arbitre.sept_jours._deals import Deal, Pawns, draw_deal
from arbitre.sept_jours._hints import Analysis, Solution, analyze_deal, solve_deal
from arbitre.sept_jours._matches import Bid, Round, SeptJoursMatchVerdict, score_match
from arbitre.sept_jours._moves import Move, SeptJoursRules, Step
from arbitre.sept_jours._plans import (
    PlanBatchVerdict,
    PlanRequest,
    PlanVerdict,
    score_plan,
    score_plan_batch,
)

__all__ = [
    "Analysis",
    "Bid",
    "Deal",
    "Move",
    "Pawns",
    "PlanBatchVerdict",
    "PlanRequest",
    "PlanVerdict",
    "Round",
    "SeptJoursMatchVerdict",
    "SeptJoursRules",
    "Solution",
    "Step",
    "analyze_deal",
    "draw_deal",
    "score_match",
    "score_plan",
    "score_plan_batch",
    "solve_deal",
]
