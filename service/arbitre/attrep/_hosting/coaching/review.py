"""Reviewing a match of Attrep: luck, skill, and the chance to win."""

from itertools import accumulate
from typing import Annotated

from msgspec import Struct

from arbitre._core.coaching.review import Review
from arbitre._core.flow.phases import AT_MATCH
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output, doc
from arbitre.attrep._expert.hindsight import Appraisal, appraise
from arbitre.attrep._expert.outlook import duel_cost
from arbitre.attrep._expert.strategy import CERTAIN, START, values
from arbitre.attrep._expert.viewpoints import outlooks_by_turn
from arbitre.attrep._expert.win_chances import win_chance
from arbitre.attrep._hosting.coaching.advice import AttrepRecordRequest
from arbitre.attrep._hosting.coaching.explanations import shows_as_points
from arbitre.attrep._hosting.coaching.mistakes import AttrepMistake, mistake_at
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import say
from arbitre.attrep._referee.operations import replay_cost


class AttrepPlayerReview(Output, frozen=True, kw_only=True):
    """How well one player played, and how lucky they were.

    Their points = finished turns × the average score of a perfect turn + `luck` - `points_lost`.
    """

    player: Annotated[str, doc("The player's name.")]
    points_lost: Annotated[
        float,
        doc(
            "The expected points that the player's decisions gave up. This includes decisions that "
            "were not mistakes."
        ),
    ]
    luck: Annotated[
        float,
        doc("How many expected points the player's rolls gained in total. Bad luck is negative."),
    ]
    accuracy: Annotated[
        float | None,
        doc(
            "How close the player came to perfect play, from 0 to 1. It is 1 - (the `points_lost` "
            "of their mistakes) / (their finished turns × the average score of a perfect turn), "
            "and at least 0. Null until the player has finished a turn."
        ),
    ]


class AttrepReview(Review, frozen=True, kw_only=True):
    """The mistakes and the luck of a match of Attrep."""

    players: Annotated[list[AttrepPlayerReview], doc("Each player's results, in seating order.")]
    mistakes: Annotated[list[AttrepMistake], doc("The mistakes, in the order they were played.")]
    win_chances: Annotated[
        list[float],
        doc(
            "The first player's chance to win, at the start and after each finished turn. The list "
            "is empty unless the match has two players and a `round_limit`, and nobody joined late "
            "or left."
        ),
    ]


class _Account(Struct):
    """Sums over one player's finished turns. Points are in units of 1/`CERTAIN`."""

    turns: int = 0
    mistakes: int = 0
    par: int = 0  # The average score of that many turns, with best play for points.
    luck: int = 0
    points_lost: int = 0
    lost_by_mistakes: int = 0

    def add(self, appraisal: Appraisal) -> None:
        self.luck += appraisal.luck
        self.points_lost += appraisal.points_lost
        if appraisal.is_mistake:
            self.mistakes += 1
            self.lost_by_mistakes += appraisal.points_lost

    @property
    def accuracy(self) -> float | None:
        return max(1 - self.lost_by_mistakes / self.par, 0.0) if self.turns else None


def _cost(request: AttrepRecordRequest) -> float:
    record = request.match
    return duel_cost(record, 0) + 5 * replay_cost(record) + 0.5 * len(record.turns)


@operation(
    "/matches/review",
    AttrepRecordRequest,
    example={"match": examples.MATCH | {"round_limit": 1}},
    cost=_cost,
)
def review_match(request: AttrepRecordRequest) -> AttrepReview:
    """Review a match of Attrep.

    The response lists the mistakes in the finished turns, each player's luck and accuracy, and the
    chance to win after each turn. Giving up points for a better chance to win is not a mistake.

    A record does not say exactly when time ran out, or when someone joined late or left. In the
    round when that happened, a decision is a mistake only if it would be one both before and after
    the change.
    """
    match = AttrepMatch(request.match, AT_MATCH)
    accounts, mistakes = [_Account() for _ in match.players], []
    for index, (turn, outlooks) in enumerate(outlooks_by_turn(match)):
        account = accounts[turn.seat]
        account.turns += 1
        account.par += values(match.rules, None)[START]
        for place, appraisal in enumerate(appraise(turn, outlooks)):
            account.add(appraisal)
            if appraisal.is_mistake:
                mistakes.append(mistake_at(match, index, place, appraisal, outlooks[0]))

    names = match.names(match.players)
    return AttrepReview(
        text="\n".join(map(_summary, names, match.totals, accounts)),
        violation=match.violation,
        players=[
            AttrepPlayerReview(
                player=player,
                points_lost=each.points_lost / CERTAIN,
                luck=each.luck / CERTAIN,
                accuracy=each.accuracy,
            )
            for player, each in zip(match.players, accounts, strict=True)
        ],
        mistakes=mistakes,
        win_chances=_win_chances(match),
    )


def _win_chances(match: AttrepMatch) -> list[float]:
    limit = match.round_limit
    if not limit or len(match.players) != 2 or match.seating.has_changed:
        return []
    turns = match.counted_turns
    leads = accumulate((-turn.points if turn.seat else turn.points for turn in turns), initial=0)
    return [
        1 - win_chance(match.rules, 2 * limit - played, -lead)
        if played % 2
        else win_chance(match.rules, 2 * limit - played, lead)
        for played, lead in enumerate(leads)
    ]


def _summary(name: str, points: int, account: _Account) -> str:
    """Explain a player's points as the average score, plus luck, minus each kind of loss."""
    if not account.turns:
        return say("review.idle", player=name)
    by_mistakes = account.lost_by_mistakes / CERTAIN
    by_others = (account.points_lost - account.lost_by_mistakes) / CERTAIN
    par, luck = account.par / CERTAIN, account.luck / CERTAIN
    case = "mistakes" if shows_as_points(by_mistakes) else "slips" if account.mistakes else "sound"
    sentences = [
        say("review.scored", player=name, points=points, turns=account.turns, par=par),
        say("review.lucky" if luck >= 0 else "review.unlucky", luck=abs(luck)),
        say(f"review.{case}", player=name, mistakes=account.mistakes, points=by_mistakes),
    ]
    if shows_as_points(by_others):
        sentences.append(say("review.traded", points=by_others))
    return " ".join([*sentences, say("review.accuracy", accuracy=account.accuracy)])
