"""A match of Attrep in sentences."""

from typing import Annotated, Any, Literal, cast

from arbitre._core.language.narrator import Event, Narrator
from arbitre._wire.structs import open_set
from arbitre.attrep._hosting.language.tables import (
    AttrepTable,
    dice_in_words,
    picture_code,
    roll_lines,
    score_text,
    table_of,
)
from arbitre.attrep._referee.dice import Face
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import CATALOG, say
from arbitre.attrep._referee.plays import Play

EventKind = Literal[
    "rolled",
    "clashed",
    "eliminated",
    "kept",
    "scored",
    "timed_out",
    "joined",
    "left",
    "match_ended",
]


class AttrepEvent(Event, frozen=True, kw_only=True):
    """Something that happened in the match."""

    kind: Annotated[EventKind, open_set("AttrepEventKind")]
    """The kind of event."""
    dice: list[Face]
    """The dice that were rolled, that clashed, that were eliminated or that were kept."""
    points: int | None
    """The turn's points, if the kind is `scored`."""
    table: AttrepTable | None
    """The table just after the event. Null before the first roll."""


class AttrepNarrator(Narrator[AttrepMatch, AttrepEvent]):
    catalog = CATALOG

    def __init__(self, match: AttrepMatch) -> None:
        super().__init__(match)
        self._table: AttrepTable | None = None

    @property
    def table(self) -> AttrepTable | None:
        """The table as the latest event showed it."""
        self._table = self._table or table_of(self.match)
        return self._table

    def follow(self, match: AttrepMatch) -> None:
        super().follow(match)
        self._table = None

    def event(self, **fields: Any) -> AttrepEvent:
        return AttrepEvent(**{"dice": [], "points": None, **fields})

    def table_lines(self) -> list[str]:
        table = self.table
        if not table:
            return [self.scores(1)]
        return [self.scores(table.round), *roll_lines(table, self.match.name(table.player))]

    def picture_code(self) -> str | None:
        return picture_code(self.match.rules.version, self.table) if self.table else None

    def threw(self) -> None:
        has_clashes = not self.match.turns[-1].rulings[-1].after.must_keep
        table = self._look(as_it_fell=has_clashes)
        key = "rolled.beside" if table.kept else "rolled.alone"
        self.tell(
            key, table.player, data={"dice": table.rolled}, faces=table.rolled, kept=table.kept
        )
        if has_clashes:
            pairs = [
                say("phrases.clash", face=clash.face, other=clash.other) for clash in table.clashes
            ]
            faces = [face for clash in table.clashes for face in (clash.face, clash.other)]
            dice = sorted(face for face in [*table.kept, *table.rolled] if face in faces)
            key = f"clashed.version_{self.match.rules.version}"
            self.tell(key, table.player, data={"dice": dice}, pairs=pairs)
            if table.status == "clash":
                self._tell_losses(self._look())
        elif table.status == "finished":
            self._tell_score(table, "last_die")

    def decided(self, play: Play) -> None:
        table = self._look()
        if play.kind == "eliminate":
            self._tell_losses(table)
        elif table.status == "roll":
            key = "kept.some" if play.faces else "kept.nothing"
            kept, count = dice_in_words(play.faces), self.match.dice_to_roll
            self.tell(key, table.player, data={"dice": sorted(play.faces)}, kept=kept, dice=count)
        else:
            self._tell_score(table, "stopped" if play.kind == "stop" else "kept_all")

    def _tell_losses(self, table: AttrepTable) -> None:
        dice = [die.face for die in table.eliminated]
        lost = dice_in_words(dice)
        kept = dice_in_words([die.face for die in table.eliminated if die.was_kept])
        case = "rolled" if not kept else "kept" if kept == lost else "both"
        self.tell(f"eliminated.{case}", table.player, data={"dice": dice}, lost=lost, kept=kept)
        if table.status == "finished":
            self._tell_score(table, "no_die")

    def _tell_score(self, table: AttrepTable, why: str) -> None:
        total = table.totals[self.match.players.index(table.player)]
        key, score = f"scored.{why}", score_text(table)
        self.tell(key, table.player, data={"points": table.points}, score=score, total=total)

    def _look(self, *, as_it_fell: bool = False) -> AttrepTable:
        """Refresh the table and return it. The match must have a roll."""
        self._table = cast(AttrepTable, table_of(self.match, as_it_fell=as_it_fell))
        return self._table
