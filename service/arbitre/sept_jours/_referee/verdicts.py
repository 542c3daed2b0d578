"""The referee's verdicts on a plan, a round and a match."""

from msgspec.structs import asdict

from arbitre._core.referee.matches import MatchVerdict
from arbitre._core.referee.violations import Violation
from arbitre._wire.structs import Output
from arbitre.sept_jours._referee.deals import Die, Pawns
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.moves import Step, Table
from arbitre.sept_jours._referee.plans import PlanStatus, score_of
from arbitre.sept_jours._referee.rounds import RoundInPlay, RoundStatus


class PlanVerdict(Output, frozen=True, kw_only=True):
    """What a plan scores, and what may be played next."""

    status: PlanStatus
    """`complete`: all four dice are used. `partial`: another move is possible. `stuck`: dice are
    left, but no move is legal. `illegal`: `violation` says which rule was broken.
    """
    points: int
    """The plan's total: the points of its steps plus `bonus`. It is 0 unless the plan is complete.
    """
    bonus: int
    """The points that doubling added. It is 0 unless the plan is complete."""
    bid_met: bool | None
    """True if the plan is complete and reaches the bid. Null if there is no bid, or if the plan is
    partial.
    """
    steps: list[Step]
    """The moves that were made, up to any illegal one."""
    pawns: Pawns
    """Where the pawns stand after `steps`."""
    dice_left: list[Die]
    """The dice that are still unused after `steps`, lowest first."""
    legal_moves: list[Step]
    """The legal next moves, sorted by pawn, die, direction (clockwise first) and jumps."""
    violation: Violation | None
    """Why the plan is illegal. Null if it is legal."""


class RoundVerdict(Output, frozen=True, kw_only=True):
    """The result of one round."""

    status: RoundStatus
    """`open`: the auction or the plan is under way. `scored`: the round is over. `passed`: nobody
    bid, so the round does not count.
    """
    player: str | None
    """The top bidder, or the solo player. Null if there is neither."""
    bid: int | None
    """The top bid. Null if nobody has bid."""
    plan: PlanVerdict
    """The verdict on the round's moves."""
    awards: list[int]
    """The points that each player gains, in seating order."""


class SeptJoursMatchVerdict(MatchVerdict, frozen=True, kw_only=True):
    """The state of a match of 7 jours."""

    rounds: list[RoundVerdict]
    """A verdict for each round. The list ends just before a round that should not have been played.
    """


def plan_verdict(table: Table, violation: Violation | None, bid: int | None) -> PlanVerdict:
    score = score_of(table, violation)
    return PlanVerdict(
        status=score.status,
        points=score.points,
        bonus=score.bonus,
        bid_met=None if bid is None or score.status == "partial" else score.meets(bid),
        steps=table.steps,
        pawns=Pawns(*table.discs.values()),
        dice_left=table.dice,
        legal_moves=list(table.legal_steps()) if table.dice else [],
        violation=violation,
    )


def round_verdict(round_: RoundInPlay) -> RoundVerdict:
    return RoundVerdict(
        status=round_.status,
        player=round_.bidder,
        bid=round_.top_bid,
        plan=plan_verdict(round_.table, round_.fault, round_.top_bid),
        awards=round_.awards(),
    )


def match_verdict(match: SeptJoursMatch) -> SeptJoursMatchVerdict:
    rounds = [round_verdict(round_) for round_ in match.rounds]
    return SeptJoursMatchVerdict(**asdict(match.result()), rounds=rounds)
