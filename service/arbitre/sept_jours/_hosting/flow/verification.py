"""Checking the deals of a hosted match."""

from collections import Counter
from collections.abc import Iterator

from arbitre._core.flow.phases import AT_MATCH
from arbitre._core.flow.verification import Fault, Verification, VerifyRequest, verify
from arbitre._core.referee.seeds import commitment, seed_of
from arbitre._wire.operations import operation
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.deals import Deal, deal_from
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import CATALOG, say
from arbitre.sept_jours._referee.operations import replay_cost
from arbitre.sept_jours._referee.records import SeptJoursMatchRequest


class SeptJoursVerifyRequest(VerifyRequest, frozen=True, kw_only=True):
    """A match of 7 jours, and the secret to check its deals against."""

    match: SeptJoursMatchRequest
    """The match's record."""


@operation(
    "/matches/verify",
    SeptJoursVerifyRequest,
    example={
        "match": examples.MATCH,
        "secret": "not the one that the host committed to",
        "commitment": commitment("the host's first secret"),
        "salt": "",
        "players": ["Ana", "Zoë"],
    },
    cost=lambda request: replay_cost(request.match) + 0.05 * len(request.match.rounds),
)
def verify_match(request: SeptJoursVerifyRequest) -> Verification:
    """Check that a match's deals came from its secret.

    Take the `commitment`, `salt` and `players` from your own notes of what was agreed before the
    match. The check ignores the players' decisions, and the order of the dice within a deal.
    """
    match = SeptJoursMatch(request.match, AT_MATCH)
    # A host could skip a deal that it dislikes by pretending that everyone passed.
    passed = Counter(round_.number for round_ in match.rounds if round_.status == "passed")
    doubts = [say("verify.passed", deals=count, round=number) for number, count in passed.items()]
    wrong_dice = _wrong_deals(request.match, request.secret)
    broken_rules = [*(round_.fault for round_ in match.rounds), match.violation]
    return verify(request, match, CATALOG, wrong_dice, broken_rules, doubts)


def _wrong_deals(record: SeptJoursMatchRequest, secret: str) -> Iterator[Fault]:
    for index, round_ in enumerate(record.rounds):
        if not _same(round_.deal, deal_from(seed_of(secret, record.salt, index))):
            text = say("verify.wrong.dice", deal=index + 1)
            yield Fault(f"{AT_MATCH}/rounds/{index}/deal", text)


def _same(deal: Deal, other: Deal) -> bool:
    same_dice = sorted(deal.dice) == sorted(other.dice)
    return same_dice and list(deal.ring) == other.ring and deal.pawns == other.pawns
