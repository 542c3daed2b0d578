"""Describing a match in sentences. A flow reports each play to its narrator, if it has one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from arbitre._core.language.catalogs import Catalog
from arbitre._core.referee.matches import GameMatch
from arbitre._wire.structs import Output


class Event(Output, frozen=True, kw_only=True):
    player: str | None
    """The player who acted, or whom the event is about, if any."""
    players: list[str]
    """Everyone whom the event is about: who timed out, who won the match, or else `player`."""
    text: str
    """A sentence to show to players. It may contain their names, so escape it."""
    picture_code: str | None
    """The code to give `/pictures` for a picture of `table`. Null if `table` is null."""


GameEvent = TypeVar("GameEvent", bound=Event)


class Narrator(ABC, Generic[GameMatch, GameEvent]):
    """Collects the events of one call. Each game adds a method for each thing that can happen."""

    catalog: ClassVar[Catalog]

    def __init__(self, match: GameMatch) -> None:
        self.match = match
        self.events: list[GameEvent] = []

    @abstractmethod
    def event(self, **fields: Any) -> GameEvent:
        """Build an event. The game's own fields are null or empty unless they are given."""

    @property
    @abstractmethod
    def table(self) -> object: ...

    @abstractmethod
    def table_lines(self) -> list[str]: ...

    @abstractmethod
    def picture_code(self) -> str | None: ...

    def follow(self, match: GameMatch) -> None:
        self.match = match

    def tell(
        self,
        key: str,
        player: str | None = None,
        /,
        *more: str,
        data: Mapping[str, object] | None = None,
        **facts: object,
    ) -> None:
        """Add an event. Its kind is `key` up to the first dot.

        `more` are further sentences, and `data` the event's own fields, which are also facts.
        """
        facts = {"player": player and self.match.name(player), **(data or {}), **facts}
        text = " ".join([self.catalog.say(f"events.{key}", **facts), *more])
        self.events.append(
            self.event(
                **{"players": [player] if player else [], **(data or {})},
                kind=key.partition(".")[0],
                player=player,
                text=text,
                table=self.table,
                picture_code=self.picture_code(),
            )
        )

    def timed_out(self, late: list[str]) -> None:
        player = late[0] if len(late) == 1 else None
        self.tell("timed_out", player, data={"players": late}, players=self.match.names(late))

    def ended(self) -> None:
        winners = self.match.result().winners
        self.tell("match_ended", data={"players": winners}, outcome=self.outcome())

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
            if player in match.seating.contestants
        ]
        key = "table.round_of" if match.round_limit else "table.round"
        return say(key, round=round_, limit=match.round_limit, scores=", ".join(scores))

    def outcome(self) -> str:
        say, match, result = self.catalog.say, self.match, self.match.result()
        if len(match.seating.contestants) == 1 and (match.has_dice or result.winners):
            key = "solo" if result.ended_by != "target" else "target"
        else:
            key = ["no_winner", "winner", "shared"][min(len(result.winners), 2)]
        players = result.winners or match.seating.contestants or match.players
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
