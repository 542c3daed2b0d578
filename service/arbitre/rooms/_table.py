"""A room's match, opened for the length of one call."""

from functools import cached_property
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from arbitre._core.referee.players import Seat
from arbitre._wire.errors import RequestError
from arbitre.rooms._games import GAMES, State
from arbitre.rooms._stored import DAMAGED, Match, bad_room


def record_of(match: Match) -> Any:
    try:
        return msgspec.json.decode(match.record, type=GAMES[match.game].record_type)
    except ValueError:
        raise bad_room(DAMAGED) from None


class Table:
    def __init__(self, match: Match, record: Any) -> None:
        self.match, self.game = match, GAMES[match.game]
        self._open(record)

    @classmethod
    def of(cls, match: Match) -> Self:
        try:
            return cls(match, record_of(match))
        except RequestError:
            raise bad_room(DAMAGED) from None

    def _open(self, record: Any) -> None:
        # A flow that has no secret draws no dice.
        secret = None if self.match.stage == "lobby" else self.match.secret
        self.flow = self.game.flow_type.hosting(record, secret, acts=False)

    @property
    def record(self) -> Any:
        return self.flow.match.record()

    def amend(self, **fields: object) -> None:
        """Change the record. This forgets the call's events, so do it before any play."""
        self._open(replace(self.record, **fields))

    def relabel(self, player: str, label: str) -> None:
        def relabeled(seat: Seat) -> Seat:
            return replace(seat, label=label) if seat.player == player else seat

        if player in self.people and label != self.flow.match.seating.labels.get(player):
            self.amend(seats=[*map(relabeled, self.record.seats)])

    def name(self, player: str) -> str:
        """Return what sentences call a player."""
        return str(self.flow.match.name(player))

    @property
    def computers(self) -> list[str]:
        return [each.player for each in self.flow.match.given.computers]

    @property
    def people(self) -> list[str]:
        """The people who have a seat, whether or not they are away."""
        computers = self.computers
        return [each for each in self.flow.match.seating.staying if each not in computers]

    @property
    def present(self) -> list[str]:
        return [each for each in self.people if each not in self.match.away]

    @property
    def is_under_way(self) -> bool:
        return self.match.stage in ("playing", "paused")

    @property
    def has_rivals(self) -> bool:
        return self.is_under_way and len(self.people) > 1

    @property
    def has_events(self) -> bool:
        return bool(self.flow.narrator and self.flow.narrator.events)

    def seat_stand_ins(self) -> None:
        """Let computers play for those who are away, unless that is everyone."""
        if self.match.away and self.present:
            self.flow.match.stand_in_for(self.match.away, "medium")

    @cached_property
    def state(self) -> State:
        """Read this only when the call has made all its plays."""
        return self.game.state_of(self.flow, None)

    def picture_path(self, code: str | None) -> str | None:
        return code and f"v1/{self.match.game}/pictures/{code}.png"
