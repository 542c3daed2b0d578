"""One call to a room: who acts, when, and what there is to tell."""

from typing import Annotated, Literal

from arbitre._core.language.catalogs import Catalog
from arbitre._core.referee.players import LONGEST_NAME, Name
from arbitre._core.referee.violations import Violation
from arbitre._wire.structs import Input, Output, open_set
from arbitre.rooms._games import EventKind
from arbitre.rooms._stored import Room
from arbitre.rooms._table import Table

CATALOG = Catalog("arbitre.rooms")
say = CATALOG.say

RoomKind = Literal["opened", "closed", "started", "away", "back", "paused", "time_up", "revealed"]


class Sender(Input, frozen=True):
    """The person who sent a message."""

    id: Name
    """An id that stays the same for this person. Everyone can see it."""
    name: str
    """The name to show. Only its first 64 characters are used."""

    @property
    def label(self) -> str:
        return self.name.strip()[:LONGEST_NAME]


class News(Output, frozen=True, kw_only=True):
    """Something that has just happened in a room."""

    kind: Annotated[Literal[RoomKind, EventKind], open_set("NewsKind")]
    """The kind of a match's event, or one of the room's own."""
    text: str
    """What to show to everyone. It may contain names, so escape it."""
    player: str | None
    """The id of the player whom it is about, if any."""
    picture: str | None
    """The table just after a match's event, as in the view."""


class RefusalError(Exception):
    """A person cannot do this. The message is their reply."""


def refuse(violation: Violation | None) -> None:
    if violation:
        raise RefusalError(violation.message)


class Call:
    def __init__(self, room: Room, now: float) -> None:
        self.room, self.now = room, now
        self.table: Table | None = Table.of(room.match) if room.match else None
        self.news: list[News] = []
        self.is_chatter = False

    def tell(self, kind: RoomKind, text: str, player: str | None = None) -> None:
        self.news.append(News(kind=kind, text=text, player=player, picture=None))

    def require_table(self) -> Table:
        if not self.table:
            raise RefusalError(say("stage.idle"))
        return self.table

    def require_seat(self, sender: Sender, *stages: str) -> Table:
        """Return the table, if the sender has a seat there and it is at one of these stages."""
        table = self.require_table()
        if table.match.stage not in stages:
            raise RefusalError(say(f"not_now.{table.match.stage}"))
        if sender.id not in table.people:
            raise RefusalError(say(f"not_seated.{'over' if 'over' in stages else 'open'}"))
        return table
