"""Scoring a plan, complete or not."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from arbitre._core.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import MAX_BATCH, Input, Output, doc, length
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.deals import DICE, Deal, Die, Pawns, check_deal
from arbitre.sept_jours._referee.moves import Move, Moves, Step, Table, doubling
from arbitre.sept_jours._referee.variants import Rules

BidPoints = Annotated[int, Meta(ge=0, le=999)]
PlanStatus = Literal["complete", "partial", "stuck", "illegal"]


class PositionRequest(Input, frozen=True, kw_only=True):
    """A deal and the moves made so far."""

    rules: Rules = None
    deal: Annotated[Deal, doc("The table before any move.")]
    moves: Moves = ()


class PlanRequest(PositionRequest, frozen=True, kw_only=True):
    """A plan to score."""

    bid: Annotated[BidPoints | None, doc("The total that the player promised, if any.")] = None


class PlanVerdict(Output, frozen=True):
    """What a plan scores, and what may be played next."""

    status: Annotated[PlanStatus, doc("`stuck` means that dice are left but no move is legal.")]
    points: Annotated[int, doc("The steps' points plus `bonus`; 0 unless complete.")]
    bonus: Annotated[int, doc("What doubling added; 0 unless complete.")]
    bid_met: Annotated[
        bool | None,
        doc("True only for a complete plan that reaches the bid; null without one or if partial."),
    ]
    steps: Annotated[list[Step], doc("The moves before any violation.")]
    pawns: Annotated[Pawns, doc("Where the pawns stand after those steps.")]
    dice_left: Annotated[list[Die], doc("The dice that those steps left, ascending.")]
    legal_moves: Annotated[
        list[Step],
        doc("What may be played next, by pawn, die, direction (clockwise first) and jumps."),
    ]
    violation: Annotated[Violation | None, doc("Why the plan is illegal, if it is.")]


class PlanBatchRequest(Input, frozen=True, kw_only=True):
    """Plans to score in one call."""

    requests: Annotated[Sequence[PlanRequest], length(1, MAX_BATCH), doc("The plans.")]


class PlanBatchVerdict(Output, frozen=True):
    """The verdicts on a batch of plans."""

    verdicts: Annotated[
        list[PlanVerdict], doc("In the requests' order; each points into its own request.")
    ]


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

    Send no moves to see what a deal allows, some to check a plan as it is built, or all four for
    its total. An illegal move is a verdict with a `violation`, not an error.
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

    A caller's mistake in any request fails the whole call.
    """
    return PlanBatchVerdict(score_plan.run_each(request.requests))


def plan_cost(moves: Sequence[Move]) -> float:
    """Listing the legal moves is most of the work."""
    return 0.03 + 0.1 * (DICE - len(moves))


def plan_status(table: Table, violation: Violation | None) -> PlanStatus:
    if violation:
        return "illegal"
    if not table.dice:
        return "complete"
    return "partial" if any(table.legal_steps()) else "stuck"


def plan_points(table: Table, status: PlanStatus) -> int:
    """Points are only counted once the fourth pawn has moved."""
    if status != "complete":
        return 0
    factor, extra = doubling(table.rules, table.ring, table.yellows)
    return factor * table.landed + extra


def plan_bonus(table: Table, points: int) -> int:
    """What doubling added to a plan that made these points."""
    return max(points - table.landed, 0)


def meets_bid(status: PlanStatus, points: int, bid: int) -> bool:
    return status == "complete" and points >= bid


def plan_verdict(table: Table, violation: Violation | None, bid: int | None) -> PlanVerdict:
    status = plan_status(table, violation)
    points = plan_points(table, status)
    return PlanVerdict(
        status=status,
        points=points,
        bonus=plan_bonus(table, points),
        bid_met=None if bid is None or status == "partial" else meets_bid(status, points, bid),
        steps=table.steps,
        pawns=Pawns(*table.discs.values()),
        dice_left=table.dice,
        legal_moves=list(table.legal_steps()) if table.dice else [],
        violation=violation,
    )
