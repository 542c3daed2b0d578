"""Writing a record's notes as a match goes on."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from arbitre._core.referee.history import Author, Note, NoteKind
from arbitre._core.referee.matches import GameMatch


class Scribe(ABC, Generic[GameMatch]):
    def __init__(self, match: GameMatch) -> None:
        self.match = match
        self.has_just_run_out_of_time = False

    @abstractmethod
    def actions_in(self, index: int) -> list[str]:
        """List the rolls, decisions or moves of an entry. A note's `after` counts these."""

    def implied_notes(self, index: int) -> list[Note]:
        """Make up the notes that an entry needs, if it was written without any."""
        return []

    def note(self, kind: NoteKind, seats: Sequence[int] = ()) -> None:
        """Note something that follows the latest play."""
        self._note_at(len(self.match.entries) - 1, kind, seats, "")

    def note_ahead(self, kind: NoteKind, *players: str, action: str = "") -> None:
        """Note something that leads to the next play, which may begin a new entry."""
        match = self.match
        seats = [match.players.index(player) for player in players]
        self._note_at(len(match.entries) - match.has_open_entry, kind, seats, action)

    def _note_at(self, index: int, kind: NoteKind, seats: Sequence[int], action: str) -> None:
        match = self.match
        exists = index < len(match.entries)
        implied = self.implied_notes(index) if exists and not match.history[index] else []
        after = len(self.actions_in(index)) if exists else 0
        match.add_notes(index, *implied, Note(kind, after, [*seats], action))

    def sign(self, author: Author) -> None:
        """Note who makes the next plays, if someone else made the latest."""
        match = self.match
        if match.history.author(len(match.entries) - match.has_open_entry) != author:
            self.note_ahead(author)

    def note_the_clock(self) -> None:
        """Note that the host has changed `time_up` since the last call."""
        match, lineup = self.match, self.match.given.lineup
        # A lobby has nowhere to keep a note, but it gets its lineup when time runs out.
        was_up = match.history.says_time_is_up() if match.has_dice else match.time_up and lineup
        if match.time_up == bool(was_up) or match.ended_by() not in (None, "time"):
            return
        self.has_just_run_out_of_time = match.is_over
        if not match.has_dice:
            match.add_notes(0)
        elif match.time_up:  # A record with no lineup is from before the referee kept notes.
            self.note("time_up" if lineup else "time_was_up")
        else:
            self.note("time_added")
