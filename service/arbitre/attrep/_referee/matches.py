"""Scoring a match: turns in seating order."""

from collections.abc import Sequence
from typing import Annotated, Literal, cast

from arbitre._core.matches import MatchVerdict, Name, RoundLimit, Scoreboard, TimeUp
from arbitre._core.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, Output, doc, length
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.dice import DICE, Rules
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.turns import Turn, TurnVerdict, check_turn, judge_turn

Awaited = Literal["roll", "choose", "decide"]


class AttrepMatchRequest(Input, frozen=True, kw_only=True):
    """The record of a match of Attrep, from its start."""

    rules: Rules
    players: Annotated[Sequence[Name], length(1, 12), doc("The players, in seating order.")]
    turns: Annotated[
        Sequence[Turn], length(0, 1200), doc("The turns so far; the last may be under way.")
    ] = ()
    round_limit: RoundLimit = None
    time_up: TimeUp = False


class PlayedTurn(Output, frozen=True):
    """A turn and whose it is."""

    player: Annotated[str, doc("Who played it.")]
    turn: Annotated[TurnVerdict, doc("The verdict on its rolls.")]


class NextPlay(Output, frozen=True):
    """Who must do what."""

    player: Annotated[str, doc("Whose turn it is.")]
    status: Annotated[Awaited, doc("Throw dice, pick one of the options, or keep and decide.")]
    dice_to_roll: Annotated[int, doc("How many dice to throw; 0 unless the status is `roll`.")]


class AttrepMatchVerdict(MatchVerdict, frozen=True):
    """The state of a match of Attrep."""

    turns: Annotated[
        list[PlayedTurn], doc("Up to the first illegal turn, or before one that cannot follow.")
    ]
    next: Annotated[NextPlay | None, doc("Null once finished, or after a violation.")]


@operation(
    "/matches/score",
    AttrepMatchRequest,
    example=examples.MATCH,
    mistakes=[{"rules": examples.RULES, "players": ["Ana", "Ana"]}],
)
def score_match(request: AttrepMatchRequest) -> AttrepMatchVerdict:
    """Score a match of Attrep from its record.

    Gives each turn's verdict, the standings, who must do what next and, at the end, the winners.
    A turn counts once it is finished.
    """
    players = request.players
    board = Scoreboard(players, request.round_limit)
    for index, turn in enumerate(request.turns):
        check_turn(request.rules, turn, f"/turns/{index}")

    played: list[PlayedTurn] = []
    violation: Violation | None = None
    under_way: TurnVerdict | None = None
    seat = 0
    for index, turn in enumerate(request.turns):
        if board.ending():
            violation = violate("match_over", f"/turns/{index}")
        elif under_way:
            violation = violate("turn_unfinished", f"/turns/{index - 1}", player=players[seat])
        else:
            verdict = judge_turn(request.rules, turn, f"/turns/{index}")
            played.append(PlayedTurn(players[seat], verdict))
            violation = verdict.violation
            if verdict.status == "finished":
                board.points[players[seat]] += verdict.points
                board.rounds_played, seat = divmod(index + 1, len(players))
            else:
                under_way = verdict
        if violation:
            break

    mid_round = seat > 0 or bool(under_way and under_way.rolls)
    result = board.result(violation, time_up=request.time_up, mid_round=mid_round)
    if violation or result["finished"]:
        next_play = None
    elif under_way:
        next_play = NextPlay(players[seat], cast(Awaited, under_way.status), under_way.dice_to_roll)
    else:
        next_play = NextPlay(players[seat], "roll", DICE)
    return AttrepMatchVerdict(**result, turns=played, next=next_play)
