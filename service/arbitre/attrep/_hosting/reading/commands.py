"""Commands, such as "keep the 5s", and how each one becomes a play on a given table."""

from collections import Counter
from functools import reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from arbitre._core.flow.phases import AT_ACTION
from arbitre._core.reading.words import UnclearError
from arbitre._core.referee.violations import Violation
from arbitre.attrep._referee.dice import Dice, without
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.plays import Kind, Play, rolling_on


class Some(NamedTuple):
    """Any `number` dice that show these faces: "two 5s"."""

    faces: Dice
    number: int = 1
    is_bare: bool = False
    """The text has just a number, with no article or count."""


class Every(NamedTuple):
    """All the dice that show these faces: "the 5s"."""

    faces: Dice
    number: int | None = None
    """How many dice the text says there are, as in "the four reds"."""
    must_be_several: bool = False
    """« les 3 » can also mean "the three of them", so it must not match a single 3."""


class Groups(NamedTuple):
    """`number` groups of `size` equal dice, or all such groups: "the pair", "the pairs"."""

    faces: Dice
    size: int
    number: int | None = 1


Reading = Some | Every | Groups
Part = tuple[Reading, ...]
"""The possible readings of one item in a list. "The 5" may be one 5, or all the 5s."""


class Selection(NamedTuple):
    parts: tuple[Part, ...] = ()
    is_inverted: bool = False
    """The selection means all the dice except these."""


class Command(NamedTuple):
    """What a text asks for, before the table is consulted."""

    kind: Kind
    faces: Dice = ()
    """The dice, if the text lists them one by one."""
    selection: Selection | None = None
    """The dice to keep or to eliminate, if the text describes them."""
    rolls_on: bool = False
    dice_to_roll: int | None = None
    points: int | None = None


def play_for(command: Command, match: AttrepMatch) -> Play | Violation:
    """Turn a command of the current phase into a play, which the rules have yet to judge.

    Raises `UnclearError` if the command could be two plays, or if its points or its count of dice
    do not match the table.
    """
    if match.phase == "roll":
        _check_count(command, match.dice_to_roll)
        return Play("roll", command.faces)
    ruling = match.turns[-1].rulings[-1]
    if command.kind == "stop":
        _check_points(command, ruling.points)
        return Play("stop")

    if command.kind == "eliminate":
        can_go = reduce(or_, [Counter(option.gone) for option in ruling.options])
        dice = tuple(sorted(can_go.elements()))
        if not (gone := _named(command, dice, ())):
            return violate("bad_elimination", AT_ACTION, "described", faces=dice)
        for option in ruling.options:
            if option.gone == gone:
                _check_points(command, option.points)
        return Play("eliminate", gone)

    kept = _named(command, ruling.free, ruling.kept)
    if kept is None:
        return violate("die_not_free", AT_ACTION, "described", faces=ruling.free)
    if Counter(kept) <= Counter(ruling.free):
        _check_count(command, len(ruling.free) - len(kept))
    return Play("keep", kept) if kept else rolling_on(())


def _check_points(command: Command, points: int) -> None:
    if command.points not in (None, points):
        raise UnclearError("wrong_points", points=points)


def _check_count(command: Command, dice: int) -> None:
    if command.dice_to_roll not in (None, dice) or (command.rolls_on and not dice):
        raise UnclearError("wrong_count", dice=dice)


def _named(command: Command, dice: Dice, kept: Dice) -> Dice | None:
    """Return the dice that the command names among `dice`, or None if they are not there."""
    if (selection := command.selection) is None:
        return tuple(sorted(command.faces))
    chosen: Dice = ()
    for part in selection.parts:
        meanings = sorted({each for reading in part for each in _meanings(reading, dice, kept)})
        if not meanings:
            return None
        if len(meanings) > 1:
            raise UnclearError("which_dice", one=meanings[0], other=meanings[-1])
        chosen += meanings[0]
    if not Counter(chosen) <= Counter(dice):
        return None
    return without(dice, chosen) if selection.is_inverted else tuple(sorted(chosen))


def _meanings(reading: Reading, dice: Dice, kept: Dice) -> list[Dice]:
    matching = tuple(die for die in dice if die in reading.faces)
    if isinstance(reading, Some):
        return list(combinations(matching, reading.number))
    if isinstance(reading, Every):
        if reading.must_be_several and len(matching) == 1 and matching[0] not in kept:
            raise UnclearError("count_or_face")
        return [matching] if matching and reading.number in (None, len(matching)) else []
    # A player may count a group with its kept dice, as the score does, or without them.
    groups = [
        (face,) * free
        for face, free in Counter(matching).items()
        if reading.size in (free, free + kept.count(face))
    ]
    return [sum(each, ()) for each in combinations(groups, reading.number or len(groups) or 1)]
