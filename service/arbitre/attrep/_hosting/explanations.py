"""Plays in words, and why one play is better than another."""

from typing import NamedTuple

from arbitre.attrep._expert.outlook import Outlook, Worth
from arbitre.attrep._expert.strategy import CERTAIN
from arbitre.attrep._hosting.tables import dice_in_words
from arbitre.attrep._referee.dice import Dice
from arbitre.attrep._referee.messages import say

# Sentences give a chance to a thousandth, and points to a hundredth.
_CHANCE_DIGITS, _POINTS_DIGITS = 3, 2


class Candidate(NamedTuple):
    """A play to compare with another."""

    words: str
    worth: Worth
    ends_the_turn: bool


def going_on_in_words(tense: str, free: Dice, keep: Dice | None, points: int) -> str:
    """Stopping if `keep` is None, or else rolling again. `tense` is `choices` or `played`."""
    if keep is None:
        return say(f"{tense}.stop", points=points)
    if keep:
        return say(f"{tense}.keep", faces=dice_in_words(keep), dice=len(free) - len(keep))
    case = {1: "roll_last", 2: "roll_both"}.get(len(free), "roll_all")
    return say(f"{tense}.{case}", dice=len(free))


def chance_in_words(chance: float) -> str:
    """What is neither certain nor impossible must not be rounded to either."""
    shown, step = round(chance, _CHANCE_DIGITS), 10**-_CHANCE_DIGITS
    if shown == 0 < chance:
        return say("chance.under", chance=step)
    if shown == 1 > chance:
        return say("chance.over", chance=1 - step)
    return say("chance.about", chance=chance)


def shows_as_points(points: float) -> bool:
    return round(points, _POINTS_DIGITS) > 0


def compare(topic: str, best: Candidate, other: Candidate, outlook: Outlook) -> str:
    """Why `best` is better, giving only a reason that the figures show.

    `topic` is `advice` or `mistake`.
    """
    means = [each.worth.mean / CERTAIN for each in (best, other)]
    chances = [outlook.chance(each.worth.goal) or 0 for each in (best, other)]
    chance, other_chance = map(chance_in_words, chances)
    if chances[0] > chances[1] and chance != other_chance:
        case = "chance"
    elif not outlook.has_win_chance and best.worth.goal > other.worth.goal:
        case = "reach"
    elif round(means[0], _POINTS_DIGITS) > round(means[1], _POINTS_DIGITS):
        kinds = ["stop" if each.ends_the_turn else "roll" for each in (best, other)]
        case = f"points.{kinds[0]}_over_{kinds[1]}"
    else:
        case = "close"
    return say(
        f"{topic}.{case}",
        best=best.words,
        other=other.words,
        chance=chance,
        other_chance=other_chance,
        mean=means[0],
        other_mean=means[1],
    )
