"""One round: its auction, the top bidder's plan, and who is awarded what."""

from collections.abc import Sequence
from copy import copy
from typing import Literal

from arbitre._core.referee.violations import Violation
from arbitre.sept_jours._referee.deals import Deal
from arbitre.sept_jours._referee.moves import Move, Table
from arbitre.sept_jours._referee.plans import Score, score_of
from arbitre.sept_jours._referee.records import MOST_BIDS, Bid, Round

# Without doubling: three oranges on the 6 and a yellow on the 4. With it: two pawns of each color.
_HIGHEST_TOTAL = {"none": 22, "yellow": 32, "total": 40}
_UNPLAYED = Score("partial")

Phase = Literal["deal", "bid", "move"]
RoundStatus = Literal["passed", "open", "scored"]


class RoundInPlay:
    """A round that takes one play at a time."""

    def __init__(
        self, table: Table, deal: Deal, number: int, seated: Sequence[str], players: Sequence[str]
    ) -> None:
        """`seated` are all the match's players, and `players` those who take part in the round."""
        self._seated = seated
        self.players = players
        self.deal = deal
        self.number = number  # The number that players see. A passed deal does not advance it.
        self.table = table
        self.bids: list[Bid] = []
        self.passes: list[str] = []
        # A solo player is the bidder from the start, and so has no auction.
        self.bidder = players[0] if len(seated) == 1 else None
        self.yet_to_speak = [] if self.bidder else list(players)
        self.top_bid: int | None = None
        self.moves: list[Move] = []
        self.plan = _UNPLAYED
        self.fault: Violation | None = None
        self.conceded = False
        self.status: RoundStatus = "open"

    @property
    def phase(self) -> Phase:
        if self.status != "open":
            return "deal"
        return "bid" if self.yet_to_speak else "move" if self.bidder else "deal"

    @property
    def highest_bid(self) -> int:
        """The best total of any deal in this variant. It reveals nothing about this deal."""
        return _HIGHEST_TOTAL[self.table.rules.doubling]

    def beats_top_bid(self, points: int) -> bool:
        return self.top_bid is None or points > self.top_bid

    def bid(self, bid: Bid) -> None:
        self.bids.append(bid)
        if self.beats_top_bid(bid.points):
            self.bidder, self.top_bid = bid.player, bid.points
        self.passes = []
        self.yet_to_speak = [each for each in self.players if each != self.bidder]

    def pass_(self, player: str) -> None:
        if player in self.yet_to_speak:
            self.passes.append(player)
            self.yet_to_speak.remove(player)

    def move(self, moves: Sequence[Move], at: str = "") -> None:
        """Make moves. The plan ends at an illegal move, or when no move is left."""
        self.moves += moves
        self.yet_to_speak = []
        self.fault = self.table.play(moves, at)
        self.plan = score_of(self.table, self.fault)
        if self.plan.status != "partial":
            self.status = "scored"

    def concede(self) -> None:
        """End the round as it stands. A round without a bidder does not count."""
        self.conceded = True
        self.status = "passed" if self.bidder is None else "scored"

    def copy(self) -> "RoundInPlay":
        twin = copy(self)
        twin.table, twin.moves = self.table.copy(), self.moves.copy()
        twin.bids, twin.passes = self.bids.copy(), self.passes.copy()
        twin.yet_to_speak = self.yet_to_speak.copy()
        return twin

    @property
    def failed_bid(self) -> int | None:
        """The top bid, if the plan as it stands falls short of it."""
        return None if self.top_bid is None or self.plan.meets(self.top_bid) else self.top_bid

    def awards(self) -> list[int]:
        """A made bid scores the plan's whole total. A failed bid's points go to every opponent."""
        if self.status != "scored":
            return [0] * len(self._seated)
        if (failed := self.failed_bid) is None:
            return [self.plan.points if each == self.bidder else 0 for each in self._seated]
        return [failed * (each != self.bidder and each in self.players) for each in self._seated]

    def record(self) -> Round:
        # A deal that everyone has passed is closed, so that a newcomer cannot reopen it.
        is_given_up = self.conceded or (self.bidder is None and not self.yet_to_speak)
        return Round(self.deal, self.bids[-MOST_BIDS:], [*self.moves], is_given_up, [*self.passes])
