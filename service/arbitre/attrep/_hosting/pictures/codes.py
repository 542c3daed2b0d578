"""A roll's picture code, such as `2p-k55-f133-x6`: the version and stage, then the dice by tray.

Codes are stored in chats and pages, so each must mean the same table in every release.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from arbitre.attrep._referee.clashes import clashing_pairs, impossible_pair, settle
from arbitre.attrep._referee.dice import DICE, FACES, Dice, Face, without
from arbitre.attrep._referee.records import Roll, Then
from arbitre.attrep._referee.rolls import Ruling, judge_roll
from arbitre.attrep._referee.variants import VARIANTS, AttrepRules

Stage = Literal["choosing", "playing", "finished"]

_STAGES: dict[str, Stage] = {"c": "choosing", "p": "playing", "f": "finished"}
STAGE_OF: dict[str, Stage] = {
    "clash": "choosing",
    "choose": "choosing",
    "decide": "playing",
    "roll": "playing",
    "finished": "finished",
}
_FACE_CODES: dict[Face, str] = {
    **{face: f"{str(face)[0]}{str(face)[-1]}" for face in FACES[1]},
    **{face: str(face) for face in FACES[2]},
}
_THENS: tuple[Then | None, ...] = (None, "roll", "stop")
_TRAY = "([br1-6]{1,12})"
_CODE = re.compile(f"([12])([cpf])(?:-k{_TRAY})?(?:-f{_TRAY})?(?:-x{_TRAY})?")


class Trays(NamedTuple):
    """What a picture shows. `lost` are the dice that the latest roll eliminated."""

    version: Literal[1, 2]
    kept: Dice
    free: Dice
    lost: Dice
    stage: Stage


def picture_code(
    version: int, kept: Sequence[Face], free: Sequence[Face], lost: Sequence[Face], stage: Stage
) -> str:
    """Write the code of a roll's picture.

    The stage `choosing` shows any clash that is not settled yet, even one with no choice. In that
    stage, `kept` and `free` are the dice as they fell, and `lost` is empty.
    """
    code = f"{version}{stage[0]}"
    for tray, dice in (("-k", kept), ("-f", free), ("-x", lost)):
        if dice:
            code += tray + "".join(sorted([_FACE_CODES[face] for face in dice]))
    return code


def read_picture_code(code: str) -> Trays | None:
    """Parse a code. Return None unless it is in standard form and a real roll can produce it."""
    if not (found := _CODE.fullmatch(code)):
        return None
    version: Literal[1, 2] = 1 if found[1] == "1" else 2
    kept, free, lost = (_read_dice(version, tray) for tray in found.groups("")[2:])
    trays = Trays(version, kept, free, lost, _STAGES[found[2]])
    if picture_code(*trays) != code or len(kept + free + lost) > DICE:
        return None
    # A code does not say how clashes are settled, so any variant of its version may match.
    variants = [rules for rules in VARIANTS.values() if rules.version == version]
    can_happen = _can_clash if trays.stage == "choosing" else _can_be_left
    return trays if any(can_happen(rules, trays) for rules in variants) else None


def _read_dice(version: int, text: str) -> Dice:
    return tuple(face for face in FACES[version] for _ in range(text.count(_FACE_CODES[face])))


def _can_clash(rules: AttrepRules, trays: Trays) -> bool:
    if trays.lost or not trays.free or impossible_pair(rules, trays.kept):
        return False
    return bool(clashing_pairs(rules.version, trays.kept + trays.free))


def _can_be_left(rules: AttrepRules, trays: Trays) -> bool:
    """Tell whether any legal roll and decision lead to these trays, by trying each one."""
    dice = trays.kept + trays.free + trays.lost
    for before in _selections(trays.kept + trays.lost):
        rolled = without(dice, before)
        if not rolled or impossible_pair(rules, before):
            continue
        # For each face, previously kept dice are lost first. The rest of `kept` was kept just now.
        keep = Counter(trays.kept) - (Counter(before) - Counter(trays.lost))
        roll = Roll(rolled=rolled, eliminate=trays.lost, keep=list(keep.elements()))
        options = settle(rules, before, rolled)
        if any(_shows(judge_roll(options, roll, then), trays) for then in _THENS):
            return True
    return False


def _selections(dice: Dice) -> set[Dice]:
    return {some for size in range(len(dice) + 1) for some in combinations(sorted(dice), size)}


def _shows(ruling: Ruling, trays: Trays) -> bool:
    return (ruling.kept, ruling.free, ruling.after.gone, STAGE_OF.get(ruling.status)) == trays[1:]
