"""Scoring a plan, complete or not."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from arbitre._core.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import MAX_BATCH, Input, Output, doc, length
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.deals import YELLOWS, Deal, Die, Pawns, check_deal
from arbitre.sept_jours._referee.moves import Move, Moves, Rules, Step, Table, doubling_bonus

BidPoints = Annotated[int, Meta(ge=0, le=999)]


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

    status: Annotated[
        Literal["complete", "partial", "stuck", "illegal"],
        doc("`stuck` means that dice are left but no move is legal."),
    ]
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
    return judge_plan(Table(request.rules, request.deal), request.moves, request.bid)


@operation(
    "/plans/score-batch",
    PlanBatchRequest,
    example={"requests": [score_plan.example, examples.LATE_POSITION]},
)
def score_plan_batch(request: PlanBatchRequest) -> PlanBatchVerdict:
    """Score many plans in one call.

    A caller's mistake in any request fails the whole call.
    """
    return PlanBatchVerdict(score_plan.run_each(request.requests))


def judge_plan(table: Table, moves: Sequence[Move], bid: int | None, at: str = "") -> PlanVerdict:
    violation = table.play(moves, at)
    discs = tuple(table.discs.values())
    legal_moves = table.legal_steps() if table.dice else []
    points = bonus = 0
    status: Literal["complete", "partial", "stuck", "illegal"]
    if violation:
        status = "illegal"
    elif table.dice:
        status = "partial" if legal_moves else "stuck"
    else:
        status = "complete"
        first, second = discs[YELLOWS]
        total = sum([step.points for step in table.steps])
        if first == second:
            # A yellow that stayed put is on a neutral disc, so the disc gives the yellows' points.
            bonus = doubling_bonus(table.rules, 2 * table.ring[first], total)
        points = total + bonus

    bid_met = None if bid is None or status == "partial" else status == "complete" and points >= bid
    return PlanVerdict(
        status,
        points,
        bonus,
        bid_met,
        table.steps,
        Pawns(*discs),
        table.dice,
        legal_moves,
        violation,
    )
