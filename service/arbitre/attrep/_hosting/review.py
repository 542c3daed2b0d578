"""Going over a match of Attrep: luck set apart from skill, and the chance to win."""

from typing import Annotated

from arbitre._core.hosting import AT_MATCH
from arbitre._core.reviews import Mistake, Review
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output, doc
from arbitre.attrep._expert.hindsight import Appraisal, appraise
from arbitre.attrep._expert.outlook import Outlook, outlook_cost
from arbitre.attrep._expert.strategy import CERTAIN
from arbitre.attrep._expert.winning import win_chance
from arbitre.attrep._hosting.advice import AttrepRecordRequest
from arbitre.attrep._hosting.notation import spell
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import say
from arbitre.attrep._referee.operations import replay_cost
from arbitre.attrep._referee.plays import Play

# Anything less would be written as 0.
_LITTLE_CHANCE, _FEW_POINTS = 0.0005, 0.005


class AttrepMistake(Mistake, frozen=True):
    """A decision about a roll that was worse than the best."""

    points_lost: Annotated[float, doc("The best `expected_points` less its own.")]
    chance_lost: Annotated[float | None, doc("The same for `win_chance`; null without one.")]


class AttrepPlayerReview(Output, frozen=True):
    """How one player did: points = turns × a turn's mean + `luck` - `points_lost`."""

    player: Annotated[str, doc("The player's name.")]
    points_lost: Annotated[float, doc("Over all decisions, even those that rightly played to win.")]
    luck: Annotated[float, doc("How far the throws raised the best `expected_points`, in all.")]


class AttrepReview(Review, frozen=True):
    """The mistakes and the luck of a match of Attrep."""

    players: Annotated[list[AttrepPlayerReview], doc("In seating order.")]
    mistakes: Annotated[list[AttrepMistake], doc("In the order played.")]
    win_chances: Annotated[
        list[float],
        doc(
            "The first player's, at the start and after each finished turn; empty unless two"
            " players have a `round_limit`."
        ),
    ]


def _cost(request: AttrepRecordRequest) -> float:
    record = request.match
    return outlook_cost(record, 0) + 5 * replay_cost(record) + 0.5 * len(record.turns)


@operation(
    "/matches/review",
    AttrepRecordRequest,
    example={"match": examples.MATCH | {"round_limit": 1}},
    cost=_cost,
)
def review_match(request: AttrepRecordRequest) -> AttrepReview:
    """Review a match of Attrep.

    Gives each mistake of the finished turns, each player's luck, and the chance to win turn by
    turn. Giving up points to win more often is no mistake. `time_up` is ignored, as the players
    did not know when it would come.
    """
    match = AttrepMatch(request.match, AT_MATCH)
    players, limit = match.players, match.round_limit
    totals, leads = [0] * len(players), [0]
    appraisals: list[list[Appraisal]] = [[] for _ in players]
    mistakes = []
    for index, turn in enumerate(match.turns[: match.turns_played]):
        round_, seat = divmod(index, len(players))
        outlook = Outlook(match.rules, totals, seat, limit and limit - round_)
        for place, appraisal in enumerate(appraise(turn, outlook)):
            appraisals[seat].append(appraisal)
            if appraisal.is_mistake:
                mistakes.append(_mistake(match, index, place, appraisal, outlook))
        totals[seat] += turn.points
        leads.append(totals[0] - totals[-1])

    reviews = list(map(_player_review, players, appraisals))
    return AttrepReview(
        text="\n".join(
            _summary(each, mistakes) if rolls else say("review.idle", player=each.player)
            for each, rolls in zip(reviews, appraisals, strict=True)
        ),
        violation=match.violation,
        players=reviews,
        mistakes=mistakes,
        win_chances=_win_chances(match, limit, leads) if limit and len(players) == 2 else [],
    )


def _player_review(player: str, appraisals: list[Appraisal]) -> AttrepPlayerReview:
    return AttrepPlayerReview(
        player,
        points_lost=sum(each.points_lost for each in appraisals) / CERTAIN,
        luck=sum(each.luck for each in appraisals) / CERTAIN,
    )


def _win_chances(match: AttrepMatch, limit: int, leads: list[int]) -> list[float]:
    return [
        1 - win_chance(match.rules, 2 * limit - played, -lead)
        if played % 2
        else win_chance(match.rules, 2 * limit - played, lead)
        for played, lead in enumerate(leads)
    ]


def _mistake(
    match: AttrepMatch, index: int, place: int, appraisal: Appraisal, outlook: Outlook
) -> AttrepMistake:
    round_, seat = divmod(index, len(match.players))
    points, chance = appraisal.points_lost / CERTAIN, outlook.chance(appraisal.goal_lost)
    if chance is None:
        case = "out_of_reach" if appraisal.goal_lost else "points"
    else:
        case = (
            "chance"
            if chance >= _LITTLE_CHANCE
            else "points"
            if points >= _FEW_POINTS
            else "slight"
        )
    # If the same dice went either way, only the rest is worth saying.
    shared = len(appraisal.best) > 1 and appraisal.played[0] == appraisal.best[0]
    text = say(
        f"mistake.{case}",
        round=round_ + 1,
        player=match.players[seat],
        rolled=match.turns[index].rolls[place].rolled,
        played=_in_words(appraisal.played[shared:]),
        best=_in_words(appraisal.best[shared:]),
        points=points,
        chance=chance,
    )
    return AttrepMistake(
        pointer=f"{AT_MATCH}/turns/{index}/rolls/{place}",
        player=match.players[seat],
        played=list(map(spell, appraisal.played)),
        best=list(map(spell, appraisal.best)),
        text=text,
        points_lost=points,
        chance_lost=chance,
    )


def _in_words(plays: list[Play]) -> list[str]:
    return [say(f"choices.{play.kind}", faces=play.faces) for play in plays]


def _summary(review: AttrepPlayerReview, mistakes: list[AttrepMistake]) -> str:
    count = sum(mistake.player == review.player for mistake in mistakes)
    luck = say("review.lucky" if review.luck >= 0 else "review.unlucky", luck=abs(review.luck))
    case = (
        "flawless"
        if not count
        else "mistakes"
        if review.points_lost >= _FEW_POINTS
        else "chance_only"
    )
    return say(
        f"review.{case}", player=review.player, mistakes=count, points=review.points_lost, luck=luck
    )
