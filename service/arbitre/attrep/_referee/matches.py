"""A match of Attrep, one play at a time. Scoring a record is replaying it."""

from collections.abc import Sequence
from typing import Annotated, Literal, cast

from msgspec.structs import asdict

from arbitre._core.matches import Computers, Match, MatchVerdict, RoundLimit, TimeUp
from arbitre._core.players import Name, check_players
from arbitre._core.seeds import Salt
from arbitre._core.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, Output, doc, length
from arbitre.attrep._referee import examples
from arbitre.attrep._referee.dice import DICE, FACES
from arbitre.attrep._referee.messages import violate
from arbitre.attrep._referee.rolls import ROLL_COST, Roll
from arbitre.attrep._referee.turns import Turn, TurnInPlay, TurnVerdict, check_turn
from arbitre.attrep._referee.variants import Rules

MOST_TURNS = 1200

Phase = Literal["roll", "choose", "decide"]


class AttrepMatchRequest(Input, frozen=True, kw_only=True):
    """The record of a match of Attrep, from its start."""

    rules: Rules
    players: Annotated[Sequence[Name], length(1, 12), doc("The players, in seating order.")]
    turns: Annotated[
        Sequence[Turn], length(0, MOST_TURNS), doc("The turns so far; the last may be under way.")
    ] = ()
    round_limit: RoundLimit = None
    time_up: TimeUp = False
    computers: Computers = ()
    salt: Salt = ""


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


class AttrepMatch(Match):
    """Takes a new turn, then its throws and decisions. Turns go in seating order."""

    def __init__(self, record: AttrepMatchRequest, at: str = "") -> None:
        """Replay a record up to its first violation. `at` is where the request holds it."""
        check_record(record, at)
        super().__init__(record)
        self.rules = record.rules
        self.turns: list[TurnInPlay] = []
        self.turns_played = 0
        self._at = f"{at}/turns"
        for turn in record.turns:
            self._replay(turn)
            if self.violation:
                break

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.turns_played % len(self.players)

    @property
    def open_turn(self) -> TurnInPlay | None:
        return self.turns[-1] if len(self.turns) > self.turns_played else None

    @property
    def mid_round(self) -> bool:
        return self.seat > 0 or bool(self.open_turn and self.open_turn.rolls)

    @property
    def phase(self) -> Phase:
        return cast(Phase, self.open_turn.status) if self.open_turn else "roll"

    @property
    def awaited(self) -> list[str]:
        return [self.players[self.seat]]

    @property
    def is_full(self) -> bool:
        return self.turns_played == MOST_TURNS

    @property
    def dice_to_roll(self) -> int:
        return self.open_turn.dice_to_roll if self.open_turn else DICE

    def start_turn(self) -> None:
        self.turns.append(TurnInPlay(self.rules, f"{self._at}/{len(self.turns)}"))

    def throw(self, roll: Roll) -> None:
        self.turns[-1].throw(roll, roll.then)
        self._count()

    def decide(self, roll: Roll) -> None:
        self.turns[-1].decide(roll)
        self._count()

    def _count(self) -> None:
        turn = self.turns[-1]
        self.violation = turn.violation
        if turn.status == "finished":
            self.totals[self.seat] += turn.points
            self.turns_played += 1
            self.rounds_played = self.turns_played // len(self.players)

    def _replay(self, turn: Turn) -> None:
        self.violation = self._cannot_follow()
        if self.violation:
            return
        self.start_turn()
        self.turns[-1].replay(turn)
        self._count()

    def _cannot_follow(self) -> Violation | None:
        index = len(self.turns)
        if self.limit_reached():
            return violate("match_over", f"{self._at}/{index}")
        if self.open_turn:
            player = self.players[self.seat]
            return violate("turn_unfinished", f"{self._at}/{index - 1}", player=player)
        return None


def replay_cost(record: AttrepMatchRequest) -> float:
    return ROLL_COST * sum([1 + len(turn.rolls) for turn in record.turns])


@operation(
    "/matches/score",
    AttrepMatchRequest,
    example=examples.MATCH,
    cost=replay_cost,
    mistakes=[
        {"rules": examples.RULES, "players": ["Ana", "Ana"]},
        examples.MATCH | {"computers": [{"player": "Léo", "level": "easy"}]},
    ],
)
def score_match(request: AttrepMatchRequest) -> AttrepMatchVerdict:
    """Score a match of Attrep from its record.

    Gives each turn's verdict, the standings, who must do what next and, at the end, the winners.
    A turn counts once it is finished.
    """
    match, players = AttrepMatch(request), request.players
    turns = [
        PlayedTurn(players[index % len(players)], turn.verdict())
        for index, turn in enumerate(match.turns)
    ]
    is_over = match.violation or match.ended_by()
    next_play = None if is_over else NextPlay(players[match.seat], match.phase, match.dice_to_roll)
    return AttrepMatchVerdict(**asdict(match.result()), turns=turns, next=next_play)


def check_record(record: AttrepMatchRequest, at: str) -> None:
    """Refuse a record that fits the schema but that no table could have."""
    check_players(record.players, record.computers, at)
    rolls = [roll for turn in record.turns for roll in turn.rolls]
    faces = {face for roll in rolls for face in (*roll.rolled, *roll.eliminate, *roll.keep)}
    # Going roll by roll is slower, and only needed to say where a wrong face is.
    suspects = () if faces.issubset(FACES[record.rules.version]) else record.turns
    for index, turn in enumerate(suspects):
        check_turn(record.rules, turn, f"{at}/turns/{index}")
