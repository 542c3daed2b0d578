"""What each player may have known about the end of the match, as far as a record shows.

A record does not say when time ran out, or when someone joined or left. A turn near such a moment
therefore has several possible outlooks, and a review must allow for each of them.
"""

from collections.abc import Iterator

from arbitre._core.referee.seating import Seating
from arbitre.attrep._expert.outlook import Outlook, for_points
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.turns import TurnInPlay


def outlooks_by_turn(match: AttrepMatch) -> Iterator[tuple[TurnInPlay, list[Outlook]]]:
    """Yield each finished turn with its possible outlooks. The first assumes no change yet."""
    seating, limit = match.seating, match.round_limit
    founders = [seat for seat, first in enumerate(seating.first_rounds) if first == 1]
    totals = dict.fromkeys(founders, 0)
    earliest, latest_round = _first_change(seating, len(founders))
    last_round = max((turn.round for turn in match.turns if turn.rolls), default=0)

    for turn in match.counted_turns:
        outlooks = []
        if turn.seat in totals and turn.round <= latest_round:
            rounds_left = [limit and limit - turn.round + 1]
            if match.time_up and turn.round == last_round:
                rounds_left.append(1)
            standings, place = list(totals.values()), founders.index(turn.seat)
            outlooks = [Outlook(match.rules, standings, place, left) for left in rounds_left]
            totals[turn.seat] += turn.points
        if (turn.round, turn.seat) >= earliest:
            outlooks.append(for_points(match.rules))
        yield turn, outlooks


def _first_change(seating: Seating, founders: int) -> tuple[tuple[float, int], float]:
    """Find when the seats first changed. If they never did, the round is infinity.

    Returns two things: the round and seat of the first turn that may have come after the change,
    and the last round that may have a turn from before it.
    """
    never = float("inf")
    rounds = [first for first in seating.first_rounds if first > 1]
    rounds += [last + 1 for last in seating.last_rounds if last is not None]
    latest_round = min(rounds, default=never)
    moments: list[tuple[float, int]] = [(latest_round, 0)]
    # A player may also have left right after their last turn. With two players, that would have
    # ended the match, so the opponent's turn must have come before the leaving.
    if founders > 2:
        leavers = enumerate(zip(seating.first_rounds, seating.last_rounds, strict=True))
        moments += [(last, seat + 1) for seat, (first, last) in leavers if last and first == 1]
    return min(moments), latest_round
