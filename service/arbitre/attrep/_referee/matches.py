"""A match of Attrep, one play at a time. A record is scored by replaying it."""

from collections.abc import Sequence
from typing import Literal, Self, cast

from arbitre._core.referee.matches import Match
from arbitre._core.referee.violations import Violation
from arbitre.attrep._referee.dice import DICE, Face
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.records import (
    MOST_PLAYERS,
    MOST_TURNS,
    AttrepMatchRequest,
    Roll,
    Turn,
    check_record,
)
from arbitre.attrep._referee.rolls import Ruling
from arbitre.attrep._referee.turns import TurnInPlay

Phase = Literal["roll", "choose", "decide"]

_MOST_BYTES_IN_A_TURN = 1000
_MOST_OTHER_BYTES = 64 * 1024


class AttrepMatch(Match[AttrepMatchRequest]):
    """Takes one roll or decision at a time. In a round, each player who takes part has a turn."""

    most_players = MOST_PLAYERS

    def __init__(self, record: AttrepMatchRequest, at: str = "", is_whole: bool = True) -> None:
        """Replay a record up to its first violation.

        `at` is the record's JSON Pointer. A record that is not whole has only its first turns.
        """
        check_record(record, at)
        super().__init__(record, at, is_whole)
        self.rules = record.rules
        self.turns: list[TurnInPlay] = []
        self.turns_played = 0
        self.open_turn: TurnInPlay | None = None
        self._turns_this_round = 0
        for turn in record.turns:
            if self.open_turn or self.limit_reached():
                self.violation = self._why_it_cannot_follow()
                break
            self._start_turn().replay(turn.rolls)
            self._count()
            if self.violation:
                break
        self._turns_given = self.turns_played
        self._check_seats()

    @property
    def player(self) -> str:
        """Whose turn it is."""
        return self.playing[self._turns_this_round]

    @property
    def seat(self) -> int:
        return self.players.index(self.player)

    @property
    def phase(self) -> Phase:
        return cast(Phase, self.open_turn.status) if self.open_turn else "roll"

    @property
    def awaited(self) -> list[str]:
        return [self.player]

    @property
    def mid_round(self) -> bool:
        return self._turns_this_round > 0 or bool(self.open_turn and self.open_turn.rolls)

    @property
    def dice_to_roll(self) -> int:
        return self.open_turn.dice_to_roll if self.open_turn else DICE

    @property
    def counted_turns(self) -> list[TurnInPlay]:
        """The turns whose points are in the totals."""
        is_cut_short = self.turns_played == MOST_TURNS
        return self.turns[: self.turns_played - is_cut_short * self._turns_this_round]

    @property
    def has_dice(self) -> bool:
        return bool(self.turns and self.turns[0].rolls)

    @property
    def entries(self) -> list[TurnInPlay]:
        return self.turns

    @property
    def has_open_entry(self) -> bool:
        return self.open_turn is not None

    def round_to_join(self) -> int:
        """A new player sits last, so they still get a turn in the current round."""
        return self.rounds_played + 1

    def throw(self, rolled: Sequence[Face]) -> None:
        """Add a roll of `dice_to_roll` dice. The phase must be `roll`."""
        turn = self.open_turn or self._start_turn()
        turn.throw(Roll(rolled=list(rolled), eliminate=[], keep=[]), None)
        self._note_change()
        self._count()

    def decide(self, roll: Roll, ruling: Ruling) -> None:
        """Replace the latest roll with a copy that has more decided, and was judged legal."""
        self.turns[-1].decide(roll, ruling)
        self._note_change()
        self._count()

    def copy(self) -> Self:
        twin = super().copy()
        twin.turns = self.turns.copy()
        if self.open_turn:
            twin.open_turn = twin.turns[-1] = self.open_turn.copy()
        return twin

    def _rounds_finished_by(self, player: str) -> int:
        return self.rounds_played + (player in self.playing[: self._turns_this_round])

    def _start_turn(self) -> TurnInPlay:
        self._check_someone_takes_part()
        at = f"{self._at}/turns/{len(self.turns)}"
        self.open_turn = turn = TurnInPlay(self.rules, at, self.seat, self.rounds_played + 1)
        self.turns.append(turn)
        return turn

    def _count(self) -> None:
        turn = self.turns[-1]
        self.violation = turn.violation
        if turn.status == "finished":
            self.totals[turn.seat] += turn.points
            self.open_turn = None
            self.turns_played += 1
            self._turns_this_round += 1
            if self._turns_this_round == len(self.playing):
                self._turns_this_round = 0
                self._count_round()
            elif self.turns_played == MOST_TURNS:  # This round can never be completed.
                for each in self.turns[-self._turns_this_round :]:
                    self.totals[each.seat] -= each.points

    def _why_it_cannot_follow(self) -> Violation:
        index = len(self.turns)
        if self.open_turn:
            player = self.name(self.player)
            return violate("turn_unfinished", f"{self._at}/turns/{index - 1}", player=player)
        return violate("match_over", f"{self._at}/turns/{index}")

    def _has_most_entries(self) -> bool:
        return self.turns_played + (1 if self.mid_round else len(self.playing)) > MOST_TURNS

    def _size_bound(self) -> int:
        return _MOST_OTHER_BYTES + _MOST_BYTES_IN_A_TURN * len(self.turns)

    def _entries_to_store(self) -> list[Turn]:
        played = [Turn(turn.rolls.copy()) for turn in self.turns[self._turns_given :]]
        return [*self.given.turns[: self._turns_given], *played]
