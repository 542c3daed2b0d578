"""Hosting a match of Attrep, one call for each action."""

from typing import Annotated

from arbitre._core.flow.play import GUESS_DOC, Next, PlayRequest, State, play, reading_cost, report
from arbitre._core.referee.violations import Violation
from arbitre._wire.operations import operation
from arbitre.attrep._expert.outlook import outlook_cost
from arbitre.attrep._hosting.flow.phases import AttrepFlow
from arbitre.attrep._hosting.language.actions import AttrepAction, actions_for
from arbitre.attrep._hosting.language.narrator import AttrepEvent
from arbitre.attrep._hosting.language.tables import AttrepTable
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.matches import Phase
from arbitre.attrep._referee.operations import replay_cost
from arbitre.attrep._referee.records import AttrepMatchRequest


class AttrepPlayRequest(PlayRequest, frozen=True, kw_only=True):
    """A match of Attrep, and a player's next action."""

    match: AttrepMatchRequest
    """The match's record so far."""


class AttrepNext(Next, frozen=True, kw_only=True):
    """Who must act next, and what they must do."""

    phase: Phase
    """`roll`: roll the dice. `choose`: pick the dice to eliminate. `decide`: stop, or roll again.
    """
    dice_to_roll: int
    """How many dice to roll. It is 0 unless the phase is `roll`."""


class AttrepState(State, frozen=True, kw_only=True):
    """The state of a match of Attrep after a call."""

    match: AttrepMatchRequest
    """The updated record. Store it, and send it with the next call."""
    events: list[AttrepEvent]
    """What happened during this call, in order."""
    next: AttrepNext | None
    """Who must act next. Null once nothing more can be played."""
    actions: list[AttrepAction]
    """The actions available now, to show as buttons. The phase `roll` offers `roll`. The phase
    `choose` offers one `eliminate` for each option. The phase `decide` offers `stop`, then `roll`
    if it is allowed, then each `keep`.
    """
    guess: Annotated[AttrepAction | None, GUESS_DOC]
    table: AttrepTable | None
    """The latest roll. Null before the first roll."""


def hosting_cost(record: AttrepMatchRequest) -> float:
    looks_ahead = any(computer.level == "perfect" for computer in record.computers)
    thinking = outlook_cost(record, len(record.turns)) if looks_ahead else 0
    return 0.4 + replay_cost(record) + 1.5 * len(record.computers) + thinking


@operation(
    "/matches/play",
    AttrepPlayRequest,
    example={
        "match": {"rules": examples.RULES, "players": ["Ana", "Zoë"], "round_limit": 3},
        "secret": "a fresh one for each match",
        "player": "Ana",
        "action": "roll",
    },
    mistakes=[{"match": examples.MATCH | {"real_dice": True}, "secret": "any"}],
    cost=lambda request: hosting_cost(request.match) + reading_cost(request.action),
)
def play_match(request: AttrepPlayRequest) -> AttrepState:
    """Play one action in a match of Attrep.

    Send the record and what a player typed or tapped. The response has the updated record, what
    happened, who must act next and which actions they have. A refused action changes nothing.
    """
    return state_of(*play(AttrepFlow, request.match, request))


def state_of(flow: AttrepFlow, violation: Violation | None) -> AttrepState:
    match = flow.match
    is_over = match.is_over
    return AttrepState(
        **report(flow, violation),
        next=None
        if is_over
        else AttrepNext(
            players=match.awaited,
            text=flow.prompt(),
            phase=match.phase,
            dice_to_roll=match.dice_to_roll,
        ),
        actions=[] if is_over else actions_for(match, flow.offered_plays()),
    )
