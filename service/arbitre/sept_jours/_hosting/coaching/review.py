"""Reviewing a match of 7 jours: how each round's points were made, missed or given away."""

from typing import Literal

from arbitre._core.coaching.review import Review
from arbitre._core.flow.phases import AT_MATCH
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output
from arbitre.sept_jours._expert.plans import Plan, best_plan
from arbitre.sept_jours._hosting.coaching.advice import SeptJoursRecordRequest
from arbitre.sept_jours._hosting.coaching.explanations import price_of_failing
from arbitre.sept_jours._hosting.coaching.mistakes import SeptJoursMistake, mistakes_of
from arbitre.sept_jours._hosting.language.awards import bidders_award
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.moves import Move, Table
from arbitre.sept_jours._referee.operations import replay_cost
from arbitre.sept_jours._referee.rounds import RoundInPlay

_Outcome = Literal["made", "slipped", "overbid", "passed"]


class SeptJoursPlayerReview(Output, frozen=True, kw_only=True):
    """How well one player played."""

    player: str
    """The player's name."""
    points_lost: int
    """The sum of the `points_lost` of the player's mistakes."""
    accuracy: float | None
    """How close the player came to perfect play, from 0 to 1. It is 1 - (their `points_lost`) /
    (the best totals of the deals that they played). An overbid counts as losing the whole bid. Null
    until they have played a deal themselves.
    """


class BestPlan(Output, frozen=True, kw_only=True):
    """The review of one round: the best plan for its deal, and what really happened."""

    best_points: int
    """The best total that the deal allowed."""
    best_plan: list[Move]
    """A plan that makes `best_points`."""
    player: str | None
    """The top bidder, or the solo player. Null if there is neither."""
    bid: int | None
    """The top bid. Null if nobody bid."""
    points: int
    """The total of the plan that was played. It is 0 unless the plan was complete."""
    awards: list[int]
    """The points that each player gained, in seating order."""
    outcome: str
    """How the round ended. `made`: the plan was complete, and reached the bid if there was one.
    `slipped`: the plan fell short of a bid that could be made, or was left unfinished without a
    bid. `overbid`: the bid was above `best_points`. `passed`: nobody bid.
    """
    text: str
    """An explanation of the round's points. It may contain players' names, so escape it."""


class SeptJoursReview(Review, frozen=True, kw_only=True):
    """The rounds and the mistakes of a match of 7 jours."""

    players: list[SeptJoursPlayerReview]
    """Each player's results, in seating order."""
    mistakes: list[SeptJoursMistake]
    """The mistakes, in the order they were played."""
    rounds: list[BestPlan | None]
    """The review of each round. An entry is null while its round is still open."""


class _Account:
    """Sums over the deals that one player played."""

    def __init__(self) -> None:
        self.losses: list[int] = []
        self.allowed = self._at_stake = self._made = 0

    def add_round(self, best: int, bid: int, mistakes: list[SeptJoursMistake]) -> None:
        losses = [each.points_lost for each in mistakes if each.points_lost]
        self.losses += losses
        self.allowed += best
        self._at_stake += max(best, bid)
        self._made += best - sum(losses) if bid <= best else 0

    @property
    def accuracy(self) -> float | None:
        return self._made / self._at_stake if self._at_stake else None


