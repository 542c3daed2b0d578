"""The best thing to do now in a match of Attrep."""

from arbitre._core.coaching.review import AdviceText
from arbitre._core.flow.phases import AT_MATCH
from arbitre._core.flow.play import Offer
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, Output
from arbitre.attrep._expert.advice import ExpectedPoints
from arbitre.attrep._expert.outlook import Outlook, Worth, outlook_cost, outlook_of, rated_plays
from arbitre.attrep._expert.strategy import CERTAIN
from arbitre.attrep._hosting.coaching.explanations import (
    Candidate,
    chance_in_words,
    compare,
    going_on_in_words,
)
from arbitre.attrep._hosting.language.actions import actions_for
from arbitre.attrep._hosting.language.tables import dice_in_words
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import say
from arbitre.attrep._referee.operations import replay_cost
from arbitre.attrep._referee.plays import STOP, Play
from arbitre.attrep._referee.records import AttrepMatchRequest


class AttrepRecordRequest(Input, frozen=True, kw_only=True):
    """A match of Attrep to advise on or to review."""

    match: AttrepMatchRequest
    """The match's record."""


class AttrepRatedAction(Offer, frozen=True, kw_only=True):
    """An action and what it is worth."""

    expected_points: ExpectedPoints
    win_chance: float | None
    """The player's chance to win the match, if everyone plays to win. A win shared by n players
    counts as 1/n. The chance is known in a two-player match that has a `round_limit` or whose time
    is up, and in the last turn of a larger match. Otherwise it is null. It is also null once anyone
    has joined late or left.
    """


class AttrepAdvice(Output, frozen=True, kw_only=True):
    """Advice for the player who must act now."""

    actions: list[AttrepRatedAction]
    """The available actions, best first: by `win_chance`, then by `expected_points`. Empty once
    nothing more can be played.
    """
    text: AdviceText


def _cost(request: AttrepRecordRequest) -> float:
    return replay_cost(request.match) + outlook_cost(request.match, len(request.match.turns))


@operation(
    "/matches/advise",
    AttrepRecordRequest,
    example={"match": examples.LAST_TURN},
    cost=_cost,
)
def advise_match(request: AttrepRecordRequest) -> AttrepAdvice:
    """Rate the actions available now in a match of Attrep.

    The advice plays to win, and its figures are computed rather than sampled. In a last round where
    `win_chance` is null, actions that can still catch the leader come first. Once anyone has joined
    late or left, the advice plays only for points.
    """
    match = AttrepMatch(request.match, AT_MATCH)
    if match.is_over:
        return AttrepAdvice(actions=[], text=say("advice.over"))
    outlook = outlook_of(match)
    rated = rated_plays(match, outlook)
    actions = actions_for(match, [play for play, _ in rated])
    return AttrepAdvice(
        actions=[
            AttrepRatedAction(
                action=each.action,
                text=each.text,
                expected_points=mean / CERTAIN,
                win_chance=outlook.chance(goal),
            )
            for each, (_, (goal, mean)) in zip(actions, rated, strict=True)
        ],
        text=_text(match, rated, outlook),
    )


def _text(match: AttrepMatch, rated: list[tuple[Play, Worth]], outlook: Outlook) -> str:
    (play, worth), *others = rated
    if match.phase == "roll":
        chance, dice = outlook.chance(worth.goal), match.dice_to_roll
        if chance is None:
            return say("advice.roll.points", dice=dice, mean=worth.mean / CERTAIN)
        return say("advice.roll.chance", dice=dice, chance=chance_in_words(chance))
    best = _candidate(match, play, worth)
    if not others:
        return say("advice.only", best=best.words)
    # A newcomer mostly wonders whether to stop, so compare rolling again with stopping.
    other = next((each for each in others if each[0] == STOP), others[0])
    return compare("advice", best, _candidate(match, *other), outlook)


def _candidate(match: AttrepMatch, play: Play, worth: Worth) -> Candidate:
    if play.kind == "eliminate":
        words = say("choices.eliminate", faces=dice_in_words(play.faces))
    else:
        ruling, keep = match.turns[-1].rulings[-1], None if play == STOP else play.faces
        words = going_on_in_words("choices", ruling.free, keep, ruling.points)
    return Candidate(words, worth, "stop" if play == STOP else "roll")
