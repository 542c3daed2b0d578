"""The loop that hosts either game: judge the action, let computers act, report."""

from abc import ABC, abstractmethod
from hashlib import sha256
from typing import Annotated, ClassVar, Generic, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from arbitre._core.catalogs import Catalog
from arbitre._core.matches import Match, MatchVerdict, Record
from arbitre._core.seeds import Secret, commitment, seed_of
from arbitre._core.violations import Violation
from arbitre._wire.structs import MAX_BODY, Input, Output, doc, length

GameRecord = TypeVar("GameRecord", bound=Record)
GameMatch = TypeVar("GameMatch", bound=Match)
Command = TypeVar("Command")

AT_MATCH = "/match"
AT_ACTION = "/action"

# What is left is room for one more round and the other fields, so a record can always come back.
_LARGEST_RECORD = MAX_BODY - 64 * 1024


class PlayRequest(Input, frozen=True, kw_only=True):
    secret: Annotated[
        Secret | None,
        doc(
            "What the dice are drawn from; without it, people type what they threw. It is never"
            " logged, quoted or returned."
        ),
    ] = None
    player: Annotated[
        str | None, doc("Who sent the action. Only a table of one person may leave it out.")
    ] = None
    action: Annotated[
        Annotated[str, length(0, 4096)] | None,
        doc("What the player typed or tapped. Without one, only computers act."),
    ] = None
    step: Annotated[
        str | None, doc("The `step` that the player was looking at. An action on another is stale.")
    ] = None
    timed_out: Annotated[
        bool,
        doc("The host's clock ran out: do the least that moves play on, in place of any action."),
    ] = False


class State(MatchVerdict, frozen=True):
    violation: Annotated[
        Violation | None, doc("Why the action was refused, or the record's own violation.")
    ]
    step: Annotated[str, doc("An opaque string that changes whenever the record does.")]
    table_text: Annotated[str, doc("The scores and the table, as a few lines for any font.")]
    picture_code: Annotated[
        str | None, doc("The table's code for `/pictures`; null before the first dice.")
    ]
    commitment: Annotated[
        str | None, doc("The secret's SHA-256, in lowercase hex; null without a secret.")
    ]


class Event(Output, frozen=True):
    player: Annotated[str | None, doc("Who did it or whom it is about, if anyone.")]
    text: Annotated[str, doc("A sentence for players. It may hold their names, so escape it.")]


class Next(Output, frozen=True):
    players: Annotated[list[str], doc("Who is awaited, in seating order.")]
    text: Annotated[str, doc("A sentence that asks them, and says what to type.")]


class Offer(Output, frozen=True):
    action: Annotated[str, doc("The text to send as `action`.")]
    text: Annotated[str, doc("A label for players.")]


