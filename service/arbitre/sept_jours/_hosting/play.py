"""Hosting a match of 7 jours, one call for each action."""

from typing import Annotated

from arbitre._core.hosting import AT_MATCH, Next, PlayRequest, State, play_request, report
from arbitre._wire.operations import operation
from arbitre._wire.structs import doc
from arbitre.sept_jours._hosting.actions import SeptJoursAction, action_for
from arbitre.sept_jours._hosting.flow import SeptJoursFlow
from arbitre.sept_jours._hosting.narration import SeptJoursEvent, SeptJoursNarrator
from arbitre.sept_jours._hosting.tables import SeptJoursTable, table_of
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.operations import replay_cost
from arbitre.sept_jours._referee.records import SeptJoursMatchRequest
from arbitre.sept_jours._referee.rounds import Phase


class SeptJoursPlayRequest(PlayRequest, frozen=True, kw_only=True):
    """A match of 7 jours, and what someone does next."""

    match: Annotated[SeptJoursMatchRequest, doc("The record so far.")]


class SeptJoursNext(Next, frozen=True):
    """Who is awaited, and for what."""

    phase: Annotated[Phase, doc("A deal, bids and passes, or the bidder's moves.")]


class SeptJoursState(State, frozen=True):
    """A hosted match of 7 jours, after a call."""

    match: Annotated[SeptJoursMatchRequest, doc("The record to keep, and to send next time.")]
    events: Annotated[list[SeptJoursEvent], doc("What happened in this call, in order.")]
    next: Annotated[SeptJoursNext | None, doc("Null once no more can be played.")]
    actions: Annotated[
        list[SeptJoursAction],
        doc("`deal`; or the even bids, then `pass`; or the legal moves, then `concede`."),
    ]
    table: Annotated[SeptJoursTable | None, doc("The latest round; null before the first.")]


@operation(
    "/matches/play",
    SeptJoursPlayRequest,
    example={
        "match": {"players": ["Ana", "Zoë"], "round_limit": 3},
        "secret": "a fresh one for each match",
        "player": "Ana",
        "action": "deal",
    },
    cost=lambda request: 0.3 + replay_cost(request.match) + 2 * len(request.match.computers),
)
def play_match(request: SeptJoursPlayRequest) -> SeptJoursState:
    """Play one action in a match of 7 jours.

    Send the record and what a player typed or tapped. The answer has the record to keep, what
    happened, who is awaited and what they may do. A refused action changes nothing.
    """
    match = SeptJoursMatch(request.match, AT_MATCH)
    narrator = SeptJoursNarrator(match)
    flow = SeptJoursFlow(match, request.secret, narrator)
    violation = play_request(flow, request)
    is_over = match.is_over
    return SeptJoursState(
        **report(flow, narrator, violation),
        next=None if is_over else SeptJoursNext(match.awaited, flow.prompt(), match.phase),
        actions=[] if is_over else [action_for(match, play) for play in flow.offered_plays()],
        table=table_of(match),
    )
