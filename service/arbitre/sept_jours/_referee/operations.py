"""The routes that score plans and matches, and the one that draws a deal."""

from collections.abc import Sequence
from typing import Annotated

from arbitre._core.referee.records import names_cost
from arbitre._core.referee.seeds import Seed
from arbitre._wire.operations import RecordOperation, operation
from arbitre._wire.structs import MAX_BATCH, Input, Output, length
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.deals import DICE, Deal, check_deal, deal_from
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.moves import Move, Table
from arbitre.sept_jours._referee.records import BidPoints, Moves, SeptJoursMatchRequest
from arbitre.sept_jours._referee.variants import Rules
from arbitre.sept_jours._referee.verdicts import (
    PlanVerdict,
    SeptJoursMatchVerdict,
    match_verdict,
    plan_verdict,
)


class PositionRequest(Input, frozen=True, kw_only=True):
    """A deal and the moves made so far."""

    rules: Rules = None
    deal: Deal
    """The table before any move."""
    moves: Moves = ()


class PlanRequest(PositionRequest, frozen=True, kw_only=True):
    """A plan to score. A plan is the list of moves, one for each of the four dice."""

    bid: BidPoints | None = None
    """The total that the player promised, if any."""


class PlanBatchRequest(Input, frozen=True, kw_only=True):
    """Plans to score in one call."""

    requests: Annotated[Sequence[PlanRequest], length(1, MAX_BATCH)]
    """The plans to score."""


class PlanBatchVerdict(Output, frozen=True, kw_only=True):
    """The verdicts on a batch of plans."""

    verdicts: list[PlanVerdict]
    """One verdict for each request, in order. A verdict's pointers are relative to its own request.
    """


class DrawDealRequest(Input, frozen=True, kw_only=True):
    """A seed to draw a deal from."""

    seed: Seed


def plan_cost(moves: Sequence[Move]) -> float:
    """Estimate the milliseconds to score a plan. Listing the legal moves is most of the work."""
    return 0.03 + 0.1 * (DICE - len(moves))


def replay_cost(record: SeptJoursMatchRequest) -> float:
    return names_cost(record) + sum([plan_cost(round_.moves) for round_ in record.rounds])


@operation(
    "/plans/score",
    PlanRequest,
    example={"deal": examples.DEAL, "moves": examples.MOVES, "bid": 20},
    cost=lambda request: plan_cost(request.moves),
    mistakes=[
        b"",
        {"deal": examples.DEAL, "rules": {"doubeling": "total"}},
        {"deal": examples.DEAL | {"ring": [0, 6, 0, 6, 0, 2, 0]}},
        {"deal": examples.DEAL | {"pawns": examples.PAWNS | {"orange3": 3}}},
        {"deal": examples.DEAL | {"pawns": examples.PAWNS | {"orange3": 4}}},
    ],
)
def score_plan(request: PlanRequest) -> PlanVerdict:
    """Score a plan and list the legal next moves.

    Send no moves to see what a deal allows. Send some moves to check a plan while a player builds
    it, or all four to get its total. An illegal move is not an error: the response has a
    `violation`.
    """
    check_deal(request.deal)
    table = Table(request.rules, request.deal)
    return plan_verdict(table, table.play(request.moves), request.bid)


@operation(
    "/plans/score-batch",
    PlanBatchRequest,
    example={"requests": [score_plan.example, examples.LATE_POSITION]},
    cost=lambda batch: sum(map(score_plan.cost, batch.requests)),
)
def score_plan_batch(request: PlanBatchRequest) -> PlanBatchVerdict:
    """Score many plans in one call.

    If any request is invalid, the whole call fails.
    """
    return PlanBatchVerdict(verdicts=score_plan.run_each(request.requests))


@RecordOperation
@operation(
    "/matches/score",
    SeptJoursMatchRequest,
    example=examples.MATCH,
    cost=replay_cost,
    mistakes=[
        {"players": ["Ana", "Ana"]},
        examples.MATCH | {"players": ["Ana", "Léo"]},
        examples.MATCH | {"seats": [{"player": "Zoë", "last_round": 5}]},
    ],
)
def score_match(request: SeptJoursMatchRequest) -> SeptJoursMatchVerdict:
    """Score a match of 7 jours from its record.

    The response has each round's bidder and awards, the standings and, at the end, the winners. A
    plan that is stuck, illegal or conceded fails its bid, and the match goes on. A solo match ends
    at 50 points.
    """
    return match_verdict(SeptJoursMatch(request))


@operation("/deals/draw", DrawDealRequest, example={"seed": "2026-12-24"}, takes_state=False)
def draw_deal(request: DrawDealRequest) -> Deal:
    """Draw a deal from a seed.

    Every deal is equally likely, and a seed draws the same deal in every release.
    """
    return deal_from(request.seed)
