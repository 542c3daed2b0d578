"""What the referee answers about a plan, a round or a match."""

from typing import Annotated

from msgspec.structs import asdict

from arbitre._core.matches import MatchVerdict
from arbitre._core.violations import Violation
from arbitre._wire.structs import Output, doc
from arbitre.sept_jours._referee.deals import Die, Pawns
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.moves import Step, Table
from arbitre.sept_jours._referee.plans import (
    PlanStatus,
    meets_bid,
    plan_bonus,
    plan_points,
    plan_status,
)
from arbitre.sept_jours._referee.rounds import RoundInPlay, RoundStatus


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


class RoundVerdict(Output, frozen=True):
    """What came of one round."""

    status: Annotated[
        RoundStatus,
        doc("`passed`: nobody bid, so it does not count. `open`: the auction or plan goes on."),
    ]
    player: Annotated[str | None, doc("The top bidder, or the solo player; else null.")]
    bid: Annotated[int | None, doc("The top bid, if any.")]
    plan: Annotated[PlanVerdict, doc("The verdict on the round's moves.")]
    awards: Annotated[list[int], doc("The points that each player gains, in seating order.")]


class SeptJoursMatchVerdict(MatchVerdict, frozen=True):
    """The state of a match of 7 jours."""

    rounds: Annotated[list[RoundVerdict], doc("The rounds before any that cannot follow.")]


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


def round_verdict(round_: RoundInPlay) -> RoundVerdict:
    plan = plan_verdict(round_.table, round_.fault, round_.top_bid)
    return RoundVerdict(round_.status, round_.bidder, round_.top_bid, plan, round_.awards())


def match_verdict(match: SeptJoursMatch) -> SeptJoursMatchVerdict:
    rounds = [round_verdict(round_) for round_ in match.rounds]
    return SeptJoursMatchVerdict(**asdict(match.result()), rounds=rounds)
