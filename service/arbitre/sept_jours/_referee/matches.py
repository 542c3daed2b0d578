"""A match of 7 jours, one play at a time. Scoring a record is replaying it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec.structs import asdict

from arbitre._core.matches import Computers, Match, MatchVerdict, RoundLimit, TimeUp
from arbitre._core.players import Name, check_players, unknown_player
from arbitre._core.seeds import Salt
from arbitre._core.violations import Violation
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, doc, length
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.deals import Deal, check_deal
from arbitre.sept_jours._referee.messages import violate
from arbitre.sept_jours._referee.moves import Move
from arbitre.sept_jours._referee.plans import plan_cost
from arbitre.sept_jours._referee.rounds import Bid, Round, RoundInPlay, RoundVerdict
from arbitre.sept_jours._referee.variants import Rules

SOLO_TARGET = 50
MOST_ROUNDS = 200

Phase = Literal["deal", "bid", "move"]


class SeptJoursMatchRequest(Input, frozen=True, kw_only=True):
    """The record of a match of 7 jours, from its start."""

    rules: Rules = None
    players: Annotated[
        Sequence[Name], length(1, 6), doc("The players, in seating order. One player means solo.")
    ]
    rounds: Annotated[
        Sequence[Round],
        length(0, MOST_ROUNDS),
        doc("The rounds so far; the last may be under way."),
    ] = ()
    round_limit: RoundLimit = None
    time_up: TimeUp = False
    computers: Computers = ()
    salt: Salt = ""


class SeptJoursMatchVerdict(MatchVerdict, frozen=True):
    """The state of a match of 7 jours."""

    rounds: Annotated[list[RoundVerdict], doc("The rounds before any that cannot follow.")]


class SeptJoursMatch(Match):
    """Takes a deal, then that round's bids, passes, moves or concession."""

    def __init__(self, record: SeptJoursMatchRequest, at: str = "") -> None:
        """Replay a record up to its first violation. `at` is where the request holds it."""
        check_record(record, at)
        target = SOLO_TARGET if len(record.players) == 1 else None
        super().__init__(record, target)
        self.rules = record.rules
        self.rounds: list[RoundInPlay] = []
        for index, round_ in enumerate(record.rounds):
            self._replay(round_, f"{at}/rounds", index)
            if self.violation:
                break

    @property
    def open_round(self) -> RoundInPlay | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].status == "open" else None

    @property
    def mid_round(self) -> bool:
        round_ = self.open_round
        return bool(round_ and (round_.bids or round_.moves))

    @property
    def phase(self) -> Phase:
        if round_ := self.open_round:
            if round_.yet_to_speak:
                return "bid"
            if round_.bidder is not None:
                return "move"
        return "deal"

    @property
    def awaited(self) -> list[str]:
        if self.phase == "deal":
            return self.people or list(self.players)
        return self.rounds[-1].yet_to_speak or [str(self.rounds[-1].bidder)]

    @property
    def is_full(self) -> bool:
        return len(self.rounds) == MOST_ROUNDS and self.phase == "deal"

    def deal(self, deal: Deal) -> None:
        number = self.rounds_played + 1
        self.rounds.append(RoundInPlay(self.rules, self.players, deal, number))

    def bid(self, bid: Bid) -> None:
        self.rounds[-1].bid(bid)

    def pass_(self, player: str) -> None:
        self.rounds[-1].pass_(player)

    def move(self, moves: Sequence[Move], at: str = "") -> None:
        self.rounds[-1].move(moves, at)
        self._award()

    def concede(self) -> None:
        if round_ := self.open_round:
            round_.concede()
            self._award()

    def _award(self) -> None:
        if self.rounds[-1].status == "scored":
            self.rounds_played += 1
            for seat, award in enumerate(self.rounds[-1].awards()):
                self.totals[seat] += award

    def _replay(self, round_: Round, at: str, index: int) -> None:
        if self.open_round and self.open_round.bidder is None:
            self.concede()  # The next deal passes one that nobody bid on.
        self.violation = self._cannot_follow(round_, at, index)
        if self.violation:
            return
        self.deal(round_.deal)
        for bid in round_.bids:
            self.bid(bid)
        for player in round_.passes:
            self.pass_(player)
        if round_.moves:
            self.move(round_.moves, f"{at}/{index}")
        if round_.concede:
            self.concede()

    def _cannot_follow(self, round_: Round, at: str, index: int) -> Violation | None:
        if self.limit_reached():
            return violate("match_over", f"{at}/{index}")
        if self.open_round:
            return violate("round_unfinished", f"{at}/{index - 1}", round=index)
        if round_.moves and not round_.bids and len(self.players) > 1:
            return violate("no_bid", f"{at}/{index}/bids", round=index + 1)
        return None


def replay_cost(record: SeptJoursMatchRequest) -> float:
    return sum(plan_cost(round_.moves) for round_ in record.rounds)


@operation(
    "/matches/score",
    SeptJoursMatchRequest,
    example=examples.MATCH,
    cost=replay_cost,
    mistakes=[{"players": ["Ana", "Ana"]}, examples.MATCH | {"players": ["Ana", "Léo"]}],
)
def score_match(request: SeptJoursMatchRequest) -> SeptJoursMatchVerdict:
    """Score a match of 7 jours from its record.

    Gives each round's bidder and awards, the standings and, at the end, the winners. A stuck,
    illegal or conceded plan fails its bid and the match goes on. Solo play ends at 50 points.
    """
    match = SeptJoursMatch(request)
    rounds = [round_.verdict() for round_ in match.rounds]
    return SeptJoursMatchVerdict(**asdict(match.result()), rounds=rounds)


def check_record(record: SeptJoursMatchRequest, at: str) -> None:
    """Refuse a record that fits the schema but that no table could have."""
    players = record.players
    check_players(players, record.computers, at)
    for index, round_ in enumerate(record.rounds):
        here = f"{at}/rounds/{index}"
        check_deal(round_.deal, f"{here}/deal")
        for place, bid in enumerate(round_.bids):
            if bid.player not in players:
                raise unknown_player(bid.player, players, f"{here}/bids/{place}/player")
        for place, name in enumerate(round_.passes):
            if name not in players:
                raise unknown_player(name, players, f"{here}/passes/{place}")
