"""Reviewing a match of Attrep: luck, skill, and the chance to win."""

from itertools import accumulate

from msgspec import Struct

from arbitre._core.coaching.review import Review
from arbitre._core.flow.phases import AT_MATCH
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output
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

_BEST_WITH_A_MISTAKE = 0.999  # Any higher accuracy would be shown as 100%.


class AttrepPlayerReview(Output, frozen=True, kw_only=True):
    """How well one player played, and how lucky they were.

    Their points = finished turns × the average score of a perfect turn + `luck` - `points_lost`.
    """

    player: str
    """The player's name."""
    points_lost: float
    """The expected points that the player's decisions gave up. This includes decisions that were
    not mistakes.
    """
    luck: float
    """How many expected points the player's rolls gained in total. Bad luck is negative."""
    accuracy: float | None
    """How close the player came to perfect play, from 0 to 1. It is 1 - (the cost of their
    mistakes) / (their judged turns × the average score of a perfect turn), and at least 0. It is
    below 1 after any mistake. Null until a turn of theirs can be judged.
    """


class AttrepReview(Review, frozen=True, kw_only=True):
    """The mistakes and the luck of a match of Attrep."""

    players: list[AttrepPlayerReview]
    """Each player's results, in seating order."""
    mistakes: list[AttrepMistake]
    """The mistakes, in the order they were played."""
    win_chances: list[float]
    """The first player's chance to win, at the start and after each finished turn. The list is
    empty unless the match has two players and a `round_limit`, and nobody joined late or left.
    """


class _Account(Struct):
    """Sums over one player's finished turns. Points are in units of 1/`CERTAIN`."""

    mean: int  # The average score of a turn, with best play for points.
    turns: int = 0
    judged_turns: int = 0
    mistakes: int = 0
    luck: int = 0
    points_lost: int = 0
    lost_by_mistakes: int = 0
    lost_unjudged: int = 0
    cost_of_mistakes: int = 0

    def add_turn(self, appraisals: list[Appraisal]) -> None:
        self.turns += 1
        self.judged_turns += any(each.is_judged or each.blunder for each in appraisals)
        for luck, points_lost, is_judged, blunder in appraisals:
            self.luck += luck
            self.points_lost += points_lost
            if not is_judged:
                self.lost_unjudged += points_lost - (blunder.points_lost if blunder else 0)
            if blunder:
                self.mistakes += 1
                self.lost_by_mistakes += blunder.points_lost
                # Throwing the whole match away costs as much as a whole turn.
                by_chance = self.mean * blunder.goal_lost // CERTAIN
                self.cost_of_mistakes += max(blunder.points_lost, by_chance)

    @property
    def accuracy(self) -> float | None:
        if not self.judged_turns:
            return None
        accuracy = max(1 - self.cost_of_mistakes / (self.judged_turns * self.mean), 0.0)
        return min(accuracy, _BEST_WITH_A_MISTAKE) if self.mistakes else accuracy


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

    Each decision is judged by what was known at that moment. A play that a timeout or a stand-in
    computer made is not the player's mistake.
    """
    match = AttrepMatch(request.match, AT_MATCH)
    mean = values(match.rules, None)[START]
    accounts, mistakes = [_Account(mean) for _ in match.players], []
    for index, (turn, outlooks) in enumerate(outlooks_by_turn(match)):
        appraisals = list(appraise(turn, outlooks))
        accounts[turn.seat].add_turn(appraisals)
        for place, each in enumerate(appraisals):
            if each.blunder:
                mistakes.append(mistake_at(match, index, place, each.blunder))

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
    chances = []
    for played, lead in enumerate(leads):
        is_last_round = match.time_up and match.history.says_time_is_up(until=played)
        left = played % 2 if is_last_round else 2 * limit - played
        chance = win_chance(match.rules, left, -lead if played % 2 else lead)
        chances.append(1 - chance if played % 2 else chance)
    return chances


def _summary(name: str, points: int, account: _Account) -> str:
    """Explain a player's points as the average score, plus luck, minus each kind of loss."""
    if not account.turns:
        return say("review.idle", player=name)
    by_mistakes = account.lost_by_mistakes / CERTAIN
    unjudged = account.lost_unjudged / CERTAIN
    traded = account.points_lost / CERTAIN - by_mistakes - unjudged
    par, luck = account.turns * account.mean / CERTAIN, account.luck / CERTAIN
    case = "mistakes" if shows_as_points(by_mistakes) else "slips" if account.mistakes else "sound"
    sentences = [
        say("review.scored", player=name, points=points, turns=account.turns, par=par),
        say("review.lucky" if luck >= 0 else "review.unlucky", luck=abs(luck)),
    ]
    if shows_as_points(unjudged):
        sentences.append(say("review.unjudged", points=unjudged))
    if account.accuracy is not None:
        facts = {"player": name, "mistakes": account.mistakes, "points": by_mistakes}
        sentences.append(say(f"review.{case}", **facts))
        if shows_as_points(traded):
            sentences.append(say("review.traded", points=traded))
        sentences.append(say("review.accuracy", accuracy=account.accuracy))
    return " ".join(sentences)
