"""Checking the rolls of a hosted match."""

from collections.abc import Iterator

from arbitre._core.flow.phases import AT_MATCH
from arbitre._core.flow.verification import Fault, Verification, VerifyRequest, verify
from arbitre._core.referee.seeds import commitment, seed_of
from arbitre._wire.operations import operation
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.dice import dice_from
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import CATALOG, say
from arbitre.attrep._referee.operations import replay_cost
from arbitre.attrep._referee.records import AttrepMatchRequest


class AttrepVerifyRequest(VerifyRequest, frozen=True, kw_only=True):
    """A match of Attrep, and the secret to check its dice against."""

    match: AttrepMatchRequest
    """The match's record."""


@operation(
    "/matches/verify",
    AttrepVerifyRequest,
    example={
        "match": examples.MATCH,
        "secret": "not the one that the host committed to",
        "commitment": commitment("the host's first secret"),
        "salt": "",
        "players": ["Ana", "Zoë"],
    },
    cost=lambda request: replay_cost(request.match),
)
def verify_match(request: AttrepVerifyRequest) -> Verification:
    """Check that a match's rolls came from its secret.

    Take the `commitment`, `salt` and `players` from your own notes of what was agreed before the
    match. The check ignores the players' decisions, and the order of the dice within a roll.
    """
    match = AttrepMatch(request.match, AT_MATCH)
    wrong_dice = _wrong_rolls(request.match, request.secret)
    return verify(request, match, CATALOG, wrong_dice, [match.violation])


def _wrong_rolls(record: AttrepMatchRequest, secret: str) -> Iterator[Fault]:
    for index, turn in enumerate(record.turns):
        for place, roll in enumerate(turn.rolls):
            seed = seed_of(secret, record.salt, index, place)
            drawn = dice_from(seed, record.rules.version, len(roll.rolled))
            if sorted(roll.rolled) != sorted(drawn):
                text = say("verify.wrong.dice", turn=index + 1, roll=place + 1)
                yield Fault(f"{AT_MATCH}/turns/{index}/rolls/{place}/rolled", text)
