"""Checking a hosted match's dice, once its secret is revealed."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated, Any, NamedTuple

from arbitre._core.language.catalogs import Catalog
from arbitre._core.referee.matches import Match
from arbitre._core.referee.players import Name
from arbitre._core.referee.seeds import Secret, commitment
from arbitre._core.referee.violations import Violation
from arbitre._wire.structs import Input, Output, Texts, length


class VerifyRequest(Input, frozen=True, kw_only=True):
    secret: Secret
    """The secret that the host revealed at the end of the match."""
    commitment: str
    """The commitment that the host showed before the match."""
    salt: str
    """The salt that the players agreed on. It is empty if they had none."""
    players: Annotated[Texts[Name], length(1, 12)]
    """The players when the lobby closed, in seating order. The record's `players` must begin with
    this list.
    """


class Verification(Output, frozen=True, kw_only=True):
    """Whether a match's dice really came from its secret."""

    fair: bool
    """True if the `commitment`, `salt` and `players` are right, all the dice came from the secret,
    and the record breaks no rule.
    """
    pointer: str | None
    """A JSON Pointer to the first thing that is wrong, or null if `fair` is true. The checks run in
    this order: commitment, salt, players, dice, rules.
    """
    text: str
    """The result in words, with the events that the dice cannot prove. It may contain players'
    names, so escape it.
    """


class Fault(NamedTuple):
    pointer: str
    text: str


def verify(
    request: VerifyRequest,
    match: Match[Any],
    catalog: Catalog,
    wrong_dice: Iterable[Fault],
    broken_rules: Iterable[Violation | None],
    doubts: Iterable[str] = (),
) -> Verification:
    """Run the checks in order, and explain the result.

    `wrong_dice` are the deals or rolls that the secret does not draw. `doubts` are phrases for the
    game's own events that the dice cannot prove.
    """
    say = catalog.say
    committed = commitment(request.secret)
    agreements = {
        "commitment": request.commitment.lower() == committed == (match.commitment or committed),
        "salt": request.salt == match.salt,
        "players": list(request.players) == list(match.players[: len(request.players)]),
    }
    faults = chain(
        (
            Fault(f"/{term}", say(f"verify.wrong.{term}"))
            for term, ok in agreements.items()
            if not ok
        ),
        wrong_dice,
        (
            Fault(each.pointer, say("verify.broken_rule", rule=each.message))
            for each in filter(None, broken_rules)
        ),
    )
    if fault := next(faults, None):
        return Verification(fair=False, pointer=fault.pointer, text=fault.text)

    sentences = [say("verify.fair")]
    if not match.salt:
        sentences.append(say("verify.no_salt"))
    if events := [*doubts, *_changes_of_seats(request, match, catalog)]:
        sentences.append(say("verify.doubts", events=say("verify.between").join(events)))
    return Verification(fair=True, pointer=None, text=" ".join([*sentences, say("verify.plays")]))


def _changes_of_seats(request: VerifyRequest, match: Match[Any], catalog: Catalog) -> Iterator[str]:
    """Describe each join and leave. A host could fake one to give later dice to other players."""
    seating, agreed = match.seating, request.players
    rounds = zip(match.players, seating.first_rounds, seating.last_rounds, strict=True)
    for player, first, last in rounds:
        name = match.name(player)
        if first > 1 or player not in agreed:
            yield catalog.say("verify.joined", player=name, round=first)
        if last is not None:
            key = "verify.left" if last >= first else "verify.left_at_once"
            yield catalog.say(key, player=name, round=last)
