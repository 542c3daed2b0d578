"""Checking the rolls of a hosted match."""

from collections.abc import Iterator
from typing import Annotated

from arbitre._core.flow.play import AT_MATCH
from arbitre._core.flow.verification import Fault, Verification, VerifyRequest, verify
from arbitre._core.referee.seeds import seed_of
from arbitre._wire.operations import operation
from arbitre._wire.structs import doc
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.dice import dice_from
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import CATALOG, say
from arbitre.attrep._referee.operations import replay_cost
from arbitre.attrep._referee.records import AttrepMatchRequest


class AttrepVerifyRequest(VerifyRequest, frozen=True, kw_only=True):
    """A match of Attrep, and the secret to check its dice against."""

    match: Annotated[AttrepMatchRequest, doc("The match's record.")]


@operation(
    "/matches/verify",
    AttrepVerifyRequest,
    example={"match": examples.MATCH, "secret": "not the one that drew these dice"},
    cost=lambda request: replay_cost(request.match),
)
def verify_match(request: AttrepVerifyRequest) -> Verification:
    """Check that a match's rolls came from its secret.

    Also send the `commitment`, `salt` and `players` that were agreed before the match. A host could
    steer the dice through any of these that you leave out. The check ignores the players'
    decisions, and the order of the dice within a roll.
    """
    match = AttrepMatch(request.match, AT_MATCH)
    return verify(request, match, CATALOG, _wrong_rolls(request.match, request.secret))


def _wrong_rolls(record: AttrepMatchRequest, secret: str) -> Iterator[Fault]:
    for index, turn in enumerate(record.turns):
        for place, roll in enumerate(turn.rolls):
            seed = seed_of(secret, record.salt, index, place)
            drawn = dice_from(seed, record.rules.version, len(roll.rolled))
            if sorted(roll.rolled) != sorted(drawn):
                text = say("verify.wrong.dice", turn=index + 1, roll=place + 1)
                yield Fault(f"{AT_MATCH}/turns/{index}/rolls/{place}/rolled", text)
