"""What a player knew at each play of a match, as its record's notes tell it."""

from collections import deque
from collections.abc import Iterator
from math import inf

from arbitre._core.referee.history import Note
from arbitre.attrep._expert.outlook import Outlook, for_points
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.plays import plays_in
from arbitre.attrep._referee.turns import TurnInPlay


def outlooks_by_turn(match: AttrepMatch) -> Iterator[tuple[TurnInPlay, list[Outlook | None]]]:
    """Yield each finished turn, with an outlook for each play. None means not to judge it."""
    viewpoint = _Viewpoint(match)
    for index, turn in enumerate(match.counted_turns):
        notes, outlook, outlooks = deque(match.history[index]), viewpoint.outlook(turn), []
        for play, _ in enumerate(plays_in(turn)):
            while notes and notes[0].after <= play:
                if viewpoint.learn(notes.popleft()):
                    outlook = viewpoint.outlook(turn)
            is_own = match.is_own_play(match.players[turn.seat], index, play)
            outlooks.append(outlook if is_own else None)
        yield turn, outlooks
        viewpoint.totals[turn.seat] += turn.points
        for note in notes:
            viewpoint.learn(note)


class _Viewpoint:
    def __init__(self, match: AttrepMatch) -> None:
        self._match, self.totals = match, [0] * len(match.players)
        joiners, first_rounds = match.history.seats_that("join"), match.seating.first_rounds
        self._seats = [n for n, first in enumerate(first_rounds) if first == 1 and n not in joiners]
        self._have_seats_changed = self._is_time_up = False
        self._change_since, self._change_until = _undated_change(match, len(self._seats))
        self._round_of_undated_time_up = _round_of_undated_time_up(match)

    def learn(self, note: Note) -> bool:
        """Take a note into account. Tell whether it may change the advice."""
        match note.kind:
            case "join":
                first_rounds = dict(enumerate(self._match.seating.first_rounds))
                founders = [seat for seat in note.seats if first_rounds.get(seat) == 1]
                self._seats = sorted({*self._seats, *founders})
                self._have_seats_changed |= not founders
            case "leave":
                self._have_seats_changed = True
            case "time_up" | "time_was_up" | "time_added":
                self._is_time_up, self._round_of_undated_time_up = note.kind != "time_added", None
            case _:
                return False
        return True

    def outlook(self, turn: TurnInPlay) -> Outlook | None:
        """Return what the advice played for, or None if the record leaves that in doubt."""
        rules, limit = self._match.rules, self._match.round_limit
        if (
            self._have_seats_changed
            or turn.seat not in self._seats
            or turn.round > self._change_until
        ):
            return for_points(rules)
        if (turn.round, turn.seat) >= self._change_since:
            return None
        if turn.round == self._round_of_undated_time_up != limit and len(self._seats) > 1:
            return None
        rounds_left = 1 if self._is_time_up else limit and limit - turn.round + 1
        totals = [self.totals[seat] for seat in self._seats]
        return Outlook(rules, totals, self._seats.index(turn.seat), rounds_left)


def _round_of_undated_time_up(match: AttrepMatch) -> int | None:
    """In a record from before the notes, time ran out somewhere in the latest round."""
    latest = None
    for index, turn in enumerate(match.turns):
        latest = turn.round if turn.rolls else latest
        if any(note.kind == "time_was_up" for note in match.history[index]):
            return latest
    return latest if match.time_up and not match.given.lineup else None


def _undated_change(match: AttrepMatch, founders: int) -> tuple[tuple[float, int], float]:
    """Bracket the first join or leave that has no note. With none, both rounds are infinity.

    Returns the round and seat of the first turn that may have followed it, and the last round that
    may have a turn from before it.
    """
    seating, history = match.seating, match.history
    joiners, leavers = history.seats_that("join"), history.seats_that("leave")
    firsts = [first for seat, first in enumerate(seating.first_rounds) if seat not in joiners]
    lasts = [(last, seat) for seat, last in enumerate(seating.last_rounds) if last is not None]
    lasts = [(last, seat) for last, seat in lasts if seat not in leavers]
    until = min([*(first for first in firsts if first > 1), *(last + 1 for last, _ in lasts), inf])
    # A player may also have left right after their last turn. With two players, that would have
    # ended the match, so the opponent's turn must have come first.
    early = [(last, seat + 1) for last, seat in lasts if last and founders > 2]
    return min([(until, 0), *early]), until
