"""What a record's plays do not say: when things happened, and who really made each play."""

from collections.abc import Sequence
from copy import copy
from itertools import chain
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta

from arbitre._wire.structs import Input, doc, length

Author = Literal["by_player", "by_computer", "by_referee"]
NoteKind = Literal[
    "action", "timeout", "join", "leave", "time_up", "time_was_up", "time_added", Author
]
_MOST_PLAYS = 99
_CLOCK_KINDS = frozenset({"time_up", "time_was_up", "time_added"})
_AUTHORS: tuple[Author, ...] = get_args(Author)


class Note(Input, frozen=True):
    """Something that happened between two plays."""

    kind: NoteKind
    """What happened."""
    after: Annotated[int, Meta(ge=0, le=_MOST_PLAYS)] = 0
    """How many rolls, decisions or moves came before it."""
    seats: Annotated[Sequence[Annotated[int, Meta(ge=0, le=11)]], length(0, 12)] = ()
    """Whom it concerns, as indexes into `players`."""
    action: Annotated[str, length(0, 32)] = ""
    """The action, in a note of that kind."""


Notes = Annotated[
    Sequence[Note],
    doc("The referee's notes, for replays and reviews. Store them, but do not write or edit them."),
]


class History:
    """The notes of each entry of a record. An entry is a turn of Attrep, or a deal of 7 jours."""

    def __init__(self, by_entry: list[Sequence[Note]]) -> None:
        self._by_entry = by_entry
        self.size = sum(map(len, by_entry))

    def __getitem__(self, index: int) -> Sequence[Note]:
        return self._by_entry[index] if index < len(self._by_entry) else ()

    def seats_that(self, kind: Literal["join", "leave"], since: int = 0) -> set[int]:
        notes = chain.from_iterable(self._by_entry[since:])
        return {seat for note in notes if note.kind == kind for seat in note.seats}

    def says_time_is_up(self, until: int | None = None) -> bool:
        entries = self._by_entry[:until]
        kinds = [note.kind for notes in entries for note in notes if note.kind in _CLOCK_KINDS]
        return bool(kinds) and kinds[-1] != "time_added"

    def author(self, index: int, play: int = _MOST_PLAYS) -> Author:
        """Tell who made an entry's play, or its latest. An author's note holds until the next."""
        for note in reversed(self[index]):
            if note.after <= play and note.kind in _AUTHORS:
                return note.kind
        return "by_player"

    def add(self, index: int, *notes: Note) -> None:
        self._by_entry += [()] * (index + 1 - len(self._by_entry))
        self._by_entry[index] = [*self._by_entry[index], *notes]
        self.size += len(notes)

    def copy(self) -> Self:
        twin = copy(self)
        twin._by_entry = self._by_entry.copy()
        return twin
