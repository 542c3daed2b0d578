"""The rules of moving. Judging a move and listing the legal ones share `Table.fault`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import asdict

from arbitre._core.violations import Violation, ViolationCode
from arbitre._wire.structs import Input, Output, doc
from arbitre.sept_jours._referee.deals import (
    DISCS,
    ORANGES,
    PAWNS,
    YELLOWS,
    Deal,
    Die,
    Disc,
    PawnName,
)
from arbitre.sept_jours._referee.messages import violate
from arbitre.sept_jours._referee.variants import BASE_GAME, SeptJoursRules

Pawn = Annotated[PawnName, Meta(title="Pawn", description="One of the five pawns.")]
Direction = Annotated[
    Literal["clockwise", "counterclockwise"],
    Meta(title="Direction", description="A way around the ring. Indexes increase clockwise."),
]

MAX_JUMPS = 4
SIGNS: dict[Direction, int] = {"clockwise": 1, "counterclockwise": -1}
YELLOW_PAWNS = frozenset(PAWNS[YELLOWS])
_OTHER_COLOR: dict[str, Sequence[str]] = {
    pawn: PAWNS[ORANGES if pawn in YELLOW_PAWNS else YELLOWS] for pawn in PAWNS
}


class Move(Input, frozen=True):
    """One pawn's move by one die."""

    pawn: Annotated[Pawn, doc("The pawn that moves.")]
    die: Annotated[Die, doc("The value of the die that it uses.")]
    direction: Direction
    jumps: Annotated[
        int,
        Meta(ge=0, le=MAX_JUMPS),
        doc("How many yellow-held discs it jumps. Each jump carries it one disc further."),
    ] = 0


class Step(Output, frozen=True):
    """A legal move and what it does."""

    move: Annotated[Move, doc("The move, ready to be sent back in `moves`.")]
    origin: Annotated[Disc, doc("The disc that the pawn leaves.")]
    landing: Annotated[Disc, doc("The disc that it lands on.")]
    points: Annotated[int, doc("The landing disc's value, before doubling.")]


def landing_disc(origin: int, sign: int, distance: int) -> int:
    return (origin + sign * distance) % DISCS


@cache
def most_jumps(origin: int, sign: int, die: int, yellows: tuple[int, ...]) -> int:
    """How often an orange can jump: at every yellow-held disc it meets with steps to spare."""
    jumps = counted = 0
    while counted < die:
        if landing_disc(origin, sign, counted + jumps + 1) in yellows:
            jumps += 1
        else:
            counted += 1
    return jumps


class Doubling(NamedTuple):
    """A complete plan makes `factor` times the points of its discs, plus `extra`."""

    factor: int = 1
    extra: int = 0


_NO_DOUBLING = Doubling()


def doubling(rules: SeptJoursRules, ring: Sequence[int], yellows: Sequence[int]) -> Doubling:
    """What the yellows earn by ending on these discs."""
    first, second = yellows
    if first != second or rules.doubling == "none":
        return _NO_DOUBLING
    # A yellow that stayed put is on a neutral disc, so the disc gives the yellows' points.
    return Doubling(extra=2 * ring[first]) if rules.doubling == "yellow" else Doubling(factor=2)


