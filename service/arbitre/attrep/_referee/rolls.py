"""The rules of one roll: its clashes are settled, then the player keeps dice or stops."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from arbitre._core.violations import Violation
from arbitre.attrep._referee.clashes import Aftermath
from arbitre.attrep._referee.dice import Dice, Face, without
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.records import Roll, Then

Status = Literal["choose", "illegal", "finished", "roll", "decide"]


class Ruling(Struct, gc=False):
    """A roll as judged: the ways that its clashes can end, the one taken, and the dice left."""

    status: Status
    options: list[Aftermath]
    after: Aftermath
    kept: Dice
    free: Dice
    violation: Violation | None

    @property
    def points(self) -> int:
        return 0 if self.violation else self.after.points

    @property
    def dice_to_roll(self) -> int:
        return len(self.free) if self.status == "roll" else 0


def judge_roll(options: list[Aftermath], roll: Roll, then: Then | None) -> Ruling:
    """Judge the decision about a roll, whose clashes `settle` has turned into `options`."""
    chosen = _chosen(options, roll.eliminate)
    after = chosen or options[0]
    kept, free = after.kept, after.free
    if not chosen and not roll.eliminate:
        return Ruling("choose", options, after, kept, free, None)
    if violation := _fault(roll, then, chosen, after):
        return Ruling("illegal", options, after, kept, free, violation)
    if roll.keep:
        kept, free = tuple(sorted([*kept, *roll.keep])), without(free, roll.keep)
    status: Status = "finished"
    if then is None and after.leaves_a_decision:
        status = "decide"
    elif then == "roll" and free:
        status = "roll"
    return Ruling(status, options, after, kept, free, None)


def _chosen(options: list[Aftermath], named: Sequence[Face]) -> Aftermath | None:
    """The option that the player named. An only option need not be named."""
    if not named:
        return options[0] if len(options) == 1 else None
    wanted = tuple(sorted(named))
    for option in options:
        if option.gone == wanted:
            return option
    return None


def _fault(
    roll: Roll, then: Then | None, chosen: Aftermath | None, after: Aftermath
) -> Violation | None:
    free = after.free
    if not chosen:
        case = "no_option" if after.eliminated else "no_clash"
        return violate("bad_elimination", "/eliminate", case, faces=sorted(roll.eliminate))
    for face in roll.keep:
        if roll.keep.count(face) > free.count(face):
            case = "too_many" if face in free else "absent"
            return violate("die_not_free", "/keep", case, faces=face, count=free.count(face))
    if then == "roll" and not roll.keep and after.must_keep:
        return violate("must_keep", "/keep", faces=free)
    return None
