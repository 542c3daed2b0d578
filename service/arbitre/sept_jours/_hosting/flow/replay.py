"""Replaying the events of one round of a stored match of 7 jours."""

from typing import Annotated

from arbitre._core.flow.phases import AT_MATCH
from arbitre._core.flow.replay import RecordViolation, ReplayRequest, tell_the_end
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output, doc
from arbitre.sept_jours._hosting.language.narrator import SeptJoursEvent, SeptJoursNarrator
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.operations import replay_cost
from arbitre.sept_jours._referee.records import Round, SeptJoursMatchRequest
from arbitre.sept_jours._referee.rounds import RoundInPlay


class SeptJoursReplayRequest(ReplayRequest, frozen=True, kw_only=True):
    """A match of 7 jours, and the round to replay."""

    match: Annotated[SeptJoursMatchRequest, doc("The match's record.")]


class SeptJoursReplay(Output, frozen=True, kw_only=True):
    """The events of one round of 7 jours."""

    events: Annotated[
        list[SeptJoursEvent],
        doc("The events that `/matches/play` returned during the round, in order."),
    ]
    violation: RecordViolation


def _passed_deals(record: SeptJoursMatchRequest) -> int:
    return sum(not round_.bids for round_ in record.rounds)


@operation(
    "/matches/replay",
    SeptJoursReplayRequest,
    example={"match": examples.MATCH, "round": 1},
    cost=lambda request: 1 + 2 * replay_cost(request.match) + 0.2 * _passed_deals(request.match),
)
def replay_match(request: SeptJoursReplayRequest) -> SeptJoursReplay:
    """Replay one round of a match of 7 jours.

    The events are the ones that `/matches/play` returned, but with the players' current labels. A
    round includes the deals that were passed just before it. The record does not store who dealt,
    timeouts, joins, leaves, withdrawn bids, or passes before the last bid, so those are missing.
    """
    whole = SeptJoursMatch(request.match, AT_MATCH)
    earlier = sum(round_.number < request.round for round_ in whole.rounds)
    narrator = SeptJoursNarrator(SeptJoursMatch(request.match, AT_MATCH, earlier))
    for index, round_ in enumerate(whole.rounds):
        if round_.number == request.round:
            _retell_auction(narrator, round_)
            if _auction_was_won(whole, round_, request.match.rounds[index]):
                narrator.auction_won()
            _retell_plan(narrator, round_)
    tell_the_end(narrator, whole, request.round == (whole.rounds[-1].number if whole.rounds else 1))
    return SeptJoursReplay(events=narrator.events, violation=whole.violation)


def _retell_auction(narrator: SeptJoursNarrator, round_: RoundInPlay) -> None:
    match = narrator.match
    match.deal(round_.deal)
    narrator.dealt(None)
    for bid in round_.bids:
        match.bid(bid)
        narrator.tell("bid", bid.player, bid=bid.points)
    for player in round_.passes:
        match.pass_(player)
        narrator.tell("passed", player)
    if round_.status == "passed":
        match.concede()
        narrator.tell("round_passed")


def _auction_was_won(whole: SeptJoursMatch, round_: RoundInPlay, given: Round) -> bool:
    if whole.target or not round_.bids or round_.phase == "bid":
        return False
    if round_.moves or round_.status == "scored" or not whole.ended_by():
        return True
    # The match ended because someone left. If they had not passed, the auction was never won.
    seats = zip(whole.players, whole.seating.last_rounds, strict=True)
    return all(player in given.passes for player, last in seats if last == round_.number - 1)


def _retell_plan(narrator: SeptJoursNarrator, round_: RoundInPlay) -> None:
    match, legal = narrator.match, len(round_.table.steps)
    for move in round_.moves[:legal]:
        match.move(move)
        narrator.moved()
    if round_.status == "scored" and match.open_round:
        if round_.fault:
            match.move(round_.moves[legal])
            narrator.awarded()
        else:
            match.concede()
            narrator.conceded()
