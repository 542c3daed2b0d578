"""Telling a round again, by playing it again from the record and its notes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import Annotated, Any, Generic

from msgspec import Meta
from msgspec.structs import replace

from arbitre._core.flow.phases import AT_MATCH, GameFlow
from arbitre._core.flow.seats import seat, unseat
from arbitre._core.reading.words import NotUnderstoodError
from arbitre._core.referee.history import History, Note
from arbitre._core.referee.players import Seat
from arbitre._core.referee.records import Record
from arbitre._core.referee.violations import Violation
from arbitre._wire.errors import RequestError
from arbitre._wire.structs import Input, doc


class ReplayRequest(Input, frozen=True, kw_only=True):
    round: Annotated[int, Meta(ge=1)]
    """The round to replay, counting from 1. A round that the match has not reached has no events.
    """


RecordViolation = Annotated[
    Violation | None, doc("The illegal play in the record, if there is one. The events stop there.")
]


class MisfitError(Exception):
    """The notes do not fit the plays, so someone has edited the record by hand."""


class Replay(ABC, Generic[GameFlow]):
    flow_type: type[GameFlow]

    def __init__(self, record: Record) -> None:
        self.whole = self.flow_type.match_type(record, AT_MATCH)
        self._source = self.flow_type(self.whole, None)
        self.narrator = self.flow_type.narrator_type(self.whole)

    @abstractmethod
    def round_numbers(self) -> list[int]:
        """List the round of each entry that has dice."""

    @abstractmethod
    def outline(self, entry: Any) -> object:
        """Return what decides an entry's points."""

    @abstractmethod
    def play(self, index: int, player: str | None, action: str) -> None:
        """Make one of an entry's plays in `flow`. Raises `MisfitError` if it is impossible."""

    def events(self, round_: int) -> list[Any]:
        numbers = self.round_numbers()
        if indexes := [index for index, number in enumerate(numbers) if number == round_]:
            try:
                self._play_again(indexes, self.whole.history)
            except (MisfitError, NotUnderstoodError, RequestError):
                with suppress(MisfitError):  # The plays decide the score, so tell those alone.
                    self._play_again(indexes, History([]))
        if self.whole.ended_by() and not self.whole.violation and round_ == max(numbers, default=1):
            self.narrator.follow(self.whole)
            self.narrator.ended()
        return list(self.narrator.events)

    def _play_again(self, indexes: Sequence[int], history: History) -> None:
        match = self.flow_type.match_type(self._before(indexes[0], history), AT_MATCH, False)
        self.narrator = self.flow_type.narrator_type(match)
        self.flow = self.flow_type(match, None, self.narrator)
        for index in indexes:
            self._actions, self._played = self._source.actions_in(index), 0
            for note in history[index] or self._source.implied_notes(index):
                self._play_until(index, note.after)
                self._apply(index, note)
            self._play_until(index, inf)
            entries = self.flow.match.entries[index:]
            told = [self.outline(each) for each in entries]
            if told != [self.outline(self.whole.entries[index])] and (told or self._actions):
                raise MisfitError

    def _before(self, index: int, history: History) -> Record:
        """Rebuild the record as it was before an entry."""
        record: Record = self.whole.given
        seated = min(history.seats_that("join", index), default=None)
        players, leavers = record.players[:seated], history.seats_that("leave", index)
        if not players:
            raise MisfitError
        return replace(
            record.with_entries(record.entries[:index]),
            players=players,
            computers=[each for each in record.computers if each.player in players],
            seats=[
                replace(each, last_round=None) if players.index(each.player) in leavers else each
                for each in record.seats
                if each.player in players
            ],
            time_up=False,
            commitment=None,
            lineup=(),
        )

    def _play_until(self, index: int, count: float) -> None:
        while self._played < min(count, len(self._actions)):
            self._played += 1
            self.play(index, None, self._actions[self._played - 1])

    def _apply(self, index: int, note: Note) -> None:
        whole, seated = self.whole, self.flow.match.players
        if note.kind == "join":
            if list(note.seats) != [len(seated)] or seated == whole.players:
                raise MisfitError
            player, first_round = (
                whole.players[len(seated)],
                whole.seating.first_rounds[len(seated)],
            )
            new = Seat(player, whole.seating.labels.get(player), first_round)
            seat(self.flow, new, whole.levels.get(player))
            return
        players = [seated[place] for place in note.seats if place < len(seated)]
        if note.kind == "action":
            self.play(index, players[0] if players else None, note.action)
        elif note.kind == "timeout" and players:
            self.narrator.timed_out(players)
        elif note.kind == "leave" and players:
            has_more = self._played < len(self._actions)
            unseat(
                self.flow, players[0], partial(self._play_until, index, inf) if has_more else None
            )
