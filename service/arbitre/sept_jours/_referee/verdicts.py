"""The referee's verdicts on a plan, a round and a match."""

from typing import Annotated

from msgspec.structs import asdict

from arbitre._core.referee.matches import MatchVerdict
from arbitre._core.referee.violations import Violation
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


class PlanVerdict(Output, frozen=True, kw_only=True):
    """What a plan scores, and what may be played next."""

    status: Annotated[
        PlanStatus,
        doc(
            "`complete`: all four dice are used. `partial`: another move is possible. `stuck`: "
            "dice are left, but no move is legal. `illegal`: `violation` says which rule was "
            "broken."
        ),
    ]
    points: Annotated[
        int,
        doc(
            "The plan's total: the points of its steps plus `bonus`. It is 0 unless the plan is "
            "complete."
        ),
    ]
    bonus: Annotated[
        int, doc("The points that doubling added. It is 0 unless the plan is complete.")
    ]
    bid_met: Annotated[
        bool | None,
        doc(
            "True if the plan is complete and reaches the bid. Null if there is no bid, or if the "
            "plan is partial."
        ),
    ]
    steps: Annotated[list[Step], doc("The moves that were made, up to any illegal one.")]
    pawns: Annotated[Pawns, doc("Where the pawns stand after `steps`.")]
    dice_left: Annotated[
        list[Die], doc("The dice that are still unused after `steps`, lowest first.")
    ]
    legal_moves: Annotated[
        list[Step],
        doc("The legal next moves, sorted by pawn, die, direction (clockwise first) and jumps."),
    ]
    violation: Annotated[Violation | None, doc("Why the plan is illegal. Null if it is legal.")]


class RoundVerdict(Output, frozen=True, kw_only=True):
    """The result of one round."""

    status: Annotated[
        RoundStatus,
        doc(
            "`open`: the auction or the plan is under way. `scored`: the round is over. `passed`: "
            "nobody bid, so the round does not count."
        ),
    ]
    player: Annotated[
        str | None, doc("The top bidder, or the solo player. Null if there is neither.")
    ]
    bid: Annotated[int | None, doc("The top bid. Null if nobody has bid.")]
    plan: Annotated[PlanVerdict, doc("The verdict on the round's moves.")]
    awards: Annotated[list[int], doc("The points that each player gains, in seating order.")]


class SeptJoursMatchVerdict(MatchVerdict, frozen=True, kw_only=True):
    """The state of a match of 7 jours."""

    rounds: Annotated[
        list[RoundVerdict],
        doc(
            "A verdict for each round. The list ends just before a round that should not have been "
            "played."
        ),
    ]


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
    return RoundVerdict(
        status=round_.status,
        player=round_.bidder,
        bid=round_.top_bid,
        plan=plan,
        awards=round_.awards(),
    )


def match_verdict(match: SeptJoursMatch) -> SeptJoursMatchVerdict:
    rounds = [round_verdict(round_) for round_ in match.rounds]
    return SeptJoursMatchVerdict(**asdict(match.result()), rounds=rounds)
