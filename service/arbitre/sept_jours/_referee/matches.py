"""Scoring a match: the auction, the awards, and solo play."""

from collections.abc import Sequence
from typing import Annotated, Literal

from arbitre._core.matches import MatchVerdict, Name, RoundLimit, Scoreboard, TimeUp
from arbitre._core.violations import Violation
from arbitre._wire.errors import RequestError, shorten
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, Output, doc, length
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.deals import Deal, check_deal
from arbitre.sept_jours._referee.messages import violate
from arbitre.sept_jours._referee.moves import Moves, Rules, Table
from arbitre.sept_jours._referee.plans import BidPoints, PlanVerdict, judge_plan

SOLO_TARGET = 50


class Bid(Input, frozen=True):
    """A total that a player promises to make."""

    player: Annotated[Name, doc("Who bids: one of the match's players.")]
    points: Annotated[BidPoints, doc("The promised total.")]


class Round(Input, frozen=True):
    """One deal, its auction and the top bidder's plan."""

    deal: Annotated[Deal, doc("The round's deal.")]
    bids: Annotated[Sequence[Bid], length(0, 30), doc("The bids, in the order announced.")] = ()
    moves: Moves = ()
    concede: Annotated[
        bool, doc("The bidder gives up a partial plan or, without a bid, everyone passes.")
    ] = False


class SeptJoursMatchRequest(Input, frozen=True, kw_only=True):
    """The record of a match of 7 jours, from its start."""

    rules: Rules = None
    players: Annotated[
        Sequence[Name], length(1, 6), doc("The players, in seating order. One player means solo.")
    ]
    rounds: Annotated[
        Sequence[Round], length(0, 200), doc("The rounds so far; the last may be under way.")
    ] = ()
    round_limit: RoundLimit = None
    time_up: TimeUp = False


class RoundVerdict(Output, frozen=True):
    """What came of one round."""

    status: Annotated[
        Literal["passed", "open", "scored"],
        doc("`passed`: nobody bid, so it does not count. `open`: the auction or plan goes on."),
    ]
    player: Annotated[str | None, doc("The top bidder, or the solo player; else null.")]
    bid: Annotated[int | None, doc("The top bid, if any.")]
    plan: Annotated[PlanVerdict, doc("The verdict on the round's moves.")]
    awards: Annotated[list[int], doc("The points that each player gains, in seating order.")]


class SeptJoursMatchVerdict(MatchVerdict, frozen=True):
    """The state of a match of 7 jours."""

    rounds: Annotated[list[RoundVerdict], doc("The rounds before any that cannot follow.")]


@operation(
    "/matches/score",
    SeptJoursMatchRequest,
    example=examples.MATCH,
    mistakes=[{"players": ["Ana", "Ana"]}, examples.MATCH | {"players": ["Ana", "Léo"]}],
)
def score_match(request: SeptJoursMatchRequest) -> SeptJoursMatchVerdict:
    """Score a match of 7 jours from its record.

    Gives each round's bidder and awards, the standings and, at the end, the winners. A stuck,
    illegal or conceded plan fails its bid and the match goes on. Solo play ends at 50 points.
    """
    solo = len(request.players) == 1
    board = Scoreboard(request.players, request.round_limit, SOLO_TARGET if solo else None)
    _check_rounds(request)

    verdicts: list[RoundVerdict] = []
    violation: Violation | None = None
    mid_round = False
    for index, round_ in enumerate(request.rounds):
        if board.ending():
            violation = violate("match_over", f"/rounds/{index}")
        elif verdicts and verdicts[-1].status == "open":
            violation = violate("round_unfinished", f"/rounds/{index - 1}", round=index)
        elif round_.moves and not round_.bids and not solo:
            violation = violate("no_bid", f"/rounds/{index}/bids", round=index + 1)
        if violation:
            break

        verdict = _judge_round(request, index)
        verdicts.append(verdict)
        mid_round = verdict.status == "open" and bool(round_.bids or round_.moves)
        if verdict.status == "scored":
            board.rounds_played += 1
            for player, award in zip(request.players, verdict.awards, strict=True):
                board.points[player] += award

    result = board.result(violation, time_up=request.time_up, mid_round=mid_round)
    return SeptJoursMatchVerdict(**result, rounds=verdicts)


def _check_rounds(request: SeptJoursMatchRequest) -> None:
    for index, round_ in enumerate(request.rounds):
        check_deal(round_.deal, f"/rounds/{index}/deal")
        for place, bid in enumerate(round_.bids):
            if bid.player not in request.players:
                cause = f"names {shorten(bid.player)!r}, who is not one of the players."
                raise RequestError("unknown_player", f"/rounds/{index}/bids/{place}/player", cause)


def _judge_round(request: SeptJoursMatchRequest, index: int) -> RoundVerdict:
    round_, players = request.rounds[index], request.players
    bidder, bid = (players[0] if len(players) == 1 else None), None
    if round_.bids:
        top = max(round_.bids, key=lambda each: each.points)  # The first of equals.
        bidder, bid = top.player, top.points

    plan = judge_plan(Table(request.rules, round_.deal), round_.moves, bid, f"/rounds/{index}")
    nothing = [0] * len(players)
    if bidder is None and (round_.concede or index + 1 < len(request.rounds)):
        return RoundVerdict("passed", bidder, bid, plan, nothing)
    if plan.status == "partial" and not round_.concede:
        return RoundVerdict("open", bidder, bid, plan, nothing)

    own, others = (plan.points, 0) if bid is None or plan.bid_met else (0, bid)
    awards = [own if player == bidder else others for player in players]
    return RoundVerdict("scored", bidder, bid, plan, awards)
