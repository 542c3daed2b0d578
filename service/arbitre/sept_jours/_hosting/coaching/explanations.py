"""Moves and failed bids in words, for advice and reviews."""

from collections.abc import Sequence

from arbitre.sept_jours._hosting.language.actions import step_facts
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.moves import Move, Table
from arbitre.sept_jours._referee.rounds import RoundInPlay


def moves_in_words(table: Table, moves: Sequence[Move]) -> str:
    """Describe moves from this table, to follow the verb "move". No pawn may move twice."""
    each = [
        say("moves.jump" if move.jumps else "moves.plain", **step_facts(table.step(move)))
        for move in moves
    ]
    return say("moves.then").join(each)


def price_of_failing(match: SeptJoursMatch, round_: RoundInPlay) -> str:
    """Describe what a failed bid cost the bidder and gave the other players."""
    bidder = str(round_.bidder)
    others = match.names(player for player in round_.players if player != bidder)
    facts = {"player": match.name(bidder), "bid": round_.top_bid, "points": round_.points}
    cost = say("failed.short" if round_.points else "failed.nothing", **facts)
    if not others:
        return cost
    gain = say("failed.others" if len(others) > 1 else "failed.other", others=others, **facts)
    return f"{cost} {gain}"
