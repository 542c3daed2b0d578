"""Scoring one roll and the player's decision about it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Struct

from arbitre._core.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import MAX_BATCH, Input, Output, doc, length
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.clashes import (
    Aftermath,
    ClashOption,
    EliminatedDie,
    check_throw,
    settle,
)
from arbitre.attrep._referee.dice import (
    DICE,
    Combination,
    Dice,
    Face,
    Kept,
    Rolled,
    check_faces,
    without,
)
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.variants import AttrepRules, Rules

ROLL_COST = 0.02

Then = Literal["roll", "stop"]
Status = Literal["choose", "illegal", "finished", "roll", "decide"]


class Decision(Input, frozen=True, kw_only=True):
    """What a player does about a roll."""

    eliminate: Annotated[
        Sequence[Face],
        length(0, DICE),
        doc("One of the verdict's `options`: all the dice that go. Empty means not chosen."),
    ] = ()
    keep: Annotated[Sequence[Face], length(0, DICE), doc("Dice of this roll to set aside.")] = ()
    then: Annotated[Then | None, doc("Roll again or stop; absent until the player decides.")] = None


class Roll(Decision, frozen=True, kw_only=True):
    """Dice that were rolled, and the decision about them so far."""

    rolled: Rolled


class RollRequest(Roll, frozen=True, kw_only=True):
    """A roll to score."""

    rules: Rules
    kept: Kept = ()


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


class RollBatchRequest(Input, frozen=True, kw_only=True):
    """Rolls to score in one call."""

    requests: Annotated[Sequence[RollRequest], length(1, MAX_BATCH), doc("The rolls.")]


class RollBatchVerdict(Output, frozen=True):
    """The verdicts on a batch of rolls."""

    verdicts: Annotated[
        list[RollVerdict], doc("In the requests' order; each points into its own request.")
    ]


@operation(
    "/rolls/score",
    RollRequest,
    example={"rules": examples.RULES, "kept": [5, 5], **examples.ROLLS[1]},
    mistakes=[
        {"rules": {"version": 1}, "rolled": [2, 3]},
        {"rules": examples.RULES, "kept": [5, 5, 5], **examples.ROLLS[1]},
        {"rules": examples.RULES, "kept": [2, 5], **examples.ROLLS[1]},
    ],
)
def score_roll(request: RollRequest) -> RollVerdict:
    """Score a roll and judge the decision about it.

    Send the dice alone to learn what clashes and what the player may do, then again with the
    decision. An illegal decision is a verdict with a `violation`, not an error.
    """
    check_faces(request.rules, request.kept, "", "kept")
    check_roll(request.rules, request, "")
    check_throw(request.rules, request.kept, len(request.rolled), "/rolled")
    return judge_roll(request.rules, request.kept, request, request.then, "").verdict()


@operation(
    "/rolls/score-batch",
    RollBatchRequest,
    example={
        "requests": [
            score_roll.example,
            {"rules": {"version": 1}, "rolled": ["blue2", "red2", "red3"]},
        ]
    },
    cost=lambda batch: ROLL_COST * len(batch.requests),
)
def score_roll_batch(request: RollBatchRequest) -> RollBatchVerdict:
    """Score many rolls in one call.

    A caller's mistake in any request fails the whole call.
    """
    return RollBatchVerdict(score_roll.run_each(request.requests))


def check_roll(rules: AttrepRules, roll: Roll, at: str) -> None:
    check_faces(rules, roll.rolled, at, "rolled")
    check_faces(rules, roll.eliminate, at, "eliminate")
    check_faces(rules, roll.keep, at, "keep")


class Ruling(Struct, gc=False):
    """A roll as judged. A replay needs no more, so its verdict is made only when asked for."""

    status: Status
    options: list[Aftermath]
    after: Aftermath
    kept: Dice
    free: Dice
    violation: Violation | None

    @property
    def points(self) -> int:
        return 0 if self.violation else self.after.points

    @property
    def dice_to_roll(self) -> int:
        return len(self.free) if self.status == "roll" else 0

    def verdict(self) -> RollVerdict:
        return RollVerdict(
            status=self.status,
            options=[ClashOption(list(option.gone), option.points) for option in self.options],
            eliminated=list(self.after.eliminated),
            kept=list(self.kept),
            free=list(self.free),
            must_keep=self.after.must_keep,
            dice_to_roll=self.dice_to_roll,
            combinations=[] if self.violation else list(self.after.combinations),
            points=self.points,
            violation=self.violation,
        )


def judge_roll(
    rules: AttrepRules, kept_before: Sequence[Face], roll: Roll, then: Then | None, at: str
) -> Ruling:
    """Settle the clashes, then judge the decision."""
    options = settle(rules, kept_before, roll.rolled)
    chosen = _chosen(options, roll.eliminate)
    after = chosen or options[0]
    kept, free = after.kept, after.free
    if not chosen and not roll.eliminate:
        return Ruling("choose", options, after, kept, free, None)
    if violation := _fault(roll, then, chosen, after, at):
        return Ruling("illegal", options, after, kept, free, violation)
    if roll.keep:
        kept, free = tuple(sorted([*kept, *roll.keep])), without(free, roll.keep)
    return Ruling(_status(after, free, then), options, after, kept, free, None)


def _chosen(options: list[Aftermath], named: Sequence[Face]) -> Aftermath | None:
    """The option that the player named. An only option need not be named."""
    if not named:
        return options[0] if len(options) == 1 else None
    wanted = tuple(sorted(named))
    for option in options:
        if option.gone == wanted:
            return option
    return None


def _status(after: Aftermath, free: Sequence[Face], then: Then | None) -> Status:
    if then is None:
        return "decide" if after.leaves_a_decision else "finished"
    return "roll" if then == "roll" and free else "finished"


def _fault(
    roll: Roll, then: Then | None, chosen: Aftermath | None, after: Aftermath, at: str
) -> Violation | None:
    free = after.free
    if not chosen:
        case = "no_option" if after.eliminated else "no_clash"
        return violate("bad_elimination", f"{at}/eliminate", case, faces=sorted(roll.eliminate))
    for face in roll.keep:
        if roll.keep.count(face) > free.count(face):
            case = "too_many" if face in free else "absent"
            return violate("die_not_free", f"{at}/keep", case, faces=face, count=free.count(face))
    if then == "roll" and not roll.keep and after.must_keep:
        return violate("must_keep", f"{at}/keep", faces=free)
    return None
