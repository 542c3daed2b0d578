"""7 jours, as a plain library.

Each function takes the fields of the HTTP request as keyword arguments, and returns the same
response. An illegal play is reported in `violation`. A mistake in the arguments raises
`arbitre.RequestError`.
"""

from arbitre.sept_jours._expert.hints import (
    Analysis,
    RatedMove,
    Solution,
    Total,
    analyze_deal,
    solve_deal,
)
from arbitre.sept_jours._expert.puzzles import Puzzle, draw_puzzle
from arbitre.sept_jours._hosting.coaching.advice import (
    SeptJoursAdvice,
    SeptJoursRatedAction,
    advise_match,
)
from arbitre.sept_jours._hosting.coaching.mistakes import SeptJoursMistake
from arbitre.sept_jours._hosting.coaching.review import (
    BestPlan,
    SeptJoursPlayerReview,
    SeptJoursReview,
    review_match,
)
from arbitre.sept_jours._hosting.flow.game import Game
from arbitre.sept_jours._hosting.flow.play import SeptJoursNext, SeptJoursState, play_match
from arbitre.sept_jours._hosting.flow.replay import SeptJoursReplay, replay_match
from arbitre.sept_jours._hosting.flow.seats import join_match, leave_match
from arbitre.sept_jours._hosting.flow.verification import verify_match
from arbitre.sept_jours._hosting.language.actions import SeptJoursAction
from arbitre.sept_jours._hosting.language.description import (
    SeptJoursDescription,
    SeptJoursVariant,
    describe_rules,
)
from arbitre.sept_jours._hosting.language.narrator import SeptJoursEvent
from arbitre.sept_jours._hosting.language.tables import SeptJoursTable
from arbitre.sept_jours._hosting.pictures.request import picture
from arbitre.sept_jours._referee.deals import Deal, Pawns
from arbitre.sept_jours._referee.moves import Direction, Move, Pawn, Step
from arbitre.sept_jours._referee.operations import (
    PlanBatchVerdict,
    PlanRequest,
    draw_deal,
    score_match,
    score_plan,
    score_plan_batch,
)
from arbitre.sept_jours._referee.records import Bid, Round, SeptJoursMatchRequest
from arbitre.sept_jours._referee.variants import SeptJoursRules
from arbitre.sept_jours._referee.verdicts import PlanVerdict, RoundVerdict, SeptJoursMatchVerdict

__all__ = [  # noqa: RUF022
    # The operations, in the order of the API reference. Listing one here gives it its route.
    "play_match",
    "join_match",
    "leave_match",
    "verify_match",
    "advise_match",
    "review_match",
    "replay_match",
    "score_match",
    "describe_rules",
    "picture",
    "score_plan",
    "score_plan_batch",
    "draw_deal",
    "solve_deal",
    "analyze_deal",
    "draw_puzzle",
    # A match that a program holds.
    "Game",
    # The operations' types.
    "Analysis",
    "BestPlan",
    "Bid",
    "Deal",
    "Direction",
    "Move",
    "Pawn",
    "Pawns",
    "PlanBatchVerdict",
    "PlanRequest",
    "PlanVerdict",
    "Puzzle",
    "RatedMove",
    "Round",
    "RoundVerdict",
    "SeptJoursAction",
    "SeptJoursAdvice",
    "SeptJoursDescription",
    "SeptJoursEvent",
    "SeptJoursMatchRequest",
    "SeptJoursMatchVerdict",
    "SeptJoursMistake",
    "SeptJoursNext",
    "SeptJoursPlayerReview",
    "SeptJoursRatedAction",
    "SeptJoursReplay",
    "SeptJoursReview",
    "SeptJoursRules",
    "SeptJoursState",
    "SeptJoursTable",
    "SeptJoursVariant",
    "Solution",
    "Step",
    "Total",
]
