"""What `/matches/play` takes and answers, in either game."""

from typing import Annotated, Any

from msgspec.structs import asdict

from arbitre._core.flow import Flow
from arbitre._core.matches import GameMatch, MatchVerdict
from arbitre._core.narration import Narrator
from arbitre._core.seeds import Secret, commitment
from arbitre._core.violations import Violation
from arbitre._wire.structs import Input, Output, doc, length

AT_MATCH = "/match"
LONGEST_ACTION = 4096


class PlayRequest(Input, frozen=True, kw_only=True):
    secret: Annotated[
        Secret | None,
        doc(
            "What the dice are drawn from; without it, people type what they threw. It is never"
            " logged, quoted or returned."
        ),
    ] = None
    player: Annotated[
        str | None, doc("Who sent the action. Only a table of one person may leave it out.")
    ] = None
    action: Annotated[
        Annotated[str, length(0, LONGEST_ACTION)] | None,
        doc("What the player typed or tapped. Without one, only computers act."),
    ] = None
    step: Annotated[
        str | None,
        doc(
            "The `step` that the player was looking at. An action on an older one is stale, except"
            " in an open auction: there a bid still counts, and so does a pass on the same top bid."
        ),
    ] = None
    timed_out: Annotated[
        bool,
        doc("The host's clock ran out: do the least that moves play on, in place of any action."),
    ] = False


Intent = Annotated[
    str | None,
    doc(
        "What a text that is `not_understood` seems to be. `play` is an attempt to play: show the"
        " violation's message. `help`, `rules`, `hint`, `scores`, `review`, `join`, `leave`, `undo`"
        " and `rematch` ask the host for that. New values may appear. It is null for chatter, and"
        " with any other violation or none."
    ),
]


class State(MatchVerdict, frozen=True):
    violation: Annotated[
        Violation | None, doc("Why the action was refused, or the record's own violation.")
    ]
    step: Annotated[
        str,
        doc(
            "Opaque, and 32 characters at most. It changes with the record, except for its labels."
        ),
    ]
    table_text: Annotated[str, doc("The scores and the table, as a few lines for any font.")]
    picture_code: Annotated[
        str | None, doc("The table's code for `/pictures`; null before the first dice.")
    ]
    commitment: Annotated[
        str | None, doc("The secret's SHA-256, in lowercase hex; null without a secret.")
    ]


class Next(Output, frozen=True):
    players: Annotated[list[str], doc("Who is awaited, in seating order.")]
    text: Annotated[str, doc("A sentence that asks them, and says what to type.")]


class Offer(Output, frozen=True):
    """An action that is offered to a player, as a button or as advice."""

    action: Annotated[str, doc("The text to send as `action`.")]
    text: Annotated[str, doc("A label for players.")]


def play_request(
    flow: Flow[Any, Any, Any], narrator: Narrator[Any, Any], request: PlayRequest
) -> Violation | None:
    if request.timed_out:
        return flow.time_out(narrator, request.step)
    return flow.play(request.player, request.action, request.step)


def report(
    flow: Flow[GameMatch, Any, Any], narrator: Narrator[GameMatch, Any], violation: Violation | None
) -> dict[str, Any]:
    """The fields that both games' answers have, at the end of a call."""
    match = flow.match
    lines = narrator.table_lines()
    if match.is_over and not match.violation:
        lines.append(narrator.outcome())
        if narrator.events:
            narrator.ended()
    return asdict(match.result()) | {
        "violation": violation,
        "intent": flow.intent,
        "step": flow.step(),
        "table_text": "\n".join(lines),
        "picture_code": narrator.picture_code(),
        "commitment": flow.secret and commitment(flow.secret),
        "match": match.record(),
        "events": narrator.events,
    }
