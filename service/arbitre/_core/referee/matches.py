"""What the two games' matches share: players, standings, and how a match ends."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

import msgspec
from msgspec.structs import replace

from arbitre._core.referee.history import History, Note
from arbitre._core.referee.labels import told_apart
from arbitre._core.referee.players import Entrant, Level, Seat
from arbitre._core.referee.records import Record
from arbitre._core.referee.seating import Seating
from arbitre._core.referee.violations import Violation
from arbitre._wire.errors import RequestError
from arbitre._wire.structs import MAX_BODY, Output, open_set

Ending = Literal["target", "round_limit", "time", "forfeit"]


class Standing(Output, frozen=True, kw_only=True):
    """One player's score."""

    player: str
    """The player's name."""
    points: int
    """The player's points so far."""
    rank: int
    """The player's rank, where 1 is best. Tied players share a rank, as in 1, 1, 3. Players who
    left rank below everyone who stayed.
    """


class MatchVerdict(Output, frozen=True, kw_only=True):
    standings: list[Standing]
    """Each player's score, in seating order."""
    rounds_played: int
    """The number of completed rounds."""
    finished: bool
    """True once the match is over."""
    ended_by: Annotated[Ending | None, open_set("Ending")]
    """Why the match ended, or null while it goes on. If several reasons apply, this is the first of
    `target` (a solo player reached the target score), `round_limit`, `time` and `forfeit`. A match
    whose record is full ends by `round_limit`. A match can end by `forfeit` only after someone has
    left.
    """
    winners: list[str]
    """The players of rank 1, excluding any who left. Empty until the match is over and won."""
    violation: Violation | None
    """The illegal play at which scoring stopped, if there is one."""


GameRecord = TypeVar("GameRecord", bound=Record)

# The rest of the body limit leaves room for one more round and the request's other fields.
_LARGEST_RECORD = MAX_BODY - 64 * 1024
_MOST_BYTES_IN_A_NOTE = 130


