"""The phases of Attrep, for the hosting loop: rolling, choosing what goes, and deciding."""

from collections.abc import Sequence
from typing import Annotated, cast

from msgspec.structs import replace

from arbitre._core.hosting import AT_ACTION, AT_MATCH, Event, Host
from arbitre._core.violations import Violation
from arbitre._wire.structs import doc
from arbitre.attrep._expert.computers import choose_play
from arbitre.attrep._hosting import notation
from arbitre.attrep._hosting.prompts import prompt
from arbitre.attrep._hosting.tables import (
    AttrepTable,
    picture_code,
    roll_lines,
    score_text,
    table_of,
)
from arbitre.attrep._referee.dice import Face, dice_from
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import CATALOG, say, violate
from arbitre.attrep._referee.plays import ROLL, Play, legal_plays
from arbitre.attrep._referee.records import AttrepMatchRequest, Roll, Turn
from arbitre.attrep._referee.turns import wrong_dice_count

_PHASE_OF = {"roll": "roll", "eliminate": "choose", "stop": "decide", "keep": "decide"}


class AttrepEvent(Event, frozen=True):
    """Something that happened."""

    kind: Annotated[
        str,
        doc(
            "New kinds may appear. Known kinds: `rolled`, `clashed`, `eliminated`, `kept`,"
            " `scored`, `timed_out`, `match_ended`."
        ),
    ]
    table: Annotated[AttrepTable | None, doc("The table just after; null before any roll.")]


class AttrepHost(Host[AttrepMatchRequest, AttrepMatch, Play]):
    catalog = CATALOG

    def __init__(self, record: AttrepMatchRequest, secret: str | None) -> None:
        super().__init__(record, AttrepMatch(record, AT_MATCH), secret)
        self.events: list[AttrepEvent] = []
        self.table = table_of(self.match)
        self._untouched = self.match.turns_played

    @property
    def player(self) -> str:
        return self.match.players[self.match.seat]

    def read(self, text: str) -> Play | None:
        return notation.read(text, self.match.rules.version)

    def may_act(self, person: str) -> bool:
        # Without a secret, somebody has to throw a computer's dice.
        needs_a_hand = self.player in self.match.levels and not self.secret
        return person == self.player or (needs_a_hand and self.match.phase == "roll")

    def act(self, player: str, play: Play) -> Violation | None:
        phase = self.match.phase
        if phase != _PHASE_OF[play.kind] and (phase, play) != ("decide", ROLL):
            return violate("wrong_phase", AT_ACTION, prompt=self.prompt())
        if violation := self._dice_fault(play) if phase == "roll" else self._decision_fault(play):
            return replace(violation, pointer=AT_ACTION)
        self._make(play)
        return None

    def time_out(self) -> None:
        match = self.match
        if self.player not in match.levels:
            self.tell("timed_out", self.player, players=[self.player])
            turns_played = match.turns_played
            while match.turns_played == turns_played:
                self._make(legal_plays(match)[0])  # Roll, take the first option, stop.

    def awaits_dice(self) -> bool:
        return self.match.phase == "roll"

    def let_computers_act(self) -> None:
        self._make(ROLL if self.awaits_dice() else choose_play(self.match))

    def rounds_closed(self) -> int:
        return self.match.rounds_played

    def add_event(self, kind: str, player: str | None, text: str) -> None:
        self.events.append(AttrepEvent(player, text, kind, self.table))

    def ask_people(self) -> str:
        return prompt(self.match, can_draw=bool(self.secret))

    def updated_record(self) -> AttrepMatchRequest:
        played = [Turn(turn.rolls) for turn in self.match.turns[self._untouched :]]
        return replace(self.record, turns=[*self.record.turns[: self._untouched], *played])

    def table_lines(self) -> list[str]:
        table, awaited = self.table, self.match.rounds_played + 1
        scores = self.scores(table.round if table and self.is_over else awaited)
        return [scores, *roll_lines(table)] if table else [scores]

    def picture_code(self) -> str | None:
        return picture_code(self.match.rules.version, self.table) if self.table else None

    def _dice_fault(self, play: Play) -> Violation | None:
        if self.secret:
            return violate("dice_are_drawn", AT_ACTION) if play.faces else None
        if not play.faces:
            return violate("dice_needed", AT_ACTION)
        return wrong_dice_count(play.faces, self.match.dice_to_roll, AT_ACTION)

    def _decision_fault(self, play: Play) -> Violation | None:
        roll = self._decided(play)
        return self.match.turns[-1].judge(roll, roll.then).violation

    def _decided(self, play: Play) -> Roll:
        roll = self.match.turns[-1].rolls[-1]
        if play.kind == "eliminate":  # What a record decided before choosing was never judged.
            return Roll(rolled=roll.rolled, eliminate=sorted(play.faces))
        then = "stop" if play.kind == "stop" else "roll"
        return replace(roll, keep=sorted([*roll.keep, *play.faces]), then=then)

    def _make(self, play: Play) -> None:
        match, player = self.match, self.player
        if match.phase == "roll":
            self._throw(play.faces or self._drawn())
            return
        match.decide(self._decided(play))
        table = self._look()
        if play.kind == "eliminate":
            self._tell_losses(table)
        elif table.status == "roll":
            key = "kept.some" if play.faces else "kept.nothing"
            self.tell(key, player, faces=sorted(play.faces), dice=match.dice_to_roll)
            if self.secret:
                self._throw(self._drawn())
        else:
            self._tell_score(table, "stopped" if play.kind == "stop" else "kept_all")

    def _drawn(self) -> list[Face]:
        match = self.match
        seed = self.seed(match.turns_played, len(match.open_turn.rolls) if match.open_turn else 0)
        return dice_from(seed, match.rules.version, match.dice_to_roll)

    def _throw(self, rolled: Sequence[Face]) -> None:
        match, player = self.match, self.player
        if not match.open_turn:
            match.start_turn()
        match.throw(Roll(rolled=list(rolled)))
        has_clashes = not match.turns[-1].rulings[-1].after.must_keep
        table = self._look(as_it_fell=has_clashes)
        self.tell(
            "rolled.beside" if table.kept else "rolled.alone", player, faces=rolled, kept=table.kept
        )
        if has_clashes:
            pairs = [
                say("phrases.clash", face=clash.face, other=clash.other) for clash in table.clashes
            ]
            self.tell(f"clashed.version_{match.rules.version}", player, pairs=pairs)
            if table.status == "clash":
                self._tell_losses(self._look())
        elif table.status == "finished":
            self._tell_score(table, "last_die")

    def _tell_losses(self, table: AttrepTable) -> None:
        lost = [die.face for die in table.eliminated]
        kept = [die.face for die in table.eliminated if die.was_kept]
        case = "rolled" if not kept else "kept" if kept == lost else "both"
        self.tell(f"eliminated.{case}", table.player, faces=lost, kept=kept)
        if table.status == "finished":
            self._tell_score(table, "no_die")

    def _tell_score(self, table: AttrepTable, why: str) -> None:
        total = table.totals[self.match.players.index(table.player)]
        self.tell(f"scored.{why}", table.player, score=score_text(table), total=total)

    def _look(self, *, as_it_fell: bool = False) -> AttrepTable:
        """Bring the table up to date, once there is a roll."""
        self.table = cast(AttrepTable, table_of(self.match, as_it_fell=as_it_fell))
        return self.table
