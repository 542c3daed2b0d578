"""The types of a match's record, and the checks that a real table could have produced it."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec import Meta

from arbitre._core.referee.history import Notes
from arbitre._core.referee.players import Name, unknown_player
from arbitre._core.referee.records import Record, check_shared_fields
from arbitre._wire.structs import Input, Texts, doc, length
from arbitre.sept_jours._referee.deals import DICE, Deal, check_deal
from arbitre.sept_jours._referee.moves import Move
from arbitre.sept_jours._referee.variants import Rules

MOST_PLAYERS = 6
MOST_ROUNDS = 200
MOST_BIDS = 30


BidPoints = Annotated[int, Meta(ge=0, le=999)]
Moves = Annotated[
    Sequence[Move], length(0, DICE), doc("The moves so far, in the order they were played.")
]


class Bid(Input, frozen=True):
    """A total that a player promises to make."""

    player: Name
    """The bidder's name, which must be in `players`."""
    points: BidPoints
    """The promised total."""


class Round(Input, frozen=True):
    """One deal, its auction and the top bidder's plan."""

    deal: Deal
    """The round's deal."""
    bids: Annotated[Sequence[Bid], length(0, MOST_BIDS)] = ()
    """The bids, in the order they were made."""
    moves: Moves = ()
    concede: bool = False
    """True if the bidder gave up an unfinished plan. In a round without a bid, true means that
    everyone passed.
    """
    passes: Annotated[Texts[Name], length(0, MOST_PLAYERS)] = ()
    """The players who have passed since the last bid. Scoring only checks that their names are in
    `players`.
    """
    history: Notes = ()


class SeptJoursMatchRequest(Record, frozen=True, kw_only=True):
    """The record of a match of 7 jours: everything that was played since its start."""

    entries_field: ClassVar[str] = "rounds"

    rules: Rules = None
    players: Annotated[Texts[Name], length(1, MOST_PLAYERS)]
    """The players' names, in seating order. A match with one player is a solo match."""
    rounds: Annotated[Sequence[Round], length(0, MOST_ROUNDS)] = ()
    """The rounds so far. The last one may be unfinished."""


def check_record(record: SeptJoursMatchRequest, at: str) -> None:
    """Refuse a record that matches the schema, but that no real table could produce."""
    players = record.players
    check_shared_fields(record, at)
    for index, round_ in enumerate(record.rounds):
        here = f"{at}/rounds/{index}"
        check_deal(round_.deal, f"{here}/deal")
        for place, bid in enumerate(round_.bids):
            if bid.player not in players:
                raise unknown_player(bid.player, players, f"{here}/bids/{place}/player")
        for place, name in enumerate(round_.passes):
            if name not in players:
                raise unknown_player(name, players, f"{here}/passes/{place}")