class Match(ABC, Generic[GameRecord]):
    """The players, their points and the agreed ending. With a `target`, only reaching it wins."""

    most_players: ClassVar[int]

    def __init__(
        self, record: GameRecord, at: str, is_whole: bool = True, target: int | None = None
    ) -> None:
        self.players = record.players
        self.history = History([entry.history for entry in record.entries])
        self.levels = {computer.player: computer.level for computer in record.computers}
        self.seating = Seating(self.players, record.seats, self.history)
        self.round_limit = record.round_limit
        self.time_up = record.time_up
        self.salt = record.salt
        self.commitment = record.commitment and record.commitment.lower()
        self.real_dice = record.real_dice
        self.target = target
        self.totals = [0] * len(self.players)
        self.rounds_played = 0
        self.violation: Violation | None = None
        labels = [self.seating.labels.get(each, each) for each in self.players]
        self._names = dict(zip(self.players, told_apart(*labels), strict=True))
        self.given = record
        self._at = at
        self._is_whole = is_whole
        self._has_changed = False
        self._ending: Ending | None = None
        self._is_ending_known = False  # It is read several times between two plays.
        self._is_forfeited = self.seating.is_forfeited(self.levels)
        self._seat_players()

    @property
    @abstractmethod
    def phase(self) -> str:
        """The kind of play that comes next, if the match goes on."""

    @property
    @abstractmethod
    def awaited(self) -> list[str]:
        """The players who must act next if the match goes on, in seating order."""

    @property
    @abstractmethod
    def mid_round(self) -> bool:
        """True while a round is in progress. The clock never cuts such a round short."""

    @property
    @abstractmethod
    def has_dice(self) -> bool:
        """True once the record has a roll or a deal. Until then, the match is a lobby."""

    @property
    @abstractmethod
    def entries(self) -> Sequence[Any]:
        """The turns or the deals so far."""

    @property
    @abstractmethod
    def has_open_entry(self) -> bool:
        """True if the next play belongs to the last entry, rather than to a new one."""

    @abstractmethod
    def round_to_join(self) -> int | Violation:
        """Return the first round of a player who joins now, or why they cannot join."""

    @abstractmethod
    def _has_most_entries(self) -> bool:
        """Tell whether the schema leaves the record no space for another round."""

    @abstractmethod
    def _size_bound(self) -> int:
        """Estimate the bytes of the record without its notes, quickly. This is never too low."""

    @abstractmethod
    def _entries_to_store(self) -> list[Any]: ...

    def name(self, player: str) -> str:
        """Return what sentences call a player: their label, or else their name."""
        return self._names[player]

    def names(self, players: Iterable[str]) -> list[str]:
        return [self._names[player] for player in players]

    def latest_last_round(self, seat: Seat) -> int:
        """Return the `last_round` of a player who leaves now."""
        return max(self._rounds_finished_by(seat.player), seat.first_round - 1)

    def record(self) -> GameRecord:
        """Return the record that was given, plus all that has happened since."""
        if self.violation or not self._has_changed:
            return self.given
        entries = self._entries_to_store()
        for index in range(max(len(self.given.entries) - 1, 0), len(entries)):
            entries[index] = replace(entries[index], history=[*self.history[index]])
        return replace(
            self.given.with_entries(entries),
            commitment=self.commitment,
            real_dice=self.real_dice,
            lineup=self._lineup(),
        )

    def commit(self, commitment: str | None, *, real_dice: bool = False) -> None:
        """Say where the dice come from: the secret that has this commitment, or real throws."""
        if (commitment, real_dice) != (self.commitment, self.real_dice):
            self.commitment, self.real_dice = commitment, real_dice
            self._note_change()

    def add_notes(self, index: int, *notes: Note) -> None:
        self.history.add(index, *notes)
        self._note_change()

    def is_own_play(self, player: str, index: int, play: int) -> bool:
        """Tell whether the player made a play, rather than a timeout or a stand-in computer."""
        author = self.history.author(index, play)
        is_a_computer = player in self.levels and Entrant(player, True) in self.given.lineup
        return author == "by_player" or (author == "by_computer" and is_a_computer)

    def stand_in_for(self, people: Iterable[str], level: Level) -> None:
        """Let computers play for these people. The record, and a forfeit, still count them."""
        self.levels = self.levels | dict.fromkeys(people, level)
        self._seat_players()

    def reseated(self, record: GameRecord) -> Self:
        """Rebuild the match from a record whose players have changed."""
        return type(self)(record, self._at, self._is_whole)

    def copy(self) -> Self:
        twin = copy(self)
        twin.totals, twin.history = self.totals.copy(), self.history.copy()
        return twin

    @property
    def rounds_closed(self) -> int:
        """The number of rounds that have ended, including any that did not count."""
        return self.rounds_played

    @property
    def is_over(self) -> bool:
        """True once nothing more can be played."""
        return bool(self.violation or self.ended_by())

    def _note_change(self) -> None:
        self._has_changed, self._is_ending_known = True, False

    def _lineup(self) -> list[Entrant]:
        if self.given.lineup and self.given.has_dice:
            return [*self.given.lineup]
        computers = [each.player for each in self.given.computers]
        is_closed = self.has_dice or self.time_up
        return [Entrant(each, each in computers) for each in self.players if is_closed]

    def _rounds_finished_by(self, player: str) -> int:
        return self.rounds_played

    def _seat_players(self) -> None:
        """Find who takes part in the round that comes next."""
        self.playing = self.seating.taking_part(self.rounds_played + 1)
        staying = self.seating.staying
        self.people = [each for each in self.playing if each in staying and each not in self.levels]

    def _count_round(self) -> None:
        self.rounds_played += 1
        if self.seating.has_changed:
            self._seat_players()

    def _check_someone_takes_part(self) -> None:
        if not self.playing:
            cause = f"has no player who takes part in round {self.rounds_played + 1}."
            raise RequestError("bad_seats", f"{self._at}/seats", cause)

    def _check_seats(self) -> None:
        """Refuse seats that do not fit the record. Call this after replaying the whole record."""
        if self.violation or not self.seating.has_changed or not self._is_whole:
            return
        for place, seat in enumerate(self.given.seats):
            latest = self.latest_last_round(seat)
            if (seat.last_round or 0) > latest:
                cause = f"is a round that is still to come. It must be {latest} or less."
                raise RequestError("bad_seats", f"{self._at}/seats/{place}/last_round", cause)
        if not self.ended_by():
            self._check_someone_takes_part()

    def _is_full(self) -> bool:
        if self._has_most_entries():
            return True
        size = self._size_bound() + _MOST_BYTES_IN_A_NOTE * self.history.size
        if size <= _LARGEST_RECORD or self.mid_round:
            return False
        # Measure it as the most verbose common encoder writes it: with spaces, and ASCII only.
        return len(json.dumps(msgspec.to_builtins(self.record()))) > _LARGEST_RECORD

    def limit_reached(self) -> Ending | None:
        """Return the target or round limit that forbids another round, ignoring the clock."""
        if self.target is not None and max(self.totals) >= self.target:
            return "target"
        return "round_limit" if self.rounds_played == self.round_limit else None

    def ended_by(self) -> Ending | None:
        if not self._is_ending_known:
            self._ending, self._is_ending_known = self._find_ending(), True
        return self._ending

    def _find_ending(self) -> Ending | None:
        if (ending := self.limit_reached()) or self.violation:
            return ending
        if self._is_full():
            return "round_limit"
        if self.time_up and not self.mid_round:
            return "time"
        return "forfeit" if self._is_forfeited else None

    def result(self) -> MatchVerdict:
        ending, staying = self.ended_by(), self.seating.staying
        # Whoever has left ranks below everyone who stayed.
        scores = [(each in staying, self.totals[seat]) for seat, each in enumerate(self.players)]
        standings = [
            Standing(
                player=player, points=score[1], rank=1 + sum([other > score for other in scores])
            )
            for player, score in zip(self.players, scores, strict=True)
        ]
        won = ending is not None if self.target is None else ending == "target"
        return MatchVerdict(
            standings=standings,
            rounds_played=self.rounds_played,
            finished=ending is not None,
            ended_by=ending,
            winners=[each.player for each in standings if won and staying and each.rank == 1],
            violation=self.violation,
        )


GameMatch = TypeVar("GameMatch", bound=Match[Any])
