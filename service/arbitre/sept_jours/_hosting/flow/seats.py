"""Joining and leaving a match of 7 jours."""

from arbitre._core.flow.seats import JoinRequest, LeaveRequest, join, leave
from arbitre._wire.operations import operation
from arbitre.sept_jours._hosting.flow.phases import SeptJoursFlow
from arbitre.sept_jours._hosting.flow.play import SeptJoursState, hosting_cost, state_of
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.operations import replay_cost
from arbitre.sept_jours._referee.records import SeptJoursMatchRequest


class SeptJoursJoinRequest(JoinRequest, frozen=True, kw_only=True):
    """A match of 7 jours, and a player who joins it."""

    match: SeptJoursMatchRequest
    """The match's record so far."""


class SeptJoursLeaveRequest(LeaveRequest, frozen=True, kw_only=True):
    """A match of 7 jours, and a player who leaves it."""

    match: SeptJoursMatchRequest
    """The match's record so far."""


def _cost(request: SeptJoursJoinRequest | SeptJoursLeaveRequest) -> float:
    return hosting_cost(request.match) + replay_cost(request.match)


@operation(
    "/matches/join",
    SeptJoursJoinRequest,
    example={"match": examples.MATCH, "player": "80351", "label": "Léo"},
    cost=_cost,
)
def join_match(request: SeptJoursJoinRequest) -> SeptJoursState:
    """Add a player to a match of 7 jours.

    The new player takes part in the current round. If that round is already in the phase `move`,
    they start in the next one. Computers then make their plays, unless the record has no dice yet.
    The response is the same as for `/matches/play`.
    """
    flow = SeptJoursFlow.hosting(request.match, request.secret, acts=True)
    return state_of(flow, join(flow, request))


@operation(
    "/matches/leave",
    SeptJoursLeaveRequest,
    example={"match": examples.MATCH, "player": "Zoë"},
    cost=_cost,
)
def leave_match(request: SeptJoursLeaveRequest) -> SeptJoursState:
    """Let a player leave a match of 7 jours.

    The player keeps their points, but cannot win. If the record has no dice yet, the player is
    simply removed. If it is their turn to move, they concede the round. Otherwise their bids in the
    current round are withdrawn. The response is the same as for `/matches/play`.
    """
    flow = SeptJoursFlow.hosting(request.match, request.secret, acts=True)
    return state_of(flow, leave(flow, request.player))
