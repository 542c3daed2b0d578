"""The routes that score rolls, turns and matches, and the one that draws dice."""

from collections.abc import Sequence
from typing import Annotated

from arbitre._core.referee.records import names_cost
from arbitre._core.referee.seeds import Seed
from arbitre._wire.operations import RecordOperation, operation
from arbitre._wire.structs import MAX_BATCH, Input, Output, length
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.clashes import settle
from arbitre.attrep._referee.dice import Face, dice_from
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.records import (
    AttrepMatchRequest,
    DiceToRoll,
    Kept,
    Roll,
    Turn,
    check_faces,
    check_roll,
    check_throw,
    check_turn,
)
from arbitre.attrep._referee.rolls import judge_roll
from arbitre.attrep._referee.turns import TurnInPlay
from arbitre.attrep._referee.variants import Rules
from arbitre.attrep._referee.verdicts import (
    AttrepMatchVerdict,
    RollVerdict,
    TurnVerdict,
    match_verdict,
    roll_verdict,
    turn_verdict,
)

ROLL_COST = 0.02


class RollRequest(Roll, frozen=True, kw_only=True):
    """A roll to score."""

    rules: Rules
    kept: Kept = ()


class RollBatchRequest(Input, frozen=True, kw_only=True):
    """Rolls to score in one call."""

    requests: Annotated[Sequence[RollRequest], length(1, MAX_BATCH)]
    """The rolls to score."""


class RollBatchVerdict(Output, frozen=True, kw_only=True):
    """The verdicts on a batch of rolls."""

    verdicts: list[RollVerdict]
    """One verdict for each request, in order. A verdict's pointers are relative to its own request.
    """


class TurnRequest(Turn, frozen=True, kw_only=True):
    """A turn to score."""

    rules: Rules


class DrawRollRequest(Input, frozen=True, kw_only=True):
    """A seed to draw dice from."""

    rules: Rules
    seed: Seed
    dice_to_roll: DiceToRoll


class DrawnRoll(Output, frozen=True, kw_only=True):
    """Dice drawn from a seed."""

    rolled: list[Face]
    """The faces, in the order they were drawn."""


@operation(
    "/rolls/score",
    RollRequest,
    example={"rules": examples.RULES, "kept": [5, 5], **examples.ROLLS[1]},
    mistakes=[
        {"rules": {"version": 1}, "rolled": [2, 3]},
        {"rules": examples.RULES, "kept": [5, 5, 5], **examples.ROLLS[1]},
        {"rules": examples.RULES, "kept": [2, 5], **examples.ROLLS[1]},
    ],
)
def score_roll(request: RollRequest) -> RollVerdict:
    """Score a roll and judge the decision about it.

    First send only the dice, to learn what clashes and what the player may do. Then send them again
    with the player's decision. An illegal decision is not an error: the response has a `violation`.
    """
    check_faces(request.rules, request.kept, "", "kept")
    check_roll(request.rules, request, "")
    check_throw(request.rules, request.kept, len(request.rolled), "/rolled")
    options = settle(request.rules, request.kept, request.rolled)
    return roll_verdict(judge_roll(options, request, request.then))


@operation(
    "/rolls/score-batch",
    RollBatchRequest,
    example={
        "requests": [
            score_roll.example,
            {"rules": {"version": 1}, "rolled": ["blue2", "red2", "red3"]},
        ]
    },
    cost=lambda batch: ROLL_COST * len(batch.requests),
)
def score_roll_batch(request: RollBatchRequest) -> RollBatchVerdict:
    """Score many rolls in one call.

    If any request is invalid, the whole call fails.
    """
    return RollBatchVerdict(verdicts=score_roll.run_each(request.requests))


@operation("/turns/score", TurnRequest, example={"rules": examples.RULES, "rolls": examples.ROLLS})
def score_turn(request: TurnRequest) -> TurnVerdict:
    """Score a turn from its rolls.

    The referee carries the kept dice over from roll to roll, and checks the number of dice in each
    roll.
    """
    check_turn(request.rules, request, "")
    turn = TurnInPlay(request.rules, "")
    turn.replay(request.rolls)
    return turn_verdict(turn)


def replay_cost(record: AttrepMatchRequest) -> float:
    return names_cost(record) + ROLL_COST * sum([1 + len(turn.rolls) for turn in record.turns])


@RecordOperation
@operation(
    "/matches/score",
    AttrepMatchRequest,
    example=examples.MATCH,
    cost=replay_cost,
    mistakes=[
        {"rules": examples.RULES, "players": ["Ana", "Ana"]},
        examples.MATCH | {"computers": [{"player": "Léo", "level": "easy"}]},
        examples.MATCH | {"seats": [{"player": "Zoë", "last_round": 5}]},
    ],
)
def score_match(request: AttrepMatchRequest) -> AttrepMatchVerdict:
    """Score a match of Attrep from its record.

    The response has each turn's verdict, the standings, who must do what next and, at the end, the
    winners. A turn's points count only once the turn is finished.
    """
    return match_verdict(AttrepMatch(request))


@operation(
    "/rolls/draw",
    DrawRollRequest,
    example={"rules": examples.RULES, "seed": "secret:0:0", "dice_to_roll": 6},
    takes_state=False,
)
def draw_roll(request: DrawRollRequest) -> DrawnRoll:
    """Draw dice from a seed.

    A seed always draws the same dice, in every release. So use a new seed for each roll, such as
    `secret:turn:roll`.
    """
    return DrawnRoll(rolled=dice_from(request.seed, request.rules.version, request.dice_to_roll))
