"""The legal plays of the players who must act now."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.moves import ALL_MOVES, Direction, Move

Kind = Literal["deal", "bid", "pass", "move", "concede"]


class Destination(NamedTuple):
    """A move given by its destination, as in `o1>D`, with any other details from the text."""

    pawn: str
    """A pawn's name. A guess may give only a color, or a die and a direction but no disc."""
    disc: int | None = None
    points: int | None = None
    """The disc's value. It identifies the disc when `disc` is None."""
    origin: int | None = None
    die: int | None = None
    direction: Direction | None = None
    jumps: int | None = None


class Play(NamedTuple):
    """One step of a match. An action is the text that asks for a play."""

    kind: Kind
    code: str | None = None
    points: int = 0
    moves: tuple[Move | Destination, ...] = ()


DEAL, PASS, CONCEDE = Play("deal"), Play("pass"), Play("concede")
MOVE_PLAYS = {move: Play("move", moves=(move,)) for move in ALL_MOVES}


def legal_plays(match: SeptJoursMatch) -> Sequence[Play]:
    phase = match.phase
    if phase == "deal":
        return [DEAL]
    round_ = match.rounds[-1]
    if phase == "bid":
        return _ways_to_speak(round_.top_bid or 0, round_.highest_bid)
    return [*map(MOVE_PLAYS.__getitem__, round_.table.legal_moves()), CONCEDE]


@lru_cache(maxsize=256)
def _ways_to_speak(top_bid: int, highest_bid: int) -> Sequence[Play]:
    """List the bids, then the pass. Totals are always even, so odd bids are left out."""
    totals = range(top_bid // 2 * 2 + 2, highest_bid + 1, 2)
    return [*(Play("bid", points=points) for points in totals), PASS]
