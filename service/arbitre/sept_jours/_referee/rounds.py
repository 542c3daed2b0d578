"""One round: its auction, the top bidder's plan, and who is awarded what."""

from collections.abc import Sequence
from typing import Annotated, Literal

from arbitre._core.players import Name
from arbitre._core.violations import Violation
from arbitre._wire.structs import Input, Output, doc, length
from arbitre.sept_jours._referee.deals import Deal
from arbitre.sept_jours._referee.moves import Move, Moves, SeptJoursRules, Table
from arbitre.sept_jours._referee.plans import (
    BidPoints,
    PlanStatus,
    PlanVerdict,
    meets_bid,
    plan_points,
    plan_status,
    plan_verdict,
)

MOST_BIDS = 30

RoundStatus = Literal["passed", "open", "scored"]


class Bid(Input, frozen=True):
    """A total that a player promises to make."""

    player: Annotated[Name, doc("Who bids: one of the match's players.")]
    points: Annotated[BidPoints, doc("The promised total.")]


class Round(Input, frozen=True):
    """One deal, its auction and the top bidder's plan."""

    deal: Annotated[Deal, doc("The round's deal.")]
    bids: Annotated[
        Sequence[Bid], length(0, MOST_BIDS), doc("The bids, in the order announced.")
    ] = ()
    moves: Moves = ()
    concede: Annotated[
        bool, doc("The bidder gives up a partial plan or, without a bid, everyone passes.")
    ] = False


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


class RoundInPlay:
    """A round that takes one play at a time."""

    def __init__(self, rules: SeptJoursRules | None, players: Sequence[str], deal: Deal) -> None:
        self.players = players
        self.deal = deal
        self.table = Table(rules, deal)
        self.bids: list[Bid] = []
        self.bidder = players[0] if len(players) == 1 else None
        self.top_bid: int | None = None
        self.moves: list[Move] = []
        self.plan: PlanStatus = "partial"
        self.fault: Violation | None = None
        self.status: RoundStatus = "open"

    def beats_top_bid(self, points: int) -> bool:
        return self.top_bid is None or points > self.top_bid

    def bid(self, bid: Bid) -> None:
        self.bids.append(bid)
        if self.beats_top_bid(bid.points):
            self.bidder, self.top_bid = bid.player, bid.points

    def move(self, moves: Sequence[Move], at: str = "") -> None:
        """Make moves. An illegal one ends the plan, as being stuck does."""
        self.moves += moves
        self.fault = self.table.play(moves, at)
        self.plan = plan_status(self.table, self.fault)
        if self.plan != "partial":
            self.close()

    def close(self) -> None:
        """End the round as it stands. Without a bidder it does not count."""
        self.status = "passed" if self.bidder is None else "scored"

    @property
    def points(self) -> int:
        return plan_points(self.table, self.plan)

    @property
    def failed_bid(self) -> int | None:
        """The top bid, if the plan as it stands falls short of it."""
        if self.top_bid is None or meets_bid(self.plan, self.points, self.top_bid):
            return None
        return self.top_bid

    def awards(self) -> list[int]:
        """A made bid scores the plan's whole total. A failed one goes to every opponent."""
        if self.status != "scored":
            return [0] * len(self.players)
        if (failed := self.failed_bid) is None:
            return [self.points if player == self.bidder else 0 for player in self.players]
        return [0 if player == self.bidder else failed for player in self.players]

    def verdict(self) -> RoundVerdict:
        plan = plan_verdict(self.table, self.fault, self.top_bid)
        return RoundVerdict(self.status, self.bidder, self.top_bid, plan, self.awards())
