"""Checking the rolls of a hosted match."""

from collections.abc import Iterator
from typing import Annotated

from arbitre._core.hosting import AT_MATCH
from arbitre._core.seeds import seed_of
from arbitre._core.verifying import Verification, VerifyRequest, verify
from arbitre._wire.operations import operation
from arbitre._wire.structs import doc
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.dice import dice_from
from arbitre.attrep._referee.operations import replay_cost
from arbitre.attrep._referee.records import AttrepMatchRequest, check_record


class AttrepVerifyRequest(VerifyRequest, frozen=True, kw_only=True):
    """A match of Attrep and its secret."""

    match: Annotated[AttrepMatchRequest, doc("The record.")]


@operation(
    "/matches/verify",
    AttrepVerifyRequest,
    example={"match": examples.MATCH, "secret": "not the one that drew these dice"},
    cost=lambda request: replay_cost(request.match),
)
def verify_match(request: AttrepVerifyRequest) -> Verification:
    """Check that a match's rolls came from its secret.

    It judges the dice, not the play, and their order does not matter.
    """
    check_record(request.match, AT_MATCH)
    return verify(request, _wrong_rolls(request.match, request.secret))


def _wrong_rolls(record: AttrepMatchRequest, secret: str) -> Iterator[str]:
    for index, turn in enumerate(record.turns):
        for place, roll in enumerate(turn.rolls):
            seed = seed_of(secret, record.salt, index, place)
            drawn = dice_from(seed, record.rules.version, len(roll.rolled))
            if sorted(roll.rolled) != sorted(drawn):
                yield f"{AT_MATCH}/turns/{index}/rolls/{place}/rolled"
