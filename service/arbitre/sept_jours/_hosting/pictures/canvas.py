"""The picture of a table: the ring with its pawns and dice, and the moves so far underneath."""

from collections.abc import Sequence
from functools import cache
from math import cos, sin, tau

from arbitre._core.pictures.canvas import (
    GOLD,
    INK,
    PALE,
    RED,
    WHITE,
    WIDTH,
    Edge,
    Felt,
    Piece,
    Point,
    Sketch,
    cross,
    crossed_out,
    die,
    label,
    turning_arrow,
)
from arbitre.sept_jours._hosting.language.notation import LETTERS
from arbitre.sept_jours._referee.deals import DISCS, Deal
from arbitre.sept_jours._referee.moves import YELLOW_PAWNS, Step, Table, doubling
from arbitre.sept_jours._referee.plans import score_of

_MIDDLE = WIDTH // 2, 316
_RING_RADIUS, _DISC_RADIUS = 182, 73
_MOVES_HEIGHT = 110
_GHOST = "#6b5d3c"


def draw(deal: Deal, table: Table) -> bytes:
    felt = Felt(WIDTH + _MOVES_HEIGHT if table.steps else WIDTH)
    for index in range(DISCS):
        _place_disc(felt, table, index)
    status = score_of(table).status
    if status == "complete":
        _place_total(felt, table)
    elif status == "stuck":
        _place_dead_end(felt, table)
    else:
        _place_dice(felt, deal.dice, table.steps)
    if table.steps:
        felt.shade(WIDTH - 6)
    for order, step in enumerate(table.steps):
        # The moves read down the left column, then down the right one.
        _place_move(felt, step, 42 + 286 * (order // 2), WIDTH + 24 + 48 * (order % 2))
    return felt.png()


def _around(index: int, radius: float) -> Point:
    angle = tau * index / DISCS
    return _MIDDLE[0] + radius * sin(angle), _MIDDLE[1] - radius * cos(angle)


def _place_disc(felt: Felt, table: Table, index: int) -> None:
    x, y = _around(index, _RING_RADIUS)
    value = table.ring[index]
    felt.place(_disc(numbered=value > 0), x, y)
    felt.place(label(LETTERS[index], 30, WHITE), *_around(index, _RING_RADIUS + _DISC_RADIUS + 22))
    if value:
        felt.place(label(str(value), 48, WHITE), x, y - 39)

    # Pawns start on neutral discs, which show no value. That leaves room to outline those that
    # left.
    gone = sorted(step.move.pawn for step in table.steps if step.origin == index)
    felt.line_up([_body(pawn, 28, gone=True) for pawn in gone], x, y - 35, gap=2)
    here = [pawn for pawn, disc in table.discs.items() if disc == index]
    for place, pawn in enumerate(here):
        offset = place - (len(here) - 1) / 2
        felt.place(_body(pawn, 42), x + 44 * offset, y + 8)
        if pawn in table.moved:
            felt.place(_check(numbered=value > 0), x + 36 * offset, y + 40)


def _place_dice(felt: Felt, dice: Sequence[int], steps: Sequence[Step]) -> None:
    used = [step.move.die for step in steps]
    for slot, number in enumerate(dice):
        x, y = _MIDDLE[0] + (37 if slot % 2 else -37), _MIDDLE[1] + (37 if slot > 1 else -37)
        spent = dice[:slot].count(number) < used.count(number)
        felt.place(die(number, 62, spent=spent), x, y)
        if spent:
            felt.place(crossed_out(), x + (31 if slot % 2 else -31), y + (31 if slot > 1 else -31))


def _place_total(felt: Felt, table: Table) -> None:
    x, y = _MIDDLE
    factor, extra = doubling(table.rules, table.ring, table.yellows)
    landed = label(str(table.landed), 26, INK)
    working = []
    if factor > 1:
        working = [landed, cross(14, INK), label(str(factor), 26, INK)]
    elif extra:
        working = [landed, label("+", 26, INK), label(str(extra), 26, INK)]
    felt.place(_plate(GOLD), x, y)
    felt.place(label(str(score_of(table).points), 72, INK), x, y - (12 if working else 0))
    felt.line_up(working, x, y + 37, gap=3)


def _place_dead_end(felt: Felt, table: Table) -> None:
    """Show a total of 0, and a no-entry sign beside the dice that no pawn can use."""
    x, y = _MIDDLE
    felt.place(_plate(RED), x, y)
    felt.place(label(str(score_of(table).points), 64, WHITE), x, y - 22)
    felt.line_up([_no_entry(), *[die(number, 34) for number in table.dice]], x, y + 32, gap=2)


def _place_move(felt: Felt, step: Step, x: int, y: int) -> None:
    move = step.move
    felt.place(_body(move.pawn, 34), x, y)
    felt.place(label(LETTERS[step.origin], 26, WHITE), x + 36, y)
    felt.place(turning_arrow(28, clockwise=move.direction == "clockwise"), x + 68, y - 1)
    felt.place(die(move.die, 36), x + 105, y)
    felt.place(_arrow(), x + 146, y + (12 if move.jumps else 0))
    if move.jumps:
        felt.line_up([_caret(), label(str(move.jumps), 24, WHITE)], x + 145, y - 8, gap=0)
    felt.place(label(LETTERS[step.landing], 26, WHITE), x + 180, y)
    felt.place(label(f"+{step.points}", 26, GOLD), x + 217, y)


@cache
def _disc(*, numbered: bool) -> Piece:
    fill, rim = ("#26335e", "#8e9bd0") if numbered else ("#eee3c9", "#c9b98f")
    sketch = Sketch(2 * _DISC_RADIUS, 2 * _DISC_RADIUS)
    sketch.circle(_DISC_RADIUS, fill, Edge("#0c2f2b", 2))
    sketch.circle(_DISC_RADIUS - 5, None, Edge(rim, 1.5))
    return sketch.piece()


@cache
def _arrow() -> Piece:
    sketch = Sketch(28, 14)
    sketch.line([(-11, 0), (11, 0)], Edge(PALE, 3))
    sketch.line([(6, -5), (11, 0), (6, 5)], Edge(PALE, 3))
    return sketch.piece()


@cache
def _body(pawn: str, size: int, *, gone: bool = False) -> Piece:
    """Draw a pawn. Oranges are round and yellows are square, for color-blind players."""
    is_yellow = pawn in YELLOW_PAWNS
    fill = None if gone else "#ffdd45" if is_yellow else "#f58634"
    edge = Edge(_GHOST if gone else "#3a2408", 2)
    sketch = Sketch(size, size)
    if is_yellow:
        sketch.box((size - 2, size - 2), size / 8, fill, edge)
    else:
        sketch.circle(size / 2, fill, edge)
    body, number = sketch.piece(), label(pawn[-1], 2 * size // 3, _GHOST if gone else "#2a1a05")
    body.alpha_composite(number, ((size - number.width) // 2, (size - number.height) // 2))
    return body


@cache
def _check(*, numbered: bool) -> Piece:
    sketch = Sketch(22, 16)
    sketch.line([(-7, 0), (-2, 5), (7, -5)], Edge("#5fe0a6" if numbered else "#14704a", 4))
    return sketch.piece()


@cache
def _caret() -> Piece:
    sketch = Sketch(14, 14)
    sketch.line([(-5, 3), (0, -5), (5, 3)], Edge(PALE, 2.5))
    return sketch.piece()


@cache
def _no_entry() -> Piece:
    sketch = Sketch(34, 34)
    sketch.circle(17, None, Edge(WHITE, 3))
    sketch.box((20, 7), 1, WHITE)
    return sketch.piece()


@cache
def _plate(color: str) -> Piece:
    sketch = Sketch(148, 148)
    sketch.box((148, 124), 24, color, Edge("#3a2408", 2))
    return sketch.piece()
