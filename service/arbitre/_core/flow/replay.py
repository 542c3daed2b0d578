"""The request and response fields of `/matches/replay` that both games share."""

from typing import Annotated, Any

from msgspec import Meta

from arbitre._core.language.narrator import Narrator
from arbitre._core.referee.matches import Match
from arbitre._core.referee.violations import Violation
from arbitre._wire.structs import Input, doc


class ReplayRequest(Input, frozen=True, kw_only=True):
    round: Annotated[
        int,
        Meta(ge=1),
        doc(
            "The round to replay, counting from 1. A round that the match has not reached has no "
            "events."
        ),
    ]


RecordViolation = Annotated[
    Violation | None, doc("The illegal play in the record, if there is one. The events stop there.")
]


def tell_the_end(narrator: Narrator[Any, Any], whole: Match[Any], is_last_round: bool) -> None:
    if is_last_round and whole.is_over and not whole.violation:
        narrator.ended()
