"""What the two games' matches share: players, standings, and how a match ends."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from arbitre._core.violations import Violation
from arbitre._wire.errors import RequestError, shorten
from arbitre._wire.structs import Output, doc, length

Name = Annotated[str, length(1, 64), doc("A player's name, compared exactly as written.")]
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


class Result(TypedDict):
    """The fields of `MatchVerdict`, for a game's own verdict to start from."""

    standings: list[Standing]
    rounds_played: int
    finished: bool
    ended_by: Ending | None
    winners: list[str]
    violation: Violation | None


class Scoreboard:
    """The running score of a match. With a `target`, only reaching it wins."""

    def __init__(
        self, players: Sequence[str], round_limit: int | None, target: int | None = None
    ) -> None:
        for seat, name in enumerate(players):
            if name in players[:seat]:
                cause = f"repeats the name {shorten(name)!r}; players need different names."
                raise RequestError("duplicate_player", f"/players/{seat}", cause)
        self.points = dict.fromkeys(players, 0)
        self.rounds_played = 0
        self._round_limit = round_limit
        self._target = target

    def ending(self) -> Ending | None:
        """Why no further round may start, the clock aside."""
        if self._target is not None and max(self.points.values()) >= self._target:
            return "target"
        return "round_limit" if self.rounds_played == self._round_limit else None

    def result(self, violation: Violation | None, *, time_up: bool, mid_round: bool) -> Result:
        ending = self.ending()
        if ending is None and time_up and not mid_round and violation is None:
            ending = "time"
        standings = [
            Standing(player, points, 1 + sum(other > points for other in self.points.values()))
            for player, points in self.points.items()
        ]
        won = ending is not None if self._target is None else ending == "target"
        return Result(
            standings=standings,
            rounds_played=self.rounds_played,
            finished=ending is not None,
            ended_by=ending,
            winners=[standing.player for standing in standings if won and standing.rank == 1],
            violation=violation,
        )
