"""Joining and leaving a match of Attrep."""

from msgspec.structs import replace

from arbitre._core.flow.seats import JoinRequest, LeaveRequest, join, leave
from arbitre._core.referee.players import Computer
from arbitre._wire.operations import operation
from arbitre.attrep._hosting.flow.phases import AttrepFlow
from arbitre.attrep._hosting.flow.play import AttrepState, hosting_cost, state_of
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.operations import replay_cost
from arbitre.attrep._referee.records import AttrepMatchRequest


class AttrepJoinRequest(JoinRequest, frozen=True, kw_only=True):
    """A match of Attrep, and a player who joins it."""

    match: AttrepMatchRequest
    """The match's record so far."""


class AttrepLeaveRequest(LeaveRequest, frozen=True, kw_only=True):
    """A match of Attrep, and a player who leaves it."""

    match: AttrepMatchRequest
    """The match's record so far."""


def _cost(request: AttrepJoinRequest | AttrepLeaveRequest) -> float:
    record = request.match
    if isinstance(request, AttrepJoinRequest):  # The newcomer may begin a duel with a computer.
        added = [Computer(request.player, request.level)] if request.level else []
        players = [*record.players, request.player]
        record = replace(record, players=players, computers=[*record.computers, *added])
    return hosting_cost(record) + replay_cost(record)


@operation(
    "/matches/join",
    AttrepJoinRequest,
    example={"match": examples.MATCH, "player": "80351", "label": "Léo"},
    cost=_cost,
)
def join_match(request: AttrepJoinRequest) -> AttrepState:
    """Add a player to a match of Attrep.

    The new player sits last, so they play in the current round. Computers then make their plays,
    unless the record has no dice yet. The response is the same as for `/matches/play`.
    """
    flow = AttrepFlow.hosting(request.match, request.secret, acts=True)
    return state_of(flow, join(flow, request))


@operation(
    "/matches/leave",
    AttrepLeaveRequest,
    example={"match": examples.MATCH, "player": "Zoë"},
    cost=_cost,
)
def leave_match(request: AttrepLeaveRequest) -> AttrepState:
    """Let a player leave a match of Attrep.

    The player keeps their points, but cannot win. If the record has no dice yet, the player is
    simply removed. If the player has already rolled in their turn, the turn is ended as with
    `timed_out`. If ending it would need real dice, the turn is removed from the record instead. The
    response is the same as for `/matches/play`.
    """
    flow = AttrepFlow.hosting(request.match, request.secret, acts=True)
    return state_of(flow, leave(flow, request.player))
