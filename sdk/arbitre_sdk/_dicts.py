# Generated from openapi/openapi.json by `make generate`. Do not edit.
from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from arbitre_sdk._models import (
    AttrepRules,
    Bid,
    Computer,
    Deal,
    Direction,
    Entrant,
    Face,
    Move,
    Note,
    Pawn,
    Pawns,
    Roll,
    Round,
    Seat,
    SeptJoursRules,
    Turn,
)


class AttrepMatchRequestDict(TypedDict):
    """`AttrepMatchRequest` as a plain dict."""

    rules: AttrepRules | AttrepRulesDict
    players: list[str] | tuple[str, ...]
    round_limit: NotRequired[int | None]
    time_up: NotRequired[bool]
    computers: NotRequired[Sequence[Computer | ComputerDict]]
    salt: NotRequired[str]
    seats: NotRequired[Sequence[Seat | SeatDict]]
    commitment: NotRequired[str | None]
    real_dice: NotRequired[bool]
    lineup: NotRequired[Sequence[Entrant | EntrantDict]]
    turns: NotRequired[Sequence[Turn | TurnDict]]


class AttrepRulesDict(TypedDict):
    """`AttrepRules` as a plain dict."""

    version: Literal[1, 2]
    clashes: NotRequired[Literal["once_per_pair", "until_clear"]]


class BidDict(TypedDict):
    """`Bid` as a plain dict."""

    player: str
    points: int


class ComputerDict(TypedDict):
    """`Computer` as a plain dict."""

    player: str
    level: Literal["easy", "hard", "medium", "perfect"]


class DealDict(TypedDict):
    """`Deal` as a plain dict."""

    ring: Sequence[Literal[0, 2, 4, 6]]
    pawns: Pawns | PawnsDict
    dice: Sequence[int]


class EntrantDict(TypedDict):
    """`Entrant` as a plain dict."""

    player: str
    computer: NotRequired[bool]


class MoveDict(TypedDict):
    """`Move` as a plain dict."""

    pawn: Pawn
    die: int
    direction: Direction
    jumps: NotRequired[int]


class NoteDict(TypedDict):
    """`Note` as a plain dict."""

    kind: Literal[
        "action",
        "by_computer",
        "by_player",
        "by_referee",
        "join",
        "leave",
        "time_added",
        "time_up",
        "time_was_up",
        "timeout",
    ]
    after: NotRequired[int]
    seats: NotRequired[Sequence[int]]
    action: NotRequired[str]


class PawnsDict(TypedDict):
    """`Pawns` as a plain dict."""

    orange1: int
    orange2: int
    orange3: int
    yellow1: int
    yellow2: int


class PlanRequestDict(TypedDict):
    """`PlanRequest` as a plain dict."""

    rules: NotRequired[SeptJoursRules | SeptJoursRulesDict | None]
    deal: Deal | DealDict
    moves: NotRequired[Sequence[Move | MoveDict]]
    bid: NotRequired[int | None]


class RollDict(TypedDict):
    """`Roll` as a plain dict."""

    rolled: Sequence[Face]
    eliminate: NotRequired[Sequence[Face]]
    keep: NotRequired[Sequence[Face]]
    then: NotRequired[Literal["roll", "stop"] | None]


class RollRequestDict(TypedDict):
    """`RollRequest` as a plain dict."""

    rules: AttrepRules | AttrepRulesDict
    rolled: Sequence[Face]
    eliminate: NotRequired[Sequence[Face]]
    keep: NotRequired[Sequence[Face]]
    then: NotRequired[Literal["roll", "stop"] | None]
    kept: NotRequired[Sequence[Face]]


class RoundDict(TypedDict):
    """`Round` as a plain dict."""

    deal: Deal | DealDict
    bids: NotRequired[Sequence[Bid | BidDict]]
    moves: NotRequired[Sequence[Move | MoveDict]]
    concede: NotRequired[bool]
    passes: NotRequired[list[str] | tuple[str, ...]]
    history: NotRequired[Sequence[Note | NoteDict]]


class SeatDict(TypedDict):
    """`Seat` as a plain dict."""

    player: str
    label: NotRequired[str | None]
    first_round: NotRequired[int]
    last_round: NotRequired[int | None]


class SenderDict(TypedDict):
    """`Sender` as a plain dict."""

    id: str
    name: str


class SeptJoursMatchRequestDict(TypedDict):
    """`SeptJoursMatchRequest` as a plain dict."""

    rules: NotRequired[SeptJoursRules | SeptJoursRulesDict | None]
    players: list[str] | tuple[str, ...]
    round_limit: NotRequired[int | None]
    time_up: NotRequired[bool]
    computers: NotRequired[Sequence[Computer | ComputerDict]]
    salt: NotRequired[str]
    seats: NotRequired[Sequence[Seat | SeatDict]]
    commitment: NotRequired[str | None]
    real_dice: NotRequired[bool]
    lineup: NotRequired[Sequence[Entrant | EntrantDict]]
    rounds: NotRequired[Sequence[Round | RoundDict]]


class SeptJoursRulesDict(TypedDict):
    """`SeptJoursRules` as a plain dict."""

    doubling: NotRequired[Literal["none", "total", "yellow"]]
    jumping: NotRequired[bool]


class SetupDict(TypedDict):
    """`Setup` as a plain dict."""

    game: Literal["attrep", "sept-jours"]
    variant: NotRequired[str | None]
    rounds: NotRequired[int | None]
    minutes: NotRequired[float | None]


class TurnDict(TypedDict):
    """`Turn` as a plain dict."""

    rolls: NotRequired[Sequence[Roll | RollDict]]
    history: NotRequired[Sequence[Note | NoteDict]]
