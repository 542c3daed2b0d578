"""A turn: a player's rolls, one after another."""

from collections.abc import Sequence

from arbitre._core.violations import Violation
from arbitre.attrep._referee.dice import DICE, Face
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.records import Roll, Then, Turn
from arbitre.attrep._referee.rolls import Ruling, Status, judge_roll
from arbitre.attrep._referee.variants import AttrepRules


class TurnInPlay:
    """A turn that takes one throw, or one decision about it, at a time."""

    def __init__(self, rules: AttrepRules, at: str) -> None:
        self.rules = rules
        self.rolls: list[Roll] = []
        self.rulings: list[Ruling] = []
        self.status: Status = "roll"
        self.violation: Violation | None = None
        self._at = at

    @property
    def points(self) -> int:
        return self.rulings[-1].points if self.rulings and not self.violation else 0

    @property
    def dice_to_roll(self) -> int:
        if self.status != "roll":
            return 0
        return self.rulings[-1].dice_to_roll if self.rulings else DICE

    def kept_before(self, index: int) -> Sequence[Face]:
        return self.rulings[index - 1].kept if index else ()

    def replay(self, record: Turn) -> None:
        """Take a record's rolls, up to the first violation."""
        for number, roll in enumerate(record.rolls, 1):
            self.throw(roll, roll.then or ("roll" if number < len(record.rolls) else None))
            if self.violation:
                return

    def throw(self, roll: Roll, then: Then | None) -> None:
        """Take the next roll, with whatever has been decided about it."""
        if violation := self.cannot_follow(roll):
            self.status, self.violation = "illegal", violation
            return
        self.rolls.append(roll)
        self.rulings.append(ruling := self.judge(roll, then))
        self.status, self.violation = ruling.status, ruling.violation

    def decide(self, roll: Roll) -> None:
        """Take the latest roll again, with more decided about it."""
        ruling = self.judge(roll, roll.then)
        self.rolls[-1], self.rulings[-1] = roll, ruling
        self.status, self.violation = ruling.status, ruling.violation

    def judge(self, roll: Roll, then: Then | None) -> Ruling:
        """What this would come to as the latest roll."""
        index = len(self.rolls) - 1
        at = f"{self._at}/rolls/{index}"
        return judge_roll(self.rules, self.kept_before(index), roll, then, at)

    def cannot_follow(self, roll: Roll) -> Violation | None:
        if len(roll.rolled) == self.dice_to_roll:
            return None
        at, index = self._at, len(self.rolls)
        if self.status == "choose":
            faces = sorted({face for option in self.rulings[-1].options for face in option.gone})
            return violate("choice_missing", f"{at}/rolls/{index - 1}/eliminate", faces=faces)
        if self.status == "finished":
            return violate("turn_over", f"{at}/rolls/{index}", faces=sorted(roll.rolled))
        return wrong_dice_count(roll.rolled, self.dice_to_roll, f"{at}/rolls/{index}/rolled")


def wrong_dice_count(rolled: Sequence[Face], expected: int, pointer: str) -> Violation | None:
    if len(rolled) != expected:
        return violate("wrong_dice_count", pointer, rolled=len(rolled), expected=expected)
    return None
