"""The rules of one roll: its clashes are settled, then the player keeps dice or stops."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from arbitre._core.referee.violations import Violation
from arbitre.attrep._referee.clashes import Aftermath
from arbitre.attrep._referee.dice import Dice, Face, without
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.records import Roll, Then

Status = Literal["choose", "illegal", "finished", "roll", "decide"]


class Ruling(Struct, gc=False):
    """A judged roll: the ways to settle its clashes, the way taken, and the dice left."""

    status: Status
    options: list[Aftermath]
    after: Aftermath
    kept: Dice
    free: Dice
    dice_to_roll: int = 0
    violation: Violation | None = None

    @property
    def points(self) -> int:
        return 0 if self.violation else self.after.points


def judge_roll(options: list[Aftermath], roll: Roll, then: Then | None) -> Ruling:
    """Judge the decision about a roll. `options` is what `settle` returned for the roll."""
    after = options[0]
    if roll.eliminate:
        named = tuple(sorted(roll.eliminate))
        for after in options:
            if after.gone == named:
                break
        else:
            return _illegal(options, options[0], _bad_elimination(options[0], named))
    elif len(options) > 1:  # The player must name an option only if there are several.
        return Ruling("choose", options, after, after.kept, after.free)

    kept, free = after.kept, after.free
    if roll.keep:
        try:
            kept, free = tuple(sorted([*kept, *roll.keep])), without(free, roll.keep)
        except ValueError:
            return _illegal(options, after, _die_not_free(after.free, roll.keep))
    elif then == "roll" and after.must_keep:
        return _illegal(options, after, violate("must_keep", "/keep", faces=free))

    if then == "roll" and free:
        return Ruling("roll", options, after, kept, free, len(free))
    is_open = then is None and after.leaves_a_decision
    return Ruling("decide" if is_open else "finished", options, after, kept, free)


def _illegal(options: list[Aftermath], after: Aftermath, violation: Violation) -> Ruling:
    return Ruling("illegal", options, after, after.kept, after.free, 0, violation)


def _bad_elimination(best: Aftermath, named: Dice) -> Violation:
    case = "no_option" if best.eliminated else "no_clash"
    return violate("bad_elimination", "/eliminate", case, faces=list(named))


def _die_not_free(free: Dice, keep: Sequence[Face]) -> Violation:
    face = next(face for face in keep if keep.count(face) > free.count(face))
    case = "too_many" if face in free else "absent"
    return violate("die_not_free", "/keep", case, faces=face, count=free.count(face))
