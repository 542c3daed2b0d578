"""The two operations of a room: a state machine with no I/O."""

import secrets
import time
from typing import Annotated

import msgspec
from msgspec import Meta, Raw

from arbitre._core.flow.phases import digest
from arbitre._core.flow.play import Handle
from arbitre._core.language.catalogs import current_language, language
from arbitre._core.referee.seeds import Seed
from arbitre._wire.errors import RequestError
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, Output, doc, length
from arbitre.rooms import _clocks, _lobby, _messages
from arbitre.rooms._buttons import spoil_buttons
from arbitre.rooms._call import Call, News, RefusalError, Sender
from arbitre.rooms._costs import cost_of
from arbitre.rooms._lobby import Setup
from arbitre.rooms._stored import Room, pack, unpack
from arbitre.rooms._table import Table
from arbitre.rooms._view import View, view_of

_MESSAGES_REMEMBERED = 32

Now = Annotated[
    Annotated[float, Meta(ge=0, le=10**11)] | None,
    doc("The time, in seconds since 1970. The default is the service's clock. Set it in tests."),
]


class OpenRoomRequest(Input, frozen=True, kw_only=True):
    """The settings of a new room."""

    handle: Handle = None
    seconds_to_play: Annotated[float, Meta(ge=0.001, le=10**7)] | None = 180.0
    """How long the players have for each play. Null turns their clock off."""
    seed: Seed | None = None
    """Makes the secrets repeatable, for tests. It gives away every die."""
    now: Now = None


class ActRequest(Input, frozen=True, kw_only=True):
    """A room, and what someone did in it."""

    room: str
    """The `room` of the latest answer."""
    sender: Sender | None = None
    """Who acts, with one of `text`, `button` and `setup`. Leave it out to wake the room."""
    text: str | None = None
    """What the sender typed, unchanged."""
    button: Annotated[str, length(1, 64)] | None = None
    """The `id` of the button that the sender pressed."""
    setup: Setup | None = None
    """A lobby to open, as with `/new`."""
    message_id: Annotated[str, length(1, 256)] | None = None
    """The platform's id for the message. A repeat of one of the last 32 does nothing."""
    now: Now = None


class RoomAnswer(Output, frozen=True, kw_only=True):
    """A room after a call. Everything but `room` may be shown to anyone."""

    room: str
    """The text to store for the next call. It holds secrets: hide it."""
    wake_in: float | None
    """Seconds until you must wake the room, or null if no clock runs."""
    reply: str | None
    """A text for the sender, such as a refusal, a question or help. Escape it."""
    news: list[News]
    """What has just happened. Show it with `view`."""
    view: View
    """The room as it is now."""


@operation(
    "/open", OpenRoomRequest, example={"handle": "DiceBot", "seed": "for tests"}, takes_state=False
)
def open_room(request: OpenRoomRequest) -> RoomAnswer:
    """Open a room.

    A room is a chat channel or a page where people play one match after another. It speaks the
    language of this call. Store the answer's `room`, and send it to `/rooms/act`.
    """
    room = Room(
        language=current_language.get(),
        handle=request.handle,
        seconds_to_play=request.seconds_to_play,
        key=request.seed or secrets.token_hex(32),
    )
    return RoomAnswer(room=pack(room), wake_in=None, reply=None, news=[], view=view_of(room, None))


_EXAMPLE = {
    "room": pack(Room(language="en", handle=None, seconds_to_play=180, key="for tests")),
    "sender": {"id": "80351", "name": "Ana"},
    "text": "/new attrep",
    "now": 1_800_000_000,
}


@operation(
    "/act",
    ActRequest,
    example=_EXAMPLE,
    mistakes=[{"room": "1.cut"}],
    cost=lambda request: cost_of(request.room, request.text, request.button),
)
def act(request: ActRequest) -> RoomAnswer:
    """Pass a message to a room, or wake it.

    Make one call at a time for each room. Store `room`, and show `reply` to the sender. If there is
    `news`, show it and `view` to everyone. After `wake_in` seconds, call again with no sender. An
    early or repeated wake does nothing, so you never need to cancel a timer.
    """
    _check(request)
    room = unpack(request.room)
    with language(room.language):
        now = time.time() if request.now is None else request.now
        call, reply = Call(room, now), None
        message = request.message_id and digest(request.message_id, 12)
        if message not in room.messages:
            reply = _react(call, request)
            if message and not call.is_chatter:
                room.messages = [*room.messages, message][-_MESSAGES_REMEMBERED:]
        if call.table:
            _settle(call, call.table, request.sender)
        room.version += bool(call.news)
        spoil_buttons(call)
        return RoomAnswer(
            room=pack(room),
            wake_in=_clocks.wake_in(room.match, now),
            reply=reply,
            news=call.news,
            view=view_of(room, call.table),
        )


def _check(request: ActRequest) -> None:
    given = [name for name in ("text", "button", "setup") if getattr(request, name) is not None]
    if len(given) > 1:
        raise RequestError("invalid_request", f"/{given[1]}", f"cannot be sent with {given[0]}.")
    if given and not request.sender:
        raise RequestError("invalid_request", "/sender", f"is missing. Who sent the {given[0]}?")
    if request.sender and not given:
        cause = "needs one of text, button and setup. To wake the room, leave it out."
        raise RequestError("invalid_request", "/sender", cause)
    if request.setup:
        _lobby.variant_of(request.setup)


def _react(call: Call, request: ActRequest) -> str | None:
    sender, table = request.sender, call.table
    if not sender:
        if table:
            _clocks.wake(call, table)
        return None
    if table and sender.label:
        table.relabel(sender.id, sender.label)
    question = table.match.questions.pop(sender.id, None) if table else None
    try:
        if request.setup:
            _lobby.set_up(call, sender, request.setup)
            return None
        if request.button:
            return _messages.press(call, sender, request.button, question)
        return _messages.hear(call, sender, request.text or "", question)
    except RefusalError as refusal:
        return str(refusal)


def _settle(call: Call, table: Table, sender: Sender | None) -> None:
    """Let the computers play, tell the match's events, and store its record."""
    match = table.match
    table.seat_stand_ins()
    table.flow.let_computers_act()
    state = table.state
    match.record = Raw(msgspec.json.encode(state.match))
    for each in state.events:
        picture = table.picture_path(each.picture_code)
        call.news.append(News(kind=each.kind, text=each.text, player=each.player, picture=picture))
    if not call.news:
        return
    if sender and sender.id in table.people:
        match.acted_at = call.now
    if table.is_under_way:
        _clocks.wind(call, table)
