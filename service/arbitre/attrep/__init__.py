"""Attrep, as a plain library.

Each function takes the fields of the HTTP request as keyword arguments, and returns the same
response. An illegal play is reported in `violation`. A mistake in the arguments raises
`arbitre.RequestError`.
"""

from arbitre.attrep._expert.advice import Action, Advice, Odds, Outcome, advise_roll, roll_odds
from arbitre.attrep._hosting.coaching.advice import AttrepAdvice, AttrepRatedAction, advise_match
from arbitre.attrep._hosting.coaching.mistakes import AttrepMistake
from arbitre.attrep._hosting.coaching.review import (
    AttrepPlayerReview,
    AttrepReview,
    review_match,
)
from arbitre.attrep._hosting.flow.game import Game
from arbitre.attrep._hosting.flow.play import AttrepNext, AttrepState, play_match
from arbitre.attrep._hosting.flow.replay import AttrepReplay, replay_match
from arbitre.attrep._hosting.flow.seats import join_match, leave_match
from arbitre.attrep._hosting.flow.verification import verify_match
from arbitre.attrep._hosting.language.actions import AttrepAction
from arbitre.attrep._hosting.language.description import (
    AttrepDescription,
    AttrepVariant,
    describe_rules,
)
from arbitre.attrep._hosting.language.narrator import AttrepEvent
from arbitre.attrep._hosting.language.tables import AttrepTable, Clash
from arbitre.attrep._hosting.pictures.request import picture
from arbitre.attrep._referee.clashes import EliminatedDie
from arbitre.attrep._referee.dice import Combination, Face
from arbitre.attrep._referee.operations import (
    DrawnRoll,
    RollBatchVerdict,
    RollRequest,
    draw_roll,
    score_match,
    score_roll,
    score_roll_batch,
    score_turn,
)
from arbitre.attrep._referee.records import AttrepMatchRequest, Decision, Roll, Turn
from arbitre.attrep._referee.variants import AttrepRules
from arbitre.attrep._referee.verdicts import (
    AttrepMatchVerdict,
    ClashOption,
    NextPlay,
    PlayedTurn,
    RollVerdict,
    TurnVerdict,
)

__all__ = [  # noqa: RUF022
    # The operations, in the order of the API reference. Listing one here gives it its route.
    "play_match",
    "join_match",
    "leave_match",
    "verify_match",
    "advise_match",
    "review_match",
    "replay_match",
    "score_match",
    "describe_rules",
    "picture",
    "score_roll",
    "score_roll_batch",
    "score_turn",
    "draw_roll",
    "advise_roll",
    "roll_odds",
    # A match that a program holds.
    "Game",
    # The operations' types.
    "Action",
    "Advice",
    "AttrepAction",
    "AttrepAdvice",
    "AttrepDescription",
    "AttrepEvent",
    "AttrepMatchRequest",
    "AttrepMatchVerdict",
    "AttrepMistake",
    "AttrepNext",
    "AttrepPlayerReview",
    "AttrepRatedAction",
    "AttrepReplay",
    "AttrepReview",
    "AttrepRules",
    "AttrepState",
    "AttrepTable",
    "AttrepVariant",
    "Clash",
    "ClashOption",
    "Combination",
    "Decision",
    "DrawnRoll",
    "EliminatedDie",
    "Face",
    "NextPlay",
    "Odds",
    "Outcome",
    "PlayedTurn",
    "Roll",
    "RollBatchVerdict",
    "RollRequest",
    "RollVerdict",
    "Turn",
    "TurnVerdict",
]
