"""A match of 7 jours in sentences."""

from typing import Annotated, Any, Literal

from arbitre._core.language.narrator import Event, Narrator
from arbitre._wire.structs import open_set
from arbitre.sept_jours._hosting.language.actions import step_facts
from arbitre.sept_jours._hosting.language.awards import bidders_award, others_awards
from arbitre.sept_jours._hosting.language.tables import (
    SeptJoursTable,
    ring_text,
    round_lines,
    table_of,
)
from arbitre.sept_jours._hosting.pictures.codes import picture_code
from arbitre.sept_jours._referee.deals import Die
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import CATALOG
from arbitre.sept_jours._referee.moves import Step

EventKind = Literal[
    "dealt",
    "bid",
    "passed",
    "round_passed",
    "auction_won",
    "moved",
    "doubled",
    "stuck",
    "conceded",
    "scored",
    "bid_failed",
    "timed_out",
    "joined",
    "left",
    "match_ended",
]


class SeptJoursEvent(Event, frozen=True, kw_only=True):
    """Something that happened in the match."""

    kind: Annotated[EventKind, open_set("SeptJoursEventKind")]
    """The kind of event."""
    dice: list[Die]
    """The four dice, if the kind is `dealt`."""
    bid: int | None
    """The bid that was placed, that won, that was made or that failed."""
    step: Step | None
    """The move and its discs, if the kind is `moved`."""
    points: int | None
    """The points of a move, the bonus of doubling, or what the bidder scored."""
    table: SeptJoursTable | None
    """The table just after the event. Null before the first deal."""


class SeptJoursNarrator(Narrator[SeptJoursMatch, SeptJoursEvent]):
    catalog = CATALOG

    @property
    def table(self) -> SeptJoursTable | None:
        return table_of(self.match)

    def event(self, **fields: Any) -> SeptJoursEvent:
        return SeptJoursEvent(**{"dice": [], "bid": None, "step": None, "points": None, **fields})

    def table_lines(self) -> list[str]:
        rounds = self.match.rounds
        if not rounds:
            return [self.scores(1)]
        return [self.scores(rounds[-1].number), *round_lines(self.match)]

    def picture_code(self) -> str | None:
        rounds = self.match.rounds
        return picture_code(rounds[-1].deal, rounds[-1].table) if rounds else None

    def dealt(self, player: str | None) -> None:
        round_ = self.match.rounds[-1]
        ring = ring_text(round_.table)
        self.tell(
            "dealt", player, data={"dice": [*round_.deal.dice]}, round=round_.number, ring=ring
        )

    def auction_won(self) -> None:
        round_ = self.match.rounds[-1]
        self.tell("auction_won", round_.bidder, data={"bid": round_.top_bid})

    def moved(self) -> None:
        round_ = self.match.rounds[-1]
        step = round_.table.steps[-1]
        facts: dict[str, Any] = step_facts(step)
        key = "moved.jump" if step.move.jumps else "moved.plain"
        data = {"step": step, "points": step.points}
        self.tell(key, round_.bidder, data=data, **facts)
        if bonus := round_.plan.bonus:
            key = f"doubled.{round_.table.rules.doubling}"
            self.tell(key, round_.bidder, data={"points": bonus}, bonus=bonus)
        if round_.plan.status == "stuck":
            self.tell("stuck", round_.bidder)
        if round_.status == "scored":
            self.awarded()

    def conceded(self) -> None:
        round_ = self.match.rounds[-1]
        if round_.status == "passed":
            self.tell("round_passed")
        else:
            self.tell("conceded", round_.bidder)
            self.awarded()

    def awarded(self) -> None:
        round_ = self.match.rounds[-1]
        award = bidders_award(self.match, round_)
        if round_.failed_bid is None:
            key = "scored.free" if round_.top_bid is None else "scored.bid_made"
        else:
            key = "bid_failed.some" if award else "bid_failed.nothing"
        others = others_awards(self.match, round_, "gets")
        data = {"bid": round_.top_bid, "points": award}
        self.tell(key, round_.bidder, *others, data=data, points=round_.plan.points, award=award)
