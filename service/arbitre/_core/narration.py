"""Telling a match in sentences. A flow reports each play here, when someone is listening."""

from abc import ABC, abstractmethod
from typing import Annotated, ClassVar, Generic, TypeVar

from arbitre._core.catalogs import Catalog
from arbitre._core.matches import GameMatch
from arbitre._wire.structs import Output, doc


class Event(Output, frozen=True):
    player: Annotated[str | None, doc("Who did it or whom it is about, if anyone.")]
    text: Annotated[str, doc("A sentence for players. It may hold their names, so escape it.")]


GameEvent = TypeVar("GameEvent", bound=Event)


class Narrator(ABC, Generic[GameMatch, GameEvent]):
    """Collects the events of one call. Each game adds a method for each thing that can happen."""

    catalog: ClassVar[Catalog]

    def __init__(self, match: GameMatch) -> None:
        self.match = match
        self.events: list[GameEvent] = []

    @abstractmethod
    def event(self, kind: str, player: str | None, text: str) -> GameEvent:
        """An event that shows the table as it now stands."""

    @abstractmethod
    def table_lines(self) -> list[str]: ...

    @abstractmethod
    def picture_code(self) -> str | None: ...

    def tell(self, key: str, player: str | None = None, /, **facts: object) -> None:
        """Report an event, whose kind is the first part of its sentence's key."""
        text = self.catalog.say(f"events.{key}", player=player, **facts)
        self.events.append(self.event(key.partition(".")[0], player, text))

    def ended(self) -> None:
        self.events.append(self.event("match_ended", None, self.outcome()))

    def scores(self, round_: int) -> str:
        """The first line of `table_text`."""
        say, limit = self.catalog.say, self.match.round_limit
        totals = zip(self.match.players, self.match.totals, strict=True)
        scores = [say("table.score", player=player, points=points) for player, points in totals]
        key = "table.round_of" if limit else "table.round"
        return say(key, round=round_, limit=limit, scores=", ".join(scores))

    def outcome(self) -> str:
        say, result = self.catalog.say, self.match.result()
        if not result.finished:
            return say("outcome.full")
        if len(result.standings) > 1:
            key = "winner" if len(result.winners) == 1 else "shared"
        else:
            key = "solo" if result.ended_by != "target" else "target"
        text = say(
            f"outcome.{key}",
            players=result.winners or self.match.players,
            points=max(self.match.totals),
            rounds=result.rounds_played,
        )
        return say("outcome.time", outcome=text) if result.ended_by == "time" else text
