"""Moves and failed bids in words, for advice and reviews."""

from collections.abc import Sequence

from arbitre.sept_jours._hosting.language.actions import step_facts
from arbitre.sept_jours._hosting.language.awards import bidders_award, others_awards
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
    name, award = match.name(str(round_.bidder)), bidders_award(match, round_)
    points = round_.plan.points
    case = "some" if award else "short" if points else "nothing"
    cost = say(f"failed.{case}", player=name, bid=round_.top_bid, points=points, award=award)
    return " ".join([cost, *others_awards(match, round_, "got")])
