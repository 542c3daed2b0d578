"""What anyone may see of a room. Building it plays nothing."""

from typing import Annotated, Literal

from arbitre._wire.structs import Output, open_set
from arbitre.rooms._buttons import Button, buttons_of
from arbitre.rooms._call import say
from arbitre.rooms._games import AttrepRecord, GameName, SeptJoursRecord
from arbitre.rooms._stored import Room
from arbitre.rooms._table import Table

Stage = Literal["idle", "lobby", "playing", "paused", "over"]


class RoomPlayer(Output, frozen=True, kw_only=True):
    """A player of a room's match."""

    id: str
    """The sender's id, which is the player's name in the record."""
    name: str
    """The name to show. Escape it."""
    points: int
    """The player's points so far."""
    computer: bool
    """True for a computer, but not for someone who is away."""
    away: bool
    """True while the player is away."""
    left: bool
    """True once the player has left the match."""


class View(Output, frozen=True, kw_only=True):
    """A room as anyone may see it. It is all that a spectator, or a page that reconnects, needs."""

    version: int
    """It grows with each answer that has news. Drop an older view."""
    stage: Annotated[Stage, open_set("Stage")]
    """What the room is doing."""
    game: Annotated[GameName | None, open_set("GameName")]
    """The game. Null in an idle room."""
    text: str
    """What the room is waiting for. It may contain names, so escape it."""
    table_text: str
    """The scores and the table as text. Empty in an idle room."""
    picture: str | None
    """The path of the table's PNG, relative to the service's address."""
    players: list[RoomPlayer]
    """The players, in seating order."""
    awaited: list[str]
    """The ids of the people who must act."""
    deadline: float | None
    """When their time runs out, in seconds since 1970."""
    winners: list[str]
    """The ids of the winners, once the match is over."""
    buttons: list[Button]
    """All that people can do now."""
    commitment: str | None
    """The SHA-256 of the match's secret."""
    salt: str | None
    """The match's salt. Null until the match starts."""
    secret: str | None
    """The match's secret. Null unless the stage is `over`."""
    attrep: AttrepRecord | None
    """The record, if the game is Attrep."""
    sept_jours: SeptJoursRecord | None
    """The record, if the game is 7 jours."""


def view_of(room: Room, table: Table | None) -> View:
    match, state = room.match, table and table.state
    stage: Stage = match.stage if match else "idle"
    record = state.match if state else None
    prompt = state.next.text if state and state.next else ""
    return View(
        version=room.version,
        stage=stage,
        game=match.game if match else None,
        text=say(f"stage.{stage}", prompt=prompt),
        table_text=state.table_text if state else "",
        picture=table.picture_path(table.state.picture_code) if table else None,
        players=_players(table) if table else [],
        awaited=match.awaited if match else [],
        deadline=match.deadline if match else None,
        winners=state.winners if state else [],
        buttons=buttons_of(room, table),
        commitment=record.commitment if record else None,
        salt=record.salt if record and stage != "lobby" else None,
        secret=match.secret if match and stage == "over" else None,
        attrep=record if isinstance(record, AttrepRecord) else None,
        sept_jours=record if isinstance(record, SeptJoursRecord) else None,
    )


def _players(table: Table) -> list[RoomPlayer]:
    seating, computers = table.flow.match.seating, table.computers
    return [
        RoomPlayer(
            id=each.player,
            name=seating.labels.get(each.player, each.player),
            points=each.points,
            computer=each.player in computers,
            away=each.player in table.match.away,
            left=each.player not in seating.staying,
        )
        for each in table.state.standings
    ]
