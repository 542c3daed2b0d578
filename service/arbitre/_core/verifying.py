"""Checking a hosted match's dice, once its secret is shown."""

from collections.abc import Iterator
from typing import Annotated

from arbitre._core.seeds import Secret, commitment
from arbitre._wire.structs import Input, Output, doc


class VerifyRequest(Input, frozen=True, kw_only=True):
    secret: Annotated[Secret, doc("The secret that the host showed at the end.")]
    commitment: Annotated[
        str | None, doc("The commitment that the host showed at the start, to check it too.")
    ] = None


class Verification(Output, frozen=True):
    """Whether a match's dice are those that its secret draws."""

    fair: Annotated[bool, doc("The commitment, if given, and all the dice are the secret's.")]
    pointer: Annotated[str | None, doc("A JSON Pointer to the first thing that is not; else null.")]


def verify(request: VerifyRequest, wrong_dice: Iterator[str]) -> Verification:
    """`wrong_dice` points at each deal or roll that the secret does not draw."""
    if request.commitment is not None and request.commitment.lower() != commitment(request.secret):
        return Verification(False, "/commitment")
    pointer = next(wrong_dice, None)
    return Verification(pointer is None, pointer)
