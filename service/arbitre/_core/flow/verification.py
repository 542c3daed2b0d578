"""Checking a hosted match's dice, once its secret is revealed."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, NamedTuple

from arbitre._core.language.catalogs import Catalog
from arbitre._core.referee.matches import Match
from arbitre._core.referee.players import Name
from arbitre._core.referee.seeds import Secret, commitment
from arbitre._wire.structs import Input, Output, Texts, doc, length

_CHECKS = ("commitment", "salt", "players", "dice")


class VerifyRequest(Input, frozen=True, kw_only=True):
    secret: Annotated[Secret, doc("The secret that the host revealed at the end of the match.")]
    commitment: Annotated[
        str | None,
        doc("The commitment that the host showed at the start. It must match the secret."),
    ] = None
    salt: Annotated[
        str | None,
        doc("The salt that the players agreed on. The record's `salt` must equal it exactly."),
    ] = None
    players: Annotated[
        Annotated[Texts[Name], length(1, 12)] | None,
        doc(
            "The players when the lobby closed, in seating order. The record's `players` must "
            "begin with this list."
        ),
    ] = None


class Verification(Output, frozen=True, kw_only=True):
    """Whether a match's dice really came from its secret."""

    fair: Annotated[
        bool,
        doc(
            "True if all the dice came from the secret, and the `commitment`, `salt` and `players` "
            "that you sent are right."
        ),
    ]
    pointer: Annotated[
        str | None,
        doc(
            "A JSON Pointer to the first thing that is wrong, or null if `fair` is true. The "
            "checks run in this order: commitment, salt, players, dice."
        ),
    ]
    text: Annotated[
        str,
        doc(
            "An explanation for players: what was checked, what was not, and which events the dice "
            "cannot prove. It may contain players' names, so escape it."
        ),
    ]


class Fault(NamedTuple):
    pointer: str
    text: str


def verify(
    request: VerifyRequest,
    match: Match[Any],
    catalog: Catalog,
    wrong_dice: Iterable[Fault],
    doubts: Iterable[str] = (),
) -> Verification:
    """Run the checks in order, and explain the result.

    `wrong_dice` are the deals or rolls that the secret does not draw. `doubts` are phrases for the
    game's own events that the dice cannot prove.
    """
    say = catalog.say
    checked, fault = [], None
    for name, holds in _agreements(request, match):
        checked.append(name)
        if not holds:
            fault = Fault(f"/{name}", say(f"verify.wrong.{name}"))
            break
    else:
        checked.append("dice")
        fault = next(iter(wrong_dice), None)
    unchecked = [name for name in _CHECKS if name not in checked]

    sentences = [
        fault.text if fault else say("verify.fair"),
        say("verify.checked", things=[say(f"verify.things.{name}") for name in checked]),
    ]
    if unchecked:
        things = [say(f"verify.things.{name}") for name in unchecked]
        sentences.append(say("verify.stopped" if fault else "verify.unchecked", things=things))
    if not fault and not match.salt:
        sentences.append(say("verify.no_salt"))
    if events := [*doubts, *_changes_of_seats(request, match, catalog)]:
        sentences.append(say("verify.doubts", events=say("verify.between").join(events)))
    sentences.append(say("verify.broken_rule" if match.violation else "verify.plays"))
    return Verification(
        fair=fault is None, pointer=fault.pointer if fault else None, text=" ".join(sentences)
    )


def _agreements(request: VerifyRequest, match: Match[Any]) -> Iterator[tuple[str, bool]]:
    """Yield each term that the request says was agreed, and whether the match respects it."""
    if request.commitment is not None:
        yield "commitment", request.commitment.lower() == commitment(request.secret)
    if request.salt is not None:
        yield "salt", request.salt == match.salt
    if request.players is not None:
        yield "players", list(request.players) == list(match.players[: len(request.players)])


def _changes_of_seats(request: VerifyRequest, match: Match[Any], catalog: Catalog) -> Iterator[str]:
    """Describe each join and leave. A host could fake one to give later dice to other players."""
    seating, agreed = match.seating, request.players or match.players
    rounds = zip(match.players, seating.first_rounds, seating.last_rounds, strict=True)
    for player, first, last in rounds:
        name = match.name(player)
        if first > 1 or player not in agreed:
            yield catalog.say("verify.joined", player=name, round=first)
        if last is not None:
            key = "verify.left" if last >= first else "verify.left_at_once"
            yield catalog.say(key, player=name, round=last)