@operation(
    "/matches/review",
    SeptJoursRecordRequest,
    example={
        "match": {"players": ["Ana"], "rounds": [{**examples.LATE_POSITION, "concede": True}]}
    },
    cost=lambda request: replay_cost(request.match) + 3 * len(request.match.rounds),
)
def review_match(request: SeptJoursRecordRequest) -> SeptJoursReview:
    """Review a match of 7 jours.

    The response explains the score: it has each round's bid, best total and awards. It also lists
    each mistake, with the better play. A play that a timeout or a stand-in computer made is not the
    player's mistake.
    """
    match = SeptJoursMatch(request.match, AT_MATCH)
    rounds: list[BestPlan | None] = []
    mistakes: list[SeptJoursMistake] = []
    accounts = {player: _Account() for player in match.players}
    for index, round_ in enumerate(match.rounds):
        best = best_plan(Table(match.rules, round_.deal)) or Plan(0, [])
        rounds.append(None if round_.status == "open" else _round_review(match, round_, best))
        if round_.status == "scored":
            mistakes += (own := list(mistakes_of(match, index, best.points)))
            if own or match.is_own_play(str(round_.bidder), index, 0):
                accounts[str(round_.bidder)].add_round(best.points, round_.top_bid or 0, own)

    players, lines = [], []
    for seat, player in enumerate(match.players):
        played = [each for each in rounds if each and each.player == player]
        account, sentences = accounts[player], _score_in_words(match, seat, played)
        lost, accuracy = sum(account.losses), account.accuracy
        players.append(SeptJoursPlayerReview(player=player, points_lost=lost, accuracy=accuracy))
        facts = {"mistakes": len(account.losses), "points": lost, "allowed": account.allowed}
        if account.losses or accuracy == 1:
            key = "review.mistakes" if account.losses else "review.flawless"
            sentences.append(say(key, player=match.name(player), **facts))
        if accuracy is not None:
            sentences.append(say("review.accuracy", accuracy=accuracy))
        lines.append(" ".join(sentences))
    return SeptJoursReview(
        text="\n".join(lines),
        violation=match.violation,
        players=players,
        mistakes=mistakes,
        rounds=rounds,
    )


def _round_review(match: SeptJoursMatch, round_: RoundInPlay, best: Plan) -> BestPlan:
    outcome = _outcome(round_, best.points)
    return BestPlan(
        best_points=best.points,
        best_plan=best.moves,
        player=round_.bidder,
        bid=round_.top_bid,
        points=round_.plan.points,
        awards=round_.awards(),
        outcome=outcome,
        text=_round_in_words(match, round_, outcome, best.points),
    )


def _outcome(round_: RoundInPlay, best_points: int) -> _Outcome:
    if round_.status == "passed":
        return "passed"
    if round_.failed_bid is not None:
        return "overbid" if round_.failed_bid > best_points else "slipped"
    return "made" if round_.plan.status == "complete" else "slipped"


def _round_in_words(
    match: SeptJoursMatch, round_: RoundInPlay, outcome: _Outcome, best: int
) -> str:
    bid, points = round_.top_bid, round_.plan.points
    if outcome == "passed":
        return say("round.passed", round=round_.number, best=best)
    name = match.name(str(round_.bidder))
    facts = {"round": round_.number, "player": name, "bid": bid, "points": points, "best": best}
    if bid is None:
        opening = "solo"
    elif outcome == "overbid":
        opening = "overbid"
    else:
        opening = "underbid" if bid < best else "best_bid"
    facts["award"] = bidders_award(match, round_)
    sentences = [
        say(f"round.deal.{opening}", **facts),
        say(f"round.plan.{'scored' if outcome == 'made' else round_.plan.status}", **facts),
    ]
    if round_.failed_bid is not None:
        sentences.append(price_of_failing(match, round_))
    return " ".join(sentences)


def _score_in_words(match: SeptJoursMatch, seat: int, played: list[BestPlan]) -> list[str]:
    """Explain where a player's points came from, and what their failed bids cost."""
    name, total = match.name(match.players[seat]), match.totals[seat]
    earned = sum(each.awards[seat] for each in played)
    received = total - earned
    case = "both" if earned and received else "received" if received else "own"
    sentences = [
        say(f"review.score.{case}", player=name, total=total, earned=earned, received=received)
    ]
    if not played:
        sentences.append(say("review.idle", player=name))
    failed = [each for each in played if each.bid is not None and each.outcome != "made"]
    if failed:
        bids = sum(each.bid or 0 for each in failed)
        given = sum(sum(each.awards) - each.awards[seat] for each in failed)
        key = "review.failed.giving" if given else "review.failed.alone"
        sentences.append(say(key, player=name, failed=len(failed), bids=bids, given=given))
    if too_high := sum(each.outcome == "overbid" for each in played):
        sentences.append(say("review.overbid", bids=too_high))
    return sentences
