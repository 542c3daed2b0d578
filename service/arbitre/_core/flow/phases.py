"""The flow of a hosted match: judge an action, make its play, and let computers respond.

`/matches/play` and `Game` both use it. Only `/matches/play` gives it a narrator.
"""

from abc import abstractmethod
from hashlib import sha256
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec
from msgspec.structs import replace

from arbitre._core.flow.scribe import Scribe
from arbitre._core.language.catalogs import Catalog
from arbitre._core.language.narrator import Narrator
from arbitre._core.reading.words import NotUnderstoodError, UnclearError
from arbitre._core.referee.lookalikes import look_alike
from arbitre._core.referee.matches import GameMatch
from arbitre._core.referee.records import Record, check_secret
from arbitre._core.referee.seeds import commitment, seed_of
from arbitre._core.referee.violations import Violation

AT_ACTION, AT_MATCH = "/action", "/match"
ANY_STEP = "*"

GamePlay = TypeVar("GamePlay")
GameNarrator = TypeVar("GameNarrator", bound=Narrator[Any, Any])
GameFlow = TypeVar("GameFlow", bound="Flow[Any, Any, Any]")


def digest(value: object, length: int) -> str:
    return sha256(msgspec.json.encode(value)).hexdigest()[:length]


class Flow(Scribe[GameMatch], Generic[GameMatch, GamePlay, GameNarrator]):
    """Each game subclasses this with its own phases. Every check runs before any change."""

    catalog: ClassVar[Catalog]
    match_type: type[GameMatch]
    narrator_type: type[GameNarrator]

    def __init__(
        self, match: GameMatch, secret: str | None, narrator: GameNarrator | None = None
    ) -> None:
        super().__init__(match)
        self.secret = secret
        self.narrator = narrator
        self.intent: str | None = None
        """The `intent` of the latest text that was not understood."""
        self.guess: Any = None
        """The offer that this text seems to hold, if any."""

    @classmethod
    def hosting(cls, record: Record, secret: str | None, *, acts: bool) -> Self:
        """Open a record for one call, with a narrator. `acts` is false if the call only reads."""
        match = cls.match_type(record, AT_MATCH)
        if not match.ended_by():
            check_secret(secret, record, is_needed=acts)
            if secret:
                match.commit(commitment(secret))
        flow = cls(match, secret, cls.narrator_type(match))
        flow.note_the_clock()
        return flow

    @abstractmethod
    def read(self, action: str, handle: str | None = None) -> GamePlay:
        """Parse the text. Raises `NotUnderstoodError` if it is not an action of this game."""

    @abstractmethod
    def offer_for(self, play: GamePlay) -> Any:
        """Return the play as an entry of `actions`, or None if it is not available now."""

    @abstractmethod
    def actions(self) -> list[str]:
        """List the action text of each play that is available now."""

    @abstractmethod
    def may_act(self, person: str) -> bool: ...

    @abstractmethod
    def act(self, player: str, play: GamePlay) -> Violation | None:
        """Make the whole play, or change nothing. Raises `UnclearError` if it is ambiguous."""

    @abstractmethod
    def act_for_late_players(self) -> None:
        """Make the smallest play that moves the match on, for players who ran out of time."""

    @abstractmethod
    def act_for_computers(self) -> None:
        """Make the awaited computers' next play."""

    @abstractmethod
    def has_begun(self, player: str) -> bool:
        """Tell whether the player has a turn or plan under way that counts even if they leave."""

    @abstractmethod
    def record_without(self, leaver: str) -> Record:
        """Return the record without the unfinished turn or the open bids of a player who leaves."""

    @abstractmethod
    def finish(self) -> None:
        """End the turn or the plan under way, as when its player runs out of time."""

    @abstractmethod
    def awaits_dice(self) -> bool: ...

    @abstractmethod
    def ask_people(self) -> str:
        """Write the prompt that says who must act, and what they can type."""

    def tell(self, key: str, player: str | None = None, /, **facts: Any) -> None:
        if self.narrator:
            self.narrator.tell(key, player, **facts)

    def tell_timeout(self, late: list[str]) -> None:
        self.note_ahead("timeout", *late)
        if self.narrator:
            self.narrator.timed_out(late)

    def step(self) -> str:
        return self._digest(self.match.commitment)

    def is_current(self, step: str) -> bool:
        """Compare only the record's digest. A game may append more to its step, after a dot."""
        # The first call with a secret may bring a step from before the commitment.
        commitments = {self.match.commitment, self.match.given.commitment}
        return step == ANY_STEP or step.partition(".")[0] in map(self._digest, commitments)

    def is_in_time(self, step: str, player: str, play: GamePlay) -> bool:
        """Tell whether a player who was looking at `step` may still make this play."""
        return self.is_current(step)

    def _digest(self, commitment: str | None) -> str:
        """Hash the record without its labels, which a host may change at any time."""
        seating = self.match.seating
        plays = replace(self.match.record(), seats=(), lineup=(), commitment=commitment)
        return digest([plays, seating.first_rounds, seating.last_rounds], 16)

    def reseat(self, record: Record) -> None:
        """Continue from a record whose players have changed."""
        self.match = self.match.reseated(record)
        if self.narrator:
            self.narrator.follow(self.match)

    def resume(self, phase_before: str) -> None:
        """Make any play that follows automatically after someone leaves."""

    def seed(self, *indexes: int) -> str:
        return seed_of(self.secret or "", self.match.salt, *indexes)

    @property
    def names(self) -> list[str]:
        """Every name and label that a text may use for a player."""
        return [*self.match.players, *self.match.seating.labels.values()]

    @property
    def lacks_dice(self) -> bool:
        """True when real dice must be thrown."""
        return not self.match.commitment and self.awaits_dice()

    def dice_fault(self, pointer: str, *, are_typed: bool) -> Violation | None:
        """Say why the dice cannot be typed, or why they cannot be drawn."""
        violate, are_drawn = self.catalog.violate, self.match.commitment
        if are_typed:
            return violate("dice_are_drawn", pointer) if are_drawn else None
        case = "no_secret" if are_drawn else None
        return None if self.secret else violate("dice_needed", pointer, case)

    @property
    def computers_can_act(self) -> bool:
        match = self.match
        if not match.levels or match.is_over or self.lacks_dice:
            return False
        return match.levels.keys() >= set(match.awaited)

    def prompt(self) -> str:
        if self.computers_can_act:
            return self.catalog.say("next.computers", players=self.match.names(self.match.awaited))
        return self.ask_people() if self.match.people else self.catalog.say("next.nobody")

    def play(
        self,
        player: str | None,
        action: str | None,
        step: str | None = None,
        handle: str | None = None,
    ) -> Violation | None:
        """Take a person's action, if there is one, and then let computers act."""
        if violation := self.match.violation:
            return violation
        if player is None:
            people = [each for each in self.match.seating.staying if each not in self.match.levels]
            player = people[0] if len(people) == 1 else None
        try:
            play = None if action is None else self.read(action, handle)
            if play is not None and (violation := self._judge(player, play, step)):
                return violation
        except NotUnderstoodError as error:
            return self._not_understood(player, error)
        self.let_computers_act()
        return None

    def time_out(self, step: str) -> Violation | None:
        match, violate = self.match, self.catalog.violate
        if match.is_over:
            return match.violation or violate("match_over", "/timed_out")
        if not self.is_current(step):
            return violate("stale", "/step")
        if self.awaits_dice() and (fault := self.dice_fault("/timed_out", are_typed=False)):
            return fault
        rounds_before = match.rounds_closed
        self.act_for_late_players()
        self.let_computers_act(rounds_before)
        return None

    def let_computers_act(self, rounds_before: int | None = None) -> None:
        """Play until a person must act. At a table with no person, stop after one round."""
        match = self.match
        if not match.levels or (match.commitment and not self.secret):
            return
        if rounds_before is None:
            rounds_before = match.rounds_closed
        while self.computers_can_act:
            if not match.people and match.rounds_closed > rounds_before:
                return
            self.act_for_computers()

    def _judge(self, player: str | None, play: GamePlay, step: str | None) -> Violation | None:
        match, violate = self.match, self.catalog.violate
        if match.is_over:
            return violate("match_over", AT_ACTION)
        if player is None or player not in match.players:
            return self.not_a_player(player)
        if step is not None and not self.is_in_time(step, player, play):
            return violate("stale", "/step")
        if player not in match.people or not self.may_act(player):
            return self._not_your_turn(player)
        return self.act(player, play)

    def _not_understood(self, player: str | None, error: NotUnderstoodError) -> Violation:
        self.intent, violate = error.intent, self.catalog.violate
        if self.match.is_over:
            return violate("not_understood", AT_ACTION, "over")
        if error.guesses and player in self.match.awaited and player in self.match.people:
            offers = {each.action: each for each in map(self.offer_for, error.guesses) if each}
            if len(offers) == 1:
                self.intent, (self.guess,) = "play", offers.values()
                facts = {"label": self.guess.text, "action": self.guess.action}
                return violate("not_understood", AT_ACTION, "guess", **facts)
            if offers:
                self.intent, error = "play", UnclearError("two")
        if not isinstance(error, UnclearError):
            return violate("not_understood", AT_ACTION, "playing", prompt=self.prompt())
        cause = self.catalog.say(f"unclear.{error.cause}", **error.facts)
        return violate("not_understood", AT_ACTION, "unclear", cause=cause, prompt=self.prompt())

    def not_a_player(self, sender: str | None) -> Violation:
        match, violate = self.match, self.catalog.violate
        if sender and (twin := next((p for p in match.players if look_alike(sender, p)), None)):
            return violate("not_a_player", "/player", "lookalike", player=match.name(twin))
        case = "absent" if sender is None else "unknown"
        return violate("not_a_player", "/player", case, players=match.names(match.seating.staying))

    def _not_your_turn(self, player: str) -> Violation:
        match = self.match
        if player in match.levels:
            case = "computer"
        elif player not in match.seating.staying:
            case = "left"
        else:
            case = "person" if player in match.playing else "waiting"
        first_round = match.seating.first_rounds[match.players.index(player)]
        facts = {"player": match.name(player), "round": first_round, "prompt": self.prompt()}
        return self.catalog.violate("not_your_turn", "/player", case, **facts)
