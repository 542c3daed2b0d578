"""A match held in memory. Each game's `Game` class builds on it."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from arbitre._core.flow.phases import AT_MATCH, GameFlow
from arbitre._core.flow.play import LONGEST_ACTION, PlayRequest
from arbitre._core.referee.matches import GameRecord
from arbitre._core.referee.seeds import commitment, seed_of
from arbitre._core.referee.violations import IllegalAction
from arbitre._wire.arguments import checked

Phase = TypeVar("Phase", bound=str)


class BaseGame(Generic[GameFlow, GameRecord, Phase]):
    _flow_type: type[GameFlow]
    _request_type: ClassVar[Any]

    def __init__(self, match: GameRecord | Mapping[str, object], secret: str | None = None) -> None:
        request = checked(self._request_type(match=match, secret=secret))
        flow = self._flow_type(self._flow_type.match_type(request.match, AT_MATCH), request.secret)
        flow.note_the_clock()
        self._start(flow)

    def _start(self, flow: GameFlow) -> None:
        """A game is for simulations, so its record follows whichever secret it is given."""
        match, secret = flow.match, flow.secret
        match.commit(secret and commitment(secret), real_dice=match.real_dice and not secret)
        self._flow, self._copies = flow, 0
        self._let_computers_finish()

    def play(self, action: str | None, player: str | None = None) -> None:
        """Play an action, as `play_match` does, and then let computers act.

        `player` may be left out when only one person is awaited. A refused action raises
        `arbitre.IllegalAction`, and changes nothing.
        """
        flow = self._flow
        if not self._is_plain(action, player):
            request = checked(PlayRequest(action=action, player=player))
            action, player = request.action, request.player
        if player is None and len(awaited := self.awaited) == 1:
            player = awaited[0]
        if violation := flow.play(player, action):
            raise IllegalAction(violation)
        self._let_computers_finish()

    def copy(self, secret: str | None = None) -> Self:
        """Return an independent copy, which draws other dice unless given this game's secret.

        So a search cannot see the dice to come. Its copies draw the same dice on every run.
        """
        flow = self._flow
        if secret is not None:
            secret = checked(PlayRequest(secret=secret)).secret
        elif flow.secret:
            self._copies += 1
            secret = commitment(seed_of(flow.secret, "copy", self._copies))
        twin = object.__new__(type(self))
        twin._start(type(flow)(flow.match.copy(), secret))
        return twin

    __copy__ = copy

    @property
    def actions(self) -> list[str]:
        """The actions that may be played now. The list is empty once the match is over."""
        return [] if self.is_over else self._flow.actions()

    @property
    def awaited(self) -> list[str]:
        """The people who must act now, in seating order. Empty once the match is over."""
        match = self._flow.match
        return [] if match.is_over else [each for each in match.awaited if each not in match.levels]

    @property
    def phase(self) -> Phase | None:
        """The kind of play that comes next, or None once the match is over."""
        return None if self.is_over else self._flow.match.phase

    @property
    def is_over(self) -> bool:
        """True once nothing more can be played."""
        is_over: bool = self._flow.match.is_over
        return is_over

    @property
    def totals(self) -> list[int]:
        """Each player's points, in seating order."""
        return list(self._flow.match.totals)

    @property
    def winners(self) -> list[str]:
        """The players of rank 1. The list is empty until the match is over and won."""
        return list(self._flow.match.result().winners)

    @property
    def match(self) -> GameRecord:
        """The record so far, as `play_match` would have returned it."""
        record: GameRecord = checked(self._flow.match.record())
        return record

    def _is_plain(self, action: object, player: object) -> bool:
        """Tell quickly that the arguments are surely valid, to skip the slower full check."""
        return (
            type(action) is str
            and action.isascii()
            and len(action) <= LONGEST_ACTION
            and (player is None or (type(player) is str and player in self._flow.match.players))
        )

    def _let_computers_finish(self) -> None:
        """Keep playing when no person takes part, where `play_match` stops after each round."""
        while self._flow.computers_can_act:
            self._flow.let_computers_act()
