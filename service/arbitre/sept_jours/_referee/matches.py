"""A match of 7 jours, one play at a time. Scoring a record is replaying it."""

from collections.abc import Sequence
from typing import Literal

from arbitre._core.matches import Match
from arbitre._core.violations import Violation
from arbitre.sept_jours._referee.deals import Deal
from arbitre.sept_jours._referee.messages import violate
from arbitre.sept_jours._referee.moves import Move
from arbitre.sept_jours._referee.records import (
    MOST_ROUNDS,
    Bid,
    Round,
    SeptJoursMatchRequest,
    check_record,
)
from arbitre.sept_jours._referee.rounds import RoundInPlay

SOLO_TARGET = 50

Phase = Literal["deal", "bid", "move"]


class SeptJoursMatch(Match):
    """Takes a deal, then that round's bids, passes, moves or concession."""

    def __init__(self, record: SeptJoursMatchRequest, at: str = "") -> None:
        """Replay a record up to its first violation. `at` is where the request holds it."""
        check_record(record, at)
        target = SOLO_TARGET if len(record.players) == 1 else None
        super().__init__(record, target)
        self.rules = record.rules
        self.rounds: list[RoundInPlay] = []
        for index, round_ in enumerate(record.rounds):
            self._replay(round_, f"{at}/rounds", index)
            if self.violation:
                break

    @property
    def open_round(self) -> RoundInPlay | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].status == "open" else None

    @property
    def mid_round(self) -> bool:
        round_ = self.open_round
        return bool(round_ and (round_.bids or round_.moves))

    @property
    def phase(self) -> Phase:
        if round_ := self.open_round:
            if round_.yet_to_speak:
                return "bid"
            if round_.bidder is not None:
                return "move"
        return "deal"

    @property
    def awaited(self) -> list[str]:
        if self.phase == "deal":
            return self.people or list(self.players)
        return self.rounds[-1].yet_to_speak or [str(self.rounds[-1].bidder)]

    @property
    def is_full(self) -> bool:
        return len(self.rounds) == MOST_ROUNDS and self.phase == "deal"

    def deal(self, deal: Deal) -> None:
        number = self.rounds_played + 1
        self.rounds.append(RoundInPlay(self.rules, self.players, deal, number))

    def bid(self, bid: Bid) -> None:
        self.rounds[-1].bid(bid)

    def pass_(self, player: str) -> None:
        self.rounds[-1].pass_(player)

    def move(self, moves: Sequence[Move], at: str = "") -> None:
        self.rounds[-1].move(moves, at)
        self._award()

    def concede(self) -> None:
        if round_ := self.open_round:
            round_.concede()
            self._award()

    def _award(self) -> None:
        if self.rounds[-1].status == "scored":
            self.rounds_played += 1
            for seat, award in enumerate(self.rounds[-1].awards()):
                self.totals[seat] += award

    def _replay(self, round_: Round, at: str, index: int) -> None:
        if self.open_round and self.open_round.bidder is None:
            self.concede()  # The next deal passes one that nobody bid on.
        self.violation = self._cannot_follow(round_, at, index)
        if self.violation:
            return
        self.deal(round_.deal)
        for bid in round_.bids:
            self.bid(bid)
        for player in round_.passes:
            self.pass_(player)
        if round_.moves:
            self.move(round_.moves, f"{at}/{index}")
        if round_.concede:
            self.concede()

    def _cannot_follow(self, round_: Round, at: str, index: int) -> Violation | None:
        if self.limit_reached():
            return violate("match_over", f"{at}/{index}")
        if self.open_round:
            return violate("round_unfinished", f"{at}/{index - 1}", round=index)
        if round_.moves and not round_.bids and len(self.players) > 1:
            return violate("no_bid", f"{at}/{index}/bids", round=index + 1)
        return None
