"""The legal plays of the player whose turn it is."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple

from arbitre.attrep._referee.dice import Dice
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.turns import TurnInPlay

Kind = Literal["roll", "eliminate", "stop", "keep"]


class Play(NamedTuple):
    """One step of a match. An action is the text that asks for a play."""

    kind: Kind
    faces: Dice = ()


ROLL, STOP = Play("roll"), Play("stop")


def legal_plays(match: AttrepMatch) -> Sequence[Play]:
    phase = match.phase
    if phase == "roll":
        return [ROLL]
    roll, ruling = match.turns[-1].rolls[-1], match.turns[-1].rulings[-1]
    if phase == "choose":
        return [Play("eliminate", option.gone) for option in ruling.options]
    # The record may already keep dice from this roll, without a `then`.
    return _ways_to_go_on(ruling.free, ruling.after.must_keep and not roll.keep)


@cache
def _ways_to_go_on(free: Dice, must_keep: bool) -> Sequence[Play]:
    return [STOP, *map(rolling_on, legal_keeps(free, must_keep))]


@cache
def rolling_on(keep: Dice) -> Play:
    return Play("keep", keep) if keep else ROLL


@cache
def legal_keeps(free: Dice, must_keep: bool) -> list[Dice]:
    """List each distinct `keep` that leaves a die to roll, by size and then by faces."""
    sizes = range(1 if must_keep else 0, len(free))
    return [keep for size in sizes for keep in sorted(set(combinations(free, size)))]


def plays_in(turn: TurnInPlay) -> Iterator[Play]:
    """Yield the plays that make up a turn, stopping before an illegal roll."""
    for roll, ruling in zip(turn.rolls, turn.rulings, strict=True):
        if ruling.violation:
            return
        yield Play("roll", tuple(roll.rolled))
        if ruling.status == "choose":
            return
        if len(ruling.options) > 1:
            yield Play("eliminate", ruling.after.gone)
        if ruling.after.leaves_a_decision and ruling.status != "decide":
            yield STOP if roll.then == "stop" else rolling_on(tuple(sorted(roll.keep)))