class Host(ABC, Generic[GameRecord, GameMatch, Command]):
    """One call at one table. A game supplies its phases; all checks come before any change."""

    catalog: ClassVar[Catalog]

    def __init__(self, record: GameRecord, match: GameMatch, secret: str | None) -> None:
        self.record = record
        self.match = match
        self.secret = secret
        self._encoded = msgspec.json.encode(record)
        self._has_changed = False

    @abstractmethod
    def read(self, text: str) -> Command | None:
        """What the text asks for, if it is an action of this game."""

    @abstractmethod
    def may_act(self, person: str) -> bool: ...

    @abstractmethod
    def act(self, player: str, command: Command) -> Violation | None:
        """Do all of it, or refuse all of it."""

    @abstractmethod
    def time_out(self) -> None:
        """Do the least that moves play on."""

    @abstractmethod
    def awaits_dice(self) -> bool: ...

    @abstractmethod
    def let_computers_act(self) -> None:
        """Make the awaited computers' next play."""

    @abstractmethod
    def rounds_closed(self) -> int:
        """How many rounds have come to an end, whether or not they count."""

    @abstractmethod
    def add_event(self, kind: str, player: str | None, text: str) -> None: ...

    @abstractmethod
    def ask_people(self) -> str:
        """Who is awaited, and what they can type."""

    @abstractmethod
    def updated_record(self) -> GameRecord: ...

    @abstractmethod
    def table_lines(self) -> list[str]: ...

    @abstractmethod
    def picture_code(self) -> str | None: ...

    @property
    def is_over(self) -> bool:
        is_bulky = len(self._encoded) > _LARGEST_RECORD and not self.match.mid_round
        return self.match.is_over or is_bulky

    @property
    def step(self) -> str:
        return sha256(self._encoded).hexdigest()[:16]

    @property
    def computers_can_act(self) -> bool:
        match = self.match
        only_computers = bool(match.levels) and match.levels.keys() >= set(match.awaited)
        return only_computers and not self._lacks_dice

    def prompt(self) -> str:
        if self.computers_can_act:
            return self.catalog.say("next.computers", players=self.match.awaited)
        return self.ask_people() if self.match.people else self.catalog.say("next.nobody")

    def seed(self, *indexes: int) -> str:
        return seed_of(self.secret or "", self.record.salt, *indexes)

    def tell(self, key: str, player: str | None = None, /, **facts: object) -> None:
        """Report an event, whose kind is the first part of its sentence's key."""
        self._has_changed = True
        text = self.catalog.say(f"events.{key}", player=player, **facts)
        self.add_event(key.partition(".")[0], player, text)

    def play(self, request: PlayRequest) -> State:
        rounds_before = self.rounds_closed()
        violation = self.match.violation or self._judge(request)
        if not violation:
            self._play_computers(rounds_before)
        if self._has_changed:
            self._encoded = msgspec.json.encode(self.updated_record())
        # Through JSON, so that in the library too it equals itself once stored and loaded.
        self.record = msgspec.json.decode(self._encoded, type=type(self.record))
        result = self.match.result()
        lines = self.table_lines()
        if self.is_over and not self.match.violation:
            lines.append(self._outcome(result))
            if self._has_changed:
                self.add_event("match_ended", None, lines[-1])
        return State(
            **asdict(replace(result, violation=violation)),
            step=self.step,
            table_text="\n".join(lines),
            picture_code=self.picture_code(),
            commitment=self.secret and commitment(self.secret),
        )

    def scores(self, round_: int) -> str:
        """The first line of `table_text`."""
        say, limit = self.catalog.say, self.match.round_limit
        totals = zip(self.match.players, self.match.totals, strict=True)
        scores = [say("table.score", player=player, points=points) for player, points in totals]
        key = "table.round_of" if limit else "table.round"
        return say(key, round=round_, limit=limit, scores=", ".join(scores))

    def _judge(self, request: PlayRequest) -> Violation | None:
        violate, people = self.catalog.violate, self.match.people
        if request.timed_out:
            return self._judge_timeout(request)
        if request.action is None:
            return None

        command = self.read(request.action)
        if command is None:
            if self.is_over:
                return violate("not_understood", AT_ACTION, "over")
            return violate("not_understood", AT_ACTION, "playing", prompt=self.prompt())
        if self.is_over:
            return violate("match_over", AT_ACTION)
        player = people[0] if request.player is None and len(people) == 1 else request.player
        if player is None or player not in self.match.players:
            case = "absent" if player is None else "unknown"
            return violate("not_a_player", "/player", case, players=self.match.players)
        if stale := self._stale(request):
            return stale
        if player not in people or not self.may_act(player):
            case = "person" if player in people else "computer"
            return violate("not_your_turn", "/player", case, player=player, prompt=self.prompt())
        return self.act(player, command)

    def _judge_timeout(self, request: PlayRequest) -> Violation | None:
        if self.is_over:
            return self.catalog.violate("match_over", "/timed_out")
        if stale := self._stale(request):
            return stale
        if self._lacks_dice:
            return self.catalog.violate("dice_needed", "/timed_out")
        self.time_out()
        return None

    @property
    def _lacks_dice(self) -> bool:
        return not self.secret and self.awaits_dice()

    def _stale(self, request: PlayRequest) -> Violation | None:
        is_stale = request.step is not None and request.step != self.step
        return self.catalog.violate("stale", "/step") if is_stale else None

    def _play_computers(self, rounds_before: int) -> None:
        while self.computers_can_act and not self.is_over:
            # With no person to wait for, one call would otherwise play the whole match.
            if not self.match.people and self.rounds_closed() > rounds_before:
                return
            self.let_computers_act()

    def _outcome(self, result: MatchVerdict) -> str:
        say = self.catalog.say
        if not result.finished:
            return say("outcome.full")
        if len(result.standings) > 1:
            key = "winner" if len(result.winners) == 1 else "shared"
        else:
            key = "solo" if result.ended_by != "target" else "target"
        text = say(
            f"outcome.{key}",
            players=result.winners or self.match.players,
            points=max(self.match.totals),
            rounds=result.rounds_played,
        )
        return say("outcome.time", outcome=text) if result.ended_by == "time" else text
