"""A finished turn, roll by roll: what the dice gave, and what each decision made of it."""

from collections.abc import Iterator
from typing import NamedTuple

from arbitre.attrep._expert.outlook import EQUAL_WITHIN, Outlook, Worth, best_of, ranked
from arbitre.attrep._expert.strategy import START, position_of
from arbitre.attrep._referee.dice import Dice
from arbitre.attrep._referee.plays import STOP, Play, rolling_on
from arbitre.attrep._referee.turns import TurnInPlay


class Appraisal(NamedTuple):
    """One roll. The figures are in units of 1/`CERTAIN`."""

    luck: int
    points_lost: int
    goal_lost: int
    is_mistake: bool
    played: list[Play]
    best: list[Play]


def appraise(turn: TurnInPlay, outlook: Outlook) -> Iterator[Appraisal]:
    before = outlook.of_rolling(START)
    for roll, ruling in zip(turn.rolls, turn.rulings, strict=True):
        ways = {option.gone: outlook.of_option(option) for option in ruling.options}
        rated = [((gone, keep), worth) for gone, each in ways.items() for keep, worth in each]
        (best_gone, best_keep), best = ranked(rated)[0]
        top = best_of(worth for _, worth in rated)

        gone, keep = ruling.after.gone, tuple(sorted(roll.keep))
        if ruling.status == "finished":
            own, goes_on = outlook.of_stopping(ruling.points), roll.then == "roll" and bool(keep)
        else:
            position = position_of(turn.rules.version, ruling.kept, ruling.dice_to_roll)
            own, goes_on = outlook.of_rolling(position), True
        yield Appraisal(
            luck=top.mean - before.mean,
            points_lost=top.mean - own.mean,
            goal_lost=top.goal - own.goal,
            is_mistake=_is_mistake(own, best, [worth.goal for _, worth in rated], outlook),
            played=_plays(ways, gone, keep if goes_on else None),
            best=_plays(ways, best_gone, best_keep),
        )
        before = own


def _is_mistake(own: Worth, best: Worth, goals: list[int], outlook: Outlook) -> bool:
    if not outlook.has_win_chance:
        return own < best
    if max(goals) - min(goals) > EQUAL_WITHIN:
        # The advice may round twice for one roll: on the dice that go, then on those to keep.
        return max(goals) - own.goal > 2 * EQUAL_WITHIN
    return own.mean < best.mean


def _plays(
    ways: dict[Dice, list[tuple[Dice | None, Worth]]], gone: Dice, keep: Dice | None
) -> list[Play]:
    """A decision as its player would make it, leaving out the steps that offer no choice."""
    choice = [Play("eliminate", gone)] if len(ways) > 1 else []
    if len(ways[gone]) == 1:
        return choice
    return [*choice, STOP if keep is None else rolling_on(keep)]
