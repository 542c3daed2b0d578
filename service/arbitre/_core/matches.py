"""What the two games' matches share: players, standings, and how a match ends."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from arbitre._core.violations import Violation
from arbitre._wire.structs import Output, doc

RoundLimit = Annotated[
    Annotated[int, Meta(ge=1, le=100)] | None,
    doc("The agreed number of rounds, if there is one."),
]
TimeUp = Annotated[
    bool,
    doc("The agreed time has run out. The match ends once no round is in progress."),
]
Ending = Literal["target", "round_limit", "time"]


class Standing(Output, frozen=True):
    """One player's score."""

    player: Annotated[str, doc("The player's name.")]
    points: Annotated[int, doc("The points so far.")]
    rank: Annotated[int, doc("1 is best. Equal points share a rank: 1, 1, 3.")]


class MatchVerdict(Output, frozen=True):
    standings: Annotated[list[Standing], doc("The scores, in seating order.")]
    rounds_played: Annotated[int, doc("The number of complete rounds.")]
    finished: Annotated[bool, doc("The match is over.")]
    ended_by: Annotated[
        Ending | None,
        doc("The first that holds of `target`, `round_limit` and `time`; null until the end."),
    ]
    winners: Annotated[list[str], doc("Everyone of rank 1, once the match is over and won.")]
    violation: Annotated[Violation | None, doc("The play at which scoring stopped, if any.")]


class Match(ABC):
    """The players, their points and the agreed end. With a `target`, only reaching it wins."""

    def __init__(
        self,
        players: Sequence[str],
        round_limit: int | None,
        time_up: bool,
        target: int | None = None,
    ) -> None:
        self.players = players
        self.round_limit = round_limit
        self.time_up = time_up
        self.target = target
        self.totals = [0] * len(players)
        self.rounds_played = 0
        self.violation: Violation | None = None

    @property
    @abstractmethod
    def mid_round(self) -> bool:
        """A round is in progress, which the clock never cuts short."""

    def limit_reached(self) -> Ending | None:
        """Why no further round may start, the clock aside."""
        if self.target is not None and max(self.totals) >= self.target:
            return "target"
        return "round_limit" if self.rounds_played == self.round_limit else None

    def ended_by(self) -> Ending | None:
        out_of_time = self.time_up and not self.mid_round and not self.violation
        return self.limit_reached() or ("time" if out_of_time else None)

    def result(self) -> MatchVerdict:
        ending = self.ended_by()
        standings = [
            Standing(player, points, 1 + sum([other > points for other in self.totals]))
            for player, points in zip(self.players, self.totals, strict=True)
        ]
        won = ending is not None if self.target is None else ending == "target"
        return MatchVerdict(
            standings=standings,
            rounds_played=self.rounds_played,
            finished=ending is not None,
            ended_by=ending,
            winners=[standing.player for standing in standings if won and standing.rank == 1],
            violation=self.violation,
        )
