"""Judging a finished turn, roll by roll: the luck of the dice, and each decision."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arbitre.attrep._expert.outlook import EQUAL_WITHIN, Outlook, Worth, best_of, for_points, ranked
from arbitre.attrep._expert.strategy import START
from arbitre.attrep._referee.clashes import Aftermath
from arbitre.attrep._referee.dice import Dice
from arbitre.attrep._referee.plays import plays_in
from arbitre.attrep._referee.rolls import Ruling
from arbitre.attrep._referee.turns import TurnInPlay


class Choice(NamedTuple):
    """A complete decision about a roll."""

    after: Aftermath
    keep: Dice | None
    """The dice that are kept in order to roll again, or None if the turn ends."""
    worth: Worth


class Blunder(NamedTuple):
    """A choice that was worse than the advice. The figures are in units of 1/`CERTAIN`."""

    played: Choice
    best: Choice
    points_lost: int
    goal_lost: int
    outlook: Outlook
    is_only_the_elimination: bool = False


class Appraisal(NamedTuple):
    """The judgment on one roll."""

    luck: int
    points_lost: int
    is_judged: bool
    blunder: Blunder | None


def appraise(turn: TurnInPlay, outlooks: Sequence[Outlook | None]) -> Iterator[Appraisal]:
    """Judge each roll of a turn. `outlooks` has one for each play, or None not to judge it."""
    by_roll: list[list[Outlook | None]] = []
    for play, outlook in zip(plays_in(turn), outlooks, strict=True):
        if play.kind == "roll" and play.faces:
            by_roll.append([])
        by_roll[-1].append(outlook)

    plain = for_points(turn.rules)
    before = plain.of_rolling(START).mean
    for roll, ruling, (rolling, *deciding) in zip(turn.rolls, turn.rulings, by_roll, strict=True):
        first, last = (deciding[0], deciding[-1]) if deciding else (rolling, rolling)
        keep = None if ruling.status == "finished" else tuple(sorted(roll.keep))
        choices = _choices(ruling.options, first or plain)
        own, top = _own(choices, ruling, keep), max(each.worth.mean for each in choices)
        if first is last:
            blunder = _blunder(own, choices, first) if first else None
        else:  # Time ran out, or someone took over, between the elimination and the rest.
            blunder = _wrong_elimination(ruling, choices, first) if first else None
            if last and not blunder:
                choices = _choices([ruling.after], last)
                blunder = _blunder(_own(choices, ruling, keep), choices, last)
        yield Appraisal(top - before, top - own.worth.mean, bool(first and last), blunder)
        before = own.worth.mean


def _choices(options: Sequence[Aftermath], outlook: Outlook) -> list[Choice]:
    return [Choice(option, *way) for option in options for way in outlook.of_option(option)]


def _own(choices: list[Choice], ruling: Ruling, keep: Dice | None) -> Choice:
    return next(each for each in choices if each.after is ruling.after and each.keep == keep)


def _advised(choices: list[Choice]) -> Choice:
    """Pick as the advice does: first the dice to eliminate, then how to go on."""
    by_option: dict[Dice, list[tuple[Choice, Worth]]] = {}
    for choice in choices:
        by_option.setdefault(choice.after.gone, []).append((choice, choice.worth))
    options = [(ways, best_of(worth for _, worth in ways)) for ways in by_option.values()]
    return ranked(ranked(options)[0][0])[0][0]


def _wrong_elimination(ruling: Ruling, choices: list[Choice], outlook: Outlook) -> Blunder | None:
    at_best = _advised([each for each in choices if each.after is ruling.after])
    blunder = _blunder(at_best, choices, outlook)
    return blunder and blunder._replace(is_only_the_elimination=True)


def _blunder(own: Choice, choices: list[Choice], outlook: Outlook) -> Blunder | None:
    best, top = _advised(choices), best_of(each.worth for each in choices)
    if not outlook.has_win_chance:
        is_worse = own.worth < best.worth
    elif top.goal - min(each.worth.goal for each in choices) > EQUAL_WITHIN:
        # Advice may treat near-equal chances as ties twice: in eliminating, then in keeping.
        is_worse = top.goal - own.worth.goal > 2 * EQUAL_WITHIN
    else:
        is_worse = own.worth.mean < best.worth.mean
    points_lost, goal_lost = top.mean - own.worth.mean, top.goal - own.worth.goal
    return Blunder(own, best, points_lost, goal_lost, outlook) if is_worse else None
