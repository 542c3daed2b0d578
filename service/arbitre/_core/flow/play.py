"""The request and response fields of `/matches/play` that both games share."""

from typing import Annotated, Any, Literal, cast

from msgspec.structs import asdict

from arbitre._core.flow.phases import Flow, GameFlow
from arbitre._core.language.narrator import Narrator
from arbitre._core.referee.matches import MatchVerdict
from arbitre._core.referee.records import Record
from arbitre._core.referee.seeds import Secret, commitment
from arbitre._core.referee.violations import Violation
from arbitre._wire.errors import RequestError
from arbitre._wire.structs import Input, Output, doc, length, open_set

LONGEST_ACTION = 4096
GUESS_DOC = doc(
    "The one legal play that an awaited player's text seems to hold, when the referee is not sure "
    "enough to make it. `intent` is then `play`, and the violation's message asks about it. "
    "Otherwise null."
)

Intent = Literal[
    "play", "help", "rules", "hint", "scores", "review", "join", "leave", "undo", "rematch"
]
Handle = Annotated[
    Annotated[str, length(1, 100)] | None,
    doc(
        "Your bot's own name on its platform, such as `DiceBot` or an account id. A text that "
        "mentions it is read as usual. A text with any other mention is never played."
    ),
]


class PlayRequest(Input, frozen=True, kw_only=True):
    secret: Secret | None = None
    """The random text that the dice are drawn from. It is the same for the whole match, and is
    never logged, quoted or returned. Leave it out to play with real dice, or only to read a record.
    """
    player: str | None = None
    """The player who sent the action. It is optional if only one player is a person."""
    action: Annotated[str, length(0, LONGEST_ACTION)] | None = None
    """What the player typed or tapped. Without an action, only the computers play."""
    handle: Handle = None
    step: str | None = None
    """The `step` of the response that the player was looking at. If the record has changed since,
    the action is refused as `stale`. An open auction is the exception: a bid still counts, and so
    does a pass if the top bid has not changed. `*` stands for the current step.
    """
    timed_out: bool = False
    """Set this, with `step`, when your clock for a player runs out. The referee ignores `action`,
    and makes the smallest play that moves the match on.
    """


class State(MatchVerdict, frozen=True, kw_only=True):
    violation: Violation | None
    """Why the action was refused, or which rule the record breaks. Null if all is well."""
    intent: Annotated[Intent | None, open_set("Intent")]
    """What the player seems to want, when the violation is `not_understood`. `play` means that they
    tried to play, so show the violation's message. The others are requests for your front end to
    handle. Null means chatter, which needs no reply. The field is also null with any other
    violation, or with none.
    """
    step: str
    """An opaque token for this state of the match, of at most 32 characters. Send it back with an
    action to detect a stale tap. It changes whenever the record does, except when only labels
    change.
    """
    table_text: str
    """The scores and the table as a few lines of text, for any font."""
    picture_code: str | None
    """The code to give `/pictures` for a picture of the table. Null before any dice."""
    commitment: str | None
    """The SHA-256 of the match's secret, in lowercase hex. Null if it has no secret."""


class Next(Output, frozen=True, kw_only=True):
    players: list[str]
    """The players who must act now, in seating order."""
    text: str
    """A prompt that asks those players to act, and says what to type."""


class Offer(Output, frozen=True, kw_only=True):
    """An action that is offered to a player, as a button or as advice."""

    action: str
    """The text to send as `action`."""
    text: str
    """A label to show to players, as on a button."""


def reading_cost(action: str | None) -> float:
    """Estimate the milliseconds to read a text. The reader soon gives up on a long one."""
    return 0.01 * min(len(action or ""), 250)


def play(
    flow_type: type[GameFlow], record: Record, request: PlayRequest
) -> tuple[GameFlow, Violation | None]:
    if not request.timed_out:
        flow = flow_type.hosting(record, request.secret, acts=request.action is not None)
        return flow, flow.play(request.player, request.action, request.step, request.handle)
    if request.step is None:
        cause = 'is missing. A timeout needs the step that its clock began at, or "*" for any step.'
        raise RequestError("invalid_request", "/step", cause)
    flow = flow_type.hosting(record, request.secret, acts=True)
    return flow, flow.time_out(request.step)


def report(flow: Flow[Any, Any, Any], violation: Violation | None) -> dict[str, Any]:
    """Build the response fields that both games share, at the end of a call."""
    match, narrator = flow.match, cast(Narrator[Any, Any], flow.narrator)
    secret = None if match.real_dice else flow.secret
    lines = narrator.table_lines()
    if match.is_over and not match.violation:
        lines.append(narrator.outcome())
        if narrator.events or (flow.has_just_run_out_of_time and not violation):
            narrator.ended()
    return asdict(match.result()) | {
        "violation": violation,
        "intent": flow.intent,
        "guess": flow.guess,
        "step": flow.step(),
        "table": narrator.table,
        "table_text": "\n".join(lines),
        "picture_code": narrator.picture_code(),
        "commitment": match.commitment or (secret and commitment(secret)),
        "match": match.given if violation else match.record(),
        "events": narrator.events,
    }
