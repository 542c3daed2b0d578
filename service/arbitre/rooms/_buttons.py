"""The buttons of a room. An id is `KIND:TOKEN:WORDS`, and its token ties it to one moment."""

from collections.abc import Iterator
from typing import Annotated, Literal

from arbitre._core.flow.seats import can_join
from arbitre._wire.structs import Output, open_set
from arbitre.rooms._call import Call, say
from arbitre.rooms._games import descriptions
from arbitre.rooms._stored import Room
from arbitre.rooms._table import Table

ButtonKind = Literal[
    "new",
    "join",
    "bot",
    "start",
    "play",
    "hint",
    "leave",
    "confirm",
    "away",
    "back",
    "review",
    "rematch",
]
_NOT_PLAYS = ("joined", "away", "back", "paused", "time_up")


class Button(Output, frozen=True, kw_only=True):
    """Something that a person can do now."""

    id: str
    """What to send back as `button`. It has at most 64 bytes."""
    kind: Annotated[ButtonKind, open_set("ButtonKind")]
    """What the button does."""
    text: str
    """The button's label."""
    action: str | None
    """The action, if the kind is `play`."""
    group: str
    """A heading for related buttons. At most 25 buttons share one."""
    players: list[str] | None
    """The ids of those who may press it, or null for all."""


def token_of(kind: str, room: Room, table: Table | None) -> str:
    if not room.moment:
        return ""  # Unused rooms are interchangeable, so a host can show one without storing it.
    computers = len(table.computers) if table and kind == "bot" else 0
    return room.derive(f"buttons:{computers}", room.moment)[:8]


def spoil_buttons(call: Call) -> None:
    """Tie the buttons to this moment, unless all that has happened is that someone joined."""
    if any(each.kind != "joined" for each in call.news):
        call.room.moment = call.room.version
        if (table := call.table) and any(each.kind not in _NOT_PLAYS for each in call.news):
            table.match.step = table.state.step


def read_id(button: str) -> tuple[str, str, str]:
    kind, _, rest = button.partition(":")
    token, _, words = rest.partition(":")
    return kind, token, words


def buttons_of(room: Room, table: Table | None) -> list[Button]:
    token = token_of("any", room, table)
    if not table:
        return _games(token)
    match, people = table.match, table.people
    has_a_seat = can_join(table.flow)

    def button(kind: ButtonKind, players: list[str] | None, *, when: bool = True) -> list[Button]:
        text, group = say(f"buttons.{kind}"), say("groups.room")
        return [_button(kind, token, "", text, group, players)] if when and players != [] else []

    if match.stage == "lobby":
        return [
            *button("start", people),
            *button("join", None, when=has_a_seat),
            *button("leave", people),
            *(_computers(table, token_of("bot", room, table)) if has_a_seat else []),
        ]
    if match.stage == "over":
        return [*button("rematch", people), *button("review", None), *_games(token)]
    return [
        *_confirmations(table),
        *_plays(table),
        *button("hint", None, when=not table.has_rivals),
        *button("join", None, when=has_a_seat),
        *button("away", table.present),
        *button("back", [*match.away]),
        *button("leave", people),
        *(_games(token) if match.stage == "paused" else []),
    ]


def _button(
    kind: ButtonKind, token: str, words: str, text: str, group: str, players: list[str] | None
) -> Button:
    action = words if kind == "play" else None
    id_ = f"{kind}:{token}:{words}"
    return Button(id=id_, kind=kind, text=text, action=action, group=group, players=players)


def _games(token: str) -> list[Button]:
    return [
        _button("new", token, f"{name} {each.code}", f"{game.name} · {each.text}", game.name, None)
        for name, game in descriptions().items()
        for each in game.variants
    ]


def _computers(table: Table, token: str) -> Iterator[Button]:
    for each in descriptions()[table.match.game].levels:
        text = say("buttons.bot", level=each.text)
        yield _button("bot", token, each.level, text, say("groups.bot"), table.people)


def _plays(table: Table) -> Iterator[Button]:
    match, playing = table.match, table.flow.match.playing
    bidders = [each for each in table.people if each in playing]
    for each in table.state.actions:
        players = bidders if each.kind == "bid" else match.awaited
        group = table.game.group_of(each)
        yield _button("play", match.step, each.action, each.text, group, players)


def _confirmations(table: Table) -> Iterator[Button]:
    for player, question in table.match.questions.items():
        if question.step in (None, table.match.step):
            key = "buttons.confirm_play" if question.action else "buttons.confirm_leave"
            text, group = say(key, player=table.name(player)), say("groups.confirm")
            yield _button("confirm", question.token, "", text, group, [player])
