"""Judging a finished turn, roll by roll: the luck of the dice, and each decision."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arbitre.attrep._expert.outlook import EQUAL_WITHIN, Outlook, Worth, best_of, ranked
from arbitre.attrep._expert.strategy import START
from arbitre.attrep._referee.clashes import Aftermath
from arbitre.attrep._referee.dice import Dice
from arbitre.attrep._referee.plays import STOP, Play, rolling_on
from arbitre.attrep._referee.records import Roll
from arbitre.attrep._referee.rolls import Ruling
from arbitre.attrep._referee.turns import TurnInPlay


class Choice(NamedTuple):
    """A complete decision about a roll."""

    after: Aftermath
    keep: Dice | None
    """The dice that are kept in order to roll again, or None if the turn ends."""
    worth: Worth


class Appraisal(NamedTuple):
    """The judgment on one roll. The figures are in units of 1/`CERTAIN`."""

    luck: int
    points_lost: int
    goal_lost: int
    is_mistake: bool
    played: Choice
    best: Choice


def appraise(turn: TurnInPlay, outlooks: Sequence[Outlook]) -> Iterator[Appraisal]:
    """Judge each roll of a turn, under every outlook that its player may have had.

    The first outlook gives the figures. A decision is a mistake only if it is one in every outlook.
    """
    before = outlooks[0].of_rolling(START)
    for roll, ruling in zip(turn.rolls, turn.rulings, strict=True):
        keep = None if ruling.status == "finished" else tuple(sorted(roll.keep))
        appraisal, *others = (_appraise(ruling, keep, before, each) for each in outlooks)
        is_excused = any(not each.is_mistake for each in others)
        yield appraisal._replace(is_mistake=False) if is_excused else appraisal
        before = appraisal.played.worth


def plays_of(choice: Choice, ruling: Ruling, roll: Roll | None = None) -> list[Play]:
    """List the plays that make up a decision. An elimination with no choice is left out.

    Pass `roll` for a decision that was really played, because keeping every die also ends a turn.
    """
    plays = [Play("eliminate", choice.after.gone)] if len(ruling.options) > 1 else []
    keep = tuple(sorted(roll.keep)) if roll and roll.then == "roll" else choice.keep
    return [*plays, STOP if keep is None else rolling_on(keep)]


def _appraise(ruling: Ruling, keep: Dice | None, before: Worth, outlook: Outlook) -> Appraisal:
    rated = [
        ((option, kept), worth)
        for option in ruling.options
        for kept, worth in outlook.of_option(option)
    ]
    best_way, best = ranked(rated)[0]
    top = best_of(worth for _, worth in rated)
    own = next(worth for (option, kept), worth in rated if option is ruling.after and kept == keep)
    return Appraisal(
        luck=top.mean - before.mean,
        points_lost=top.mean - own.mean,
        goal_lost=top.goal - own.goal,
        is_mistake=_is_mistake(own, best, [worth.goal for _, worth in rated], outlook),
        played=Choice(ruling.after, keep, own),
        best=Choice(*best_way, best),
    )


def _is_mistake(own: Worth, best: Worth, goals: list[int], outlook: Outlook) -> bool:
    if not outlook.has_win_chance:
        return own < best
    if max(goals) - min(goals) > EQUAL_WITHIN:
        # Advice may treat near-equal chances as ties twice: in eliminating, then in keeping.
        return max(goals) - own.goal > 2 * EQUAL_WITHIN
    return own.mean < best.mean
