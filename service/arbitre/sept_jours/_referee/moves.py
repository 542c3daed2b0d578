"""The rules of moving. `route_fault` both judges a move and filters the list of legal moves."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import asdict

from arbitre._core.referee.violations import Violation, ViolationCode
from arbitre._wire.structs import Input, Output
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
    Meta(
        title="Direction",
        description="A direction around the ring. Disc indexes increase clockwise.",
    ),
]

MAX_JUMPS = 4
SIGNS: dict[Direction, int] = {"clockwise": 1, "counterclockwise": -1}
YELLOW_PAWNS = frozenset(PAWNS[YELLOWS])
_OTHER_COLOR: dict[str, Sequence[str]] = {
    pawn: PAWNS[ORANGES if pawn in YELLOW_PAWNS else YELLOWS] for pawn in PAWNS
}
_OTHER_COLORS_DISCS = {pawn: itemgetter(*others) for pawn, others in _OTHER_COLOR.items()}


class Move(Input, frozen=True):
    """A move of one pawn, using one die."""

    pawn: Pawn
    """The pawn that moves."""
    die: Die
    """The value of the die that the pawn uses."""
    direction: Direction
    jumps: Annotated[int, Meta(ge=0, le=MAX_JUMPS)] = 0
    """How many times the pawn jumps over a disc that holds a yellow pawn. Each jump carries it one
    disc further.
    """


class Step(Output, frozen=True, kw_only=True):
    """A legal move and what it does."""

    move: Move
    """The move. You can send it back in `moves` as it is."""
    origin: Disc
    """The disc that the pawn leaves."""
    landing: Disc
    """The disc that the pawn lands on."""
    points: int
    """The value of the landing disc, before any doubling."""


def landing_disc(origin: int, sign: int, distance: int) -> int:
    return (origin + sign * distance) % DISCS


@cache
def most_jumps(origin: int, sign: int, die: int, yellows: tuple[int, ...]) -> int:
    """Count the jumps an orange can make: one per yellow-held disc, while it has steps left."""
    jumps = counted = 0
    while counted < die:
        if landing_disc(origin, sign, counted + jumps + 1) in yellows:
            jumps += 1
        else:
            counted += 1
    return jumps


def route_fault(
    rules: SeptJoursRules, move: Move, origin: int, landing: int, others: Collection[int]
) -> ViolationCode | None:
    """Return the first rule that a move's route breaks. `others` are the other color's discs."""
    if move.jumps:
        if move.pawn in YELLOW_PAWNS or not rules.jumping:
            return "jump_not_allowed"
        if move.jumps > most_jumps(origin, SIGNS[move.direction], move.die, tuple(sorted(others))):
            return "nothing_to_jump"
    return "color_clash" if landing in others else None


@cache  # A variant has only about a thousand keys, and listing moves is most of a simulation.
def _open_routes(
    rules: SeptJoursRules, pawn: str, origin: int, others: frozenset[int]
) -> dict[int, list[Move]]:
    """For each die, list the moves by which a pawn can leave its disc."""
    by_die: dict[int, list[Move]] = {die: [] for die in range(1, 7)}
    for move in _MOVES_BY_PAWN[pawn]:
        landing = landing_disc(origin, SIGNS[move.direction], move.die + move.jumps)
        if not route_fault(rules, move, origin, landing, others):
            by_die[move.die].append(move)
    return by_die


class Doubling(NamedTuple):
    """A complete plan scores `factor` times the points of its discs, plus `extra`."""

    factor: int = 1
    extra: int = 0


_NO_DOUBLING = Doubling()


def doubling(rules: SeptJoursRules, ring: Sequence[int], yellows: Sequence[int]) -> Doubling:
    """Return the doubling that the yellows earn by ending on these discs."""
    first, second = yellows
    if first != second or rules.doubling == "none":
        return _NO_DOUBLING
    # This also holds if a yellow never moved, because the shared disc is then worth 0.
    return Doubling(extra=2 * ring[first]) if rules.doubling == "yellow" else Doubling(factor=2)


class Table:
    """A deal while it is being played."""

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
            if code := self.fault(step):
                return self._violation(code, step, f"{at}/moves/{len(self.steps)}")
            self.make(step)
        return None

    def fault(self, step: Step) -> ViolationCode | None:
        """Return the code of the first rule that a step breaks, if any."""
        move = step.move
        if move.pawn in self.moved:
            return "pawn_already_moved"
        if move.die not in self.dice:
            return "die_unavailable"
        others = _OTHER_COLORS_DISCS[move.pawn](self.discs)
        return route_fault(self.rules, move, step.origin, step.landing, others)

    def in_the_way(self, pawn: str, disc: int) -> str | None:
        """Return the first pawn of the other color that stands on a disc, if any."""
        return next((other for other in _OTHER_COLOR[pawn] if self.discs[other] == disc), None)

    def legal_moves(self) -> Iterator[Move]:
        """Yield the legal moves, ordered by pawn, die, direction and jumps."""
        dice = dict.fromkeys(self.dice)
        for pawn in PAWNS:
            if pawn not in self.moved:
                by_die = self._moves_of(pawn)
                for die in dice:
                    yield from by_die[die]

    def legal_steps(self) -> Iterator[Step]:
        return map(self.step, self.legal_moves())

    def step_to(self, pawn: str, die: int, disc: int) -> Step | None:
        """Return the first legal step that takes a pawn to a disc with a given die."""
        steps = map(self.step, self._moves_of(pawn)[die])
        return next((step for step in steps if step.landing == disc and not self.fault(step)), None)

    def _moves_of(self, pawn: str) -> dict[int, list[Move]]:
        others = frozenset(_OTHER_COLORS_DISCS[pawn](self.discs))
        return _open_routes(self.rules, pawn, self.discs[pawn], others)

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
        return Step(move=move, origin=origin, landing=landing, points=self.ring[landing])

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


_MOVES_BY_PAWN: dict[str, list[Move]] = {
    pawn: [move for move in ALL_MOVES if move.pawn == pawn] for pawn in PAWNS
}
