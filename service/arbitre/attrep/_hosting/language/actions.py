"""The actions available now, each with the text to send and a label to show."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from arbitre._core.flow.play import Offer
from arbitre._core.language.catalogs import current_language
from arbitre._wire.structs import open_set
from arbitre.attrep._hosting.language.notation import spell
from arbitre.attrep._hosting.language.tables import dice_in_words
from arbitre.attrep._referee.dice import Face
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import say
from arbitre.attrep._referee.plays import Kind, Play


class AttrepAction(Offer, frozen=True, kw_only=True):
    """An action that is available now."""

    kind: Annotated[Kind, open_set("AttrepActionKind")]
    """The kind of action."""
    faces: list[Face]
    """The dice that the action eliminates or keeps, sorted. Empty for other actions."""
    dice_to_roll: int | None
    """How many dice a `roll` or a `keep` rolls. Null for other actions."""
    points: int | None
    """The points that a `stop` scores, or that the dice are worth after an `eliminate`. Null for
    other actions.
    """


def actions_for(match: AttrepMatch, plays: Sequence[Play]) -> list[AttrepAction]:
    if match.phase == "roll":
        return [_action(play, dice_to_roll=match.dice_to_roll) for play in plays]
    ruling = match.turns[-1].rulings[-1]
    if match.phase == "choose":
        left = {option.gone: option.points for option in ruling.options}
        return [_action(play, points=left[play.faces]) for play in plays]
    return [
        _action(play, points=ruling.points)
        if play.kind == "stop"
        else _action(play, dice_to_roll=len(ruling.free) - len(play.faces))
        for play in plays
    ]


def group_of(action: AttrepAction) -> str:
    """Write the heading that a long list of buttons shows this action under."""
    return say(f"headings.{'keep' if action.kind == 'keep' else 'other'}", dice=len(action.faces))


def _action(play: Play, dice_to_roll: int | None = None, points: int | None = None) -> AttrepAction:
    action, text = _words(play, dice_to_roll, points, current_language.get())
    return AttrepAction(
        action=action,
        text=text,
        kind=play.kind,
        faces=list(play.faces),
        dice_to_roll=dice_to_roll,
        points=points,
    )


@lru_cache(maxsize=4096)  # A roll offers dozens of keeps, and wording each is most of the work.
def _words(play: Play, dice: int | None, points: int | None, _language: str) -> tuple[str, str]:
    # “Lose 3” would sound like three points.
    faces = dice_in_words(play.faces) if play.kind == "eliminate" else play.faces
    return spell(play), say(f"actions.{play.kind}", faces=faces, dice=dice, points=points)
