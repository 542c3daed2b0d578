"""Plays in words, and why one play is better than another."""

from typing import Literal, NamedTuple

from arbitre.attrep._expert.outlook import Outlook, Worth
from arbitre.attrep._expert.strategy import CERTAIN
from arbitre.attrep._hosting.language.tables import dice_in_words
from arbitre.attrep._referee.dice import Dice
from arbitre.attrep._referee.messages import say

# Sentences round a chance to a thousandth, and points to a hundredth.
_CHANCE_DIGITS, _POINTS_DIGITS = 3, 2


class Candidate(NamedTuple):
    """A play to compare with another."""

    words: str
    worth: Worth
    kind: Literal["stop", "roll"]


def going_on_in_words(tense: str, free: Dice, keep: Dice | None, points: int) -> str:
    """Describe stopping (if `keep` is None) or rolling again. `tense` is `choices` or `played`."""
    if keep is None:
        return say(f"{tense}.stop", points=points)
    if keep:
        return say(f"{tense}.keep", faces=dice_in_words(keep), dice=len(free) - len(keep))
    case = {1: "roll_last", 2: "roll_both"}.get(len(free), "roll_all")
    return say(f"{tense}.{case}", dice=len(free))


def chance_in_words(chance: float) -> str:
    """Describe a chance, without rounding an uncertain one to 0% or 100%."""
    shown, step = round(chance, _CHANCE_DIGITS), 10**-_CHANCE_DIGITS
    if shown == 0 < chance:
        return say("chance.under", chance=step)
    if shown == 1 > chance:
        return say("chance.over", chance=1 - step)
    return say("chance.about", chance=chance)


def shows_as_points(points: float) -> bool:
    return round(points, _POINTS_DIGITS) > 0


def compare(topic: str, best: Candidate, other: Candidate, outlook: Outlook) -> str:
    """Explain why `best` is better, with a reason that shows in the rounded figures.

    `topic` is `advice` or `mistake`.
    """
    plays = {"best": best.words, "other": other.words}
    if best.worth.goal > other.worth.goal:
        if not outlook.has_win_chance:
            return say(f"{topic}.reach", **plays)
        higher, lower = (chance_in_words(each.worth.goal / CERTAIN) for each in (best, other))
        if higher != lower:
            return say(f"{topic}.chance", chance=higher, other_chance=lower, **plays)
    mean, other_mean = best.worth.mean / CERTAIN, other.worth.mean / CERTAIN
    if round(mean, _POINTS_DIGITS) <= round(other_mean, _POINTS_DIGITS):
        return say(f"{topic}.close", **plays)
    key = f"{topic}.points.{best.kind}_over_{other.kind}"
    return say(key, mean=mean, other_mean=other_mean, **plays)
