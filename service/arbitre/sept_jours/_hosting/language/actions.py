"""The actions available now, each with the text to send and a label to show."""

from functools import lru_cache
from typing import Annotated, cast

from arbitre._core.flow.play import Offer
from arbitre._core.language.catalogs import current_language
from arbitre._wire.structs import open_set
from arbitre.sept_jours._hosting.language.notation import LETTERS, spell, spell_move
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.moves import Move, Step
from arbitre.sept_jours._referee.plays import Kind, Play


class SeptJoursAction(Offer, frozen=True, kw_only=True):
    """An action that is available now."""

    kind: Annotated[Kind, open_set("SeptJoursActionKind")]
    """The kind of action."""
    bid: int | None
    """The total that a bid promises. Null for other actions."""
    step: Step | None
    """A move's pawn, die and discs. Null for other actions."""


def action_for(match: SeptJoursMatch, play: Play) -> SeptJoursAction:
    if play.kind == "move":
        return move_action(match.rounds[-1].table.step(cast(Move, play.moves[0])))
    return _other_action(play, current_language.get())


def group_of(action: SeptJoursAction) -> str:
    """Write the heading that a long list of buttons shows this action under."""
    if action.step:
        return say("headings.move", pawn=action.step.move.pawn)
    return say("headings.bid" if action.kind == "bid" else "headings.other")


def move_action(step: Step) -> SeptJoursAction:
    return _move_action(step, current_language.get())


def step_facts(step: Step) -> dict[str, object]:
    """Return the facts that a sentence about a move can use."""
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
    return SeptJoursAction(
        action=spell_move(step.move), text=text, kind="move", bid=None, step=step
    )


@lru_cache(maxsize=256)
def _other_action(play: Play, _language: str) -> SeptJoursAction:
    bid = play.points if play.kind == "bid" else None
    return SeptJoursAction(
        action=spell(play),
        text=say(f"actions.{play.kind}", bid=bid),
        kind=play.kind,
        bid=bid,
        step=None,
    )
