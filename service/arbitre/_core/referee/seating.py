"""Who takes part in which rounds, once players have come late or left."""

from collections.abc import Collection, Sequence

from arbitre._core.referee.history import History
from arbitre._core.referee.players import Seat


class Seating:
    """A record's `seats`, with the defaults filled in. Its lists are in seating order."""

    def __init__(self, players: Sequence[str], seats: Sequence[Seat], history: History) -> None:
        self._players = players
        self.contestants = list(players)
        """Everyone but the visitors, who joined during the match and left without playing."""
        self.labels: dict[str, str] = {}
        self.first_rounds = [1] * len(players)
        self.last_rounds: list[int | None] = [None] * len(players)
        self.staying = list(players)
        self.has_changed = False
        for seat in seats:
            place = players.index(seat.player)
            self.first_rounds[place], self.last_rounds[place] = seat.first_round, seat.last_round
            self.has_changed |= seat.first_round > 1 or seat.last_round is not None
            if seat.last_round is not None:
                self.staying.remove(seat.player)
            if seat.last_round == seat.first_round - 1 and (
                seat.first_round > 1 or place in history.seats_that("join")
            ):
                self.contestants.remove(seat.player)
            if seat.label:
                self.labels[seat.player] = seat.label

    def taking_part(self, round_: int) -> list[str]:
        seats = zip(self._players, self.first_rounds, self.last_rounds, strict=True)
        return [
            player
            for player, first, last in seats
            if first <= round_ and (last is None or round_ <= last)
        ]

    def is_forfeited(self, computers: Collection[str]) -> bool:
        """Tell whether the last person has left, or only one of several players remains."""
        if not self.staying:
            return True
        if self.staying == self.contestants:
            return False
        people = [each for each in self.contestants if each not in computers]
        return len(self.staying) == 1 or (bool(people) and set(people).isdisjoint(self.staying))
