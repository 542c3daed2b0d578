# Generated from openapi/openapi.json by `make generate`. Do not edit.
from arbitre_sdk._arguments import Arguments
from arbitre_sdk._dicts import SenderDict, SetupDict
from arbitre_sdk._models import RoomAnswer, Sender, Setup
from arbitre_sdk._transport import AsyncTransport, Transport


class Rooms:
    """Rooms: host either game for a chat or a page, with its lobby, secret and clocks."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def open_room(
        self,
        *,
        handle: str | None = None,
        seconds_to_play: float | None = 180.0,
        seed: str | None = None,
        now: float | None = None,
    ) -> RoomAnswer:
        """Open a room.

        A room is a chat channel or a page where people play one match after another. It speaks
        the language of this call. Store the answer's `room`, and send it to `/rooms/act`.

        Args:
            handle: Your bot's own name on its platform, such as `DiceBot` or an account id. A
                text that mentions it is read as usual. A text with any other mention is never
                played.
            seconds_to_play: How long the players have for each play. Null turns their clock
                off.
            seed: Makes the secrets repeatable, for tests. It gives away every die.
            now: The time, in seconds since 1970. The default is the service's clock. Set it in
                tests.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"handle": None, "seconds_to_play": 180.0, "seed": None, "now": None}
        body = {"handle": handle, "seconds_to_play": seconds_to_play, "seed": seed, "now": now}
        return self._transport.post("/v1/rooms/open", body, RoomAnswer, defaults)

    def act(
        self,
        *,
        room: str,
        sender: Sender | SenderDict | None = None,
        text: str | None = None,
        button: str | None = None,
        setup: Setup | SetupDict | None = None,
        message_id: str | None = None,
        now: float | None = None,
    ) -> RoomAnswer:
        """Pass a message to a room, or wake it.

        Make one call at a time for each room. Store `room`, and show `reply` to the sender. If
        there is `news`, show it and `view` to everyone. After `wake_in` seconds, call again
        with no sender. An early or repeated wake does nothing, so you never need to cancel a
        timer.

        Args:
            room: The `room` of the latest answer.
            sender: Who acts, with one of `text`, `button` and `setup`. Leave it out to wake the
                room.
            text: What the sender typed, unchanged.
            button: The `id` of the button that the sender pressed.
            setup: A lobby to open, as with `/new`.
            message_id: The platform's id for the message. A repeat of one of the last 32 does
                nothing.
            now: The time, in seconds since 1970. The default is the service's clock. Set it in
                tests.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {
            "sender": None,
            "text": None,
            "button": None,
            "setup": None,
            "message_id": None,
            "now": None,
        }
        body = {
            "room": room,
            "sender": sender,
            "text": text,
            "button": button,
            "setup": setup,
            "message_id": message_id,
            "now": now,
        }
        return self._transport.post("/v1/rooms/act", body, RoomAnswer, defaults)


class AsyncRooms:
    """Rooms: host either game for a chat or a page, with its lobby, secret and clocks."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def open_room(
        self,
        *,
        handle: str | None = None,
        seconds_to_play: float | None = 180.0,
        seed: str | None = None,
        now: float | None = None,
    ) -> RoomAnswer:
        """Open a room.

        A room is a chat channel or a page where people play one match after another. It speaks
        the language of this call. Store the answer's `room`, and send it to `/rooms/act`.

        Args:
            handle: Your bot's own name on its platform, such as `DiceBot` or an account id. A
                text that mentions it is read as usual. A text with any other mention is never
                played.
            seconds_to_play: How long the players have for each play. Null turns their clock
                off.
            seed: Makes the secrets repeatable, for tests. It gives away every die.
            now: The time, in seconds since 1970. The default is the service's clock. Set it in
                tests.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"handle": None, "seconds_to_play": 180.0, "seed": None, "now": None}
        body = {"handle": handle, "seconds_to_play": seconds_to_play, "seed": seed, "now": now}
        return await self._transport.post("/v1/rooms/open", body, RoomAnswer, defaults)

    async def act(
        self,
        *,
        room: str,
        sender: Sender | SenderDict | None = None,
        text: str | None = None,
        button: str | None = None,
        setup: Setup | SetupDict | None = None,
        message_id: str | None = None,
        now: float | None = None,
    ) -> RoomAnswer:
        """Pass a message to a room, or wake it.

        Make one call at a time for each room. Store `room`, and show `reply` to the sender. If
        there is `news`, show it and `view` to everyone. After `wake_in` seconds, call again
        with no sender. An early or repeated wake does nothing, so you never need to cancel a
        timer.

        Args:
            room: The `room` of the latest answer.
            sender: Who acts, with one of `text`, `button` and `setup`. Leave it out to wake the
                room.
            text: What the sender typed, unchanged.
            button: The `id` of the button that the sender pressed.
            setup: A lobby to open, as with `/new`.
            message_id: The platform's id for the message. A repeat of one of the last 32 does
                nothing.
            now: The time, in seconds since 1970. The default is the service's clock. Set it in
                tests.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {
            "sender": None,
            "text": None,
            "button": None,
            "setup": None,
            "message_id": None,
            "now": None,
        }
        body = {
            "room": room,
            "sender": sender,
            "text": text,
            "button": button,
            "setup": setup,
            "message_id": message_id,
            "now": now,
        }
        return await self._transport.post("/v1/rooms/act", body, RoomAnswer, defaults)
