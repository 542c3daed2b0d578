"""Describing a match in sentences. A flow reports each play to its narrator, if it has one."""

from abc import ABC, abstractmethod
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from arbitre._core.language.catalogs import Catalog
from arbitre._core.referee.matches import GameMatch
from arbitre._wire.structs import Output, doc


class Event(Output, frozen=True, kw_only=True):
    player: Annotated[str | None, doc("The player who acted, or whom the event is about, if any.")]
    text: Annotated[
        str, doc("A sentence to show to players. It may contain their names, so escape it.")
    ]
    picture_code: Annotated[
        str | None,
        doc("The code to give `/pictures` for a picture of `table`. Null if `table` is null."),
    ]


GameEvent = TypeVar("GameEvent", bound=Event)


class Narrator(ABC, Generic[GameMatch, GameEvent]):
    """Collects the events of one call. Each game adds a method for each thing that can happen."""

    catalog: ClassVar[Catalog]

    def __init__(self, match: GameMatch) -> None:
        self.match = match
        self.events: list[GameEvent] = []

    @abstractmethod
    def event(self, kind: Any, player: str | None, text: str) -> GameEvent:
        """Build an event that shows the table as it is now."""

    @property
    @abstractmethod
    def table(self) -> object: ...

    @abstractmethod
    def table_lines(self) -> list[str]: ...

    @abstractmethod
    def picture_code(self) -> str | None: ...

    def follow(self, match: GameMatch) -> None:
        self.match = match

    def tell(self, key: str, player: str | None = None, /, *more: str, **facts: object) -> None:
        """Add an event. Its kind is `key` up to the first dot. `more` are further sentences."""
        facts["player"] = facts.get("player") or (player and self.match.name(player))
        text = " ".join([self.catalog.say(f"events.{key}", **facts), *more])
        self.events.append(self.event(key.partition(".")[0], player, text))

    def ended(self) -> None:
        self.events.append(self.event("match_ended", None, self.outcome()))

    def scores(self, round_: int) -> str:
        """Write the first line of `table_text`."""
        say, match = self.catalog.say, self.match
        scores = [
            say(
                "table.score" if player in match.seating.staying else "table.score_of_leaver",
                player=match.name(player),
                points=points,
            )
            for player, points in zip(match.players, match.totals, strict=True)
        ]
        key = "table.round_of" if match.round_limit else "table.round"
        return say(key, round=round_, limit=match.round_limit, scores=", ".join(scores))

    def outcome(self) -> str:
        say, match, result = self.catalog.say, self.match, self.match.result()
        if len(match.players) == 1 and (match.has_dice or result.winners):
            key = "solo" if result.ended_by != "target" else "target"
        else:
            key = ["no_winner", "winner", "shared"][min(len(result.winners), 2)]
        players = result.winners or match.players
        text = say(
            f"outcome.{key}",
            players=match.names(players),
            points=match.totals[match.players.index(players[0])],
            rounds=result.rounds_played,
        )
        if result.ended_by == "forfeit":
            key = ["no_player", "no_opponent", "no_person"][min(len(match.seating.staying), 2)]
            return say(f"outcome.{key}", outcome=text)
        if result.ended_by == "round_limit" and not match.limit_reached():
            return say("outcome.full", outcome=text)
        return say("outcome.time", outcome=text) if result.ended_by == "time" else text
