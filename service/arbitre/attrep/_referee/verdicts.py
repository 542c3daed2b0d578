"""What the referee answers about a roll, a turn or a match."""

from typing import Annotated

from msgspec.structs import asdict

from arbitre._core.matches import MatchVerdict
from arbitre._core.violations import Violation
from arbitre._wire.structs import Output, doc
from arbitre.attrep._referee.clashes import EliminatedDie
from arbitre.attrep._referee.dice import Combination, Face
from arbitre.attrep._referee.matches import AttrepMatch, Phase
from arbitre.attrep._referee.rolls import Ruling, Status
from arbitre.attrep._referee.turns import TurnInPlay


class ClashOption(Output, frozen=True):
    """One way that a roll's clashes can end."""

    eliminate: Annotated[list[Face], doc("All the dice that go. Send it back as `eliminate`.")]
    points: Annotated[int, doc("What the dice that are left score.")]


class RollVerdict(Output, frozen=True):
    """What a roll eliminates and scores, and what must happen next."""

    status: Annotated[
        Status,
        doc(
            "`choose`: pick one of `options`; the table shown is the first one's. `decide`: say"
            " what to `keep` and `then`. `roll`: throw `dice_to_roll` dice. `finished`: the turn"
            " scores `points`. `illegal`: see `violation`."
        ),
    ]
    options: Annotated[
        list[ClashOption],
        doc("Every way that the clashes can end: most points, then fewest dice, then faces."),
    ]
    eliminated: Annotated[list[EliminatedDie], doc("The dice that went, by face, kept ones first.")]
    kept: Annotated[list[Face], doc("The dice set aside, after the clashes and a legal `keep`.")]
    free: Annotated[list[Face], doc("The other dice in play, which may be rolled again.")]
    must_keep: Annotated[bool, doc("Nothing was eliminated, so rolling again takes keeping a die.")]
    dice_to_roll: Annotated[int, doc("How many dice to throw; 0 unless the status is `roll`.")]
    combinations: Annotated[list[Combination], doc("The groups, by face; empty if illegal.")]
    points: Annotated[int, doc("What stopping now scores; 0 if illegal.")]
    violation: Annotated[Violation | None, doc("Why the decision is illegal, if it is.")]


class TurnVerdict(Output, frozen=True):
    """The state of a turn."""

    status: Annotated[Status, doc("The last roll's: `roll` before any, `illegal` on a violation.")]
    points: Annotated[int, doc("What stopping now scores; 0 after a violation.")]
    dice_to_roll: Annotated[int, doc("How many dice to throw; 0 unless the status is `roll`.")]
    rolls: Annotated[
        list[RollVerdict], doc("Up to the first illegal roll, or before one that cannot follow.")
    ]
    violation: Annotated[Violation | None, doc("Why the turn is illegal, if it is.")]


class PlayedTurn(Output, frozen=True):
    """A turn and whose it is."""

    player: Annotated[str, doc("Who played it.")]
    turn: Annotated[TurnVerdict, doc("The verdict on its rolls.")]


class NextPlay(Output, frozen=True):
    """Who must do what."""

    player: Annotated[str, doc("Whose turn it is.")]
    status: Annotated[Phase, doc("Throw dice, pick one of the options, or keep and decide.")]
    dice_to_roll: Annotated[int, doc("How many dice to throw; 0 unless the status is `roll`.")]


class AttrepMatchVerdict(MatchVerdict, frozen=True):
    """The state of a match of Attrep."""

    turns: Annotated[
        list[PlayedTurn], doc("Up to the first illegal turn, or before one that cannot follow.")
    ]
    next: Annotated[NextPlay | None, doc("Null once finished, or after a violation.")]


def roll_verdict(ruling: Ruling) -> RollVerdict:
    return RollVerdict(
        status=ruling.status,
        options=[ClashOption(list(option.gone), option.points) for option in ruling.options],
        eliminated=list(ruling.after.eliminated),
        kept=list(ruling.kept),
        free=list(ruling.free),
        must_keep=ruling.after.must_keep,
        dice_to_roll=ruling.dice_to_roll,
        combinations=[] if ruling.violation else list(ruling.after.combinations),
        points=ruling.points,
        violation=ruling.violation,
    )


def turn_verdict(turn: TurnInPlay) -> TurnVerdict:
    return TurnVerdict(
        status=turn.status,
        points=turn.points,
        dice_to_roll=turn.dice_to_roll,
        rolls=[roll_verdict(ruling) for ruling in turn.rulings],
        violation=turn.violation,
    )


def match_verdict(match: AttrepMatch) -> AttrepMatchVerdict:
    turns = [PlayedTurn(match.players[turn.seat], turn_verdict(turn)) for turn in match.turns]
    is_over = match.violation or match.ended_by()
    next_play = None if is_over else NextPlay(match.player, match.phase, match.dice_to_roll)
    return AttrepMatchVerdict(**asdict(match.result()), turns=turns, next=next_play)
