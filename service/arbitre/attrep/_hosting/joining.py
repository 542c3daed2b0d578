"""Joining and leaving a match of Attrep."""

from functools import partial
from typing import Annotated

from arbitre._core.joining import JoinRequest, LeaveRequest, join, leave
from arbitre._wire.operations import operation
from arbitre._wire.structs import doc
from arbitre.attrep._hosting.play import AttrepState, host, hosting_cost
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.operations import replay_cost
from arbitre.attrep._referee.records import AttrepMatchRequest


class AttrepJoinRequest(JoinRequest, frozen=True, kw_only=True):
    """A match of Attrep, and someone who joins it."""

    match: Annotated[AttrepMatchRequest, doc("The record so far.")]


class AttrepLeaveRequest(LeaveRequest, frozen=True, kw_only=True):
    """A match of Attrep, and someone who leaves it."""

    match: Annotated[AttrepMatchRequest, doc("The record so far.")]


def _cost(request: AttrepJoinRequest | AttrepLeaveRequest) -> float:
    return hosting_cost(request.match) + replay_cost(request.match)


@operation(
    "/matches/join",
    AttrepJoinRequest,
    example={"match": examples.MATCH, "player": "80351", "label": "Léo"},
    cost=_cost,
)
def join_match(request: AttrepJoinRequest) -> AttrepState:
    """Add a player to a match of Attrep.

    The newcomer sits last, and so plays in the current round.
    The answer is that of `/matches/play`. Computers then act, unless the record has no dice yet.
    """
    return host(request.match, request.secret, partial(join, request=request))


@operation(
    "/matches/leave",
    AttrepLeaveRequest,
    example={"match": examples.MATCH, "player": "Zoë"},
    cost=_cost,
)
def leave_match(request: AttrepLeaveRequest) -> AttrepState:
    """Let a player leave a match of Attrep.

    They keep their points, but cannot win. Before the record has any dice, they are simply removed.
    A turn of theirs that has a roll is ended as by `timed_out`. If that would take real dice, the
    turn is taken out of the record.
    The answer is that of `/matches/play`.
    """
    return host(request.match, request.secret, partial(leave, request=request))
