"""The deal: a ring, five pawns and four dice. Checking one, and drawing one from a seed."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import astuple

from arbitre._core.referee.seeds import Stream
from arbitre._wire.errors import RequestError
from arbitre._wire.structs import Input, length

DiscValue = Literal[0, 2, 4, 6]

DISC_VALUES: list[DiscValue] = [0, 0, 0, 0, 2, 4, 6]
DISCS = len(DISC_VALUES)
DICE = 4

# These slices pick one color from any sequence that follows the order of `Pawns`.
ORANGES = slice(0, 3)
YELLOWS = slice(3, 5)

Disc = Annotated[int, Meta(ge=0, le=DISCS - 1)]
Die = Annotated[int, Meta(ge=1, le=6)]


class Pawns(Input, frozen=True):
    """Where each pawn stands. A disc is identified by its index in the ring, from 0."""

    orange1: Disc
    """The first orange pawn's disc."""
    orange2: Disc
    """The second orange pawn's disc."""
    orange3: Disc
    """The third orange pawn's disc."""
    yellow1: Disc
    """The first yellow pawn's disc."""
    yellow2: Disc
    """The second yellow pawn's disc."""


# A type checker cannot derive these names from the fields above, so they are repeated.
PawnName = Literal["orange1", "orange2", "orange3", "yellow1", "yellow2"]
PAWNS: tuple[PawnName, ...] = get_args(PawnName)


class Deal(Input, frozen=True):
    """The table at the start of a round.

    Pawns start on neutral discs. An orange pawn and a yellow pawn never share a disc.
    """

    ring: Annotated[Sequence[DiscValue], length(DISCS, DISCS)]
    """The values of the seven discs, clockwise. Four are neutral (0), and the others are 2, 4 and
    6.
    """
    pawns: Pawns
    """Where the pawns start."""
    dice: Annotated[Sequence[Die], length(DICE, DICE)]
    """The four dice, in any order."""


def check_deal(deal: Deal, at: str = "/deal") -> None:
    """Refuse a deal that matches the schema, but that no game can start from."""
    ring, discs = deal.ring, astuple(deal.pawns)
    if sorted(ring) != DISC_VALUES:
        cause = "must hold four neutral discs (0) and one each of 2, 4 and 6."
        raise RequestError("bad_ring", f"{at}/ring", cause)
    for disc in discs:
        if ring[disc]:
            cause = f"is on disc {disc}, which is worth {ring[disc]}; pawns start on neutral discs."
            pawn = PAWNS[discs.index(disc)]
            raise RequestError("pawn_on_numbered_disc", f"{at}/pawns/{pawn}", cause)
    if shared := _shared_discs(discs):
        cause = f"has orange and yellow together on disc {min(shared)}; they never share a disc."
        raise RequestError("colors_share_disc", f"{at}/pawns", cause)


def _shared_discs(discs: Sequence[int]) -> set[int]:
    return set(discs[ORANGES]).intersection(discs[YELLOWS])


def deal_from(seed: str) -> Deal:
    stream = Stream("sept-jours", seed)
    pile = DISC_VALUES.copy()
    ring = [pile.pop(stream.below(len(pile))) for _ in range(DISCS)]

    neutral = [disc for disc, value in enumerate(ring) if not value]
    while True:
        # Placing all five pawns again, not just the misplaced one, keeps placements equally likely.
        discs = [neutral[stream.below(len(neutral))] for _ in PAWNS]
        if not _shared_discs(discs):
            return Deal(ring, Pawns(*discs), [1 + stream.below(6) for _ in range(DICE)])
