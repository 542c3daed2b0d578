"""The felt, dice and lettering of both games' pictures, in the playground's colors.

Pillow's shapes have jagged edges, so each piece is drawn large, shrunk once and cached. A picture
only pastes pieces on a copy of the felt, so threads can share the pieces. Lengths are in pixels.
Pillow is slow to import, so import this module only when a picture is requested.
"""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont, ImageOps

Piece = Image.Image
Point = tuple[float, float]

WIDTH = 600

WHITE = "#ffffff"
PALE = "#d9ebe6"
GOLD = "#ffd35c"
RED = "#9c2a1b"
INK = "#232a28"
SHADE = "#0d3a35"

_FELT, _LIT_FELT, _WOOD, _RULE = "#14504a", "#1f6c62", "#6e4524", "#4f8079"
_FRAME, _CORNER = 8, 20
_ZOOM = 4

# The pips of each face. Each digit is a cell of a 3 by 3 grid.
_PIPS = ["", "4", "26", "246", "0268", "02468", "023568"]
_PIP_COLORS = {"": INK, "blue": "#1753c4", "red": "#c4261b"}


class Edge(NamedTuple):
    """An outline, drawn inside its shape."""

    color: str | None = None
    width: float = 0


_NO_EDGE = Edge()


class Sketch:
    """A piece being drawn, with the origin at its center."""

    def __init__(self, width: float, height: float) -> None:
        # Even sides put the center between pixels, so that pieces of any size line up.
        size = 2 * ceil(width / 2) * _ZOOM, 2 * ceil(height / 2) * _ZOOM
        self._image = Image.new("RGBA", size)
        self._pen = ImageDraw.Draw(self._image)

    def circle(
        self, radius: float, fill: str | None, edge: Edge = _NO_EDGE, at: Point = (0, 0)
    ) -> None:
        bounds = self._bounds(2 * radius, 2 * radius, at)
        self._pen.ellipse(bounds, fill, edge.color, round(edge.width * _ZOOM))

    def box(
        self,
        size: Point,
        corner: float,
        fill: str | None,
        edge: Edge = _NO_EDGE,
        at: Point = (0, 0),
    ) -> None:
        bounds, radius = self._bounds(*size, at), round(corner * _ZOOM)
        self._pen.rounded_rectangle(bounds, radius, fill, edge.color, round(edge.width * _ZOOM))

    def arc(self, radius: float, start: float, end: float, edge: Edge, at: Point = (0, 0)) -> None:
        """Draw an arc clockwise. Angles are in degrees from three o'clock."""
        bounds = self._bounds(2 * radius, 2 * radius, at)
        self._pen.arc(bounds, start, end, edge.color, round(edge.width * _ZOOM))

    def line(self, points: Sequence[Point], edge: Edge) -> None:
        self._pen.line([*map(self._zoomed, points)], edge.color, round(edge.width * _ZOOM))
        for point in points:
            self.circle(edge.width / 2, edge.color, at=point)

    def polygon(self, points: Sequence[Point], fill: str) -> None:
        self._pen.polygon([*map(self._zoomed, points)], fill)

    def piece(self) -> Piece:
        return self._image.reduce(_ZOOM)

    def _zoomed(self, point: Point) -> tuple[int, int]:
        (x, y), (width, height) = point, self._image.size
        return width // 2 + round(x * _ZOOM), height // 2 + round(y * _ZOOM)

    def _bounds(self, width: float, height: float, at: Point) -> tuple[int, int, int, int]:
        left, top = self._zoomed((at[0] - width / 2, at[1] - height / 2))
        return left, top, left + round(width * _ZOOM) - 1, top + round(height * _ZOOM) - 1


class Felt:
    """A picture being laid out, with the origin at its top left corner."""

    def __init__(self, height: int) -> None:
        self._image = _bare_felt(height).copy()

    def place(self, piece: Piece, x: float, y: float) -> None:
        """Put a piece's center at a point."""
        corner = round(x) - piece.width // 2, round(y) - piece.height // 2
        self._image.paste(piece, corner, piece)

    def line_up(self, pieces: Sequence[Piece], x: float, y: float, gap: float) -> None:
        """Center a row of pieces on a point."""
        left = x - (sum(piece.width + gap for piece in pieces) - gap) / 2
        for piece in pieces:
            self.place(piece, left + piece.width / 2, y)
            left += piece.width + gap

    def rule(self, y: int) -> None:
        """Draw a dashed line across the table."""
        for x in range(24, WIDTH - 24, 16):
            self._image.paste(_RULE, (x, y - 1, x + 8, y + 1))

    def shade(self, top: int) -> None:
        """Darken the table from `top` down, as the background of a summary."""
        bottom = self._image.height - _FRAME
        self._image.paste(SHADE, (_FRAME, top, WIDTH - _FRAME, bottom))

    def png(self) -> bytes:
        _round_corners(self._image)
        file = BytesIO()
        self._image.save(file, "PNG", compress_level=2)  # Encoding is most of a picture's cost.
        return file.getvalue()


