"""A match of Attrep, one play at a time. Scoring a record is replaying it."""

from typing import Literal, cast

from arbitre._core.matches import Match
from arbitre._core.violations import Violation
from arbitre.attrep._referee.dice import DICE
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.records import (
    MOST_TURNS,
    AttrepMatchRequest,
    Roll,
    Turn,
    check_record,
)
from arbitre.attrep._referee.turns import TurnInPlay

Phase = Literal["roll", "choose", "decide"]


class AttrepMatch(Match):
    """Takes a new turn, then its throws and decisions. Turns go in seating order."""

    def __init__(self, record: AttrepMatchRequest, at: str = "") -> None:
        """Replay a record up to its first violation. `at` is where the request holds it."""
        check_record(record, at)
        super().__init__(record)
        self.rules = record.rules
        self.turns: list[TurnInPlay] = []
        self.turns_played = 0
        self._at = f"{at}/turns"
        for turn in record.turns:
            self._replay(turn)
            if self.violation:
                break

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.turns_played % len(self.players)

    @property
    def open_turn(self) -> TurnInPlay | None:
        return self.turns[-1] if len(self.turns) > self.turns_played else None

    @property
    def mid_round(self) -> bool:
        return self.seat > 0 or bool(self.open_turn and self.open_turn.rolls)

    @property
    def phase(self) -> Phase:
        return cast(Phase, self.open_turn.status) if self.open_turn else "roll"

    @property
    def awaited(self) -> list[str]:
        return [self.players[self.seat]]

    @property
    def is_full(self) -> bool:
        return self.turns_played == MOST_TURNS

    @property
    def dice_to_roll(self) -> int:
        return self.open_turn.dice_to_roll if self.open_turn else DICE

    def start_turn(self) -> None:
        self.turns.append(TurnInPlay(self.rules, f"{self._at}/{len(self.turns)}"))

    def throw(self, roll: Roll) -> None:
        self.turns[-1].throw(roll, roll.then)
        self._count()

    def decide(self, roll: Roll) -> None:
        self.turns[-1].decide(roll)
        self._count()

    def _count(self) -> None:
        turn = self.turns[-1]
        self.violation = turn.violation
        if turn.status == "finished":
            self.totals[self.seat] += turn.points
            self.turns_played += 1
            self.rounds_played = self.turns_played // len(self.players)

    def _replay(self, turn: Turn) -> None:
        self.violation = self._cannot_follow()
        if self.violation:
            return
        self.start_turn()
        self.turns[-1].replay(turn)
        self._count()

    def _cannot_follow(self) -> Violation | None:
        index = len(self.turns)
        if self.limit_reached():
            return violate("match_over", f"{self._at}/{index}")
        if self.open_turn:
            player = self.players[self.seat]
            return violate("turn_unfinished", f"{self._at}/{index - 1}", player=player)
        return None
