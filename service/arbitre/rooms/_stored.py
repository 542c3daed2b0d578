"""What a room remembers between calls, and the text that holds it.

Format 1 is `1.CHECKSUM.DATA`. DATA is a `Room` as JSON, compressed with zlib and written in
base64. CHECKSUM is DATA's CRC-32. Every later release must open it, so never rename a field.
"""

import hmac
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from arbitre._core.language.catalogs import LANGUAGES
from arbitre._wire.errors import RequestError
from arbitre._wire.structs import MAX_BODY
from arbitre.rooms._games import GameName

_FORMAT = "1"
_MOST_BYTES = 2 * MAX_BODY  # More than the longest record, however well a text compresses.
DAMAGED = "is damaged. Send the whole `room` of the latest answer, unchanged."


class Question(Struct, frozen=True):
    """A play to confirm, with the step that it was meant for. Without one, it is a leave."""

    token: str
    action: str | None = None
    step: str | None = None


class Match(Struct, kw_only=True, omit_defaults=True):
    game: GameName
    secret: str
    minutes: float | None
    acted_at: float
    """When someone seated last did something."""
    stage: Literal["lobby", "playing", "paused", "over"] = "lobby"
    starters: list[str] = []
    """The players when the lobby closed."""
    away: list[str] = []
    questions: dict[str, Question] = {}
    step: str = ""
    """The step that the buttons carry. Unlike the record's, it outlasts a join."""
    awaited: list[str] = []
    deadline: float | None = None
    ends_at: float | None = None
    timeouts: int = 0
    """How many there have been in a row."""
    is_stalled: bool = False
    """True once the timeouts have paused the match. A join does not resume it."""
    record: Raw = Raw()


class Room(Struct, kw_only=True, omit_defaults=True):
    language: str
    handle: str | None
    seconds_to_play: float | None
    version: int = 0
    moment: int = 0
    """The latest version that spoiled the buttons."""
    lobbies: int = 0
    messages: list[str] = []
    """Digests of the latest message ids."""
    match: Match | None = None
    key: str

    def derive(self, purpose: str, number: int) -> str:
        """Return 256 bits in hex, which reveal nothing about the key or about any other result."""
        return hmac.digest(self.key.encode(), f"{purpose}:{number}".encode(), "sha256").hex()


def pack(room: Room) -> str:
    data = urlsafe_b64encode(zlib.compress(msgspec.json.encode(room), 1))
    return _head(data) + data.decode()


def unpack(text: str) -> Room:
    """Open a room. An error never quotes the text, which holds secrets."""
    text = text.strip()
    data = text.rpartition(".")[2].encode()
    number = text.partition(".")[0]
    if len(number) < 4 and number.isdecimal() and int(number) > int(_FORMAT):
        raise bad_room(f"has format {int(number)}, which needs a later release of Arbitre.")
    if text != _head(data) + data.decode():
        raise bad_room(DAMAGED)
    try:
        inflated = zlib.decompressobj().decompress(urlsafe_b64decode(data), _MOST_BYTES)
        room = msgspec.json.decode(inflated, type=Room)
    except (ValueError, RecursionError, zlib.error):
        raise bad_room(DAMAGED) from None
    if room.language not in LANGUAGES:
        raise bad_room("speaks a language that this service does not have.")
    return room


def bad_room(cause: str) -> RequestError:
    return RequestError("bad_room", "/room", cause)


def _head(data: bytes) -> str:
    return f"{_FORMAT}.{zlib.crc32(data):08x}."