class Table:
    """A deal in the course of being played."""

    __slots__ = ("dice", "discs", "landed", "moved", "ring", "rules", "steps")

    def __init__(self, rules: SeptJoursRules | None, deal: Deal) -> None:
        self.rules = rules or BASE_GAME
        self.ring = deal.ring
        self.discs: dict[str, int] = asdict(deal.pawns)
        self.dice = sorted(deal.dice)
        self.moved: set[str] = set()
        self.steps: list[Step] = []
        self.landed = 0  # The steps' points, before doubling.

    @property
    def yellows(self) -> tuple[int, ...]:
        return self.discs["yellow1"], self.discs["yellow2"]

    def copy(self) -> "Table":
        table = Table.__new__(Table)
        table.rules, table.ring, table.landed = self.rules, self.ring, self.landed
        table.discs, table.dice = self.discs.copy(), self.dice.copy()
        table.moved, table.steps = self.moved.copy(), self.steps.copy()
        return table

    def play(self, moves: Sequence[Move], at: str = "") -> Violation | None:
        """Make moves up to the first illegal one, and return its violation."""
        for move in moves:
            step = self.step(move)
            if code := self.fault(move, step.landing):
                return self._violation(code, step, f"{at}/moves/{len(self.steps)}")
            self.make(step)
        return None

    def fault(self, move: Move, landing: int) -> ViolationCode | None:
        """The code of the first rule that a move breaks."""
        if move.pawn in self.moved:
            return "pawn_already_moved"
        if move.die not in self.dice:
            return "die_unavailable"
        if move.jumps:
            if move.pawn in YELLOW_PAWNS or not self.rules.jumping:
                return "jump_not_allowed"
            origin, sign = self.discs[move.pawn], SIGNS[move.direction]
            if move.jumps > most_jumps(origin, sign, move.die, self.yellows):
                return "nothing_to_jump"
        return "color_clash" if self.in_the_way(move.pawn, landing) else None

    def in_the_way(self, pawn: str, disc: int) -> str | None:
        """The first pawn of the other color on a disc."""
        for other in _OTHER_COLOR[pawn]:
            if self.discs[other] == disc:
                return other
        return None

    def legal_steps(self) -> Iterator[Step]:
        """By pawn, die, direction and jumps."""
        dice = dict.fromkeys(self.dice)
        for pawn in PAWNS:
            if pawn not in self.moved:
                yield from self._steps_of(pawn, dice)

    def step_to(self, pawn: str, die: int, disc: int) -> Step | None:
        """The first legal step that takes a pawn to a disc with a die."""
        return next((step for step in self._steps_of(pawn, [die]) if step.landing == disc), None)

    def _steps_of(self, pawn: str, dice: Iterable[int]) -> Iterator[Step]:
        origin = self.discs[pawn]
        routes = _routes(pawn, origin, self.rules.jumping)
        for die in dice:
            for same_direction in routes[die]:
                for move, landing in same_direction:
                    code = self.fault(move, landing)
                    if code is None:
                        yield Step(move, origin, landing, self.ring[landing])
                    elif code != "color_clash":
                        break  # More jumps would be refused for the same reason.

    def make(self, step: Step) -> None:
        move = step.move
        self.discs[move.pawn] = step.landing
        self.dice.remove(move.die)
        self.moved.add(move.pawn)
        self.steps.append(step)
        self.landed += step.points

    def take_back(self) -> None:
        step = self.steps.pop()
        self.discs[step.move.pawn] = step.origin
        self.dice = sorted([*self.dice, step.move.die])
        self.moved.remove(step.move.pawn)
        self.landed -= step.points

    def step(self, move: Move) -> Step:
        origin = self.discs[move.pawn]
        landing = landing_disc(origin, SIGNS[move.direction], move.die + move.jumps)
        return Step(move, origin, landing, self.ring[landing])

    def _violation(self, code: ViolationCode, step: Step, pointer: str) -> Violation:
        move = step.move
        case = {
            "jump_not_allowed": "yellow" if self.rules.jumping else "variant_off",
            "nothing_to_jump": "one" if move.jumps == 1 else "several",
        }.get(code)
        other = self.in_the_way(move.pawn, step.landing)
        return violate(code, pointer, case, other=other, dice=self.dice, **asdict(move))


ALL_MOVES = [
    Move(pawn, die, direction, jumps)
    for pawn in PAWNS
    for die in range(1, 7)
    for direction in SIGNS
    for jumps in range(MAX_JUMPS + 1)
]


@cache
def _routes(pawn: str, origin: int, jumping: bool) -> dict[int, list[list[tuple[Move, int]]]]:
    """The moves worth judging, and where each lands: by die, then direction, then jumps."""
    routes: dict[int, list[list[tuple[Move, int]]]] = {}
    for move in ALL_MOVES:
        if move.pawn == pawn and (jumping or not move.jumps):
            landing = landing_disc(origin, SIGNS[move.direction], move.die + move.jumps)
            by_direction = routes.setdefault(move.die, [[], []])
            by_direction[move.direction != "clockwise"].append((move, landing))
    return routes
