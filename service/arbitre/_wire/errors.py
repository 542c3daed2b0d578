"""A caller's mistake, as opposed to a player's illegal play."""

from collections.abc import Iterable
from typing import Literal

ErrorCode = Literal[
    "malformed_json",
    "invalid_request",
    "not_found",
    "method_not_allowed",
    "request_timeout",
    "body_too_large",
    # The request describes a state that no game can reach.
    "bad_ring",
    "pawn_on_numbered_disc",
    "colors_share_disc",
    "duplicate_player",
    "unknown_player",
    "bad_seats",
    "wrong_secret",
    "bad_room",
    "wrong_faces",
    "too_many_dice",
    "kept_dice_clash",
    "internal_error",
    "overloaded",
]

_LONGEST_QUOTE = 40


class RequestError(ValueError):
    """The request is malformed, does not match the schema, or describes an impossible state.

    `code` says which. `pointer` is a JSON Pointer to the field at fault, if there is one.
    """

    def __init__(self, code: ErrorCode, pointer: str | None, cause: str) -> None:
        super().__init__(code, pointer, cause)
        self.code: ErrorCode = code
        self.pointer = pointer
        self._cause = cause

    def __str__(self) -> str:
        if self.pointer is None:
            return self._cause
        return f"{self.pointer or 'The request'} {self._cause}"


def pointer_to(path: Iterable[object]) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def shorten(text: str) -> str:
    """Truncate a piece of a request to the length that an error may quote."""
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