@cache
def _bare_felt(height: int) -> Image.Image:
    # Using few shades makes wide rings of one color, which compress well.
    light = ImageOps.posterize(Image.radial_gradient("L"), 5)
    felt = ImageOps.colorize(light, _LIT_FELT, _FELT, whitepoint=180)
    size = WIDTH - 2 * _FRAME, height - 2 * _FRAME
    return ImageOps.expand(felt.resize(size, Image.Resampling.NEAREST), _FRAME, _WOOD)


def _round_corners(image: Image.Image) -> None:
    far_x, far_y = (side - _FRAME - _CORNER for side in image.size)
    corners = [(_FRAME, _FRAME), (_FRAME, far_y), (far_x, far_y), (far_x, _FRAME)]
    for turns, corner in enumerate(corners):
        image.paste(_WOOD, corner, _outside_of_a_corner().rotate(90 * turns))


@cache
def _outside_of_a_corner() -> Image.Image:
    sketch = Sketch(2 * _CORNER, 2 * _CORNER)
    sketch.circle(_CORNER, WHITE)
    return ImageOps.invert(sketch.piece().getchannel("A").crop((0, 0, _CORNER, _CORNER)))


@cache  # Labels are only letters and scores, so the cache holds a few hundred at most.
def label(text: str, size: int, color: str) -> Piece:
    """Draw text in Pillow's built-in font, thickened, and centered on the height of its digits."""
    font, weight = ImageFont.load_default(size * 2), round(size / 16)
    half_width, half_height = ceil(font.getlength(text) / 4) + weight, ceil(size / 2)
    ink = Image.new("L", (4 * half_width, 4 * half_height))
    baseline = 2 * half_width, 2 * half_height + 0.7 * size
    ImageDraw.Draw(ink).text(baseline, text, 255, font, "ms", stroke_width=weight)
    piece = Image.new("RGBA", (2 * half_width, 2 * half_height), color)
    piece.putalpha(ink.reduce(2))
    return piece


@cache
def die(number: int, size: int, color: str = "", *, spent: bool = False) -> Piece:
    """Draw a die. Red pips are diamonds and blue pips are round, for color-blind players."""
    sketch, unit = Sketch(size, size), size / 48
    sketch.box((size, size), 9 * unit, "#aec3bd" if spent else "#fffdf7", Edge("#10302c", 1.5))
    for cell in map(int, _PIPS[number]):
        x, y = (cell % 3 - 1) * 12 * unit, (cell // 3 - 1) * 12 * unit
        if color == "red":
            tip = 7 * unit
            diamond = [(x, y - tip), (x + tip, y), (x, y + tip), (x - tip, y)]
            sketch.polygon(diamond, _PIP_COLORS[color])
        else:
            sketch.circle((5.5 if color else 4.5) * unit, _PIP_COLORS[color], at=(x, y))
    return sketch.piece()


@cache
def crossed_out() -> Piece:
    """Draw the badge of a die that is out of play. It goes on a corner, so it hides no pip."""
    sketch = Sketch(26, 26)
    sketch.circle(13, RED, Edge(WHITE, 1.5))
    _cross(sketch, 4.5, Edge(WHITE, 3))
    return sketch.piece()


@cache
def cross(size: int, color: str) -> Piece:
    """Draw a cross. It also serves as the multiplication sign, which the font lacks."""
    sketch = Sketch(size, size)
    _cross(sketch, 0.4 * size, Edge(color, size / 5))
    return sketch.piece()


def _cross(sketch: Sketch, arm: float, edge: Edge) -> None:
    sketch.line([(-arm, -arm), (arm, arm)], edge)
    sketch.line([(-arm, arm), (arm, -arm)], edge)


@cache
def turning_arrow(size: int, *, clockwise: bool = True) -> Piece:
    if not clockwise:
        return ImageOps.mirror(turning_arrow(size))
    sketch, unit = Sketch(size, size), size / 32
    sketch.arc(12.5 * unit, -15, 270, Edge(PALE, 3.5 * unit), at=(0, 2.5 * unit))
    sketch.polygon([(-unit, -15.5 * unit), (10 * unit, -8 * unit), (-unit, -0.5 * unit)], PALE)
    return sketch.piece()
