"""Going over a match of 7 jours: where each total slipped away."""

from collections.abc import Iterator
from typing import Annotated

from arbitre._core.hosting import AT_MATCH
from arbitre._core.reviews import Mistake, Review
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output, doc
from arbitre.sept_jours._expert.plans import Plan, best_plan
from arbitre.sept_jours._hosting.advice import SeptJoursRecordRequest
from arbitre.sept_jours._hosting.notation import spell_move
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.moves import Move, Table
from arbitre.sept_jours._referee.rounds import RoundInPlay

_NOTHING = Plan(0, [])


class SeptJoursMistake(Mistake, frozen=True):
    """A move or a concession that lowered the best total within reach."""

    points_lost: Annotated[int, doc("By how much.")]


class SeptJoursPlayerReview(Output, frozen=True):
    """How one player did."""

    player: Annotated[str, doc("The player's name.")]
    points_lost: Annotated[int, doc("The sum over their mistakes.")]


class BestPlan(Output, frozen=True):
    """The most that a round's deal allowed."""

    best_points: Annotated[int, doc("The best total.")]
    best_plan: Annotated[list[Move], doc("A plan that makes it.")]


class SeptJoursReview(Review, frozen=True):
    """The mistakes of a match of 7 jours."""

    players: Annotated[list[SeptJoursPlayerReview], doc("In seating order.")]
    mistakes: Annotated[list[SeptJoursMistake], doc("In the order played.")]
    rounds: Annotated[list[BestPlan | None], doc("For each round; null while it is open.")]


@operation(
    "/matches/review",
    SeptJoursRecordRequest,
    example={
        "match": {"players": ["Ana"], "rounds": [{**examples.LATE_POSITION, "concede": True}]}
    },
    cost=lambda request: 1.0 * len(request.match.rounds),
)
def review_match(request: SeptJoursRecordRequest) -> SeptJoursReview:
    """Review a match of 7 jours.

    Gives each mistake of the scored rounds, with the better play and what it cost. A round's
    losses add up to its best total less the total made. Bids are not judged.
    """
    match = SeptJoursMatch(request.match, AT_MATCH)
    rounds: list[BestPlan | None] = []
    mistakes: list[SeptJoursMistake] = []
    for index, round_ in enumerate(match.rounds):
        table = Table(match.rules, round_.deal)
        best = best_plan(table) or _NOTHING
        rounds.append(None if round_.status == "open" else BestPlan(*best))
        if round_.status == "scored":
            mistakes += _mistakes(round_, table, best, f"{AT_MATCH}/rounds/{index}")

    players, lines = [], []
    for player in match.players:
        losses = [mistake.points_lost for mistake in mistakes if mistake.player == player]
        players.append(SeptJoursPlayerReview(player, sum(losses)))
        played = any(each.bidder == player and each.status == "scored" for each in match.rounds)
        key = "review.mistakes" if losses else "review.flawless" if played else "review.idle"
        lines.append(say(key, player=player, mistakes=len(losses), points=sum(losses)))
    return SeptJoursReview(
        text="\n".join(lines),
        violation=match.violation,
        players=players,
        mistakes=mistakes,
        rounds=rounds,
    )


def _mistakes(round_: RoundInPlay, table: Table, best: Plan, at: str) -> Iterator[SeptJoursMistake]:
    for place, move in enumerate(round_.moves):
        is_legal = not table.play([move])
        after = best_plan(table) if is_legal else None
        case = "move" if after else "dead_end" if is_legal else "illegal"
        left = after or _NOTHING
        if left.points < best.points:
            yield _mistake(round_, case, f"{at}/moves/{place}", spell_move(move), best, left)
        if not after:
            return
        best = after
    if table.dice and best.points:
        yield _mistake(round_, "concede", f"{at}/concede", "concede", best, _NOTHING)


def _mistake(
    round_: RoundInPlay, case: str, pointer: str, played: str, best: Plan, left: Plan
) -> SeptJoursMistake:
    better, lost = [spell_move(move) for move in best.moves], best.points - left.points
    text = say(
        f"mistake.{case}",
        round=round_.number,
        player=round_.bidder,
        played=played,
        best=" ".join(better),
        total=best.points,
        lost=lost,
    )
    return SeptJoursMistake(pointer, str(round_.bidder), [played], better, text, lost)
