"""A match of 7 jours, one play at a time. A record is scored by replaying it."""

import json
from collections.abc import Sequence
from typing import Self

from arbitre._core.referee.matches import Match
from arbitre._core.referee.violations import Violation
from arbitre._wire.errors import RequestError, shorten
from arbitre.sept_jours._referee.deals import Deal
from arbitre.sept_jours._referee.messages import violate
from arbitre.sept_jours._referee.moves import Move, Table
from arbitre.sept_jours._referee.records import (
    MOST_BIDS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    Bid,
    Round,
    SeptJoursMatchRequest,
    check_record,
)
from arbitre.sept_jours._referee.rounds import Phase, RoundInPlay

SOLO_TARGET = 50

_MOST_BYTES_BESIDE_A_NAME = 40
_MOST_OTHER_BYTES_IN_A_ROUND = 600
_MOST_OTHER_BYTES = 32 * 1024


class SeptJoursMatch(Match[SeptJoursMatchRequest]):
    """Takes a deal, then that round's bids, passes, moves or concession."""

    most_players = MOST_PLAYERS

    def __init__(self, record: SeptJoursMatchRequest, at: str = "", is_whole: bool = True) -> None:
        """Replay a record up to its first violation.

        `at` is the record's JSON Pointer. A record that is not whole has only its first deals.
        """
        check_record(record, at)
        target = SOLO_TARGET if len(record.players) == 1 else None
        super().__init__(record, at, is_whole, target)
        self.rules = record.rules
        self.rounds: list[RoundInPlay] = []
        for index, round_ in enumerate(record.rounds):
            self._replay(round_, f"{at}/rounds", index)
            if self.violation:
                break
        self._rounds_given = len(self.rounds) - bool(self.open_round)
        longest_name = max([len(json.dumps(player)) for player in self.players])
        names = (MOST_BIDS + MOST_PLAYERS) * (longest_name + _MOST_BYTES_BESIDE_A_NAME)
        self._most_bytes_in_a_round = names + _MOST_OTHER_BYTES_IN_A_ROUND
        self._check_seats()

    @property
    def open_round(self) -> RoundInPlay | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].status == "open" else None

    @property
    def phase(self) -> Phase:
        return self.rounds[-1].phase if self.rounds else "deal"

    @property
    def awaited(self) -> list[str]:
        if self.phase == "deal":
            return [*(self.people or self.playing)]
        return self.rounds[-1].yet_to_speak.copy() or [str(self.rounds[-1].bidder)]

    @property
    def mid_round(self) -> bool:
        round_ = self.open_round
        return bool(round_ and (round_.bids or round_.moves))

    @property
    def rounds_closed(self) -> int:
        return len(self.rounds) - (self.phase != "deal")

    @property
    def has_dice(self) -> bool:
        return bool(self.rounds)

    @property
    def entries(self) -> list[RoundInPlay]:
        return self.rounds

    @property
    def has_open_entry(self) -> bool:
        return self.phase != "deal"

    def round_to_join(self) -> int | Violation:
        """A new player may bid in an open auction. During a plan, they wait for the next round."""
        current = self.rounds_played + 1
        if self.target and self.rounds:
            return violate("too_late", "/player", "solo")
        if self.phase != "move":
            return current
        is_last = current == self.round_limit or self.time_up or len(self.rounds) == MOST_ROUNDS
        return violate("too_late", "/player", "last_round") if is_last else current + 1

    def deal(self, deal: Deal) -> None:
        self._start_round(deal)
        self._note_change()

    def bid(self, bid: Bid) -> None:
        self.rounds[-1].bid(bid)
        self._note_change()

    def pass_(self, player: str) -> None:
        self.rounds[-1].pass_(player)
        self._note_change()

    def move(self, move: Move) -> None:
        self.rounds[-1].move([move])
        self._note_change()
        self._award()

    def concede(self) -> None:
        self.rounds[-1].concede()
        self._note_change()
        self._award()

    def copy(self) -> Self:
        twin = super().copy()
        twin.rounds = [*self.rounds[:-1], *[round_.copy() for round_ in self.rounds[-1:]]]
        return twin

    def _start_round(self, deal: Deal) -> RoundInPlay:
        self._check_someone_takes_part()
        table = Table(self.rules, deal)
        round_ = RoundInPlay(table, deal, self.rounds_played + 1, self.players, self.playing)
        self.rounds.append(round_)
        return round_

    def _award(self) -> None:
        if self.rounds[-1].status == "scored":
            self._count_round()
            for seat, award in enumerate(self.rounds[-1].awards()):
                self.totals[seat] += award

    def _replay(self, given: Round, at: str, index: int) -> None:
        if (before := self.open_round) and before.bidder is None:
            before.concede()  # Nobody bid on the previous deal, so it counts as passed.
        self.violation = self._cannot_follow(given, at, index)
        if self.violation:
            return
        round_ = self._start_round(given.deal)
        for bid in self._bids_that_count(given.bids, f"{at}/{index}/bids"):
            round_.bid(bid)
        for player in given.passes:
            round_.pass_(player)
        if given.moves:
            round_.move(given.moves, f"{at}/{index}")
        if given.concede and round_.status == "open":
            round_.concede()
        self._award()

    def _bids_that_count(self, bids: Sequence[Bid], at: str) -> Sequence[Bid]:
        """Ignore the bids of players who do not take part. A top bid by one is an error."""
        if not bids or not self.seating.has_changed:
            return bids
        top = max(bids, key=lambda bid: bid.points)
        if top.player not in self.playing:
            cause = (
                f"is the top bid, but seats says that {shorten(top.player)!r} does not take part "
                f"in round {self.rounds_played + 1}."
            )
            raise RequestError("bad_seats", f"{at}/{bids.index(top)}", cause)
        return [bid for bid in bids if bid.player in self.playing]

    def _cannot_follow(self, round_: Round, at: str, index: int) -> Violation | None:
        if self.limit_reached():
            return violate("match_over", f"{at}/{index}")
        if self.open_round:
            return violate("round_unfinished", f"{at}/{index - 1}", round=index)
        if round_.moves and not round_.bids and len(self.players) > 1:
            return violate("no_bid", f"{at}/{index}/bids", round=index + 1)
        return None

    def _has_most_entries(self) -> bool:
        return len(self.rounds) == MOST_ROUNDS and self.phase == "deal"

    def _size_bound(self) -> int:
        return _MOST_OTHER_BYTES + self._most_bytes_in_a_round * len(self.rounds)

    def _entries_to_store(self) -> list[Round]:
        played = [round_.record() for round_ in self.rounds[self._rounds_given :]]
        return [*self.given.rounds[: self._rounds_given], *played]
