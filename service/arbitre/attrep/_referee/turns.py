"""Scoring a turn: a player's rolls, one after another."""

from collections.abc import Sequence
from typing import Annotated

from arbitre._core.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, Output, doc, length
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.dice import DICE, AttrepRules, Rules
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.rolls import Roll, RollVerdict, Status, check_roll, judge_roll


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


@operation("/turns/score", TurnRequest, example={"rules": examples.RULES, "rolls": examples.ROLLS})
def score_turn(request: TurnRequest) -> TurnVerdict:
    """Score a turn from its rolls.

    The referee carries the kept dice from roll to roll, and checks how many are thrown.
    """
    check_turn(request.rules, request, "")
    return judge_turn(request.rules, request, "")


def check_turn(rules: AttrepRules, turn: Turn, at: str) -> None:
    for index, roll in enumerate(turn.rolls):
        check_roll(rules, roll, f"{at}/rolls/{index}")


def judge_turn(rules: AttrepRules, turn: Turn, at: str) -> TurnVerdict:
    verdicts: list[RollVerdict] = []
    for index, roll in enumerate(turn.rolls):
        last = verdicts[-1] if verdicts else None
        violation = _cannot_follow(last, roll, at, index)
        if not violation:
            then = roll.then or ("roll" if index + 1 < len(turn.rolls) else None)
            kept = last.kept if last else ()
            verdicts.append(judge_roll(rules, kept, roll, then, f"{at}/rolls/{index}"))
            violation = verdicts[-1].violation
        if violation:
            return TurnVerdict("illegal", 0, 0, verdicts, violation)

    if not verdicts:
        return TurnVerdict("roll", 0, DICE, [], None)
    last = verdicts[-1]
    return TurnVerdict(last.status, last.points, last.dice_to_roll, verdicts, None)


def _cannot_follow(last: RollVerdict | None, roll: Roll, at: str, index: int) -> Violation | None:
    if last and last.status == "choose":
        candidates = sorted({face for option in last.options for face in option.eliminate})
        return violate("choice_missing", f"{at}/rolls/{index - 1}/eliminate", faces=candidates)
    if last and last.status == "finished":
        return violate("turn_over", f"{at}/rolls/{index}", faces=sorted(roll.rolled))
    expected = last.dice_to_roll if last else DICE
    if len(roll.rolled) != expected:
        pointer = f"{at}/rolls/{index}/rolled"
        return violate("wrong_dice_count", pointer, rolled=len(roll.rolled), expected=expected)
    return None
