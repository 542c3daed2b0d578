"""What the two games' matches share: players, standings, and how a match ends."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from typing import Annotated, Any, Generic, Literal, Protocol, Self, TypeVar

import msgspec
from msgspec import Meta

from arbitre._core.players import Computer
from arbitre._core.violations import Violation
from arbitre._wire.structs import MAX_BODY, Output, doc, length

RoundLimit = Annotated[
    Annotated[int, Meta(ge=1, le=100)] | None,
    doc("The agreed number of rounds, if there is one."),
]
TimeUp = Annotated[
    bool,
    doc("The agreed time has run out. The match ends once no round is in progress."),
]
Computers = Annotated[
    Sequence[Computer],
    length(0, 12),
    doc("The players that `/matches/play` plays for. Scoring checks the names, and no more."),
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


class Record(Protocol):
    """The fields that both games' records have."""

    @property
    def players(self) -> Sequence[str]: ...
    @property
    def computers(self) -> Sequence[Computer]: ...
    @property
    def round_limit(self) -> int | None: ...
    @property
    def time_up(self) -> bool: ...
    @property
    def salt(self) -> str: ...


GameRecord = TypeVar("GameRecord", bound=Record)

# The rest of a request is room for one more round and the other fields.
_LARGEST_RECORD = MAX_BODY - 64 * 1024


class Match(ABC, Generic[GameRecord]):
    """The players, their points and the agreed end. With a `target`, only reaching it wins."""

    def __init__(self, record: GameRecord, target: int | None = None) -> None:
        self.players = record.players
        self.levels = {computer.player: computer.level for computer in record.computers}
        self.people = [player for player in self.players if player not in self.levels]
        self.round_limit = record.round_limit
        self.time_up = record.time_up
        self.salt = record.salt
        self.target = target
        self.totals = [0] * len(self.players)
        self.rounds_played = 0
        self.violation: Violation | None = None
        self._given = record
        self._has_changed = False

    @property
    @abstractmethod
    def phase(self) -> str:
        """The kind of play that comes next, if the match goes on."""

    @property
    @abstractmethod
    def awaited(self) -> list[str]:
        """Who must play next if the match goes on, in seating order."""

    @property
    @abstractmethod
    def mid_round(self) -> bool:
        """A round is in progress, which the clock never cuts short."""

    @abstractmethod
    def _has_most_entries(self) -> bool:
        """The record has as many rounds or turns as the schema allows."""

    @abstractmethod
    def _size_bound(self) -> int:
        """A quick estimate of the record's bytes, which is never too low."""

    @abstractmethod
    def _updated_record(self) -> GameRecord: ...

    def record(self) -> GameRecord:
        """The record that was given, with the plays made since."""
        return self._updated_record() if self._has_changed else self._given

    def copy(self) -> Self:
        twin = copy(self)
        twin.totals = self.totals.copy()
        return twin

    @property
    def is_over(self) -> bool:
        """No play can follow."""
        return bool(self.violation or self.ended_by() or self._is_full())

    def _is_full(self) -> bool:
        if self._has_most_entries():
            return True
        if self._size_bound() <= _LARGEST_RECORD or self.mid_round:
            return False
        return len(msgspec.json.encode(self.record())) > _LARGEST_RECORD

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


GameMatch = TypeVar("GameMatch", bound=Match[Any])
