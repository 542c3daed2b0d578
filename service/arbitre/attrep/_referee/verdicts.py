"""The referee's verdicts on a roll, a turn and a match."""

from msgspec.structs import asdict

from arbitre._core.referee.matches import MatchVerdict
from arbitre._core.referee.violations import Violation
from arbitre._wire.structs import Output
from arbitre.attrep._referee.clashes import EliminatedDie
from arbitre.attrep._referee.dice import Combination, Face
from arbitre.attrep._referee.matches import AttrepMatch, Phase
from arbitre.attrep._referee.rolls import Ruling, Status
from arbitre.attrep._referee.turns import TurnInPlay


class ClashOption(Output, frozen=True, kw_only=True):
    """One way to settle a roll's clashes."""

    eliminate: list[Face]
    """All the dice that this option eliminates. To choose it, send them as `eliminate`."""
    points: int
    """What the remaining dice are worth."""


class RollVerdict(Output, frozen=True, kw_only=True):
    """What a roll eliminates and scores, and what must happen next."""

    status: Status
    """What must happen next. `choose`: the player must pick one of `options`, and the other fields
    describe the first option. `decide`: the player must give `keep` and `then`. `roll`: the player
    must roll `dice_to_roll` dice. `finished`: the turn is over and scores `points`. `illegal`:
    `violation` says which rule was broken.
    """
    options: list[ClashOption]
    """Every way to settle the clashes. The options are sorted by most points, then by fewest dice
    eliminated, then by face.
    """
    eliminated: list[EliminatedDie]
    """The eliminated dice, sorted by face. Within a face, kept dice come first."""
    kept: list[Face]
    """The dice that are set aside, after the clashes and any legal `keep`."""
    free: list[Face]
    """The dice in play that are not set aside. They may be rolled again."""
    must_keep: bool
    """True if nothing was eliminated, so the player must keep a die to roll again."""
    dice_to_roll: int
    """How many dice to roll. It is 0 unless the status is `roll`."""
    combinations: list[Combination]
    """The groups of equal faces, sorted by face. Empty if the decision is illegal."""
    points: int
    """What the turn scores if it ends now. It is 0 if the decision is illegal."""
    violation: Violation | None
    """Why the decision is illegal. Null if it is legal."""


class TurnVerdict(Output, frozen=True, kw_only=True):
    """The state of a turn."""

    status: Status
    """The status of the last roll. It is `roll` before the first roll, and `illegal` after a
    violation.
    """
    points: int
    """What the turn scores if it ends now. It is 0 after a violation."""
    dice_to_roll: int
    """How many dice to roll. It is 0 unless the status is `roll`."""
    rolls: list[RollVerdict]
    """A verdict for each roll. The list ends with the first roll whose decision is illegal, or just
    before a roll that should not have happened.
    """
    violation: Violation | None
    """Why the turn is illegal. Null if it is legal."""


class PlayedTurn(Output, frozen=True, kw_only=True):
    """A turn and its player."""

    player: str
    """The player whose turn it was."""
    turn: TurnVerdict
    """The verdict on the turn."""


class NextPlay(Output, frozen=True, kw_only=True):
    """Who must act next, and what they must do."""

    player: str
    """The player whose turn it is."""
    status: Phase
    """`roll`: roll the dice. `choose`: pick one of the roll's `options`. `decide`: give `keep` and
    `then`.
    """
    dice_to_roll: int
    """How many dice to roll. It is 0 unless the status is `roll`."""


class AttrepMatchVerdict(MatchVerdict, frozen=True, kw_only=True):
    """The state of a match of Attrep."""

    turns: list[PlayedTurn]
    """A verdict for each turn. The list ends with the first illegal turn, or just before a turn
    that should not have begun.
    """
    next: NextPlay | None
    """Who must act next. Null once the match is over, or after a violation."""


def roll_verdict(ruling: Ruling) -> RollVerdict:
    return RollVerdict(
        status=ruling.status,
        options=[
            ClashOption(eliminate=list(option.gone), points=option.points)
            for option in ruling.options
        ],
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
    turns = [
        PlayedTurn(player=match.players[turn.seat], turn=turn_verdict(turn)) for turn in match.turns
    ]
    next_play = None
    if not match.is_over:
        player, dice = match.player, match.dice_to_roll
        next_play = NextPlay(player=player, status=match.phase, dice_to_roll=dice)
    return AttrepMatchVerdict(**asdict(match.result()), turns=turns, next=next_play)
