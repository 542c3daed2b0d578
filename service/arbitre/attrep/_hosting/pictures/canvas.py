"""The picture of a roll: trays of kept, free and lost dice, with their score underneath."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from arbitre._core.pictures.canvas import (
    GOLD,
    INK,
    PALE,
    SHADE,
    WHITE,
    Edge,
    Felt,
    Piece,
    Sketch,
    cross,
    crossed_out,
    die,
    label,
    turning_arrow,
)
from arbitre.attrep._hosting.pictures.codes import Trays
from arbitre.attrep._referee.clashes import clashing_pairs
from arbitre.attrep._referee.dice import Dice, Face, score

_HEIGHT = 420
_KEPT_Y, _FREE_Y, _LOST_Y, _SUMMARY_Y = 60, 162, 264, 363
_SIGN_X, _DICE_X, _SUMMARY_X, _TOTAL_X = 46, 324, 238, 522
_DIE, _SMALL_DIE, _PITCH = 70, 43, 82


def draw(trays: Trays) -> bytes:
    felt = Felt(_HEIGHT)
    felt.place(_padlock(), _SIGN_X, _KEPT_Y)
    felt.rule((_KEPT_Y + _FREE_Y) // 2)
    felt.place(turning_arrow(38), _SIGN_X, _FREE_Y)
    felt.rule((_FREE_Y + _LOST_Y) // 2)
    felt.place(cross(28, PALE), _SIGN_X, _LOST_Y)
    felt.shade(314)

    in_play = tuple(sorted(trays.kept + trays.free))
    clashes = clashing_pairs(trays.version, in_play) if trays.stage == "choosing" else []
    clashing = [face for pair in clashes for face in pair]
    for dice, y in (trays.kept, _KEPT_Y), (trays.free, _FREE_Y):
        # Dice that clash come first, each face beside its opposite.
        in_order = sorted(dice, key=[*clashing, *dice].index)
        _place_tray(felt, in_order, y, dict.fromkeys(clashing, _clash_badge()))
    _place_tray(felt, trays.lost, _LOST_Y, dict.fromkeys(trays.lost, crossed_out()), spent=True)

    if trays.stage == "choosing":
        _place_clashes(felt, in_play, clashes)
    else:
        _place_score(felt, trays.version, in_play, final=trays.stage == "finished")
    return felt.png()


def _die(face: Face, size: int, *, spent: bool = False) -> Piece:
    color, number = str(face)[:-1], int(str(face)[-1])
    return die(number, size, color, spent=spent)


def _place_tray(
    felt: Felt, dice: Sequence[Face], y: int, badges: dict[Face, Piece], *, spent: bool = False
) -> None:
    for place, face in enumerate(dice):
        x = _DICE_X + _PITCH * (place - (len(dice) - 1) / 2)
        felt.place(_die(face, _DIE, spent=spent), x, y + 2)
        if face in badges:
            felt.place(badges[face], x + 33, y - 33)


def _place_clashes(felt: Felt, dice: Dice, clashes: Sequence[tuple[Face, Face]]) -> None:
    row = []
    for a, b in clashes:
        left, right = ([_die(face, _SMALL_DIE)] * dice.count(face) for face in (a, b))
        row += [*left, _bolt(), *right, _space()]
    felt.line_up(row[:-1], _SUMMARY_X, _SUMMARY_Y, gap=2)
    felt.place(_plate(final=False), _TOTAL_X, _SUMMARY_Y)
    felt.place(label("?", 48, GOLD), _TOTAL_X, _SUMMARY_Y)


def _place_score(felt: Felt, version: int, dice: Dice, *, final: bool) -> None:
    points, groups = score(version, dice)
    row = []
    for group in groups:
        row += [_die(group.face, _SMALL_DIE)] * dice.count(group.face)
        row += [label(f"+{group.points}", 28, GOLD), _space()]
    felt.line_up(row[:-1], _SUMMARY_X, _SUMMARY_Y, gap=2)
    felt.place(_plate(final=final), _TOTAL_X, _SUMMARY_Y)
    total = [_flag(), label(str(points), 48, INK)] if final else [label(str(points), 48, WHITE)]
    felt.line_up(total, _TOTAL_X, _SUMMARY_Y, gap=2)


@cache
def _space() -> Piece:
    return Sketch(14, 2).piece()


@cache
def _padlock() -> Piece:
    sketch = Sketch(32, 40)
    sketch.box((22, 32), 11, None, Edge(PALE, 4), at=(0, -3))
    sketch.box((32, 23), 4, PALE, at=(0, 7))
    sketch.box((5, 11), 2, SHADE, at=(0, 7))
    return sketch.piece()


def _lightning(sketch: Sketch, unit: float, color: str) -> None:
    points = [(3, -10), (-6, 2), (-1, 2), (-3, 10), (6, -2), (1, -2)]
    sketch.polygon([(x * unit, y * unit) for x, y in points], color)


@cache
def _bolt() -> Piece:
    sketch = Sketch(26, 40)
    _lightning(sketch, 1.9, GOLD)
    return sketch.piece()


@cache
def _clash_badge() -> Piece:
    sketch = Sketch(28, 28)
    sketch.circle(14, GOLD, Edge(INK, 1.5))
    _lightning(sketch, 1, INK)
    return sketch.piece()


@cache
def _plate(*, final: bool) -> Piece:
    sketch = Sketch(112, 68)
    sketch.box((112, 68), 18, GOLD if final else None, Edge(GOLD, 3))
    return sketch.piece()


@cache
def _flag() -> Piece:
    """Draw the checkered flag that marks a finished turn."""
    sketch = Sketch(28, 38)
    sketch.box((26, 20), 0, WHITE, Edge(INK, 1), at=(0, -7))
    for column, row in product(range(4), range(3)):
        if (column + row) % 2 == 0:
            sketch.box((6, 6), 0, INK, at=(6 * column - 9, 6 * row - 13))
    sketch.line([(-12.5, -16), (-12.5, 16)], Edge(INK, 3))
    return sketch.piece()
