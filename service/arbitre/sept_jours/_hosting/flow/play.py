"""Hosting a match of 7 jours, one call for each action."""

from typing import Annotated

from arbitre._core.flow.play import GUESS_DOC, Next, PlayRequest, State, play, reading_cost, report
from arbitre._core.referee.violations import Violation
from arbitre._wire.operations import operation
from arbitre.sept_jours._hosting.flow.phases import SeptJoursFlow
from arbitre.sept_jours._hosting.language.actions import SeptJoursAction, action_for
from arbitre.sept_jours._hosting.language.narrator import SeptJoursEvent
from arbitre.sept_jours._hosting.language.tables import SeptJoursTable
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.operations import replay_cost
from arbitre.sept_jours._referee.records import SeptJoursMatchRequest
from arbitre.sept_jours._referee.rounds import Phase


class SeptJoursPlayRequest(PlayRequest, frozen=True, kw_only=True):
    """A match of 7 jours, and a player's next action."""

    match: SeptJoursMatchRequest
    """The match's record so far."""


class SeptJoursNext(Next, frozen=True, kw_only=True):
    """Who must act next, and what they must do."""

    phase: Phase
    """`deal`: start a round. `bid`: bid or pass. `move`: the top bidder moves pawns."""


class SeptJoursState(State, frozen=True, kw_only=True):
    """The state of a match of 7 jours after a call."""

    match: SeptJoursMatchRequest
    """The updated record. Store it, and send it with the next call."""
    events: list[SeptJoursEvent]
    """What happened during this call, in order."""
    next: SeptJoursNext | None
    """Who must act next. Null once nothing more can be played."""
    actions: list[SeptJoursAction]
    """The actions available now, to show as buttons. The phase `deal` offers `deal`. The phase
    `bid` offers the even bids, then `pass`. The phase `move` offers the legal moves, then
    `concede`.
    """
    guess: Annotated[SeptJoursAction | None, GUESS_DOC]
    table: SeptJoursTable | None
    """The latest round. Null before the first deal."""


def hosting_cost(record: SeptJoursMatchRequest) -> float:
    return 0.3 + replay_cost(record) + 2 * len(record.computers)


@operation(
    "/matches/play",
    SeptJoursPlayRequest,
    example={
        "match": {"players": ["Ana", "Zoë"], "round_limit": 3},
        "secret": "a fresh one for each match",
        "player": "Ana",
        "action": "deal",
    },
    mistakes=[{"match": examples.MATCH | {"real_dice": True}, "secret": "any"}],
    cost=lambda request: hosting_cost(request.match) + reading_cost(request.action),
)
def play_match(request: SeptJoursPlayRequest) -> SeptJoursState:
    """Play one action in a match of 7 jours.

    Send the record and what a player typed or tapped. The response has the updated record, what
    happened, who must act next and which actions they have. A refused action changes nothing.
    """
    return state_of(*play(SeptJoursFlow, request.match, request))


def state_of(flow: SeptJoursFlow, violation: Violation | None) -> SeptJoursState:
    match = flow.match
    is_over = match.is_over
    return SeptJoursState(
        **report(flow, violation),
        next=None
        if is_over
        else SeptJoursNext(players=match.awaited, text=flow.prompt(), phase=match.phase),
        actions=[] if is_over else [action_for(match, play) for play in flow.offered_plays()],
    )
