"""What the two games' records share, and the checks on it."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self, cast

from msgspec import Meta
from msgspec.structs import replace

from arbitre._core.referee.players import Computer, Entrant, Seat, check_players
from arbitre._core.referee.seeds import commitment
from arbitre._wire.errors import RequestError
from arbitre._wire.structs import Input, length

_HEX = re.compile("^[0-9a-fA-F]+$")
LONGEST_SALT = 64

RoundLimit = Annotated[int, Meta(ge=1, le=100)]


class Record(Input, frozen=True, kw_only=True):
    entries_field: ClassVar[str]

    rules: Any
    players: Sequence[str]
    round_limit: RoundLimit | None = None
    """The agreed number of rounds. Null means no limit."""
    time_up: bool = False
    """Set this when the agreed time for the match runs out. A round that has begun is played to its
    end, and then the match is over.
    """
    computers: Annotated[Sequence[Computer], length(0, 12)] = ()
    """The players that are computers. `/matches/play` makes their plays."""
    salt: Annotated[str, length(0, LONGEST_SALT)] = ""
    """Text that the players choose before any dice are drawn. It is mixed with the secret, so the
    host cannot pick the dice in advance. Scoring ignores it.
    """
    seats: Annotated[Sequence[Seat], length(0, 12)] = ()
    """The players' labels, and who joined late or left. A player who is not listed has no label and
    takes part in every round.
    """
    commitment: (
        Annotated[str, length(64, 64), Meta(extra_json_schema={"pattern": _HEX.pattern})] | None
    ) = None
    """The SHA-256 of the match's secret, in hex. The first call with a secret writes it, and any
    other secret is then refused. You may also write it yourself, in the lobby.
    """
    real_dice: bool = False
    """True once a player has typed dice. Any secret is then refused."""
    lineup: Annotated[Sequence[Entrant], length(0, 12)] = ()
    """The players that the referee has seated. It writes this from the first dice on, and then
    refuses a change that you make to `players`.
    """

    @property
    def entries(self) -> Sequence[Any]:
        """The turns of Attrep, or the deals of 7 jours. Each has a `history`."""
        return cast(Sequence[Any], getattr(self, self.entries_field))

    @property
    def has_dice(self) -> bool:
        return bool(self.entries)

    def with_entries(self, entries: Sequence[Any]) -> Self:
        return replace(self, **{self.entries_field: entries})


def count_notes(record: Record) -> int:
    return sum([len(entry.history) for entry in record.entries])


def names_cost(record: Record) -> float:
    """Estimate the milliseconds to compare how the names look. Only non-ASCII letters are slow."""
    names = "".join([*record.players, *[seat.label or "" for seat in record.seats]])
    return 0.003 * (len(names.encode()) - len(names))


def check_shared_fields(record: Record, at: str) -> None:
    if record.commitment and not _HEX.fullmatch(record.commitment):
        cause = "must be the SHA-256 of the secret, as 64 hexadecimal digits."
        raise RequestError("invalid_request", f"{at}/commitment", cause)
    if record.commitment and record.real_dice:
        cause = "cannot be true in a record that has a commitment. Dice are either drawn or real."
        raise RequestError("invalid_request", f"{at}/real_dice", cause)
    seated = [each.player for each in record.lineup]
    if seated and seated != list(record.players) and record.has_dice:
        cause = (
            "was changed after the first dice, which would give past plays to the wrong players. "
            "Restore it, and call /matches/join or /matches/leave instead."
        )
        raise RequestError("bad_seats", f"{at}/players", cause)
    check_players(record.players, record.computers, record.seats, at)


def check_secret(secret: str | None, record: Record, *, is_needed: bool) -> None:
    if secret and record.real_dice:
        cause = "must be left out, because this match is played with real dice."
    elif secret and record.commitment and record.commitment.lower() != commitment(secret):
        cause = (
            "is not the secret that this match began with: its SHA-256 differs from the record's "
            "commitment. Even a trailing newline makes another secret."
        )
    elif is_needed and not secret and record.commitment and record.has_dice:
        cause = "is missing. This match draws its dice, so every play needs its secret."
    else:
        return
    raise RequestError("wrong_secret", "/secret", cause)
