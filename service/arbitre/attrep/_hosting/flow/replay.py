"""Replaying the events of one round of a stored match of Attrep."""

from collections.abc import Iterator
from typing import Annotated

from arbitre._core.flow.phases import AT_MATCH
from arbitre._core.flow.replay import RecordViolation, ReplayRequest, tell_the_end
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output, doc
from arbitre.attrep._hosting.flow.phases import AttrepFlow
from arbitre.attrep._hosting.language.narrator import AttrepEvent, AttrepNarrator
from arbitre.attrep._hosting.language.tables import table_of
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.operations import replay_cost
from arbitre.attrep._referee.plays import STOP, Play, rolling_on
from arbitre.attrep._referee.records import AttrepMatchRequest
from arbitre.attrep._referee.turns import TurnInPlay


class AttrepReplayRequest(ReplayRequest, frozen=True, kw_only=True):
    """A match of Attrep, and the round to replay."""

    match: Annotated[AttrepMatchRequest, doc("The match's record.")]


class AttrepReplay(Output, frozen=True, kw_only=True):
    """The events of one round of Attrep."""

    events: Annotated[
        list[AttrepEvent],
        doc("The events that `/matches/play` returned during the round, in order."),
    ]
    violation: RecordViolation


@operation(
    "/matches/replay",
    AttrepReplayRequest,
    example={"match": examples.MATCH, "round": 1},
    cost=lambda request: 0.5 * len(request.match.players) + 2 * replay_cost(request.match),
)
def replay_match(request: AttrepReplayRequest) -> AttrepReplay:
    """Replay one round of a match of Attrep.

    The events are the ones that `/matches/play` returned, but with the players' current labels. The
    record does not store timeouts, joins or leaves, so those events are missing.
    """
    whole = AttrepMatch(request.match, AT_MATCH)
    earlier = sum(turn.round < request.round for turn in whole.turns)
    match = AttrepMatch(request.match, AT_MATCH, earlier)
    narrator = AttrepNarrator(match)
    flow = AttrepFlow(match, None, narrator)
    for turn in whole.turns[earlier:]:
        if turn.round == request.round:
            for play in _plays_of(turn):
                flow.make(play)
    last_table = table_of(whole)
    tell_the_end(narrator, whole, request.round == (last_table.round if last_table else 1))
    return AttrepReplay(events=narrator.events, violation=whole.violation)


def _plays_of(turn: TurnInPlay) -> Iterator[Play]:
    """Yield the plays that make up this turn, stopping before an illegal roll."""
    for roll, ruling in zip(turn.rolls, turn.rulings, strict=True):
        if ruling.violation:
            return
        yield Play("roll", tuple(roll.rolled))
        if ruling.status == "choose":
            return
        if len(ruling.options) > 1:
            yield Play("eliminate", ruling.after.gone)
        if ruling.after.leaves_a_decision and ruling.status != "decide":
            yield STOP if roll.then == "stop" else rolling_on(tuple(sorted(roll.keep)))
