"""Puzzles: deals graded by how often greedy play misses the best total."""

from fractions import Fraction
from itertools import count
from typing import Literal

from arbitre._core.referee.seeds import Seed
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, Output
from arbitre.sept_jours._expert.plans import best_points
from arbitre.sept_jours._referee.deal_codes import deal_code
from arbitre.sept_jours._referee.deals import Deal, deal_from
from arbitre.sept_jours._referee.moves import YELLOW_PAWNS, Table
from arbitre.sept_jours._referee.variants import Rules

Difficulty = Literal["easy", "medium", "hard"]


class PuzzleRequest(Input, frozen=True, kw_only=True):
    """A seed to draw a puzzle from."""

    rules: Rules = None
    seed: Seed
    difficulty: Difficulty
    """The puzzle's difficulty. Its `greedy_chance` is at least 2/3 for `easy`, below 1/3 for
    `hard`, and in between for `medium`.
    """


class Puzzle(Output, frozen=True, kw_only=True):
    """A deal of a known difficulty."""

    deal: Deal
    """The deal. To play it, put it in a round of a record's `rounds`."""
    code: str
    """The deal's code, which `/pictures` also accepts."""
    best_points: int
    """The best total, which the player must find."""
    greedy_chance: float
    """The chance that greedy play reaches `best_points`. Greedy play always picks, at random, one
    of the moves that land on the most valuable disc.
    """


@operation(
    "/puzzles/draw",
    PuzzleRequest,
    example={"seed": "2026-12-24", "difficulty": "hard"},
    takes_state=False,
    cost=lambda _: 40,
)
def draw_puzzle(request: PuzzleRequest) -> Puzzle:
    """Draw a puzzle from a seed.

    The referee draws deals from the seeds `seed:0`, `seed:1` and so on, and returns the first one
    of the requested difficulty. A seed gives the same puzzle in every release.
    """
    # At least one deal in 25 has each difficulty, so this search ends quickly.
    puzzles = (_rate(request, deal_from(f"{request.seed}:{number}")) for number in count())
    return next(puzzle for difficulty, puzzle in puzzles if difficulty == request.difficulty)


def _rate(request: PuzzleRequest, deal: Deal) -> tuple[Difficulty, Puzzle]:
    table = Table(request.rules, deal)
    best = best_points(table) or 0
    chance = _greedy_chance(table, best, {})
    puzzle = Puzzle(deal=deal, code=deal_code(deal), best_points=best, greedy_chance=float(chance))
    if chance >= Fraction(2, 3):
        return "easy", puzzle
    return "hard" if chance < Fraction(1, 3) else "medium", puzzle


def _greedy_chance(table: Table, best: int, known: dict[object, Fraction]) -> Fraction:
    # Pawns of one color are interchangeable, and the order of the moves so far does not matter.
    pawns = sorted(
        (pawn in YELLOW_PAWNS, disc, pawn in table.moved) for pawn, disc in table.discs.items()
    )
    position = (*pawns, *table.dice)
    if position not in known:
        within_reach = best_points(table) == best
        goes_on = within_reach and table.dice
        known[position] = _after_grabbing(table, best, known) if goes_on else Fraction(within_reach)
    return known[position]


def _after_grabbing(table: Table, best: int, known: dict[object, Fraction]) -> Fraction:
    steps = list(table.legal_steps())
    highest = max(step.points for step in steps)
    grabs = [step for step in steps if step.points == highest]
    total = Fraction()
    for step in grabs:
        table.make(step)
        total += _greedy_chance(table, best, known)
        table.take_back()
    return total / len(grabs)
