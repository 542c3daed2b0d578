"""The rules of a turn: a player's rolls, one after another."""

from collections.abc import Sequence
from copy import copy

from arbitre._core.referee.violations import Violation, inside
from arbitre.attrep._referee.clashes import settle
from arbitre.attrep._referee.dice import DICE, Face
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.records import Roll, Then
from arbitre.attrep._referee.rolls import Ruling, Status, judge_roll
from arbitre.attrep._referee.variants import AttrepRules


class TurnInPlay:
    """A turn that takes one roll or one decision at a time."""

    def __init__(self, rules: AttrepRules, at: str, seat: int = 0, round_: int = 1) -> None:
        self.rules = rules
        self.seat = seat
        self.round = round_
        self.rolls: list[Roll] = []
        self.rulings: list[Ruling] = []
        self.status: Status = "roll"
        self.dice_to_roll = DICE
        self.violation: Violation | None = None
        self._at = at

    @property
    def points(self) -> int:
        return self.rulings[-1].points if self.rulings and not self.violation else 0

    def kept_before(self, index: int) -> Sequence[Face]:
        return self.rulings[index - 1].kept if index else ()

    def copy(self) -> "TurnInPlay":
        twin = copy(self)
        twin.rolls, twin.rulings = self.rolls.copy(), self.rulings.copy()
        return twin

    def replay(self, rolls: Sequence[Roll]) -> None:
        """Add a record's rolls, up to the first violation."""
        for number, roll in enumerate(rolls, 1):
            self.throw(roll, roll.then or ("roll" if number < len(rolls) else None))
            if self.violation:
                return

    def throw(self, roll: Roll, then: Then | None) -> None:
        """Add the next roll, with whatever has been decided about it."""
        if len(roll.rolled) != self.dice_to_roll:
            self.violation = inside(self._why_it_cannot_follow(roll), f"{self._at}/rolls")
            self.status, self.dice_to_roll = "illegal", 0
            return
        rulings = self.rulings
        options = settle(self.rules, rulings[-1].kept if rulings else (), roll.rolled)
        ruling = judge_roll(options, roll, then)
        if ruling.violation:
            at = f"{self._at}/rolls/{len(rulings)}"
            self.violation = ruling.violation = inside(ruling.violation, at)
        self.rolls.append(roll)
        rulings.append(ruling)
        self.status, self.dice_to_roll = ruling.status, ruling.dice_to_roll

    def judge(self, roll: Roll) -> Ruling:
        """Judge a copy of the latest roll that has more decided."""
        return judge_roll(self.rulings[-1].options, roll, roll.then)

    def decide(self, roll: Roll, ruling: Ruling) -> None:
        self.rolls[-1], self.rulings[-1] = roll, ruling
        self.status, self.dice_to_roll = ruling.status, ruling.dice_to_roll

    def _why_it_cannot_follow(self, roll: Roll) -> Violation:
        index = len(self.rolls)
        if self.status == "choose":
            faces = sorted({face for option in self.rulings[-1].options for face in option.gone})
            return violate("choice_missing", f"/{index - 1}/eliminate", faces=faces)
        if self.status == "finished":
            return violate("turn_over", f"/{index}", faces=sorted(roll.rolled))
        return wrong_dice_count(roll.rolled, self.dice_to_roll, f"/{index}/rolled")


def wrong_dice_count(rolled: Sequence[Face], expected: int, pointer: str) -> Violation:
    return violate("wrong_dice_count", pointer, rolled=len(rolled), expected=expected)
