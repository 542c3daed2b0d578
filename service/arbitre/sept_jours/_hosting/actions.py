"""What may be done now, as text to send and labels to show."""

from functools import lru_cache
from typing import Annotated

from arbitre._core.catalogs import current_language
from arbitre._core.hosting import Offer
from arbitre._wire.structs import doc
from arbitre.sept_jours._hosting.notation import LETTERS, Kind, spell_move
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.moves import Step


class SeptJoursAction(Offer, frozen=True):
    """Something that may be done now."""

    kind: Annotated[Kind, doc("What it does.")]
    bid: Annotated[int | None, doc("The total that a bid promises; else null.")]
    step: Annotated[Step | None, doc("A move's pawn, die and discs; else null.")]


def legal_actions(match: SeptJoursMatch, *, can_draw: bool) -> list[SeptJoursAction]:
    if match.phase == "deal":
        return [plain_action("deal")] if can_draw else []
    round_ = match.rounds[-1]
    if match.phase == "bid":
        even = range(2, round_.highest_bid + 1, 2)
        return [*map(bid_action, filter(round_.beats_top_bid, even)), plain_action("pass")]
    return [*map(move_action, round_.table.legal_steps()), plain_action("concede")]


def plain_action(kind: Kind) -> SeptJoursAction:
    return SeptJoursAction(kind, say(f"actions.{kind}"), kind, None, None)


def bid_action(points: int) -> SeptJoursAction:
    return SeptJoursAction(f"bid {points}", say("actions.bid", bid=points), "bid", points, None)


def move_action(step: Step) -> SeptJoursAction:
    return _move_action(step, current_language.get())


def step_facts(step: Step) -> dict[str, object]:
    """What a sentence about a move can use."""
    move = step.move
    return {
        "pawn": move.pawn,
        "die": move.die,
        "direction": move.direction,
        "jumps": move.jumps,
        "origin": LETTERS[step.origin],
        "disc": LETTERS[step.landing],
        "points": step.points,
    }


@lru_cache(maxsize=4096)  # A table offers dozens of moves, and wording each is most of the work.
def _move_action(step: Step, _language: str) -> SeptJoursAction:
    text = say("actions.jump" if step.move.jumps else "actions.move", **step_facts(step))
    return SeptJoursAction(spell_move(step.move), text, "move", None, step)
