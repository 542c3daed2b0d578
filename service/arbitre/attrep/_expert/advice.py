"""Perfect play: rating every decision about a roll, and the odds before a roll."""

from operator import itemgetter
from typing import Annotated

from msgspec import Meta

from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, Output, doc
from arbitre.attrep._expert.strategy import (
    CERTAIN,
    Rank,
    final_scores,
    position_of,
    rank_of_rolling,
    rank_of_stopping,
    values,
    ways_to_roll_on,
)
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.clashes import settle
from arbitre.attrep._referee.dice import DICE, MOST_POINTS
from arbitre.attrep._referee.records import (
    MOST_TURNS,
    Decision,
    DiceToRoll,
    Kept,
    Rolled,
    check_faces,
    check_throw,
)
from arbitre.attrep._referee.variants import VARIANTS, Rules

_WIDEST_GAP = MOST_POINTS * MOST_TURNS

Target = Annotated[
    Annotated[int, Meta(ge=-_WIDEST_GAP, le=_WIDEST_GAP)] | None,
    doc("A score that the player needs from this turn. It may be out of reach, zero or negative."),
]
ExpectedPoints = Annotated[
    float, doc("The turn's average final score, if the player then plays perfectly for points.")
]
TargetChance = Annotated[
    float | None,
    doc(
        "The chance of scoring at least `target`, if the player then plays perfectly for that "
        "goal. Null without a target."
    ),
]


class AdviceRequest(Input, frozen=True, kw_only=True):
    """A roll on which to get advice."""

    rules: Rules
    kept: Kept = ()
    rolled: Rolled
    target: Target = None


class Action(Output, frozen=True, kw_only=True):
    """A legal decision and what it is worth."""

    decision: Decision
    """The decision. Its `eliminate` is filled in even when there is no choice. A decision to stop
    keeps no dice.
    """
    expected_points: ExpectedPoints
    target_chance: TargetChance


class Advice(Output, frozen=True, kw_only=True):
    """Every distinct legal decision about a roll."""

    actions: list[Action]
    """The decisions, best first. They are sorted by `target_chance`, then by `expected_points`. In
    a tie, stopping comes first.
    """


class OddsRequest(Input, frozen=True, kw_only=True):
    """The table before a roll."""

    rules: Rules
    kept: Kept = ()
    dice_to_roll: DiceToRoll
    target: Target = None


class Outcome(Output, frozen=True, kw_only=True):
    """A score that the turn can end on."""

    points: int
    """The score."""
    chance: float
    """The chance of ending on this score, from 0 to 1."""


class Odds(Output, frozen=True, kw_only=True):
    """The possible results of a roll and of the rest of its turn."""

    expected_points: ExpectedPoints
    target_chance: TargetChance
    outcomes: list[Outcome]
    """Each possible final score, lowest first. The chances assume perfect play for points, even if
    there is a `target`.
    """


@operation(
    "/rolls/advise",
    AdviceRequest,
    example={"rules": examples.RULES, "kept": [5, 5, 5], "rolled": [1, 6], "target": 16},
)
def advise_roll(request: AdviceRequest) -> Advice:
    """Rate every decision about a roll.

    The figures are exact. A player who always takes the first action plays perfectly. Without a
    `target`, that gives the most points on average. With one, it gives the best chance of reaching
    the target.
    """
    rules, kept, rolled, target = request.rules, request.kept, request.rolled, request.target
    check_faces(rules, kept, "", "kept")
    check_faces(rules, rolled, "", "rolled")
    check_throw(rules, kept, len(rolled), "/rolled")

    ranked: list[tuple[Rank, Decision]] = []
    for option in settle(rules, kept, rolled):
        stop = Decision(eliminate=list(option.gone), keep=[], then="stop")
        ranked.append((rank_of_stopping(option.points, target), stop))
        for keep, position in ways_to_roll_on(rules.version, option):
            roll = Decision(eliminate=list(option.gone), keep=list(keep), then="roll")
            ranked.append((rank_of_rolling(rules, position, target), roll))
    ranked.sort(key=itemgetter(0), reverse=True)
    return Advice(
        actions=[
            Action(
                decision=decision,
                expected_points=rank.mean / CERTAIN,
                target_chance=None if target is None else rank.goal / CERTAIN,
            )
            for rank, decision in ranked
        ]
    )


@operation(
    "/rolls/odds",
    OddsRequest,
    example={"rules": examples.RULES, "kept": [6, 6, 6, 6], "dice_to_roll": 2, "target": 25},
)
def roll_odds(request: OddsRequest) -> Odds:
    """Give the odds before a roll.

    The figures are exact. They cover the rest of the turn, and assume perfect play.
    """
    rules, kept, target = request.rules, request.kept, request.target
    check_faces(rules, kept, "", "kept")
    check_throw(rules, kept, request.dice_to_roll, "/dice_to_roll")

    position = position_of(rules.version, kept, request.dice_to_roll)
    scores = sorted(final_scores(rules, position).items())
    return Odds(
        expected_points=values(rules, None)[position] / CERTAIN,
        target_chance=None if target is None else values(rules, target)[position] / CERTAIN,
        outcomes=[Outcome(points=points, chance=chance / CERTAIN) for points, chance in scores],
    )


def prepare_advice() -> None:
    """Build the tables now, rather than during a caller's first request."""
    for rules in VARIANTS.values():
        roll_odds(rules=rules, dice_to_roll=DICE)
