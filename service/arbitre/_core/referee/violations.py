"""A player's illegal play."""

from typing import Annotated, Literal

from msgspec.structs import replace

from arbitre._wire.structs import Output, open_set

ViolationCode = Literal[
    "pawn_already_moved",
    "die_unavailable",
    "jump_not_allowed",
    "nothing_to_jump",
    "color_clash",
    "no_bid",
    "round_unfinished",
    "match_over",
    "bad_elimination",
    "die_not_free",
    "must_keep",
    "choice_missing",
    "turn_over",
    "wrong_dice_count",
    "turn_unfinished",
    # Only an action sent to /matches/play gets these codes.
    "not_understood",
    "not_a_player",
    "stale",
    "not_your_turn",
    "wrong_phase",
    "dice_are_drawn",
    "dice_needed",
    "bad_deal",
    "bid_too_low",
    "bid_too_high",
    "ambiguous_move",
    "out_of_reach",
    # Only joining a match gets these codes.
    "already_a_player",
    "table_full",
    "too_late",
]


class Violation(Output, frozen=True, kw_only=True):
    """Why a play is illegal."""

    code: Annotated[ViolationCode, open_set("ViolationCode")]
    """The rule that was broken."""
    message: str
    """A sentence to show to the player, in English or French."""
    pointer: str
    """A JSON Pointer to the illegal play in the request."""


def inside(violation: Violation, parent: str) -> Violation:
    """Prefix a violation's pointer with `parent`, the place of the play in a larger request."""
    return replace(violation, pointer=parent + violation.pointer)


class IllegalAction(ValueError):  # noqa: N818 (the player's mistake, as opposed to a RequestError)
    """A `Game` refused an action, and is unchanged. `violation` says why."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation

    def __str__(self) -> str:
        return self.violation.message
