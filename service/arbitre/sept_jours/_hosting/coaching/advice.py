"""The best thing to do now in a match of 7 jours."""

from arbitre._core.coaching.review import AdviceText
from arbitre._core.flow.phases import AT_MATCH
from arbitre._core.flow.play import Offer
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, Output
from arbitre.sept_jours._expert.plans import best_points, rated_steps
from arbitre.sept_jours._hosting.coaching.explanations import moves_in_words
from arbitre.sept_jours._hosting.language.actions import SeptJoursAction, action_for, move_action
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.operations import replay_cost
from arbitre.sept_jours._referee.plays import CONCEDE, DEAL, PASS, Play
from arbitre.sept_jours._referee.records import SeptJoursMatchRequest


class SeptJoursRecordRequest(Input, frozen=True, kw_only=True):
    """A match of 7 jours to advise on or to review."""

    match: SeptJoursMatchRequest
    """The match's record."""


class SeptJoursRatedAction(Offer, frozen=True, kw_only=True):
    """An action, and the best total that it can lead to."""

    best_points: int | None
    """The best total that is still possible after this action. Null for a move after which no plan
    can be completed, for `concede` and for `deal`.
    """


class SeptJoursAdvice(Output, frozen=True, kw_only=True):
    """Advice for the players who must act now."""

    actions: list[SeptJoursRatedAction]
    """The actions, best first. Empty once nothing more can be played."""
    text: AdviceText


@operation(
    "/matches/advise",
    SeptJoursRecordRequest,
    example={"match": {"players": ["Ana"], "rounds": [examples.LATE_POSITION]}},
    cost=lambda request: 3 + replay_cost(request.match),
)
def advise_match(request: SeptJoursRecordRequest) -> SeptJoursAdvice:
    """Rate the actions available now in a match of 7 jours.

    Each move is rated by the best total that it can lead to. In an auction, the advice is a single
    action: bid the deal's best total, or pass if that total does not beat the top bid.
    """
    match = SeptJoursMatch(request.match, AT_MATCH)
    if match.is_over:
        return SeptJoursAdvice(actions=[], text=say("advice.over"))
    rated = _rated_actions(match)
    actions = [
        SeptJoursRatedAction(action=each.action, text=each.text, best_points=points)
        for each, points in rated
    ]
    return SeptJoursAdvice(actions=actions, text=_text(match, *rated[0]))


def _text(match: SeptJoursMatch, action: SeptJoursAction, best: int | None) -> str:
    if action.kind == "deal":
        return say("advice.deal")
    round_ = match.rounds[-1]
    bid = round_.top_bid
    if not action.step:
        return say(f"advice.{action.kind}", best=best, bid=bid)
    if best is None:
        case = "dead_end"
    else:
        case = "free" if bid is None else "enough" if best >= bid else "short"
    move = moves_in_words(round_.table, [action.step.move])
    return say(f"advice.move.{case}", move=move, best=best, bid=bid)


def _rated_actions(match: SeptJoursMatch) -> list[tuple[SeptJoursAction, int | None]]:
    if match.phase == "deal":
        return [(action_for(match, DEAL), None)]
    round_ = match.rounds[-1]
    if match.phase == "bid":
        best = best_points(round_.table) or 0
        play = Play("bid", points=best) if round_.beats_top_bid(best) else PASS
        return [(action_for(match, play), best)]
    moves = [(move_action(step), points) for step, points in rated_steps(round_.table)]
    return [*moves, (action_for(match, CONCEDE), None)]
