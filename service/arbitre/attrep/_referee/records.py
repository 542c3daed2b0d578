"""The types of a match's record, and the checks that a real table could have produced it."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from arbitre._core.referee.history import Notes
from arbitre._core.referee.players import Name
from arbitre._core.referee.records import Record, check_shared_fields
from arbitre._wire.errors import RequestError
from arbitre._wire.structs import Input, Texts, doc, length
from arbitre.attrep._referee.clashes import impossible_pair
from arbitre.attrep._referee.dice import DICE, FACES, Face
from arbitre.attrep._referee.variants import AttrepRules, Rules

MOST_PLAYERS = 12
MOST_TURNS = 1200


Then = Literal["roll", "stop"]
Kept = Annotated[
    Sequence[Face], length(0, DICE - 1), doc("The dice that were set aside before this roll.")
]
Rolled = Annotated[
    Sequence[Face], length(1, DICE), doc("The dice that were just rolled, in any order.")
]
DiceToRoll = Annotated[int, Meta(ge=1, le=DICE), doc("How many dice to roll.")]


class Decision(Input, frozen=True, kw_only=True):
    """A player's decision about a roll."""

    eliminate: Annotated[Sequence[Face], length(0, DICE)] = ()
    """All the dice to eliminate, copied from one of the verdict's `options`. Leave it empty until
    the player has chosen.
    """
    keep: Annotated[Sequence[Face], length(0, DICE)] = ()
    """The dice of this roll to set aside."""
    then: Then | None = None
    """Whether the player rolls again or stops. Leave it out until they have decided."""


class Roll(Decision, frozen=True, kw_only=True):
    """A roll, with as much of the decision about it as the player has made."""

    rolled: Rolled


class Turn(Input, frozen=True):
    """One player's turn."""

    rolls: Annotated[Sequence[Roll], length(0, 16)] = ()
    """The rolls so far. If another roll follows, a roll's `then` defaults to `roll`."""
    history: Notes = ()


class AttrepMatchRequest(Record, frozen=True, kw_only=True):
    """The record of a match of Attrep: everything that was played since its start."""

    entries_field: ClassVar[str] = "turns"

    rules: Rules
    players: Annotated[Texts[Name], length(1, MOST_PLAYERS)]
    """The players' names, in seating order."""
    turns: Annotated[Sequence[Turn], length(0, MOST_TURNS)] = ()
    """The turns so far. The last one may be unfinished."""

    @property
    def has_dice(self) -> bool:
        return bool(self.turns and self.turns[0].rolls)


def check_record(record: AttrepMatchRequest, at: str) -> None:
    """Refuse a record that matches the schema, but that no real table could produce."""
    check_shared_fields(record, at)
    faces: set[Face] = set()
    for turn in record.turns:
        for roll in turn.rolls:
            faces.update(roll.rolled, roll.eliminate, roll.keep)
    # Checking roll by roll is slower, so do it only to locate a wrong face.
    suspects = () if faces.issubset(FACES[record.rules.version]) else record.turns
    for index, turn in enumerate(suspects):
        check_turn(record.rules, turn, f"{at}/turns/{index}")


def check_turn(rules: AttrepRules, turn: Turn, at: str) -> None:
    for index, roll in enumerate(turn.rolls):
        check_roll(rules, roll, f"{at}/rolls/{index}")


def check_roll(rules: AttrepRules, roll: Roll, at: str) -> None:
    check_faces(rules, roll.rolled, at, "rolled")
    check_faces(rules, roll.eliminate, at, "eliminate")
    check_faces(rules, roll.keep, at, "keep")


def check_faces(rules: AttrepRules, dice: Sequence[Face], at: str, field: str) -> None:
    faces = FACES[rules.version]
    for face in dice:
        if face not in faces:
            cause = (
                f"contains {face!r}, but the faces in version {rules.version} are "
                f"{', '.join(map(str, faces))}."
            )
            raise RequestError("wrong_faces", f"{at}/{field}", cause)


def check_throw(rules: AttrepRules, kept: Sequence[Face], thrown: int, thrown_at: str) -> None:
    """Refuse a combination of kept dice and dice to roll that no turn can reach."""
    if len(kept) + thrown > DICE:
        cause = (
            f"makes {len(kept) + thrown} dice together with the {len(kept)} kept, but the game has "
            f"only {DICE}."
        )
        raise RequestError("too_many_dice", thrown_at, cause)
    if pair := impossible_pair(rules, kept):
        cause = (
            f"contains {pair[0]} and {pair[1]}. These clash, so they cannot both have been kept."
        )
        raise RequestError("kept_dice_clash", "/kept", cause)
