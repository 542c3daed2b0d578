"""Checking the deals of a hosted match."""

from typing import Annotated

from arbitre._core.hosting import AT_MATCH
from arbitre._core.seeds import seed_of
from arbitre._core.verifying import Verification, VerifyRequest, verify
from arbitre._wire.operations import operation
from arbitre._wire.structs import doc
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.deals import Deal, deal_from
from arbitre.sept_jours._referee.records import SeptJoursMatchRequest, check_record


class SeptJoursVerifyRequest(VerifyRequest, frozen=True, kw_only=True):
    """A match of 7 jours and its secret."""

    match: Annotated[SeptJoursMatchRequest, doc("The record.")]


@operation(
    "/matches/verify",
    SeptJoursVerifyRequest,
    example={"match": examples.MATCH, "secret": "not the one that drew this deal"},
    cost=lambda request: 0.05 * len(request.match.rounds),
)
def verify_match(request: SeptJoursVerifyRequest) -> Verification:
    """Check that a match's deals came from its secret.

    It judges the dice, not the play, and their order does not matter.
    """
    record = request.match
    check_record(record, AT_MATCH)
    return verify(
        request,
        (
            f"{AT_MATCH}/rounds/{index}/deal"
            for index, round_ in enumerate(record.rounds)
            if not _same(round_.deal, deal_from(seed_of(request.secret, record.salt, index)))
        ),
    )


def _same(deal: Deal, other: Deal) -> bool:
    same_dice = sorted(deal.dice) == sorted(other.dice)
    return same_dice and list(deal.ring) == other.ring and deal.pawns == other.pawns
