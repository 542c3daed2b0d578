"""Replaying the events of one round of a stored match of Attrep."""

from arbitre._core.flow.replay import MisfitError, RecordViolation, Replay, ReplayRequest
from arbitre._core.referee.records import count_notes
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output
from arbitre.attrep._hosting.flow.phases import AttrepFlow
from arbitre.attrep._hosting.language.narrator import AttrepEvent
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.operations import replay_cost
from arbitre.attrep._referee.plays import plays_in
from arbitre.attrep._referee.records import AttrepMatchRequest
from arbitre.attrep._referee.turns import TurnInPlay


class AttrepReplayRequest(ReplayRequest, frozen=True, kw_only=True):
    """A match of Attrep, and the round to replay."""

    match: AttrepMatchRequest
    """The match's record."""


class AttrepReplay(Output, frozen=True, kw_only=True):
    """The events of one round of Attrep."""

    events: list[AttrepEvent]
    """The events that were told during the round, in order."""
    violation: RecordViolation


@operation(
    "/matches/replay",
    AttrepReplayRequest,
    example={"match": examples.MATCH, "round": 1},
    cost=lambda request: 3 + 2 * replay_cost(request.match) + 0.05 * count_notes(request.match),
)
def replay_match(request: AttrepReplayRequest) -> AttrepReplay:
    """Replay one round of a match of Attrep.

    The events are the ones that were told at the time, but with the players' current labels.
    """
    replay = _Replay(request.match)
    return AttrepReplay(events=replay.events(request.round), violation=replay.whole.violation)


class _Replay(Replay[AttrepFlow]):
    flow_type = AttrepFlow

    def round_numbers(self) -> list[int]:
        return [turn.round for turn in self.whole.turns if turn.rolls]

    def outline(self, entry: TurnInPlay) -> object:
        return entry.seat, list(plays_in(entry))

    def play(self, index: int, player: str | None, action: str) -> None:
        flow = self.flow
        if not flow.match.playing or flow.act(flow.match.player, flow.read(action)):
            raise MisfitError
