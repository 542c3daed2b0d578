"""Rooms, as a plain library. A room hosts one match after another, of either game.

Each function takes the fields of the HTTP request as keyword arguments, and returns the same
response. A mistake in the arguments raises `arbitre.RequestError`.
"""

from arbitre.rooms._buttons import Button
from arbitre.rooms._call import News, Sender
from arbitre.rooms._lobby import Setup
from arbitre.rooms._operations import RoomAnswer, act, open_room
from arbitre.rooms._view import RoomPlayer, View

__all__ = [  # noqa: RUF022
    # The operations, in the order of the API reference. Listing one here gives it its route.
    "open_room",
    "act",
    # The operations' types.
    "Button",
    "News",
    "RoomAnswer",
    "RoomPlayer",
    "Sender",
    "Setup",
    "View",
]
