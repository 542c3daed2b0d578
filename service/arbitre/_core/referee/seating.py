"""Who takes part in which rounds, once players have come late or left."""

from collections.abc import Collection, Sequence

from arbitre._core.referee.players import Seat


class Seating:
    """A record's `seats`, with the defaults filled in. Its lists are in seating order."""

    def __init__(self, players: Sequence[str], seats: Sequence[Seat]) -> None:
        self._players = players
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
        if len(self.staying) == len(self._players):
            return False
        had_people = len(computers) < len(self._players)
        if not self.staying or (had_people and all(each in computers for each in self.staying)):
            return True
        # Someone who came late and left without playing must not end a solo match.
        rounds = zip(self.first_rounds, self.last_rounds, strict=True)
        visitors = sum(first > 1 and last == first - 1 for first, last in rounds)
        return len(self.staying) == 1 and len(self._players) - visitors > 1
