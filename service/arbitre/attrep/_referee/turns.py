"""A turn: a player's rolls, one after another."""

from collections.abc import Sequence
from typing import Annotated

from arbitre._core.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, Output, doc, length
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.dice import DICE, Face
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.rolls import (
    Roll,
    RollVerdict,
    Ruling,
    Status,
    Then,
    check_roll,
    judge_roll,
)
from arbitre.attrep._referee.variants import AttrepRules, Rules


class Turn(Input, frozen=True):
    """One player's turn."""

    rolls: Annotated[
        Sequence[Roll],
        length(0, 16),
        doc('The rolls so far. One with no `then` that another follows means `then: "roll"`.'),
    ] = ()


class TurnRequest(Turn, frozen=True, kw_only=True):
    """A turn to score."""

    rules: Rules


class TurnVerdict(Output, frozen=True):
    """The state of a turn."""

    status: Annotated[Status, doc("The last roll's: `roll` before any, `illegal` on a violation.")]
    points: Annotated[int, doc("What stopping now scores; 0 after a violation.")]
    dice_to_roll: Annotated[int, doc("How many dice to throw; 0 unless the status is `roll`.")]
    rolls: Annotated[
        list[RollVerdict], doc("Up to the first illegal roll, or before one that cannot follow.")
    ]
    violation: Annotated[Violation | None, doc("Why the turn is illegal, if it is.")]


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

    def verdict(self) -> TurnVerdict:
        return TurnVerdict(
            status=self.status,
            points=self.points,
            dice_to_roll=self.dice_to_roll,
            rolls=[ruling.verdict() for ruling in self.rulings],
            violation=self.violation,
        )


@operation("/turns/score", TurnRequest, example={"rules": examples.RULES, "rolls": examples.ROLLS})
def score_turn(request: TurnRequest) -> TurnVerdict:
    """Score a turn from its rolls.

    The referee carries the kept dice from roll to roll, and checks how many are thrown.
    """
    check_turn(request.rules, request, "")
    turn = TurnInPlay(request.rules, "")
    turn.replay(request)
    return turn.verdict()


def check_turn(rules: AttrepRules, turn: Turn, at: str) -> None:
    for index, roll in enumerate(turn.rolls):
        check_roll(rules, roll, f"{at}/rolls/{index}")


def wrong_dice_count(rolled: Sequence[Face], expected: int, pointer: str) -> Violation | None:
    if len(rolled) != expected:
        return violate("wrong_dice_count", pointer, rolled=len(rolled), expected=expected)
    return None
