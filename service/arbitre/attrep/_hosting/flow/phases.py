"""The phases of Attrep: rolling, choosing the dice to eliminate, and deciding whether to go on."""

from collections.abc import Sequence
from contextlib import suppress
from operator import attrgetter

from msgspec.structs import replace

from arbitre._core.flow.phases import AT_ACTION, Flow
from arbitre._core.reading.words import UnclearError
from arbitre._core.referee.history import Author, Note
from arbitre._core.referee.violations import Violation
from arbitre.attrep._expert.computers import choose_play
from arbitre.attrep._hosting.language import notation
from arbitre.attrep._hosting.language.actions import AttrepAction, actions_for
from arbitre.attrep._hosting.language.narrator import AttrepNarrator
from arbitre.attrep._hosting.language.prompts import prompt
from arbitre.attrep._hosting.reading.actions import read_action
from arbitre.attrep._hosting.reading.commands import Command, play_for
from arbitre.attrep._referee.dice import Face, dice_from
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import CATALOG, violate
from arbitre.attrep._referee.plays import ROLL, Play, legal_plays, plays_in
from arbitre.attrep._referee.records import AttrepMatchRequest, Roll
from arbitre.attrep._referee.turns import wrong_dice_count

_PHASE_OF = {"roll": "roll", "eliminate": "choose", "stop": "decide", "keep": "decide"}


class AttrepFlow(Flow[AttrepMatch, Play | Command, AttrepNarrator]):
    catalog = CATALOG
    match_type = AttrepMatch
    narrator_type = AttrepNarrator

    def read(self, action: str, handle: str | None = None) -> Play | Command:
        listed = notation.listed_plays(self.match.rules.version).get(action)
        return listed or read_action(
            action, self.match, self.names, handle, real_dice=not self.match.commitment
        )

    def offered_plays(self) -> Sequence[Play]:
        return [] if self.lacks_dice else legal_plays(self.match)

    def offer_for(self, asked: Play | Command) -> AttrepAction | None:
        with suppress(UnclearError):
            if (play := self._play_for(asked)) in self.offered_plays() and isinstance(play, Play):
                return actions_for(self.match, [play])[0]
        return None

    def actions(self) -> list[str]:
        return list(map(notation.spell, self.offered_plays()))

    def may_act(self, person: str) -> bool:
        awaited = self.match.player
        # Without a secret, somebody has to throw a computer's dice.
        return person == awaited or (awaited in self.match.levels and self.lacks_dice)

    def act(self, player: str, asked: Play | Command) -> Violation | None:
        play = self._play_for(asked)
        if isinstance(play, Violation):
            return play
        violation = self._try_roll(play) if self.awaits_dice() else self.make(play, "by_player")
        return violation and replace(violation, pointer=AT_ACTION)

    def act_for_late_players(self) -> None:
        player = self.match.player
        if player not in self.match.levels:
            self.tell_timeout([player])
            self.finish()

    def act_for_computers(self) -> None:
        self.make(ROLL if self.awaits_dice() else choose_play(self.match), "by_computer")

    def has_begun(self, player: str) -> bool:
        turn = self.match.open_turn
        return bool(turn and turn.rolls) and player == self.match.player

    def record_without(self, leaver: str) -> AttrepMatchRequest:
        """A withdrawn turn becomes notes in the turn before, so that a replay can still tell it."""
        record, turn = self.match.record(), self.match.open_turn
        if not turn or self.match.players[turn.seat] != leaver:
            return record
        *turns, withdrawn = record.turns
        if turns:
            actions = self.actions_in(len(turns))
            plays = [Note("action", place, [], action) for place, action in enumerate(actions)]
            in_order = sorted([*withdrawn.history, *plays], key=attrgetter("after"))
            end = len(self.actions_in(len(turns) - 1))
            moved = [replace(note, after=end) for note in in_order]
            turns[-1] = replace(turns[-1], history=[*turns[-1].history, *moved])
        return replace(record, turns=turns)

    def actions_in(self, index: int) -> list[str]:
        return list(map(notation.spell, plays_in(self.match.turns[index])))

    def finish(self) -> None:
        turns_played = self.match.turns_played
        while self.match.turns_played == turns_played:
            self.make(legal_plays(self.match)[0], "by_referee")  # Roll, lose the least, stop.

    def awaits_dice(self) -> bool:
        return self.match.phase == "roll"

    def ask_people(self) -> str:
        return prompt(self.match)

    def make(self, play: Play, author: Author) -> Violation | None:
        """Make a play of the current phase, unless it breaks a rule."""
        if self.awaits_dice():
            self.sign(author)
            self._throw(play.faces or self._drawn())
            return None
        decision = self._decided(play)
        ruling = self.match.turns[-1].judge(decision)
        if ruling.violation:
            return ruling.violation
        self.sign(author)
        self.match.decide(decision, ruling)
        if self.narrator:
            self.narrator.decided(play)
        if self.secret and self.match.turns[-1].status == "roll":
            self._throw(self._drawn())
        return None

    def _play_for(self, asked: Play | Command) -> Play | Violation:
        phase = self.match.phase
        rolls_again = phase == "decide" and asked.kind == "roll" and not asked.faces
        if phase != _PHASE_OF[asked.kind] and not rolls_again:
            return violate("wrong_phase", AT_ACTION, prompt=self.prompt())
        return asked if isinstance(asked, Play) else play_for(asked, self.match)

    def _try_roll(self, play: Play) -> Violation | None:
        if fault := self.dice_fault(AT_ACTION, are_typed=bool(play.faces)):
            return fault
        if play.faces:
            if len(play.faces) != self.match.dice_to_roll:
                return wrong_dice_count(play.faces, self.match.dice_to_roll, AT_ACTION)
            self.match.commit(None, real_dice=True)
        # A person may throw real dice for a computer, whose turn it remains.
        return self.make(
            play, "by_computer" if self.match.player in self.match.levels else "by_player"
        )

    def _decided(self, play: Play) -> Roll:
        roll = self.match.turns[-1].rolls[-1]
        if play.kind == "eliminate":  # Drop any `keep` or `then`, which was never judged.
            return Roll(rolled=roll.rolled, eliminate=sorted(play.faces), keep=[])
        then = "stop" if play.kind == "stop" else "roll"
        return replace(roll, keep=sorted([*roll.keep, *play.faces]), then=then)

    def _drawn(self) -> list[Face]:
        match = self.match
        seed = self.seed(match.turns_played, len(match.open_turn.rolls) if match.open_turn else 0)
        return dice_from(seed, match.rules.version, match.dice_to_roll)

    def _throw(self, rolled: Sequence[Face]) -> None:
        self.match.throw(rolled)
        if self.narrator:
            self.narrator.threw()
