"""Joining and leaving a match of 7 jours."""

from functools import partial
from typing import Annotated

from arbitre._core.joining import JoinRequest, LeaveRequest, join, leave
from arbitre._wire.operations import operation
from arbitre._wire.structs import doc
from arbitre.sept_jours._hosting.play import SeptJoursState, host, hosting_cost
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.operations import replay_cost
from arbitre.sept_jours._referee.records import SeptJoursMatchRequest


class SeptJoursJoinRequest(JoinRequest, frozen=True, kw_only=True):
    """A match of 7 jours, and someone who joins it."""

    match: Annotated[SeptJoursMatchRequest, doc("The record so far.")]


class SeptJoursLeaveRequest(LeaveRequest, frozen=True, kw_only=True):
    """A match of 7 jours, and someone who leaves it."""

    match: Annotated[SeptJoursMatchRequest, doc("The record so far.")]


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

    The newcomer takes part in the current round or, if its plan is under way, in the next.
    The answer is that of `/matches/play`. Computers then act, unless the record has no dice yet.
    """
    return host(request.match, request.secret, partial(join, request=request))


@operation(
    "/matches/leave",
    SeptJoursLeaveRequest,
    example={"match": examples.MATCH, "player": "Zoë"},
    cost=_cost,
)
def leave_match(request: SeptJoursLeaveRequest) -> SeptJoursState:
    """Let a player leave a match of 7 jours.

    They keep their points, but cannot win. Before the record has any dice, they are simply removed.
    If they are the one to move, the round is conceded. Otherwise their bids in it are withdrawn.
    The answer is that of `/matches/play`.
    """
    return host(request.match, request.secret, partial(leave, request=request))
